//! Turns what the player does on the board into gestures, whatever they do it with.

use super::command::{BoardInput, Device};
use super::context::Context;
use crate::board::{Action, Board, Cell};
use crate::play::{Button, Gesture, Input, Millis, Modifier, Mouse};

#[derive(Debug, Default)]
pub(super) struct Controls {
    pub mouse: Mouse,
    pub device: Device,
    /// Opening and flagging are swapped.
    pub is_flagging: bool,
    /// What each real button went down as. It stays that until it is seen to come up.
    pressed_as: [Option<Button>; 3],
}

impl Controls {
    /// What to log, and what it means. The log has the buttons that an ordinary mouse would have
    /// pressed, so that a replay reads the same in any program.
    pub fn read(
        &mut self,
        input: BoardInput,
        board: &Board,
        now: Millis,
    ) -> Option<(Input, Option<Gesture>)> {
        let is_open = |cell: Cell| board.position().is_open(cell);
        let open = |cell| if is_open(cell) { Gesture::Chord(cell) } else { Gesture::Reveal(cell) };
        let (device, gesture) = match input {
            BoardInput::Move(point) => return Some((Input::Move(point), None)),
            BoardInput::Press(real, point, modifier) => {
                let cell = point.cell(board.size());
                let meant = self.stands_for(real, modifier, cell.is_some_and(is_open));
                let button = self.take_held(real).unwrap_or(meant);
                self.pressed_as[real as usize] = Some(button);
                self.device = Device::Mouse;
                let gesture = self.mouse.press(button, cell, modifier, board);
                return Some((Input::Press(button, point), gesture));
            }
            BoardInput::Release(button, point) => {
                let button = self.take_held(button)?;
                let gesture = self.mouse.release(button, point.cell(board.size()), now, board);
                return Some((Input::Release(button, point), gesture));
            }
            BoardInput::Activate(cell) => (Device::Keys, open(cell)),
            BoardInput::CycleMark(cell) => (Device::Keys, Gesture::CycleMark(cell)),
            BoardInput::Tap(cell) | BoardInput::LongPress(cell) => {
                let marks = matches!(input, BoardInput::Tap(_)) == self.is_flagging;
                (
                    Device::Touch,
                    if marks && !is_open(cell) { Gesture::CycleMark(cell) } else { open(cell) },
                )
            }
        };
        self.device = device;
        Some((Input::Key, Some(gesture)))
    }

    /// What `input` asks of a board that keeps no log, if anything.
    pub fn action(&mut self, input: BoardInput, board: &Board, cx: &Context) -> Option<Action> {
        self.mouse.number_click = cx.settings().number_click();
        let (_, gesture) = self.read(input, board, cx.now())?;
        Some(gesture?.action(board, cx.settings().question_marks))
    }

    fn stands_for(&self, real: Button, modifier: Modifier, is_on_open: bool) -> Button {
        match (self.is_flagging, real, modifier) {
            (true, Button::Left, Modifier::None) if is_on_open => Button::Middle,
            (true, Button::Left, Modifier::None) => Button::Right,
            (true, Button::Right, _) => Button::Left,
            _ => real,
        }
    }

    /// What `real` went down as, if the game still holds that.
    fn take_held(&mut self, real: Button) -> Option<Button> {
        self.pressed_as[real as usize].take().filter(|&it| self.mouse.holds(it))
    }
}
