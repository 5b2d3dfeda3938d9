//! What the system and other programs do to a window.

use std::time::Duration;

use minesweeper::board::Cell;

use crate::MINESWEEPER;
use crate::desktop::{LEFT, MIDDLE, RIGHT, key, wait_for};
use crate::games::{desktop, next_second, press};
use crate::player::Field;

with_each_renderer! {
    a_signal_or_a_destroyed_window_saves_the_last_flag,
    a_signal_asks_if_the_game_cannot_be_saved,
    a_minimised_window_asks_and_closes,
    the_time_in_which_no_frame_ran_counts,
    a_middle_button_chord_leaves_the_primary_selection_alone,
    the_window_reopens_where_it_was_after_growing_for_a_warning,
}

const RING: &str = "...\n.*.\n...\n";

fn a_signal_or_a_destroyed_window_saves_the_last_flag(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let mut game = desktop.launch(MINESWEEPER, &[&desktop.write("ring.txt", RING)]);
    desktop.click(Field::find(&reader, 3, 3).centre(Cell::new(0, 0)), &[LEFT]);
    for (end, x) in ["TERM", "HUP", "destroy"].into_iter().zip(0..) {
        let (field, cell) = (Field::find(&reader, 3, 3), Cell::new(x, 2));
        desktop.click(field.centre(cell), &[RIGHT]);
        field.wait_until(cell, "flag");
        match end {
            "destroy" => desktop.destroy_window(),
            signal => game.signal(signal),
        }
        assert!(wait_for("the exit", || game.0.try_wait().unwrap()).success(), "{end}");

        game = desktop.launch(MINESWEEPER, &[]);
        press(&desktop, &reader, "Continue");
        assert_eq!(Field::find(&reader, 3, 3).state(cell), "flag", "{end}");
    }
}

fn a_signal_asks_if_the_game_cannot_be_saved(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let in_the_way = desktop.write("saves", "");
    let mut game = desktop.launch(MINESWEEPER, &[&desktop.write("ring.txt", RING)]);
    desktop.click(Field::find(&reader, 3, 3).centre(Cell::new(0, 0)), &[LEFT]);
    next_second(&reader);
    game.signal("TERM");
    reader.find("Exit anyway");
    std::fs::remove_file(&in_the_way).unwrap();
    press(&desktop, &reader, "Try again");
    assert!(wait_for("the exit", || game.0.try_wait().unwrap()).success());

    let _game = desktop.launch(MINESWEEPER, &[]);
    reader.find("Continue");
}

fn a_minimised_window_asks_and_closes(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let mut game = desktop.launch(MINESWEEPER, &[&desktop.write("ring.txt", RING)]);
    desktop.click(Field::find(&reader, 3, 3).centre(Cell::new(0, 0)), &[LEFT]);
    next_second(&reader);
    let window = desktop.minimise_window();
    // Only a frame that is drawn while the window is hidden can say this.
    reader.find("Paused");
    desktop.ask_to_close(window);
    desktop.wait_until_shown(window);
    reader.find("Cancel");
    desktop.type_keys(&[key::ESCAPE]);
    next_second(&reader);
    desktop.minimise_window();
    game.signal("TERM");
    assert!(wait_for("the exit", || game.0.try_wait().unwrap()).success());
}

fn the_time_in_which_no_frame_ran_counts(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let game = desktop.launch(MINESWEEPER, &[&desktop.write("ring.txt", RING)]);
    desktop.click(Field::find(&reader, 3, 3).centre(Cell::new(0, 0)), &[LEFT]);
    let before = next_second(&reader);
    game.signal("STOP");
    std::thread::sleep(Duration::from_secs(6));
    game.signal("CONT");
    assert!(next_second(&reader) >= before + 6);
}

fn a_middle_button_chord_leaves_the_primary_selection_alone(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &[&desktop.write("ring.txt", RING)]);
    let field = Field::find(&reader, 3, 3);
    desktop.hold_primary_selection();
    for (cell, button) in [((0, 0), LEFT), ((1, 1), RIGHT), ((0, 0), MIDDLE)] {
        desktop.click(field.centre(Cell::new(cell.0, cell.1)), &[button]);
    }
    field.wait_until(Cell::new(1, 0), "1");
    assert!(!desktop.selection_was_asked_for());
}

fn the_window_reopens_where_it_was_after_growing_for_a_warning(renderer: &'static str) {
    let (desktop, _reader) = desktop(renderer);
    desktop.write("settings.ron", "(level: Beginner, volume: 900, window_position: (300, 200))");
    let places = [(); 2].map(|()| {
        let mut game = desktop.launch(MINESWEEPER, &[]);
        let grown = desktop.still_picture();
        desktop.type_keys(&[key::ESCAPE]);
        desktop.next_picture(&grown);
        let area = desktop.window_area();
        desktop.close_window();
        wait_for("the exit", || game.0.try_wait().unwrap());
        area
    });
    assert_eq!(places[0], places[1]);
    assert!((300..310).contains(&places[0][0]), "{places:?}");
}
