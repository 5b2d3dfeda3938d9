//! A board in play: reveals, floods, marks, chords, and the end of the game.

use super::{Action, Cell, Grid, Layout, Level, Mark, Opening, Outcome, Position, Size};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Nothing has been revealed, though marks may be set.
    Ready,
    /// In progress.
    Playing,
    /// Won; nothing changes any more.
    Won,
    /// Lost; nothing changes any more.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What wins a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum WinRule {
    /// Opening every safe cell.
    #[default]
    Open,
    /// That, or flagging exactly the mines once the game has begun.
    OpenOrFlag,
}

/// What the player sees on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Covered, with no mark.
    Covered,
    /// Covered and flagged.
    Flag,
    /// Covered, with a question mark.
    Question,
    /// Open, with this many mines around it.
    Open(u8),
    /// After a loss: an unflagged mine.
    Mine,
    /// After a loss: a mine that was hit.
    Exploded,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Mines {
    Unlaid { level: Level, seed: u64 },
    Laid(Layout),
}

/// A game of Minesweeper, less its clock.
///
/// ```
/// use minesweeper::board::{Action, Board, Cell, Level, Tile};
///
/// let mut board = Board::new(Level::EXPERT, 42);
/// let first = Cell::new(3, 3);
/// assert!(board.apply(Action::Reveal(first)).opened().len() >= 9);
/// assert_eq!(board.tile(first), Tile::Open(0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    mines: Mines,
    position: Position,
    marks: Grid<Mark>,
    flag_count: usize,
    exploded: Vec<Cell>,
    status: Status,
    win_rule: WinRule,
}

impl Board {
    /// A board whose mines are laid at the first reveal, as [`Layout::random`] lays them.
    pub fn new(level: Level, seed: u64) -> Self {
        Self::covered(level.size(), level.mine_count(), Mines::Unlaid { level, seed })
    }

    /// A board whose mines are fixed, so that the first reveal may hit one.
    pub fn with_layout(layout: Layout) -> Self {
        Self::covered(layout.size(), layout.mine_count(), Mines::Laid(layout))
    }

    /// A game in progress with just these safe cells open.
    pub(crate) fn showing(layout: Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        let mut board = Self { status: Status::Playing, ..Self::with_layout(layout) };
        for cell in board.size().cells().filter(|&cell| is_open(cell)) {
            board.uncover(cell, &mut Vec::new());
        }
        board
    }

    /// Sets what wins the game.
    #[must_use]
    pub fn winning_by(mut self, rule: WinRule) -> Self {
        self.win_rule = rule;
        self
    }

    fn covered(size: Size, mine_count: usize, mines: Mines) -> Self {
        Self {
            mines,
            position: Position::covered(size, mine_count),
            marks: Grid::filled(size, Mark::None),
            flag_count: 0,
            exploded: Vec::new(),
            status: Status::Ready,
            win_rule: WinRule::default(),
        }
    }

    /// Supplies the layout, or another one that fits every open number.
    pub(crate) fn lay(&mut self, layout: Layout) {
        let fits =
            |cell| self.position.number(cell).is_none_or(|it| layout.number(cell) == Some(it));
        debug_assert!(layout.size() == self.size() && self.size().cells().all(fits));
        self.mines = Mines::Laid(layout);
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What wins the game.
    pub fn win_rule(&self) -> WinRule {
        self.win_rule
    }

    /// Where the mines are, once they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        match &self.mines {
            Mines::Unlaid { .. } => None,
            Mines::Laid(layout) => Some(layout),
        }
    }

    /// What the player knows, for the solver.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Mines less flags. It may be negative, and is 0 after a win.
    pub fn mines_left(&self) -> i32 {
        self.position.mine_count() as i32 - self.flag_count as i32
    }

    /// The mines that lost the game, in reading order.
    pub(crate) fn exploded(&self) -> &[Cell] {
        &self.exploded
    }

    pub(crate) fn flags(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.mark(cell) == Mark::Flag).collect()
    }

    pub(crate) fn mark(&self, cell: Cell) -> Mark {
        self.marks.get(cell).unwrap_or_default()
    }

    /// What the player sees on `cell`. Off the board that is [`Tile::Covered`].
    pub fn tile(&self, cell: Cell) -> Tile {
        if let Some(number) = self.position.number(cell) {
            return Tile::Open(number);
        }
        let lost = self.status == Status::Lost;
        match self.mark(cell) {
            Mark::Flag if lost && !self.is_mine(cell) => Tile::WrongFlag,
            Mark::Flag => Tile::Flag,
            _ if self.exploded.contains(&cell) => Tile::Exploded,
            _ if lost && self.is_mine(cell) => Tile::Mine,
            Mark::Question => Tile::Question,
            Mark::None => Tile::Covered,
        }
    }

    /// Whether a reveal or a chord could open `cell`: it is on the board, covered and unflagged.
    pub(crate) fn can_open(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_some_and(|mark| mark != Mark::Flag) && !self.position.is_open(cell)
    }

    /// The cells that `action` would open before any flood, in reading order.
    pub(crate) fn targets(&self, action: Action) -> Vec<Cell> {
        let around = || self.size().neighbours(action.cell());
        let flags = || around().filter(|&near| self.mark(near) == Mark::Flag).count() as u8;
        match action {
            Action::Reveal(cell) if self.can_open(cell) => vec![cell],
            Action::Chord(cell) if self.position.number(cell) == Some(flags()) => {
                around().filter(|&near| self.can_open(near)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Makes one move, and says what it did. Once the game is over nothing changes.
    pub fn apply(&mut self, action: Action) -> Outcome {
        if self.status.is_over() || !self.size().contains(action.cell()) {
            return Outcome::Unchanged;
        }
        match action {
            Action::Reveal(cell) => self.reveal(cell),
            Action::Chord(cell) => self.chord(cell),
            Action::Mark(cell, mark) => self.set_mark(cell, mark),
        }
    }

    fn reveal(&mut self, cell: Cell) -> Outcome {
        if !self.can_open(cell) {
            return Outcome::Unchanged;
        }
        if let Mines::Unlaid { level, seed } = self.mines {
            self.lay(Layout::random(level, cell, seed));
        }
        self.open([cell])
    }

    fn chord(&mut self, cell: Cell) -> Outcome {
        let Some(number) = self.position.number(cell) else {
            return Outcome::Unchanged;
        };
        let size = self.size();
        let flags = size.neighbours(cell).filter(|&near| self.marks[near] == Mark::Flag).count();
        if flags != usize::from(number) {
            return Outcome::ChordRefused(cell);
        }
        self.open(size.neighbours(cell))
    }

    /// Opens what it can of `targets` as one move, and floods from every zero.
    fn open(&mut self, targets: impl IntoIterator<Item = Cell>) -> Outcome {
        // The list of opened cells doubles as the flood's queue, so no size can overflow the stack.
        let mut opened = Vec::new();
        for cell in targets {
            self.uncover(cell, &mut opened);
        }
        let mut next = 0;
        while let Some(&cell) = opened.get(next) {
            next += 1;
            if self.position.number(cell) == Some(0) {
                for near in self.size().neighbours(cell) {
                    self.uncover(near, &mut opened);
                }
            }
        }
        if opened.is_empty() && self.exploded.is_empty() {
            return Outcome::Unchanged;
        }
        self.status = Status::Playing;
        self.judge();
        Outcome::Opened(Opening { opened, exploded: self.exploded.clone(), status: self.status })
    }

    #[inline]
    fn uncover(&mut self, cell: Cell, opened: &mut Vec<Cell>) {
        if !self.can_open(cell) {
            return;
        }
        self.marks[cell] = Mark::None;
        match self.layout().and_then(|layout| layout.number(cell)) {
            Some(number) => {
                self.position.open(cell, number);
                opened.push(cell);
            }
            None => self.exploded.push(cell),
        }
    }

    fn set_mark(&mut self, cell: Cell, mark: Mark) -> Outcome {
        if self.position.is_open(cell) || self.marks[cell] == mark {
            return Outcome::Unchanged;
        }
        self.flag_count -= usize::from(self.marks[cell] == Mark::Flag);
        self.flag_count += usize::from(mark == Mark::Flag);
        self.marks[cell] = mark;
        if self.status == Status::Playing {
            self.judge();
        }
        Outcome::Marked { cell, mark, won: self.status == Status::Won }
    }

    /// Ends a game in progress if the last move decided it.
    fn judge(&mut self) {
        let Mines::Laid(layout) = &self.mines else { return };
        let all_open = self.position.covered_count() == layout.mine_count();
        let won_by_flags = self.win_rule == WinRule::OpenOrFlag
            && self.flag_count == layout.mine_count()
            && layout.mines().all(|mine| self.marks[mine] == Mark::Flag);
        if !self.exploded.is_empty() {
            self.status = Status::Lost;
        } else if all_open || won_by_flags {
            self.status = Status::Won;
            self.flag_count = layout.mine_count();
            for cell in layout.size().cells() {
                self.marks[cell] = if layout.is_mine(cell) { Mark::Flag } else { Mark::None };
            }
        }
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.layout().is_some_and(|layout| layout.is_mine(cell))
    }
}
