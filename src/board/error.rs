//! Why a size, level, layout or position cannot exist.

use super::Cell;

/// Why a size, level, layout or position was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width is outside `min..=max`.
    #[error("the width must be from {min} to {max}, not {found}")]
    #[non_exhaustive]
    Width {
        /// The width that was asked for.
        found: usize,
        /// The least allowed.
        min: usize,
        /// The most allowed.
        max: usize,
    },
    /// The height is outside `min..=max`.
    #[error("the height must be from {min} to {max}, not {found}")]
    #[non_exhaustive]
    Height {
        /// The height that was asked for.
        found: usize,
        /// The least allowed.
        min: usize,
        /// The most allowed.
        max: usize,
    },
    /// The number of mines is outside `min..=max`.
    #[error("the number of mines must be from {min} to {max} on this board, not {found}")]
    #[non_exhaustive]
    Mines {
        /// The number that was asked for.
        found: usize,
        /// The least allowed.
        min: usize,
        /// The most allowed.
        max: usize,
    },
    /// The cell lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The cell was listed twice.
    #[error("{0} is listed twice")]
    Repeated(Cell),
    /// The cell's number is higher than its count of neighbours.
    #[error("the number at {0} is higher than its count of neighbours")]
    ImpossibleNumber(Cell),
}
