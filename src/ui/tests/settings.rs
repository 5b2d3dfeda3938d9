//! The settings are the player's.

use eframe::egui::{Key, Rect, pos2};

use super::window::*;
use crate::board::Level;
use crate::play::DealRule;

#[test]
fn playing_and_moving_the_window_leave_the_file_alone() {
    let profile = Profile::with("level: Beginner, animations: false");
    let before = profile.read("settings.ron");
    let mut window = profile.launch();
    window.viewport().outer_rect = Some(Rect::from_min_size(pos2(50.0, 60.0), window.size()));
    window.resize(456.0, 512.0);
    window.begin();
    window.keys(&[Key::H, Key::Enter]);
    window.wait(1000);

    let memory = profile.stored_memory();
    assert!(memory.resized.is_some() && !memory.tips_shown.is_empty());
    assert_eq!(memory.corner.map(|corner| (corner.x, corner.y)), Some((50, 60)));
    assert_eq!(profile.read("settings.ron"), before);
}

#[test]
fn accepting_options_stores_no_flag_and_keeps_each_for_the_run() {
    let profile = Profile::new();
    let before = profile.read("settings.ron");
    let mut window = profile.launch_in("ru");
    window.keys(&[Key::F5, Key::Enter]);
    window.expect("Ряд 1, столбец 1");
    let mut window = profile.launch_with(|start| {
        start.level = Level::new(12, 12, 12).ok();
        start.rule = Some(DealRule::NoGuess);
    });
    window.keys(&[Key::F5, Key::Enter, Key::F2]);
    assert!(window.shows("Mines left: 12") && window.shows("No guessing"));
    assert_eq!(profile.read("settings.ron"), before);
}

#[test]
fn choosing_the_language_of_the_flag_in_options_stores_it() {
    let profile = Profile::new();
    let mut window = profile.launch_in("ru");
    window.options("Язык");
    window.press("Русский");
    window.press("ОК");
    assert_eq!(profile.stored_settings().language.as_deref(), Some("ru"));
}

#[test]
fn a_theme_is_found_however_its_name_is_typed() {
    for (typed, id) in
        [("Dark", "dark"), ("High contrast", "high-contrast"), ("NIGHT", "Night.ron")]
    {
        let profile = Profile::with(&format!("level: Beginner, theme: \"{typed}\""));
        profile.write("themes/Night.ron", "(version: 1)");
        let window = profile.launch();
        assert_eq!(window.controller().appearance.look().theme.id, id);
        assert_eq!(window.session().notices().warnings().count(), 0);
    }
}

#[test]
fn a_name_that_means_nothing_gets_a_message() {
    let settings = r#"level: Beginner, theme: "Drak", language: "tlh", keys: {Mark: "F2"}"#;
    let window = Profile::with(settings).launch_in("en");
    for message in ["no theme “Drak”", "no language “tlh”", "“F2” is no key that can be used"]
    {
        window.expect(message);
    }
}
