//! Mouse buttons while opening and flagging are swapped.

use super::driver::*;
use crate::play::{Button, Modifier, Point};

#[test]
fn the_next_click_ends_a_press_whose_release_was_lost() {
    let mut driver = Driver::playing();
    let board = driver.session.board();
    let open = board.size().cells().find(|&cell| board.position().is_open(cell)).unwrap();
    let [open, covered] = [open, driver.covered(true)[0]].map(Point::centre_of);
    driver.run(Command::ToggleFlagging);
    driver.input(BoardInput::Press(Button::Left, open, Modifier::None));
    driver.input(BoardInput::Press(Button::Left, covered, Modifier::None));
    driver.input(BoardInput::Release(Button::Left, covered));
    assert!(!driver.session.view().holds_button());
}
