//! A click does what it was aimed at, when the window changes under the pointer.

use eframe::egui::{Event, Key, Modifiers, Pos2, pos2, vec2};

use super::window::*;
use crate::board::{Cell, Level, Mark, Status};

/// Expert in a window that cannot grow, with a safe cell low on the board under the pointer.
fn aiming() -> (Window, Cell, Pos2) {
    let mut window =
        Profile::with("level: Expert, animations: false, confirm_hint: false").launch();
    window.viewport().maximized = Some(true);
    window.resize(1366.0, 700.0);
    window.begin();
    let cell = *window.covered(false).last().unwrap();
    let pos = window.at(cell.x(), cell.y());
    window.send(vec![Event::PointerMoved(pos)]);
    (window, cell, pos)
}

#[test]
fn a_button_that_is_down_as_the_board_makes_way_opens_the_cell_it_went_down_on() {
    let (mut window, cell, pos) = aiming();
    window.send(vec![button_event(pos, LEFT, true)]);
    window.key(Key::H);
    assert_ne!(window.at(cell.x(), cell.y()), pos);
    window.wait(2000);
    let pos = pos + vec2(2.0, 1.0);
    window.send(vec![Event::PointerMoved(pos), button_event(pos, LEFT, false)]);
    assert!(window.session().board().position().is_open(cell));
    assert_eq!(window.session().board().status(), Status::Playing);
}

#[test]
fn a_click_just_after_the_board_makes_way_keeps_its_cell_and_a_later_one_does_not() {
    for (delay, mark) in [(100, Mark::Flag), (400, Mark::None)] {
        let (mut window, cell, pos) = aiming();
        window.key(Key::H);
        window.wait(delay);
        window.send(click_events(pos, RIGHT));
        assert_eq!(window.session().board().mark(cell), mark);
    }
}

#[test]
fn a_pointer_that_has_moved_on_aims_at_the_board_as_it_lies_now() {
    let (mut window, cell, _) = aiming();
    window.key(Key::H);
    window.flag(cell.x(), cell.y());
    assert_eq!(window.session().board().mark(cell), Mark::Flag);
}

/// The second click is at the same spot of the screen, wherever the window has gone meanwhile.
fn double_click(window: &mut Window, name: &str) {
    let (pos, corner) = (window.rect_of(name).center(), window.place().min);
    window.send(click_events(pos, LEFT));
    window.wait(400);
    let pos = pos + (corner - window.place().min);
    window.send(click_events(pos, LEFT));
}

#[test]
fn a_double_click_on_a_level_gives_a_fresh_board() {
    for name in ["Beginner", "Intermediate", "Expert"] {
        let mut window = Profile::with("").launch();
        window.move_to(pos2(480.0, 100.0));
        window.settle();
        double_click(&mut window, name);
        assert_eq!(window.game().board().status(), Status::Ready, "{name}");
        window.click(4, 4);
        assert!(window.game().in_progress());
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_answer_the_question_that_the_first_raised() {
    let mut window = Profile::new().launch();
    window.move_to(pos2(480.0, 100.0));
    window.begin();
    window.press("Game");
    let entry = window.rect_of("No guessing").center();
    double_click(&mut window, "No guessing");
    assert!(window.rect_of("Quit and start a new game").contains(entry));
    assert!(window.game().in_progress());
}

#[test]
fn the_second_half_of_a_double_click_on_a_panel_does_not_reach_the_board_that_grows_back() {
    let (mut window, ..) = aiming();
    window.lose();
    window.key(Key::H);
    window.wait(1000);
    window.move_to(Pos2::ZERO);
    let link = window.rect_of("Take back that move");
    let pos = link.right_center() - vec2(2.0, 0.0);
    let before = window.picture();
    window.send(click_events(pos, LEFT));
    window.wait(400);
    window.send(click_events(pos, LEFT));
    assert!(window.game().in_progress() && window.picture() == before);
}

#[test]
fn one_click_on_the_clocks_icon_is_new_game() {
    let mut window = Profile::new().launch();
    let click_dial = |window: &mut Window| {
        let dial = window.rect_of("Time: 0").left_center() - vec2(20.0, 0.0);
        window.send(click_events(dial, LEFT));
    };
    window.begin();
    click_dial(&mut window);
    window.press("Keep playing");
    window.lose();
    window.wait(1000);
    window.expect("Game lost");
    click_dial(&mut window);
    assert!(window.takes_moves() && window.game().board().status() == Status::Ready);

    window
        .controller_mut()
        .change_session(|it| it.change_settings(|settings| settings.confirm_new_game = false));
    window.key_with(Modifiers::COMMAND, Key::Num3);
    window.begin();
    click_dial(&mut window);
    let board = window.game().board();
    assert_eq!((board.status(), board.size()), (Status::Ready, Level::EXPERT.size()));
}
