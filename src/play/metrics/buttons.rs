//! Which input counts as which click, by the community's rules.

use crate::board::{Action, Board};
use crate::play::{Button, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Left,
    Right,
    Double,
    /// A chord that began with a right press that marked nothing, and that takes its count back.
    DoubleAfterIdleRight,
}

/// The buttons that a log holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// The held left button has done its work.
    spent: bool,
    /// The held right button's press marked nothing.
    idle: bool,
}

impl Buttons {
    pub fn holds(self, button: Button) -> bool {
        match button {
            Button::Left => self.left,
            Button::Right => self.right,
            Button::Middle => self.middle,
        }
    }

    /// Whether releasing the left button now would be a left click.
    pub fn is_aiming(self) -> bool {
        self.left && !self.right && !self.spent
    }

    /// Whether a release now would be a chord.
    pub fn is_chording(self) -> bool {
        self.middle || (self.left && self.right)
    }

    /// Follows an input with no shortcuts, given the board before it.
    pub fn follow_plain(&mut self, input: Input, board: &Board) -> Option<Click> {
        match input {
            Input::Press(Button::Left, _) => (self.left, self.spent) = (true, false),
            Input::Press(Button::Middle, _) => self.middle = true,
            Input::Press(Button::Right, point) => {
                self.right = true;
                if !self.left {
                    let cell = point.cell(board.size());
                    self.idle = cell.is_none_or(|cell| board.position().is_open(cell));
                    return Some(Click::Right);
                }
            }
            Input::Release(button, _) => return self.release(button),
            Input::Cancel => *self = Self::default(),
            Input::Move(_) | Input::Key => {}
        }
        None
    }

    fn release(&mut self, button: Button) -> Option<Click> {
        let chord = if self.idle { Click::DoubleAfterIdleRight } else { Click::Double };
        let chord = (self.left && self.right).then_some(chord);
        match button {
            Button::Left => {
                let click = chord.or(self.is_aiming().then_some(Click::Left));
                (self.left, self.spent, self.idle) = (false, false, false);
                click
            }
            Button::Right => {
                self.spent |= chord.is_some();
                (self.right, self.idle) = (false, false);
                chord
            }
            Button::Middle => {
                self.middle = false;
                Some(Click::Double)
            }
        }
    }

    /// Follows a logged input, whose action tells keys and shortcuts from plain clicks.
    pub fn follow(&mut self, input: Input, action: Option<Action>, board: &Board) -> Option<Click> {
        match (self.follow_plain(input, board), action) {
            (None | Some(Click::Left), Some(Action::Chord(_))) => Some(Click::Double),
            (None, Some(Action::Reveal(_))) => Some(Click::Left),
            (None, Some(Action::Mark(..))) => {
                self.spent |= matches!(input, Input::Press(Button::Left, _));
                Some(Click::Right)
            }
            (click, _) => click,
        }
    }
}
