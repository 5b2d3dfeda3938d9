//! Turns button events, in order, into reveals, chords and marks. It never changes the board.

use super::{Button, Millis};
use crate::board::{Action, Board, Cell, Mark};

const DOUBLE_CLICK: Millis = Millis(500);

/// What the player means to do, before the settings decide which mark comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Reveal(Cell),
    Chord(Cell),
    CycleMark(Cell),
}

impl Gesture {
    pub fn action(self, board: &Board, question_marks: bool) -> Action {
        match self {
            Self::Reveal(cell) => Action::Reveal(cell),
            Self::Chord(cell) => Action::Chord(cell),
            Self::CycleMark(cell) => match board.mark(cell) {
                Mark::None => Action::Mark(cell, Mark::Flag),
                Mark::Flag if question_marks => Action::Mark(cell, Mark::Question),
                Mark::Flag | Mark::Question => Action::Mark(cell, Mark::None),
            },
        }
    }
}

/// The key held with a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    None,
    Shift,
    Ctrl,
}

/// How many left clicks on an open cell make a chord.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NumberClick {
    #[default]
    Double,
    Single,
}

/// What a release would act on, and so what looks sunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preview {
    Reveal(Cell),
    Chord(Cell),
}

impl Preview {
    pub fn sinks(self, cell: Cell, board: &Board) -> bool {
        let in_reach = match self {
            Self::Reveal(target) => cell == target,
            Self::Chord(target) => cell.touches(target),
        };
        in_reach && board.can_open(cell)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Left {
        shifted: bool,
        began_on_open: bool,
    },
    Right,
    Both,
    /// Left is still held, but has done its work.
    Spent,
}

/// The state of the buttons. A cell of `None` is off the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    pub number_click: NumberClick,
    state: State,
    middle_held: bool,
    /// The last left click, while it could still be the first half of a double click.
    first_click: Option<(Cell, Millis)>,
}

impl Mouse {
    pub fn is_held(&self) -> bool {
        self.state != State::Idle || self.middle_held
    }

    /// Forgets the held buttons without acting.
    pub fn cancel(&mut self) {
        *self = Self { number_click: self.number_click, ..Self::default() };
    }

    /// Whether `button` is down as far as the game knows, so that its release means something.
    pub fn holds(&self, button: Button) -> bool {
        match button {
            Button::Left => matches!(self.state, State::Left { .. } | State::Both | State::Spent),
            Button::Right => matches!(self.state, State::Right | State::Both),
            Button::Middle => self.middle_held,
        }
    }

    pub fn press(
        &mut self,
        button: Button,
        cell: Option<Cell>,
        modifier: Modifier,
        board: &Board,
    ) -> Option<Gesture> {
        if button != Button::Left || modifier == Modifier::Ctrl {
            self.first_click = None;
        }
        let mark = cell.map(Gesture::CycleMark);
        let (state, gesture) = match (self.state, button) {
            (state, Button::Middle) => {
                self.middle_held = true;
                (state, None)
            }
            (State::Idle, Button::Left) if modifier == Modifier::Ctrl => (State::Spent, mark),
            (State::Idle, Button::Left) => {
                let began_on_open = cell.is_some_and(|cell| board.position().is_open(cell));
                (State::Left { shifted: modifier == Modifier::Shift, began_on_open }, None)
            }
            (State::Idle, Button::Right) => (State::Right, mark),
            (State::Left { .. } | State::Spent, Button::Right) | (State::Right, Button::Left) => {
                (State::Both, None)
            }
            (state, _) => (state, None),
        };
        self.state = state;
        gesture
    }

    pub fn release(
        &mut self,
        button: Button,
        cell: Option<Cell>,
        now: Millis,
        board: &Board,
    ) -> Option<Gesture> {
        if !self.holds(button) {
            return None;
        }
        let first_click = self.first_click.take();
        let chord = cell.map(Gesture::Chord);
        let (state, gesture) = match (self.state, button) {
            (state, Button::Middle) => {
                self.middle_held = false;
                (state, chord)
            }
            (State::Left { .. }, _) => {
                (State::Idle, cell.map(|cell| self.left_click(cell, first_click, now, board)))
            }
            (State::Both, Button::Left) => (State::Right, chord),
            // Two fingers never lift together. Going straight to `Idle` could turn the slower one
            // into a reveal on whichever cell it has drifted to.
            (State::Both, _) => (State::Spent, chord),
            (State::Idle | State::Right | State::Spent, _) => (State::Idle, None),
        };
        self.state = state;
        gesture
    }

    fn left_click(
        &mut self,
        cell: Cell,
        first_click: Option<(Cell, Millis)>,
        now: Millis,
        board: &Board,
    ) -> Gesture {
        if board.position().is_open(cell) {
            self.first_click = Some((cell, now));
        }
        let doubled =
            first_click.is_some_and(|(first, at)| first == cell && now - at <= DOUBLE_CLICK);
        if doubled || self.left_alone_chords(cell, board) {
            Gesture::Chord(cell)
        } else {
            Gesture::Reveal(cell)
        }
    }

    fn left_alone_chords(&self, cell: Cell, board: &Board) -> bool {
        let State::Left { shifted, began_on_open } = self.state else { return false };
        let single = self.number_click == NumberClick::Single;
        shifted || (single && began_on_open && board.position().is_open(cell))
    }

    /// What sinks with the pointer over `cell`.
    pub fn preview(&self, cell: Cell, board: &Board) -> Option<Preview> {
        if self.state == State::Both || self.middle_held || self.left_alone_chords(cell, board) {
            Some(Preview::Chord(cell))
        } else {
            matches!(self.state, State::Left { .. }).then_some(Preview::Reveal(cell))
        }
    }
}
