//! The solver's work, as values that any thread can run.

use crate::board::{Board, Cell, Layout, Level, Position};
use crate::play::puzzle::{Puzzle, Recipe};
use crate::play::review::{Study, Verdict};
use crate::play::{DealRule, Replay, forgive};
use crate::solver::{self, Analysis, Budget, Given, Hint, Proof, Prover, SolveError, draw_layout};

/// Ties a solution to the one time that its task was set.
///
/// No tag is used twice, and whatever awaits one goes with its game or its move. So a late
/// solution finds nothing waiting for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag(pub(super) u64);

#[derive(Debug)]
pub enum Task {
    Layout {
        rule: DealRule,
        level: Level,
        start: Cell,
        seed: u64,
    },
    Hint {
        position: Position,
        flags: Vec<Cell>,
        near: Option<Cell>,
    },
    Probabilities(Position),
    Verdict(Replay),
    Study(Replay),
    Forgive {
        board: Board,
        cells: Vec<Cell>,
        seed: u64,
    },
    Puzzle(Recipe, u64),
    /// With how often it has come back before.
    Mistake(Replay, usize),
    /// What it would be to open this cell.
    Judge(Board, Cell),
    /// Why a puzzle's answer was a sure mine.
    Prove(Position, Cell),
    /// A layout in which `cell` is the opposite of what was claimed.
    Refute {
        position: Position,
        cell: Cell,
        was_flagged: bool,
        seed: u64,
    },
}

#[derive(Debug)]
pub enum Solution {
    /// `None` if none was found.
    Layout(Option<Layout>),
    /// `None` if only mines are covered.
    Hint(Result<Option<Hint>, SolveError>),
    Probabilities(Result<Analysis, SolveError>),
    Verdict(Option<Verdict>),
    Study(Option<Box<Study>>),
    Ruling(Ruling),
    Puzzle(Option<Box<Puzzle>>),
    Proof(Option<Proof>),
    Refutation(Option<Layout>),
}

/// The layout to go on with, if the move is forgiven.
pub type Ruling = Result<Option<Layout>, SolveError>;

impl Task {
    /// What stands in for the solution if the solver fails, so that nothing waits for ever.
    pub fn no_solution(&self) -> Solution {
        match self {
            Self::Layout { .. } => Solution::Layout(None),
            Self::Hint { .. } => Solution::Hint(Err(SolveError::TooComplex)),
            Self::Probabilities(_) => Solution::Probabilities(Err(SolveError::TooComplex)),
            Self::Verdict(_) | Self::Judge(..) => Solution::Verdict(None),
            Self::Study(_) => Solution::Study(None),
            Self::Forgive { .. } => Solution::Ruling(Err(SolveError::TooComplex)),
            Self::Puzzle(..) | Self::Mistake(..) => Solution::Puzzle(None),
            Self::Prove(..) => Solution::Proof(None),
            Self::Refute { .. } => Solution::Refutation(None),
        }
    }

    pub fn solve(self, budget: &Budget) -> Solution {
        match self {
            Self::Layout { rule, level, start, seed } => {
                Solution::Layout(rule.layout(level, start, seed, budget).ok())
            }
            Self::Hint { position, flags, near } => {
                Solution::Hint(solver::hint(&position, &flags, near, budget))
            }
            Self::Probabilities(position) => {
                Solution::Probabilities(solver::analyze(&position, budget))
            }
            Self::Verdict(replay) => Solution::Verdict(Verdict::of_loss(&replay, budget)),
            Self::Study(replay) => Solution::Study(Study::of(&replay, budget).map(Box::new)),
            Self::Forgive { board, cells, seed } => {
                Solution::Ruling(forgive(&board, &cells, seed, budget))
            }
            Self::Judge(board, cell) => {
                Solution::Verdict(Some(Verdict::of_cell(&board, cell, budget)))
            }
            Self::Puzzle(recipe, seed) => {
                Solution::Puzzle(Puzzle::of(recipe, seed, budget).map(Box::new))
            }
            Self::Mistake(replay, tries) => {
                Solution::Puzzle(Puzzle::of_mistake(&replay, tries, budget).map(Box::new))
            }
            Self::Prove(position, cell) => Solution::Proof(
                Prover::new(&position, budget).and_then(|mut it| it.cell(cell)).ok().flatten(),
            ),
            Self::Refute { position, cell, was_flagged, seed } => {
                let given = if was_flagged { Given::Safe(&[cell]) } else { Given::Mine(cell) };
                Solution::Refutation(draw_layout(&position, given, seed, budget).ok().flatten())
            }
        }
    }
}

/// A value that a task is to bring.
#[derive(Debug)]
pub(super) enum Pending<T> {
    Awaited(Tag),
    Ready(T),
}

impl<T> Pending<T> {
    pub(super) fn awaits(&self, tag: Tag) -> bool {
        matches!(*self, Self::Awaited(awaited) if awaited == tag)
    }

    pub(super) fn ready(&self) -> Option<&T> {
        match self {
            Self::Awaited(_) => None,
            Self::Ready(value) => Some(value),
        }
    }
}
