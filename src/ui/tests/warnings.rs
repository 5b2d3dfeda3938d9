//! A warning is seen before it goes.

use eframe::egui::{Event, Key};

use super::window::*;
use crate::session::Request;

#[test]
fn a_hint_does_not_hide_a_warning() {
    let profile = Profile::with("level: Beginner, animations: false, confirm_hint: false");
    profile.write("saves", "a file in the folder's place");
    let mut window = profile.launch();
    window.begin();
    window.key(Key::H);
    assert!(window.session().view().advice().is_some());
    window.expect("Cannot write");
}

#[test]
fn statistics_say_why_they_are_empty_for_as_long_as_they_are() {
    let profile = Profile::new();
    std::fs::create_dir(profile.path().join("history.jsonl")).unwrap();
    let mut window = profile.launch();
    for (menu, entry) in [("Game", "Statistics"), ("Game", "Statistics"), ("Learn", "Progress")] {
        window.menu(menu, entry);
        window.expect("Cannot read");
        window.key(Key::Escape);
        window.wait(16_000);
        assert_eq!(window.session().notices().warnings().count(), 0);
    }
}

#[test]
fn the_last_of_four_bad_pastes_is_the_one_that_shows() {
    let mut window = Profile::new().launch();
    for length in 2..=5 {
        window.send(vec![Event::Paste(format!("*.......\n{}*\n", ".".repeat(length - 1)))]);
    }
    window.expect("line 2, column 6");
    assert_eq!(window.session().notices().warnings().count(), 1);
}

#[test]
fn a_solver_thread_that_dies_gives_a_message_and_nothing_waits_for_it() {
    let mut window = Profile::with("level: Beginner, no_guess: true").launch();
    let controller = window.controller_mut();
    let mut requests = Vec::new();
    controller.change_session(|session| {
        session.input(crate::session::BoardInput::Activate(crate::board::Cell::new(4, 4)));
        requests = session.take_output().1;
    });
    let Some(Request::Solve(tag, task)) = requests.pop() else { panic!() };

    for response in controller.services.solve(tag, task.no_solution(), |_| panic!("a bug")) {
        controller.change_session(|session| session.receive(response));
    }

    window.settle();
    window.expect("Play an ordinary board");
    window.key(Key::Escape);
    window.expect("Something went wrong");
}

#[test]
fn a_warning_of_two_lines_leaves_the_counters_in_view() {
    let window = Profile::with("level: Beginner, theme: \"Drak\"").launch();
    let warning = window.names().into_iter().find(|name| name.contains("Drak")).unwrap();
    assert!(!window.rect_of(&warning).intersects(window.rect_of("Time: 0")));
}

#[test]
fn settings_that_had_to_be_replaced_are_no_longer_said_to_be_left_alone() {
    let profile = Profile::new();
    profile.write("settings.ron", "(sounds: false, level: Beginner");
    let mut window = profile.launch_in("en");
    window.menu("Game", "Expert");
    window.expect("has been set aside");
    assert_eq!(window.session().notices().warnings().count(), 1);
}
