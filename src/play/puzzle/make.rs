//! Makes each lesson's puzzles. They never run out.

use super::kinds::{Puzzle, PuzzleKind, flag};
use super::{choices, chording};
use crate::board::{Board, Random};
use crate::play::lessons::Lesson;
use crate::solver::{Budget, Pattern, Proof, Prover, Tier, analyze, exercise, stuck_position};

const TWO_NUMBERS: [Pattern; 4] =
    [Pattern::OneOne, Pattern::OneTwo, Pattern::OneTwoOne, Pattern::OneTwoTwoOne];
/// A guess is worth thinking about if one cell is this much riskier than another.
const CLEAR_DIFFERENCE: f64 = 0.2;
/// A position with fewer uncertain cells than this has hardly any choice.
const FEWEST_UNCERTAIN: usize = 8;
/// A Sprint takes in the next pattern after this many puzzles.
const PUZZLES_A_PATTERN: usize = 2;

/// What to make a puzzle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    /// `is_reduced` says whether a pattern must show only once known mines are taken away.
    Lesson { lesson: Lesson, is_reduced: bool },
    /// The one that a lesson opens with, which is always the same.
    Example(Lesson),
    /// This pattern is the easiest way, but any safe cell will do.
    Unnamed { pattern: Pattern, is_reduced: bool },
}

/// For the puzzle after `count` others. Harder patterns join the easy ones as the count grows.
pub fn sprint_recipe(count: usize, seed: u64) -> Recipe {
    let mut random = Random::new(seed);
    let hardest = (count / PUZZLES_A_PATTERN).min(Pattern::ALL.len() - 1);
    let easiest = hardest / 2;
    let pattern = Pattern::ALL[easiest + random.below(hardest - easiest + 1)];
    Recipe::Unnamed { pattern, is_reduced: hardest > TWO_NUMBERS.len() && random.below(2) == 0 }
}

impl Puzzle {
    /// Returns `None` if the budget runs out first.
    pub fn of(recipe: Recipe, seed: u64, budget: &Budget) -> Option<Self> {
        match recipe {
            Recipe::Lesson { lesson, is_reduced } => of_lesson(lesson, is_reduced, seed, budget),
            Recipe::Example(lesson) => example(lesson, budget),
            Recipe::Unnamed { pattern, is_reduced } => {
                of_pattern(pattern, is_reduced, |_| true, seed, budget)
            }
        }
    }
}

fn of_lesson(lesson: Lesson, is_reduced: bool, seed: u64, budget: &Budget) -> Option<Puzzle> {
    let mut random = Random::new(seed);
    let mut any_of = |patterns: &[Pattern]| patterns[random.below(patterns.len())];
    match lesson {
        Lesson::Pattern(pattern) => {
            let counts = |proof: &Proof| proof.key_step().shown_pattern() == pattern;
            of_pattern(pattern, is_reduced, counts, seed, budget)
        }
        Lesson::KnownMines => of_pattern(any_of(&TWO_NUMBERS), true, is_reduced_pair, seed, budget),
        Lesson::Mixed | Lesson::Sprint => {
            let pattern = any_of(&Pattern::ALL[1..]);
            of_pattern(pattern, random.below(2) == 0, |_| true, seed, budget)
        }
        Lesson::SafeOrGuess => {
            let pattern = any_of(&Pattern::ALL[1..8]);
            if random.below(2) == 0 {
                return guess(seed, budget);
            }
            best_cell(exercise(pattern, true, seed, budget).ok()?.0, budget)
        }
        Lesson::FiftyFifties => choices::puzzle(seed, budget),
        Lesson::Chording => chording::puzzle(seed, budget),
    }
}

fn example(lesson: Lesson, budget: &Budget) -> Option<Puzzle> {
    const SEED: u64 = 1;
    match lesson {
        Lesson::FIRST => with_its_mines_proved(SEED, budget),
        Lesson::KnownMines => of_pattern(Pattern::OneTwo, true, is_reduced_pair, SEED, budget),
        Lesson::Mixed | Lesson::Sprint => of_pattern(Pattern::OneTwo, false, |_| true, 2, budget),
        Lesson::SafeOrGuess => guess(SEED, budget),
        Lesson::Pattern(_) | Lesson::Chording | Lesson::FiftyFifties => {
            of_lesson(lesson, false, SEED, budget)
        }
    }
}

/// Other proofs take the mines that one number shows as known. A newcomer is shown those steps too.
fn with_its_mines_proved(seed: u64, budget: &Budget) -> Option<Puzzle> {
    let (board, mut proof) = exercise(Pattern::OneNumber, false, seed, budget).ok()?;
    let mut prover = Prover::new(board.position(), budget).ok()?;
    for mine in proof.last_step().known_mines() {
        proof.steps.splice(..0, prover.cell(mine).ok()??.steps);
    }
    proof.full_numbers.clear();
    Puzzle::to_open(board, proof, Vec::new(), |_| true, budget)
}

fn is_reduced_pair(proof: &Proof) -> bool {
    let step = proof.key_step();
    step.tier() == Tier::Pair && !step.known_mines().is_empty()
}

fn of_pattern(
    pattern: Pattern,
    is_reduced: bool,
    counts: impl Fn(&Proof) -> bool,
    seed: u64,
    budget: &Budget,
) -> Option<Puzzle> {
    let (mut board, proof) = exercise(pattern, is_reduced, seed, budget).ok()?;
    if pattern == Pattern::MineCount {
        // The counter then tells what is left, as it would in play.
        flag(&mut board, proof.key_step().known_mines());
    }
    let cells = board.size().cells().collect();
    Puzzle::to_open(board, proof, cells, counts, budget)
}

/// One with no safe cell, on which some guesses are clearly better than others.
fn guess(seed: u64, budget: &Budget) -> Option<Puzzle> {
    let make = |board: Board| {
        let analysis = analyze(board.position(), budget).ok()?;
        let risks = board.size().cells().filter_map(|cell| analysis.probability(cell));
        let mut risks: Vec<f64> = risks.filter(|&risk| risk < 1.0).collect();
        risks.sort_by(f64::total_cmp);
        let spread = risks.last()? - risks.first()?;
        (risks.len() >= FEWEST_UNCERTAIN && spread >= CLEAR_DIFFERENCE).then_some(board)
    };
    best_cell(stuck_position(seed, budget, make).ok()?, budget)
}

/// The mines that one number proves are flagged, with a safe cell or without.
fn best_cell(mut board: Board, budget: &Budget) -> Option<Puzzle> {
    let mines = chording::plain_mines(&board);
    flag(&mut board, mines);
    Puzzle::new(board, PuzzleKind::BestCell, budget)
}
