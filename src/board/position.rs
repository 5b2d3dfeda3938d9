//! What the player knows for certain.

use super::{BoardError, Cell, Grid, Size};

/// The open numbers and the mine total: all that deduction is ever handed, so it cannot cheat.
///
/// Flags are the player's opinions and are no part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    numbers: Grid<Option<u8>>,
    mine_count: usize,
    open_count: usize,
}

impl Position {
    /// A position with these cells open on these numbers, and the rest covered.
    ///
    /// Whether the numbers agree with each other is for the solver to find out.
    ///
    /// # Errors
    /// Fails if a cell is off the board or repeated, a number is higher than its cell's count of
    /// neighbours, or there are more mines than covered cells.
    pub fn new(
        size: Size,
        mine_count: usize,
        open: impl IntoIterator<Item = (Cell, u8)>,
    ) -> Result<Self, BoardError> {
        let mut position = Self::covered(size, mine_count);
        for (cell, number) in open {
            if position.numbers.get(cell).ok_or(BoardError::OffBoard(cell))?.is_some() {
                return Err(BoardError::Repeated(cell));
            }
            if usize::from(number) > size.neighbours(cell).count() {
                return Err(BoardError::ImpossibleNumber(cell));
            }
            position.open(cell, number);
        }
        let max = position.covered_count();
        if mine_count > max {
            return Err(BoardError::Mines { found: mine_count, min: 0, max });
        }
        Ok(position)
    }

    pub(crate) fn covered(size: Size, mine_count: usize) -> Self {
        Self { numbers: Grid::filled(size, None), mine_count, open_count: 0 }
    }

    /// Opens a covered cell.
    pub(crate) fn open(&mut self, cell: Cell, number: u8) {
        debug_assert!(self.numbers[cell].is_none());
        self.numbers[cell] = Some(number);
        self.open_count += 1;
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The number of mines on the whole board.
    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    /// The number on an open cell; `None` if it is covered or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers.get(cell).flatten()
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.number(cell).is_some()
    }

    pub(crate) fn covered_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(|&near| !self.is_open(near))
    }

    /// Whether `cell` touches an open one.
    pub(crate) fn is_edge(&self, cell: Cell) -> bool {
        self.size().neighbours(cell).any(|near| self.is_open(near))
    }

    /// Every cell's number in reading order.
    pub(crate) fn numbers(&self) -> &[Option<u8>] {
        self.numbers.values()
    }

    pub(crate) fn covered_count(&self) -> usize {
        self.size().area() - self.open_count
    }
}
