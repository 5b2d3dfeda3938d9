//! Closing the window on a disk that fails.

use std::fs;

use eframe::egui::Key;

use super::window::*;
use crate::platform::Program;

#[test]
fn results_that_cannot_be_written_are_asked_about_and_written_on_trying_again() {
    let profile = Profile::new();
    let history = profile.path().join("history.jsonl");
    fs::create_dir(&history).unwrap();
    let mut window = profile.launch();
    for _ in 0..3 {
        window.begin();
        window.win();
        window.key(Key::F2);
    }

    window.close();
    window.press("Try again");
    window.expect("The results of 3 games are not saved.");
    window.expect("Cannot write");
    window.expect("Trying again did not help.");
    assert!(!window.controller().is_exiting());
    fs::remove_dir(&history).unwrap();
    window.press("Try again");

    assert!(window.controller().is_exiting());
    assert_eq!(profile.score(), (3, 3));
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_is_asked_about_at_each_exit() {
    let profile = Profile::new();
    profile.write("saves", "a file in the folder's place");
    let mut window = profile.launch();
    window.begin();
    window.wait(1000);
    window.expect("Cannot write");

    for (answer, exits) in [("Cancel", false), ("Cancel", false), ("Exit anyway", true)] {
        assert!(window.takes_moves());
        window.close();
        window.press("Save");
        window.expect("The game in progress is not saved.");
        window.press(answer);
        assert_eq!(window.controller().is_exiting(), exits);
    }
}

#[test]
fn a_replay_that_cannot_be_written_is_asked_about() {
    let profile = Profile::new();
    profile.write("replays", "a file in the folder's place");
    let mut window = profile.launch();
    window.begin();
    window.win();
    window.menu("Game", "Exit");
    window.expect("Your result is saved, but its replay is not.");
}

#[test]
fn a_save_that_failed_and_then_caught_up_still_sets_a_best_time() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.begin();
    window.wait(1000);
    let save = profile.path().join(format!("saves/{:016x}.ron", window.game().id().0));
    fs::remove_file(&save).unwrap();
    fs::create_dir(&save).unwrap();
    window.wait(1000);
    window.expect("Cannot write");
    fs::remove_dir(&save).unwrap();
    window.wait(1000);
    drop(window);
    assert_eq!(profile.launch().game().standing(), crate::play::Standing::Counted);
}

#[test]
fn settings_that_cannot_be_written_do_not_hold_up_the_exit() {
    let profile = Profile::new();
    profile.write("settings.ron", "(version: 2)");
    let mut window = profile.launch_in("en");
    window
        .controller_mut()
        .change_session(|it| it.change_settings(|settings| settings.sounds = false));
    window.press("Expert");
    window.begin();
    window.close();
    window.press("Save");
    assert!(window.controller().is_exiting());
}

#[test]
fn a_signal_or_the_loss_of_the_window_saves_the_last_flag_and_the_clock() {
    let ends: [fn(&mut Window); 2] = [
        |window| {
            window.tick().must_end = true;
            window.settle();
            assert!(window.controller().is_exiting());
        },
        |window| window.program_mut().finish(),
    ];
    for end in ends {
        let profile = Profile::new();
        let mut window = profile.launch();
        window.begin();
        window.wait(2345);
        let mine = window.covered(true)[0];
        window.flag(mine.x(), mine.y());
        end(&mut window);
        let picture = window.picture();
        drop(window);

        let window = profile.launch();
        assert_eq!((window.picture(), window.session().view().time().0), (picture, 2345));
    }
}

#[test]
fn the_question_on_closing_hides_the_board() {
    let mut window = Profile::new().launch();
    window.begin();
    window.close();
    window.wait(5000);
    assert!(window.shows("Time: 0") && !window.names().iter().any(|name| name.starts_with("Row ")));
}
