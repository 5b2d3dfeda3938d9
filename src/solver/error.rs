//! Why the solver has no answer.

use crate::board::Cell;

/// Why a position could not be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No layout satisfies both the number on this cell and the others.
    #[error("the number at {0} contradicts the numbers around it")]
    Contradiction(Cell),
    /// The numbers agree with each other, but not with this total of mines.
    #[error("the numbers contradict the mine total of {0}")]
    MineTotal(usize),
    /// The budget ran out.
    #[error("the position is too complex to work out exactly")]
    TooComplex,
    /// The budget's cancel flag was set.
    #[error("the work was cancelled")]
    Cancelled,
}

/// Why there is no board that needs no guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The first click lies outside the board.
    #[error("the start, {0}, is off the board")]
    OffBoard(Cell),
    /// The search ended without one. There may be none with so many mines.
    #[error("found no board that needs no guess; try fewer mines or another start")]
    NotFound,
    /// The budget's cancel flag was set.
    #[error("the work was cancelled")]
    Cancelled,
}
