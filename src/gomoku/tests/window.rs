//! The window, driven through its accessibility tree.

use std::path::Path;

use eframe::egui::{Context, Key, Modifiers, TouchPhase};

use crate::gomoku::app::App;
use crate::gomoku::{save, view};
use crate::platform::monitors::USUAL_SCREEN;
use crate::platform::testing::{Fingers, TestWindow, add_system_fonts};
use crate::storage::Folders;
use crate::toolkit::testing::assert_is_whole;
use crate::toolkit::text::Language;

fn open(data: &Path) -> TestWindow<App> {
    let folders = Folders::locate(Some(data.to_owned()));
    let create =
        move |ctx: &Context| App::new(ctx, &folders, Some(Language::english()), USUAL_SCREEN);
    TestWindow::open(view::WINDOW, create, App::is_busy)
}

#[test]
fn a_click_on_a_stone_is_refused_without_passing_the_turn() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    window.click_on("Row 8, column 8, empty");
    window.click_on("Row 8, column 8, red");
    assert!(window.shows("That point is taken.") && window.shows("Blue to move"));
    window.click_on("Row 1, column 15, empty");
    assert!(window.shows("Row 1, column 15, blue") && !window.shows("That point is taken."));
}

#[test]
fn the_keyboard_wins_a_game_and_undoes_the_win() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    win(&mut window);
    assert!(window.shows("Red wins") && window.shows("Score: Red 1, Blue 0"));
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert!(window.shows("Red to move") && window.shows("Row 8, column 12, empty"));
    assert!(window.shows("Score: Red 0, Blue 0"));
}

/// Whoever starts wins.
fn win(window: &mut TestWindow<App>) {
    for _ in 0..4 {
        window.keys(&[Key::Space, Key::ArrowDown, Key::Enter, Key::ArrowUp, Key::ArrowRight]);
    }
    window.key(Key::Space);
}

#[test]
fn a_rematch_keeps_the_score_and_the_other_player_starts() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    window.expect("Five or more stones in a row win");
    for (score, starter) in [("Red 1, Blue 0", "Blue to move"), ("Red 1, Blue 1", "Red to move")] {
        win(&mut window);
        window.click_on("Rematch");
        drop(window);
        window = open(data.path());
        window.expect(score);
        assert!(window.shows(starter) && window.shows("Row 8, column 8, empty"));
    }
    window.click_on("Game");
    window.click_on("Reset score");
    window.expect("Red 0, Blue 0");
}

#[test]
fn version_2_of_the_file_has_the_score_and_who_started() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    win(&mut window);
    window.keys(&[Key::F2, Key::Space]);
    drop(window);
    let written = std::fs::read_to_string(data.path().join("gomoku.ron")).unwrap();
    assert_eq!(written, include_str!("../../../tests/fixtures/gomoku-v2.ron"));
    let window = open(data.path());
    assert!(window.shows("Row 8, column 8, blue") && window.shows("Score: Red 1, Blue 0"));
}

#[test]
fn a_new_game_asks_first_during_a_game() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    window.keys(&[Key::Space, Key::F2]);
    window.click_on("Keep playing");
    assert!(window.shows("Row 8, column 8, red"));
    assert!(!window.names().iter().any(|name| name.contains(", blue")));
    window.click_on("Game");
    window.click_on("New game");
    window.click_on("Quit and start a new game");
    assert!(window.shows("Row 8, column 8, empty") && window.shows("Red to move"));
}

#[test]
fn the_game_in_progress_survives_closing() {
    let data = tempfile::tempdir().unwrap();
    open(data.path()).click_on("Row 3, column 4, empty");
    let window = open(data.path());
    assert!(window.shows("Row 3, column 4, red") && window.shows("Blue to move"));
}

#[test]
fn version_1_of_the_file_opens_and_any_truncation_of_it_is_set_aside() {
    let fixture = include_str!("../../../tests/fixtures/gomoku-v1.ron").trim_end();
    let illegal = fixture.replace("(8, 7)", "(7, 7)");
    let truncations = (1..fixture.len()).map(|length| &fixture[..length]);
    for text in truncations.chain([fixture, &illegal]) {
        let data = tempfile::tempdir().unwrap();
        std::fs::write(data.path().join("gomoku.ron"), text).unwrap();
        let mut problems = Vec::new();
        let (_, game) = save::take(&Folders::locate(Some(data.path().to_owned())), &mut problems);
        let moves = problems.is_empty().then_some(game.moves().len());
        assert_eq!(moves, (text == fixture).then_some(3), "{text}");
    }
}

#[test]
fn a_move_that_cannot_be_saved_is_reported() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    std::fs::write(data.path().join("gomoku.ron"), "(version: 3)").unwrap();
    window.key(Key::Space);
    window.keys(&[Key::ArrowUp, Key::Space]);
    window.expect("gomoku.ron is from a newer version");
}

#[test]
fn closing_asks_each_time_until_the_game_is_saved() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    std::fs::create_dir(data.path().join("gomoku.ron")).unwrap();
    window.key(Key::Space);
    for answer in ["Cancel", "Try again"] {
        window.close();
        window.click_on(answer);
    }
    window.expect("The game in progress is not saved.");
    std::fs::remove_dir(data.path().join("gomoku.ron")).unwrap();
    window.click_on("Try again");
    assert!(!window.shows("Try again"));
    drop(window);
    assert!(open(data.path()).shows("Row 8, column 8, red"));
}

#[test]
fn two_windows_keep_a_game_each() {
    let data = tempfile::tempdir().unwrap();
    let mut first = open(data.path());
    first.click_on("Row 1, column 1, empty");
    let mut second = open(data.path());
    second.key(Key::F2);
    second.click_on("Row 2, column 2, empty");
    drop((first, second));

    let (mut first, second) = (open(data.path()), open(data.path()));
    assert!(first.shows("Row 1, column 1, red") && second.shows("Row 2, column 2, red"));
    first.keys(&[Key::F2, Key::Enter]);
    drop((first, second));
    assert!(open(data.path()).shows("Row 2, column 2, red"));
}

#[test]
fn the_game_in_release_1s_data_folder_opens() {
    let data = tempfile::tempdir().unwrap();
    let fixture = include_str!("../../../tests/fixtures/release-1/gomoku.ron");
    std::fs::write(data.path().join("gomoku.ron"), fixture).unwrap();
    assert!(open(data.path()).shows("Row 8, column 9, blue"));
}

fn tour_screens(tag: &'static str) {
    let data = tempfile::tempdir().unwrap();
    let folders = Folders::locate(Some(data.path().to_owned()));
    let create = move |ctx: &Context| {
        if tag == "zh-CN" {
            add_system_fonts(ctx);
        }
        App::new(ctx, &folders, Language::find(tag), USUAL_SCREEN)
    };
    let mut window = TestWindow::open(view::WINDOW, create, App::is_busy);
    window.resize(340.0, 400.0);
    std::fs::create_dir(data.path().join("gomoku.ron")).unwrap();
    window.key(Key::Space);
    for key in [Key::F10, Key::F2] {
        window.key(key);
        assert_is_whole(&mut window, &format!("{tag}-gomoku-{}", key.name()));
        window.key(Key::Escape);
    }
    window.close();
    assert_is_whole(&mut window, &format!("{tag}-gomoku-unwritten"));
    window.key(Key::Escape);
    std::fs::remove_dir(data.path().join("gomoku.ron")).unwrap();
}

#[test]
fn its_screens_are_whole_in_the_smallest_window() {
    ["en", "ru"].into_iter().for_each(tour_screens);
}

#[test]
#[ignore = "needs a Chinese font"]
fn its_screens_are_whole_in_chinese() {
    tour_screens("zh-CN");
}

#[test]
fn one_finger_places_a_stone_and_two_place_none() {
    let data = tempfile::tempdir().unwrap();
    let (mut window, mut fingers) = (open(data.path()), Fingers::default());
    let places =
        ["Row 8, column 8, empty", "Row 3, column 3, empty"].map(|it| window.rect_of(it).center());
    let mut touch = |steps: &[(usize, TouchPhase)]| {
        for &(finger, phase) in steps {
            window.send(fingers.events(finger as u64, phase, places[finger]));
        }
        window.wait(1000);
        window.shows("Blue to move")
    };
    let (down, up) = (TouchPhase::Start, TouchPhase::End);
    assert!(!touch(&[(0, down), (1, down), (0, up), (1, up)]));
    assert!(!touch(&[(0, down), (1, down), (1, up), (0, up)]));
    assert!(touch(&[(0, down), (0, up)]));
}
