//! Puzzles: positions in which a certain cell is to be found, and how the player has done at them.

use std::collections::{BTreeMap, BTreeSet};

use super::review::Verdict;
use super::{GameId, Replay};
use crate::board::{Action, Board, Cell, Mark};
use crate::solver::{Analysis, Budget, Judgement, Pattern, Proof, Prover, analyze, exercise};

/// How many results are kept of each pattern, and how many puzzles make a round.
pub const ROUND: usize = 10;
/// With so many of those right, puzzles begin to need known mines taken away.
const RIGHT_BEFORE_REDUCED: usize = 4;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    /// The easiest way to an answer. If its cell is a mine, the task is to flag that.
    pub proof: Proof,
    /// The proofs of the other safe cells that solve it.
    other_answers: Vec<Proof>,
    pub analysis: Analysis,
}

/// What a move in a puzzle is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    /// It opens nothing, and is no answer.
    Note,
    Right(Proof),
    /// The cell is safe, but not by what the puzzle teaches. It earns nothing and costs nothing.
    Elsewhere(Cell),
    SureMine(Cell),
    /// The cell could be the opposite of what the player took it for.
    Unsure {
        cell: Cell,
        was_flagged: bool,
    },
}

impl Puzzle {
    /// Returns `None` if the budget runs out first.
    pub fn of(pattern: Pattern, is_reduced: bool, seed: u64, budget: &Budget) -> Option<Self> {
        let (mut board, proof) = exercise(pattern, is_reduced, seed, budget).ok()?;
        if pattern == Pattern::MineCount {
            // The counter then tells what is left, as it would in play.
            flag(&mut board, proof.key_step().known_mines());
        }
        let mut puzzle = Self::new(board, proof, budget)?;
        puzzle.other_answers = puzzle.prove_safe_among(puzzle.board.size().cells(), budget);
        puzzle.other_answers.retain(|proof| proof.key_step().shown_pattern() == pattern);
        Some(puzzle)
    }

    /// The position before the move that lost a game, if the loss could have been avoided.
    pub fn of_mistake(replay: &Replay, budget: &Budget) -> Option<Self> {
        let verdict = Verdict::of_loss(replay, budget).filter(|it| it.judgement.is_mistake())?;
        let before = replay.board_after(verdict.event);
        let (analysis, mut proof) = (analyze(before.position(), budget).ok()?, verdict.proof?);
        if analysis.is_mine(proof.cell) {
            let numbers = proof.key_step().numbers.iter();
            let place: Vec<_> = numbers.flat_map(|number| number.unknown.clone()).collect();
            let safe =
                Prover::new(before.position(), budget).and_then(|mut it| it.safe_among(&place));
            proof = safe.ok().flatten().unwrap_or(proof);
        }
        // A flag that was a guess would mislead, and may lie on the answer.
        let mut board = Board::showing(replay.layout.clone(), |it| before.position().is_open(it));
        flag(&mut board, before.flags().into_iter().filter(|&it| analysis.is_mine(it)));
        let mut puzzle = Self::new(board, proof, budget)?;
        puzzle.other_answers = puzzle.prove_safe_among(puzzle.proof.place(), budget);
        Some(puzzle)
    }

    fn new(board: Board, proof: Proof, budget: &Budget) -> Option<Self> {
        let analysis = analyze(board.position(), budget).ok()?;
        Some(Self { board, proof, other_answers: Vec::new(), analysis })
    }

    /// A proof for each safe one of `cells` that the puzzle's own proof leaves out.
    fn prove_safe_among(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        budget: &Budget,
    ) -> Vec<Proof> {
        let Ok(mut prover) = Prover::new(self.board.position(), budget) else { return Vec::new() };
        let is_open_question =
            |&cell: &Cell| self.analysis.is_safe(cell) && !self.proof.last_step().proves(cell);
        let cells = cells.into_iter().filter(is_open_question);
        cells.filter_map(|cell| prover.cell(cell).ok()?).collect()
    }

    /// What `action` is worth on `board`, which is the puzzle's own with the player's flags.
    pub fn mark(&self, action: Action, board: &Board) -> Marking {
        if let Action::Mark(cell, Mark::Flag) = action
            && self.wants_flag()
        {
            return self.mark_flag(cell);
        }
        let opened = board.targets(action);
        if let Some(&cell) = opened.iter().find(|&&cell| self.analysis.is_mine(cell)) {
            return Marking::SureMine(cell);
        }
        if let Some(&cell) = opened.iter().find(|&&cell| !self.analysis.is_safe(cell)) {
            return Marking::Unsure { cell, was_flagged: false };
        }
        match opened.iter().find_map(|&cell| self.answer(cell)) {
            Some(proof) => Marking::Right(proof.clone()),
            None => opened.first().map_or(Marking::Note, |&cell| Marking::Elsewhere(cell)),
        }
    }

    fn mark_flag(&self, cell: Cell) -> Marking {
        if cell == self.proof.cell {
            Marking::Right(self.proof.clone())
        } else if self.analysis.is_mine(cell) {
            // Another sure mine may be a step on the way.
            Marking::Note
        } else {
            Marking::Unsure { cell, was_flagged: true }
        }
    }

    /// Why opening `cell` solves it, if it does.
    fn answer(&self, cell: Cell) -> Option<&Proof> {
        if self.wants_flag() {
            return None;
        }
        if self.proof.last_step().safe.contains(&cell) {
            return Some(&self.proof);
        }
        self.other_answers.iter().find(|proof| proof.cell == cell)
    }

    pub fn wants_flag(&self) -> bool {
        self.analysis.is_mine(self.proof.cell)
    }
}

fn flag(board: &mut Board, cells: impl IntoIterator<Item = Cell>) {
    cells.into_iter().for_each(|cell| _ = board.apply(Action::Mark(cell, Mark::Flag)));
}

/// How a game was lost, in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub cause: Cause,
    /// What would have avoided it. Such a loss comes back as a puzzle.
    pub missed: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    ForcedGuess,
    NeedlessGuess,
    CertainMine,
    WrongFlag,
}

impl Loss {
    /// Returns `None` if the move could not be judged.
    pub fn of(verdict: &Verdict) -> Option<Self> {
        let cause = match (verdict.wrong_flag, &verdict.judgement) {
            (Some(_), _) => Cause::WrongFlag,
            (None, Judgement::CertainMine) => Cause::CertainMine,
            (None, Judgement::NeedlessGuess { .. }) => Cause::NeedlessGuess,
            (None, Judgement::ForcedGuess(_)) => Cause::ForcedGuess,
            (None, Judgement::Sound | Judgement::Unknown) => return None,
        };
        let proof = verdict.proof.as_ref().filter(|_| verdict.judgement.is_mistake());
        Some(Self { cause, missed: proof.map(|proof| proof.key_step().shown_pattern()) })
    }
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Pattern(Pattern),
    Mistake(GameId),
}

/// The first answer to a puzzle. It is not right if a hint came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub source: Source,
    pub is_right: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// The last [`ROUND`] of each pattern, oldest first.
    pub results: BTreeMap<Pattern, Vec<bool>>,
    /// The mistakes that have been solved.
    pub retired: BTreeSet<GameId>,
    /// The mistakes that were made again, in that order.
    pub missed_again: Vec<GameId>,
}

impl Scores {
    pub fn add(&mut self, Attempt { source, is_right }: Attempt) {
        match source {
            Source::Pattern(pattern) => {
                let results = self.results.entry(pattern).or_default();
                results.push(is_right);
                results.drain(..results.len().saturating_sub(ROUND));
            }
            Source::Mistake(id) => {
                self.missed_again.retain(|&other| other != id);
                if is_right { _ = self.retired.insert(id) } else { self.missed_again.push(id) }
            }
        }
    }

    /// How many of the last results were right, and how many there are.
    pub fn of(&self, pattern: Pattern) -> (usize, usize) {
        let results = self.results.get(&pattern).map_or(&[][..], Vec::as_slice);
        (results.iter().filter(|&&is_right| is_right).count(), results.len())
    }

    pub fn is_ready_for_reduced(&self, pattern: Pattern) -> bool {
        self.of(pattern).0 >= RIGHT_BEFORE_REDUCED
    }

    /// The easiest pattern that has fewer than eight right, or else the one that has fewest.
    pub fn weakest(&self) -> Pattern {
        let right = |&pattern: &Pattern| self.of(pattern).0;
        let unlearnt = Pattern::ALL.into_iter().find(|it| right(it) < ROUND - 2);
        unlearnt.or(Pattern::ALL.into_iter().min_by_key(right)).unwrap_or(Pattern::OneNumber)
    }

    /// Those of `mistakes` that are not retired. Any that were tried before go to the back.
    pub fn due(&self, mistakes: impl Iterator<Item = GameId>) -> Vec<GameId> {
        let mut due: Vec<_> = mistakes.filter(|id| !self.retired.contains(id)).collect();
        due.sort_by_key(|id| self.missed_again.iter().position(|other| other == id));
        due
    }
}
