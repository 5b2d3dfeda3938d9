//! Cells, sizes and who neighbours whom.

use std::fmt;

use super::BoardError;

/// A place on a board. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    y: u8,
    x: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`, both from 0 at the top left.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { y, x }
    }

    /// The column, from 0.
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row, from 0.
    pub const fn y(self) -> u8 {
        self.y
    }

    /// In reading order, and each once.
    pub(crate) fn sorted(cells: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether `other` is this cell or one of its neighbours.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }

    /// Squared, as it is only compared.
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)).pow(2) + u32::from(self.y.abs_diff(other.y)).pow(2)
    }
}

/// Names the cell for people, who count from 1: `row 3, column 5`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", u16::from(self.y) + 1, u16::from(self.x) + 1)
    }
}

/// A board's width and height, each from 1 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub(crate) const MAX_SIDE: usize = u8::MAX as usize;

    /// # Errors
    /// Fails if a side is 0 or over 255.
    pub fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        Self::at_least(1, width, height)
    }

    pub(super) fn at_least(min: usize, width: usize, height: usize) -> Result<Self, BoardError> {
        let max = Self::MAX_SIDE;
        let side = |found: usize| u8::try_from(found).ok().filter(|_| found >= min);
        Ok(Self {
            width: side(width).ok_or(BoardError::Width { found: width, min, max })?,
            height: side(height).ok_or(BoardError::Height { found: height, min, max })?,
        })
    }

    pub(super) const fn of(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell { y, x }))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        STEPS.iter().filter_map(move |&(dx, dy)| {
            self.cell(i32::from(cell.x) + i32::from(dx), i32::from(cell.y) + i32::from(dy))
        })
    }

    /// Returns `None` off the board.
    #[inline]
    pub(crate) fn cell(self, x: i32, y: i32) -> Option<Cell> {
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    pub(crate) const fn middle(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// The place in reading order of a cell on the board.
    #[inline]
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell::new((index % width) as u8, (index / width) as u8)
    }
}

/// Writes `30x16`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
