//! Options, and when its choices take effect.

use eframe::egui::Key;

use super::window::*;
use crate::board::Level;
use crate::play::{Controls, DealRule, Grade};

#[test]
fn options_apply_only_with_ok() {
    let profile = Profile::new();
    let mut window = profile.launch();
    let (before, size) = (profile.stored_settings(), window.size());
    for button in ["Cancel", "OK"] {
        assert_eq!(profile.stored_settings(), before);
        window.key(Key::F5);
        for option in [
            "Allow question marks",
            "Display animations",
            "Rules",
            "Also win by flagging every mine",
            "Controls",
            "Trackpad",
        ] {
            window.press(option);
        }
        window.press(button);
        assert_eq!(window.size(), size);
    }
    let stored = profile.stored_settings();
    assert!(
        stored.question_marks
            && stored.animations
            && window.session().current().category().flag_win
    );
    assert!(stored.has_controls(Controls::Trackpad) && !stored.has_controls(Controls::Speed));
    window.flag(0, 0);
    window.flag(0, 0);
    window.expect("Row 1, column 1, question mark");
}

#[test]
fn options_check_the_custom_size_and_ask_before_ending_a_game() {
    let mut window = Profile::new().launch();
    window.begin();
    window.key(Key::F5);
    window.press("Custom");
    window.type_into("Height", "4");
    window.press("OK");
    window.expect("The height must be from 5 to 255.");
    window.type_into("Height", "5");
    window.press("OK");
    window.press("Quit and start a new game");
    assert_eq!(window.picture().len(), 5);
}

#[test]
fn the_language_changes_at_once_and_names_the_cells() {
    let mut window = Profile::new().launch();
    window.options("Language");
    window.press("Русский");
    window.press("OK");
    window.expect("Ряд 1, столбец 1, закрыто");
}

#[test]
fn options_can_undo_the_language_of_the_command_line() {
    let mut window = Profile::new().launch_in("ru");
    window.options("Язык");
    window.press("English");
    window.key(Key::Enter);
    window.expect("Mines left: 10");
}

#[test]
fn a_size_out_of_range_brings_back_the_tab_that_says_so_and_ok_stays_put() {
    let mut window = Profile::new().launch();
    window.key(Key::F5);
    let ok = window.rect_of("OK");
    window.press("Custom");
    window.type_into("Mines", "500");
    for tab in ["Rules", "Controls", "Language"] {
        window.press(tab);
        assert_eq!(window.rect_of("OK"), ok, "{tab}");
    }
    window.press("OK");
    window.expect("The number of mines must be from 1 to 72.");
    assert_eq!((window.focused().as_str(), window.rect_of("OK")), ("Mines", ok));
}

#[test]
fn no_guessing_keeps_its_grade_and_gives_way_to_the_rule_before_it() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.options("Rules");
    window.press("Forgive forced guesses");
    window.press("OK");
    assert_eq!(window.game().rule(), DealRule::Forgiving);
    window.options("Rules");
    ["No guessing", "Hard", "OK"].into_iter().for_each(|name| window.press(name));
    assert_eq!(profile.stored_settings().rule(), DealRule::Graded(Grade::Hard));
    for rule in [DealRule::Forgiving, DealRule::Graded(Grade::Hard)] {
        window.menu("Game", "No guessing");
        assert_eq!(window.game().rule(), rule);
    }
}

/// A Beginner game that goes on after Expert with no guessing was chosen.
fn with_expert_waiting(profile: &Profile) -> Window {
    let mut window = profile.launch();
    window.begin();
    let picture = window.picture();
    window.key(Key::F5);
    for name in ["Expert", "Rules", "No guessing", "OK", "Keep playing"] {
        window.press(name);
    }
    assert!(window.picture() == picture && window.game().clock_is_running());
    window
}

#[test]
fn a_level_and_a_rule_chosen_in_mid_game_wait_for_the_next_game_even_through_a_save() {
    for is_saved in [false, true] {
        let profile = Profile::new();
        let mut window = with_expert_waiting(&profile);
        if is_saved {
            window.close();
            window.press("Save");
            drop(window);
            window = profile.launch();
            window.press("Continue");
        }
        window.win();
        assert_eq!(profile.score(), (1, 1), "it is still an ordinary Beginner game");
        window.press("Play again");
        let game = window.game();
        assert_eq!((game.board().size(), game.rule()), (Level::EXPERT.size(), DealRule::NoGuess));
    }
}

#[test]
fn going_back_to_the_level_in_play_asks_nothing() {
    let profile = Profile::new();
    let mut window = with_expert_waiting(&profile);
    window.key(Key::F5);
    ["Beginner", "Rules", "Guess", "OK"].into_iter().for_each(|name| window.press(name));
    assert!(window.takes_moves() && window.game().in_progress());
    assert_eq!(profile.stored_settings().level, Some(Level::BEGINNER));
}

#[test]
fn keep_playing_after_a_level_from_the_menu_changes_nothing() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.begin();
    window.menu("Game", "Expert");
    window.press("Keep playing");
    assert_eq!(window.session().current().deal().level, Level::BEGINNER);
    assert_eq!(profile.stored_settings().level, Some(Level::BEGINNER));
}

#[test]
fn speed_and_trackpad_can_both_be_on_and_with_speed_a_game_just_continues() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.options("Controls");
    ["Speed", "Trackpad", "OK"].into_iter().for_each(|name| window.press(name));
    let stored = profile.stored_settings();
    assert!(stored.has_controls(Controls::Speed) && stored.has_controls(Controls::Trackpad));

    window.begin();
    let picture = window.picture();
    window.close();
    drop(window);
    let window = profile.launch();
    assert!(window.takes_moves() && window.picture() == picture);
}

#[test]
fn an_arrow_key_chooses_the_next_level_as_in_windows() {
    let mut window = Profile::with("level: Beginner").launch();
    window.keys(&[Key::F5, Key::ArrowDown, Key::Enter]);
    assert_eq!(window.session().board().size(), Level::INTERMEDIATE.size());
}
