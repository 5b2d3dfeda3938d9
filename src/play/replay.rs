//! The log of a game: each input with its time and the action that it caused.

use super::Millis;
use crate::board::{Action, Board, Cell, Layout, Outcome, Size, Status, WinRule};

/// Where the pointer is, in sixteenths of a cell from the board's top left. It may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    /// The cell size of the community's formats, so that exports need no rounding.
    pub const PER_CELL: i16 = 16;

    pub fn centre_of(cell: Cell) -> Self {
        let centre = |index: u8| i16::from(index) * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: centre(cell.x()), y: centre(cell.y()) }
    }

    /// Returns `None` off the board.
    pub fn cell(self, size: Size) -> Option<Cell> {
        let index = |coordinate: i16| i32::from(coordinate.div_euclid(Self::PER_CELL));
        size.cell(index(self.x), index(self.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// What the player's hand did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Move(Point),
    Press(Button, Point),
    Release(Button, Point),
    /// A key or a screen reader acted; the event's action says how.
    Key,
    /// The held buttons were forgotten, as when the window lost focus.
    Cancel,
}

impl Input {
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Move(point) | Self::Press(_, point) | Self::Release(_, point) => Some(point),
            Self::Key | Self::Cancel => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The game's clock, which is 0 up to and including the first reveal and skips pauses.
    pub at: Millis,
    pub input: Input,
    /// What the input asked of the board, whether or not that changed anything.
    ///
    /// Playback uses only this, so it does not depend on the player's settings. It also tells
    /// shortcuts apart: Ctrl+click is a left press that marks, and Shift+click, a double click or
    /// a one-click chord is a lone left release that chords.
    pub action: Option<Action>,
}

/// A whole or unfinished game. Its events are in time order, and none follows the deciding one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub layout: Layout,
    pub win_rule: WinRule,
    pub events: Vec<Event>,
}

impl Replay {
    /// The board before any event.
    pub fn fresh_board(&self) -> Board {
        Board::with_layout(self.layout.clone()).winning_by(self.win_rule)
    }

    /// The board after the first `count` events.
    pub fn board_after(&self, count: usize) -> Board {
        let mut board = self.fresh_board();
        for action in self.events.iter().take(count).filter_map(|event| event.action) {
            let _ = board.apply(action);
        }
        board
    }

    pub fn final_board(&self) -> Board {
        self.board_after(self.events.len())
    }

    /// The cell of the first reveal.
    pub fn start(&self) -> Option<Cell> {
        let mut board = self.fresh_board();
        let mut actions = self.events.iter().filter_map(|event| event.action);
        actions.find(|&action| matches!(board.apply(action), Outcome::Opened(_))).map(Action::cell)
    }

    /// The index of the last event that asked something of the board.
    pub fn last_move(&self) -> Option<usize> {
        self.events.iter().rposition(|event| event.action.is_some())
    }

    /// `None` unless it was won.
    pub fn winning_time(&self) -> Option<Millis> {
        (self.final_board().status() == Status::Won).then(|| self.duration())
    }

    /// The time of the last event.
    pub fn duration(&self) -> Millis {
        self.events.last().map_or(Millis::ZERO, |event| event.at)
    }
}
