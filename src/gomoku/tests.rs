//! The window, driven through its accessibility tree.

use std::path::Path;

use eframe::egui::{Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::app::App;
use super::view;
use crate::storage::Folders;
use crate::ui::kit::native::{self, Program};
use crate::ui::kit::style;
use crate::ui::kit::text::Language;

type Window = Harness<'static, Option<App>>;

fn open(data: &Path) -> Window {
    let folders = Folders::locate(Some(data.to_owned()));
    let frame = move |ui: &mut eframe::egui::Ui, app: &mut Option<App>| {
        let create =
            || App::new(ui.ctx(), &folders, Some(Language::english()), native::USUAL_SCREEN);
        app.get_or_insert_with(create).frame(ui);
    };
    Harness::builder()
        .with_size(view::WINDOW)
        .with_context_setup(style::install)
        .build_ui_state(frame, None)
}

fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click();
    window.run_steps(3);
}

fn press(window: &mut Window, keys: &[Key]) {
    for &key in keys {
        window.key_press(key);
        window.run_steps(3);
    }
}

fn shows(window: &Window, label: &str) -> bool {
    window.query_by_label(label).is_some()
}

#[test]
fn a_click_on_a_stone_is_refused_without_passing_the_turn() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    click(&mut window, "Row 8, column 8, empty");
    click(&mut window, "Row 8, column 8, red");
    assert!(shows(&window, "That point is taken.") && shows(&window, "Blue to move"));
    click(&mut window, "Row 1, column 15, empty");
    assert!(shows(&window, "Row 1, column 15, blue") && !shows(&window, "That point is taken."));
}

#[test]
fn the_keyboard_wins_a_game_and_undoes_the_win() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    for _ in 0..4 {
        press(
            &mut window,
            &[Key::Space, Key::ArrowDown, Key::Enter, Key::ArrowUp, Key::ArrowRight],
        );
    }
    press(&mut window, &[Key::Space]);
    assert!(shows(&window, "Red wins"));
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(2);
    assert!(shows(&window, "Red to move") && shows(&window, "Row 8, column 12, empty"));
}

#[test]
fn a_new_game_asks_first_during_a_game() {
    let data = tempfile::tempdir().unwrap();
    let mut window = open(data.path());
    press(&mut window, &[Key::Space, Key::F2]);
    click(&mut window, "Keep playing");
    assert!(shows(&window, "Row 8, column 8, red"));
    assert_eq!(window.query_all_by_label_contains(", blue").count(), 0);
    click(&mut window, "Game");
    click(&mut window, "New game");
    click(&mut window, "Quit and start a new game");
    assert!(shows(&window, "Row 8, column 8, empty") && shows(&window, "Red to move"));
}

#[test]
fn the_game_in_progress_survives_closing() {
    let data = tempfile::tempdir().unwrap();
    click(&mut open(data.path()), "Row 3, column 4, empty");
    let window = open(data.path());
    assert!(shows(&window, "Row 3, column 4, red") && shows(&window, "Blue to move"));
}

#[test]
fn version_1_of_the_file_opens_and_any_truncation_of_it_is_set_aside() {
    let fixture = include_str!("../../tests/fixtures/gomoku-v1.ron").trim_end();
    let illegal = fixture.replace("(8, 7)", "(7, 7)");
    let truncations = (1..fixture.len()).map(|length| &fixture[..length]);
    for text in truncations.chain([fixture, &illegal]) {
        let data = tempfile::tempdir().unwrap();
        std::fs::write(data.path().join("gomoku.ron"), text).unwrap();
        let (keeper, game) =
            super::keeper::Keeper::open(&Folders::locate(Some(data.path().to_owned())), || ());
        let is_whole = text == fixture;
        assert_eq!(
            (game.moves().len(), keeper.problem().is_none()),
            (if is_whole { 3 } else { 0 }, is_whole),
            "{text}"
        );
    }
}
