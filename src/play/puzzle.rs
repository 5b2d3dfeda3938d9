//! Puzzles: positions in which a certain cell is to be found, and how the player has done at them.

use std::collections::{BTreeMap, BTreeSet};

use super::review::{Verdict, VerdictKind};
use super::{GameId, Replay};
use crate::board::{Action, Board, Cell, Mark};
use crate::solver::{Analysis, Budget, Pattern, Proof, Prover, analyze, exercise};

/// How many results are kept of each pattern, and how many puzzles make a round.
pub const ROUND: usize = 10;
/// With so many of those right, puzzles begin to need known mines taken away.
const RIGHT_BEFORE_REDUCED: usize = 4;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    /// The easiest way to an answer. If its cell is a mine, the task is to flag that.
    pub proof: Proof,
    pub analysis: Analysis,
}

impl Puzzle {
    /// Returns `None` if the budget runs out first.
    pub fn of(pattern: Pattern, is_reduced: bool, seed: u64, budget: &Budget) -> Option<Self> {
        let (mut board, proof) = exercise(pattern, is_reduced, seed, budget).ok()?;
        if pattern == Pattern::MineCount {
            // The counter then tells what is left, as it would in play.
            flag(&mut board, proof.key_step().known_mines());
        }
        Some(Self { analysis: analyze(board.position(), budget).ok()?, board, proof })
    }

    /// The position before the move that lost a game, if the loss could have been avoided.
    pub fn of_mistake(replay: &Replay, budget: &Budget) -> Option<Self> {
        let verdict = Verdict::of_loss(replay, budget).filter(Verdict::is_mistake)?;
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
        Some(Self { board, proof, analysis })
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
        let cause = match verdict.kind {
            _ if verdict.wrong_flag.is_some() => Cause::WrongFlag,
            VerdictKind::CertainMine => Cause::CertainMine,
            VerdictKind::NeedlessGuess { .. } => Cause::NeedlessGuess,
            VerdictKind::ForcedGuess { .. } => Cause::ForcedGuess,
            VerdictKind::Unknown => return None,
        };
        let proof = verdict.proof.as_ref().filter(|_| verdict.is_mistake());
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
