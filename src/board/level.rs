//! The size and mine count of a random board.

use super::{BoardError, Size};

/// A size and a number of mines that leave room for a safe first click anywhere.
///
/// ```
/// use minesweeper::board::Level;
///
/// assert_eq!(Level::new(30, 16, 99), Ok(Level::EXPERT));
/// assert!(Level::new(9, 9, 73).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    size: Size,
    mines: usize,
}

impl Level {
    /// 9 × 9 with 10 mines.
    pub const BEGINNER: Self = Self { size: Size::of(9, 9), mines: 10 };
    /// 16 × 16 with 40 mines.
    pub const INTERMEDIATE: Self = Self { size: Size::of(16, 16), mines: 40 };
    /// 30 × 16 with 99 mines.
    pub const EXPERT: Self = Self { size: Size::of(30, 16), mines: 99 };

    pub(crate) const MIN_SIDE: usize = 5;
    /// The first click and its neighbours.
    pub(crate) const SAFE_CELLS: usize = 9;

    /// # Errors
    /// Fails unless each side is from 5 to 255, and the mines from 1 to nine fewer than the cells.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, BoardError> {
        let size = Size::at_least(Self::MIN_SIDE, width, height)?;
        let max = size.area() - Self::SAFE_CELLS;
        if !(1..=max).contains(&mines) {
            return Err(BoardError::Mines { found: mines, min: 1, max });
        }
        Ok(Self { size, mines })
    }

    /// The width and height.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub const fn mine_count(self) -> usize {
        self.mines
    }
}
