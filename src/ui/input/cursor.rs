//! The keyboard's cell.

use crate::board::{Cell, Size};

#[derive(Debug, Default)]
pub struct Cursor {
    cell: Option<Cell>,
    is_shown: bool,
}

impl Cursor {
    /// Its cell on a board of `size`, whether or not it is drawn.
    pub fn cell(&self, size: Size) -> Cell {
        self.cell.filter(|&cell| size.contains(cell)).unwrap_or(Cell::new(0, 0))
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn set_cell(&mut self, cell: Cell) {
        self.cell = Some(cell);
    }

    pub(super) fn show_at(&mut self, cell: Cell) {
        *self = Self { cell: Some(cell), is_shown: true };
    }

    /// For when the mouse takes over.
    pub(super) fn hide(&mut self) {
        self.is_shown = false;
    }
}
