//! Where the mines are.

use super::{BoardError, Cell, Grid, Level, Random, Size};

/// Where the mines are. It never changes, and always has a safe cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// `None` on a mine.
    numbers: Grid<Option<u8>>,
    mine_count: usize,
}

impl Layout {
    /// A layout with mines on exactly these cells.
    ///
    /// # Errors
    /// Fails if a mine is off the board or repeated, or no cell is left safe.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        let mut layout = Self::empty(size);
        for mine in mines {
            match layout.numbers.get(mine) {
                None => return Err(BoardError::OffBoard(mine)),
                Some(None) => return Err(BoardError::Repeated(mine)),
                Some(Some(_)) => layout.add(mine),
            }
        }
        if layout.mine_count == size.area() {
            return Err(BoardError::Mines { found: size.area(), min: 0, max: size.area() - 1 });
        }
        Ok(layout)
    }

    /// Lays the mines uniformly over every cell but `start` and its neighbours.
    ///
    /// A seed gives the same layout on every system and in every release.
    ///
    /// ```
    /// use minesweeper::board::{Cell, Layout, Level};
    ///
    /// let start = Cell::new(4, 4);
    /// assert_eq!(Layout::random(Level::BEGINNER, start, 7).number(start), Some(0));
    /// ```
    pub fn random(level: Level, start: Cell, seed: u64) -> Self {
        let mut candidates = Vec::with_capacity(level.size().area());
        candidates.extend(level.size().cells().filter(|cell| !cell.touches(start)));
        let mut layout = Self::empty(level.size());
        for &mine in Random::new(seed).sample(&mut candidates, level.mine_count()) {
            layout.add(mine);
        }
        layout
    }

    fn empty(size: Size) -> Self {
        Self { numbers: Grid::filled(size, Some(0)), mine_count: 0 }
    }

    fn add(&mut self, mine: Cell) {
        self.numbers[mine] = None;
        self.mine_count += 1;
        for neighbour in self.size().neighbours(mine) {
            if let Some(number) = &mut self.numbers[neighbour] {
                *number += 1;
            }
        }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The number of mines.
    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    /// Whether `cell` holds a mine. Off the board there is none.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.numbers.get(cell) == Some(None)
    }

    /// How many mines touch a safe cell; `None` on a mine or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers.get(cell).flatten()
    }

    /// Tells it from other layouts, and is the same in every release.
    pub(crate) fn fingerprint(&self) -> u64 {
        let size = self.size();
        let mines = self.mines().map(|mine| size.index(mine) as u64);
        let parts = [size.width().into(), size.height().into()].into_iter().chain(mines);
        parts.fold(0, |print, part| Random::new(print ^ part).next())
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }
}
