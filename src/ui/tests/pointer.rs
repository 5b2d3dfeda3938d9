//! The mouse on the board, through raw events.

use eframe::egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, vec2};

use super::window::*;
use crate::board::{Cell, Level, Status};
use crate::session::Command;
use crate::ui::command::UiCommand;

#[test]
fn every_click_of_a_burst_in_one_frame_lands_on_its_cell() {
    let mut window = Profile::new().launch_with(|start| start.level = Some(Level::EXPERT));
    let cells: Vec<_> = Level::EXPERT.size().cells().step_by(2).take(200).collect();
    window.frame(
        cells.iter().flat_map(|cell| click_events(window.at(cell.x(), cell.y()), RIGHT)).collect(),
    );
    assert!(cells.iter().all(|&cell| !window.session().board().can_open(cell)));
    window.expect("Mines left: -101");
}

#[test]
fn both_buttons_chord_in_every_order_within_a_frame_or_across_frames() {
    for (presses, releases, in_one_frame) in (0..8).map(|case| (case & 1, case >> 1 & 1, case >= 4))
    {
        let mut window = Profile::new().launch_layout(RING);
        window.click(0, 0);
        window.flag(1, 1);
        let (number, elsewhere, buttons) = (window.at(0, 0), window.at(2, 2), [LEFT, RIGHT]);
        let events = [
            button_event(number, buttons[presses], true),
            button_event(number, buttons[1 - presses], true),
            button_event(number, buttons[releases], false),
            Event::PointerMoved(elsewhere),
            button_event(elsewhere, buttons[1 - releases], false),
        ];
        for events in events.chunks(if in_one_frame { 5 } else { 1 }) {
            window.frame(events.to_vec());
        }
        assert_eq!(window.picture(), ["11H", "1FH", "HHH"]);
    }
}

#[test]
fn the_rules_do_not_wait_for_an_animation() {
    let mut window = Profile::with("tips: false").launch_layout(RING);
    for (x, y) in [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (1, 1)] {
        window.click(x, y);
    }
    window.skip(10);
    window.click(2, 2);
    window.expect("Game lost");
    window.expect("Row 2, column 2, exploded mine");
    window.expect("Row 3, column 3, covered");
}

#[test]
fn a_move_does_not_outlive_its_game() {
    let mut window = Profile::with("tips: false").launch_layout(RING);
    window.click(1, 0);
    window.flag(0, 0);
    window.wait(2000);
    window.activate(Cell::new(1, 0));
    window.controller_mut().run(UiCommand::Run(Command::Restart));
    window.wait(5000);
    assert_eq!(window.picture(), ["HHH"; 3]);
    assert!(window.shows("Time: 0") && window.controller().dialog.is_none());
}

#[test]
fn a_menu_and_the_click_that_dismisses_it_never_reach_the_board() {
    let mut window = Profile::new().launch();
    let (title, under_menu, beside_menu) =
        (window.rect_of("Game").center(), window.at(1, 0), window.at(8, 8));
    window.send([click_events(title, LEFT), click_events(beside_menu, LEFT)].concat());
    window.press("Game");
    window.send(click_events(under_menu, RIGHT));
    window.key(Key::Escape);
    window.key(Key::F4);
    window.send(click_events(beside_menu, LEFT));
    assert_eq!(window.picture(), ["HHHHHHHHH"; 9]);
}

#[test]
fn the_second_half_of_a_double_click_on_a_dialog_does_not_reach_the_board() {
    let mut window = Profile::with("").launch();
    let pos = window.rect_of("Beginner").center();
    window.press("Beginner");
    for status_is_ready in [true, false] {
        window.send(click_events(pos, LEFT));
        assert_eq!(window.session().board().status() == Status::Ready, status_is_ready);
    }
}

#[test]
fn a_held_button_is_forgotten_on_escape_lost_focus_or_a_dialog() {
    for interruption in [
        vec![key_events(Key::Escape)],
        vec![vec![Event::WindowFocused(false)]],
        vec![key_events(Key::F1), key_events(Key::Escape)],
    ] {
        let mut window = Profile::new().launch();
        let cell = window.at(4, 4);
        window.send(vec![Event::PointerMoved(cell), button_event(cell, LEFT, true)]);
        assert!(window.session().preview(Some(Cell::new(4, 4))).is_some());
        interruption.into_iter().for_each(|events| window.send(events));
        assert_eq!(window.session().preview(Some(Cell::new(4, 4))), None);
        window.send(vec![button_event(cell, LEFT, false)]);
        assert_eq!(window.session().board().status(), Status::Ready);
    }
}

#[test]
fn a_button_that_is_released_over_an_unexpected_dialog_does_not_stay_held() {
    let mut window = Profile::new().launch_layout(RING);
    window.click(0, 0);
    let cell = window.at(2, 2);
    window.send(vec![
        button_event(cell, LEFT, true),
        Event::Paste("..*".to_owned()),
        button_event(cell, LEFT, false),
    ]);
    window.key(Key::Escape);
    assert_eq!(window.session().preview(Some(Cell::new(2, 2))), None);
}

#[test]
fn a_click_just_after_the_end_neither_skips_the_animation_nor_presses_a_button() {
    let mut window = Profile::with("tips: false").launch_layout(RING);
    window.click(1, 1);
    window.wait(399);
    window.click(0, 0);
    assert!(!window.shows("Play again"));
    window.wait(1);
    window.click(0, 0);
    assert!(window.shows("Play again"));

    let mut window = Profile::new().launch_layout(RING);
    window.click(1, 1);
    for event in click_events(window.rect_of("Play again").center(), LEFT) {
        window.send(vec![event]);
    }
    assert_eq!(window.session().board().status(), Status::Lost);
    window.press("Play again");
    assert_eq!(window.session().board().status(), Status::Ready);
}

#[test]
fn repainting_stops_when_an_animation_ends() {
    let mut window = Profile::with("tips: false").launch_layout(STRIP);
    let next_frame = |window: &Window| {
        window.harness.output().viewport_output.values().next().unwrap().repaint_delay
    };
    window.click(0, 0);
    assert!(next_frame(&window).as_millis() < 20);
    window.wait(2000);
    window.expect("Play again");
    window.wait(1000);
    assert_eq!(next_frame(&window), std::time::Duration::MAX);
}

#[test]
fn a_board_too_large_for_the_screen_scrolls_and_zooms() {
    let profile = Profile::new();
    let mut window = profile.launch_with(|start| start.level = Level::new(255, 255, 9000).ok());
    assert!(window.size().x <= SCREEN.width() && window.size().y <= SCREEN.height());
    let cells_in_view =
        |window: &Window| window.names().iter().filter(|name| name.starts_with("Row ")).count();
    let before = cells_in_view(&window);
    assert!((500..1500).contains(&before));

    window.keys(&[Key::End, Key::PageDown]);
    window.flag(254, 254);
    window.expect("Row 255, column 255, flag");

    let (unit, phase, source) =
        (MouseWheelUnit::Point, TouchPhase::Move, eframe::egui::MouseWheelSource::Unknown);
    let wheel = Event::MouseWheel {
        unit,
        delta: vec2(0.0, -7.0),
        phase,
        source,
        modifiers: Modifiers::COMMAND,
    };
    window.send(vec![wheel; 12]);
    window.wait(1000);
    assert!(cells_in_view(&window) > before * 3 / 2);
    assert_eq!(
        profile.stored_memory().resized.unwrap().cell_size,
        30,
        "other boards keep their size"
    );
}

#[test]
fn resizing_scales_the_board_and_the_cell_size_is_remembered() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.resize(456.0, 512.0);
    window.wait(1000);
    window.flag(8, 8);
    assert_eq!(window.rect_of("Row 9, column 9, flag").width(), 44.0);
    drop(window);
    assert_eq!(profile.launch().size(), vec2(456.0, 512.0));
    profile.write("settings.ron", "(level: Beginner, cell_size: 20)");
    assert!(profile.launch().size().x < 300.0, "an edit of the setting wins");
}

#[test]
fn the_steps_by_which_a_window_is_maximised_are_not_remembered() {
    let profile = Profile::new();
    let mut window = profile.launch();
    let before = window.size();
    window.resize(500.0, 550.0);
    window.resize(900.0, 650.0);
    for (maximised, size) in [(true, SCREEN.size()), (false, vec2(900.0, 650.0))] {
        window.viewport().maximized = Some(maximised);
        window.resize(size.x, size.y);
        window.wait(1000);
    }
    assert_eq!((window.size(), profile.stored_memory().resized), (before, None));
}

#[test]
fn a_window_that_is_restored_after_a_change_of_level_fits_the_new_board() {
    let profile = Profile::new();
    let mut window = profile.launch();
    let maximise = |window: &mut Window, maximised: bool, size: eframe::egui::Vec2| {
        window.viewport().maximized = Some(maximised);
        window.resize(size.x, size.y);
    };
    let beginner = window.size();
    maximise(&mut window, true, SCREEN.size());
    window.key_with(Modifiers::COMMAND, Key::Num3);
    assert_eq!(window.size(), SCREEN.size());
    maximise(&mut window, false, beginner);
    window.wait(1000);
    assert_eq!((window.size(), profile.stored_memory().resized), (vec2(960.0, 588.0), None));
}

#[test]
fn a_window_keeps_the_size_that_it_is_given_during_a_review() {
    let mut window = Profile::new().launch_layout(STRIP);
    window.click(0, 0);
    window.key(Key::Escape);
    window.menu("Learn", "Review game");
    window.resize(700.0, 400.0);
    assert_eq!(window.size(), vec2(700.0, 400.0));
}

#[test]
fn a_double_click_on_a_paused_board_only_resumes() {
    let mut window = Profile::new().launch_layout(RING);
    window.click(0, 0);
    let mine = window.at(1, 1);
    window.key(Key::P);
    window.send([click_events(mine, LEFT), click_events(mine, LEFT)].concat());
    assert!(window.game().clock_is_running());
}
