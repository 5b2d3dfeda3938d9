//! Real fingers.

use std::thread::sleep;
use std::time::Duration;

use minesweeper::board::Cell;

use crate::MINESWEEPER;
use crate::player::{Field, Moves};
use crate::reader::Reader;
use crate::touch_screen::Phase::{Down, Move, Up};
use crate::touch_screen::TouchScreen;

with_each_renderer! {
    fingers_win_a_game,
    a_slide_opens_nothing_and_a_lost_finger_leaves_the_others_working,
}

fn fingers_win_a_game(renderer: &'static str) {
    let (mut desktop, screen) = TouchScreen::start(renderer);
    let reader = Reader::start(&mut desktop);
    let _game = desktop.launch(MINESWEEPER, &["--level", "beginner", "--no-guess", "--seed", "1"]);
    let field = Field::find(&reader, 9, 9);
    let tap = |cell| screen.tap(field.centre(cell));
    let hold = |cell| {
        screen.touch(1, Down, field.centre(cell));
        field.wait_until(cell, "flag");
        screen.touch(1, Up, field.centre(cell));
    };
    assert!(field.win(10, &Moves { reveal: &tap, flag: &hold, chord: &tap }) > 0);
    reader.find("Game won");
}

fn a_slide_opens_nothing_and_a_lost_finger_leaves_the_others_working(renderer: &'static str) {
    let (mut desktop, screen) = TouchScreen::start(renderer);
    let reader = Reader::start(&mut desktop);
    let layout = desktop.write("grid.txt", &"*.*.*.*.*\n.........\n".repeat(4));
    let _game = desktop.launch(MINESWEEPER, &[&layout]);
    let field = Field::find(&reader, 9, 8);
    let at = |x, y| field.centre(Cell::new(x, y));

    // Row 5, column 5 is a mine.
    let edge = ((at(3, 4).0 + at(4, 4).0) / 2 - 3, at(3, 4).1);
    screen.touch(1, Down, edge);
    screen.touch(1, Move, (edge.0 + 12, edge.1));
    screen.touch(1, Up, (edge.0 + 12, edge.1));

    screen.touch(1, Down, at(1, 1));
    sleep(Duration::from_millis(150));
    screen.touch(2, Down, at(3, 1));
    screen.touch(1, Up, at(1, 1));
    screen.touch(2, Up, at(3, 1));
    field.wait_until(Cell::new(1, 1), "4");
    field.wait_until(Cell::new(3, 1), "4");
    assert_eq!([3, 4].map(|x| field.state(Cell::new(x, 4))), ["covered"; 2]);

    // This finger is on a number, and never lifts.
    screen.touch(3, Down, at(1, 1));
    let window = desktop.minimise_window();
    desktop.restore_window(window);
    let field = Field::find(&reader, 9, 8);
    screen.tap(field.centre(Cell::new(5, 1)));
    field.wait_until(Cell::new(5, 1), "4");
}
