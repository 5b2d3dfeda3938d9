//! Pictures of the window, held to those in `tests/snapshots`.
//!
//! To accept a change: `UPDATE_SNAPSHOTS=1 cargo test --lib snapshots`.

use std::path::Path;

use eframe::egui::{Event, Key, Pos2, vec2};
use image::RgbImage;
use image::imageops::crop_imm;

use super::window::*;
use crate::board::Level;

/// Processors differ in the last bit of some arithmetic.
const TOLERANCE: u8 = 2;

/// One earlier win, so that there is a best time to show.
const HISTORY: &str = concat!(
    r#"{"version":1,"entry":{"game":{"id":"00000000000000a1","date":"2026-03-14","#,
    r#""unix_seconds":1773500000,"board":{"width":9,"height":9,"mines":10},"ending":"won","#,
    r#""standing":"counted","milliseconds":5120,"bbbv":20,"solved_bbbv":20,"clicks":31}}}"#,
    "\n"
);

#[track_caller]
fn assert_snapshot(window: &mut Window, name: &str) {
    window.send(vec![Event::PointerGone]);
    let actual = window.screenshot();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let accepted = root.join(format!("tests/snapshots/{name}.png"));
    let is_close = |(a, b): (&u8, &u8)| a.abs_diff(*b) <= TOLERANCE;
    let matches = image::open(&accepted).map(|it| it.into_rgb8()).is_ok_and(|expected| {
        expected.dimensions() == actual.dimensions() && expected.iter().zip(&*actual).all(is_close)
    });
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        actual.save(accepted).unwrap();
    } else if !matches {
        let changed = root.join(format!("target/snapshots/{name}.png"));
        std::fs::create_dir_all(changed.parent().unwrap()).unwrap();
        actual.save(&changed).unwrap();
        panic!("{changed:?} differs from {accepted:?}; UPDATE_SNAPSHOTS=1 accepts it");
    }
}

fn half_played(settings: &str) -> Window {
    let profile = Profile::with(&format!("level: Beginner, animations: false, {settings}"));
    profile.write("history.jsonl", HISTORY);
    let mut window = profile.launch();
    window.move_to(Pos2::ZERO);
    window.click(4, 4);
    window.wait(12_340);
    for mine in window.covered(true).into_iter().step_by(3) {
        window.flag(mine.x(), mine.y());
    }
    window
}

#[test]
fn a_new_game_and_the_first_launch() {
    let mut window = Profile::with("").launch();
    assert_snapshot(&mut window, "first-launch");
    window.press("Beginner");
    window.wait(1000);
    assert_snapshot(&mut window, "new");
}

#[test]
fn a_half_played_game_in_each_theme() {
    for theme in ["blue", "green", "dark", "high-contrast", "classic"] {
        let mut window = half_played(&format!("tips: false, theme: \"{theme}\""));
        assert_snapshot(&mut window, &format!("playing-{theme}"));
    }
}

#[test]
fn a_won_game() {
    let mut window = half_played("tips: false");
    window.win();
    assert_snapshot(&mut window, "won-dialog");
    window.key(Key::Escape);
    assert_snapshot(&mut window, "won");
    window.menu("Share", "Export…");
    assert_snapshot(&mut window, "export");
}

#[test]
fn a_lost_game_and_its_review() {
    let mut window = half_played("tips: false");
    let safe = window.covered(false)[0];
    window.flag(safe.x(), safe.y());
    window.lose();
    assert_snapshot(&mut window, "lost-dialog");
    window.key(Key::Escape);
    assert_snapshot(&mut window, "lost");
    window.menu("Learn", "Review game");
    window.keys(&[Key::End, Key::ArrowLeft]);
    assert_snapshot(&mut window, "review");
}

#[test]
fn a_tip_a_hint_probabilities_and_a_pause() {
    let mut window = half_played("style: Flowers");
    assert_snapshot(&mut window, "tip");
    window.keys(&[Key::H, Key::Enter]);
    window.key(Key::H);
    assert_snapshot(&mut window, "hint");
    window.key(Key::Escape);
    window.menu("Learn", "Show probabilities");
    assert_snapshot(&mut window, "probabilities");
    window.key(Key::P);
    assert_snapshot(&mut window, "paused");
}

#[test]
fn dialogs() {
    let mut window = half_played("tips: false");
    for (key, name) in
        [(Key::F2, "leave"), (Key::F4, "statistics"), (Key::F5, "options"), (Key::F7, "appearance")]
    {
        window.key(key);
        assert_snapshot(&mut window, name);
        window.key(Key::Escape);
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "its menus say Cmd")]
fn the_game_menu_in_russian_at_150_percent() {
    let profile = Profile::with("language: \"ru\", no_guess: true");
    let mut window = profile.launch_with(|start| start.level = Some(Level::BEGINNER));
    window.viewport().native_pixels_per_point = Some(1.5);
    window.settle();
    window.key(Key::F10);
    assert_snapshot(&mut window, "menu");
}

#[test]
fn a_flower_keeps_its_cover_until_the_wave_reaches_it() {
    let rows = ["*........", ".........", "........*"];
    let mut window = Profile::with("style: Flowers, tips: false").launch_layout(&rows);
    let far = window.rect_of("Row 3, column 9, covered").shrink(2.0);
    let look = |window: &mut Window| {
        let (x, y, side) = (far.left() as u32, far.top() as u32, far.width() as u32);
        crop_imm(&window.screenshot(), x, y, side, side).to_image()
    };
    let covered = look(&mut window);
    window.click(0, 0);
    window.wait(50);
    assert!(look(&mut window) == covered);
    window.wait(3000);
    window.key(Key::Escape);
    assert!(look(&mut window) != covered);
}

/// A square of the picture, with its top left corner at `corner`.
fn patch(window: &mut Window, corner: Pos2) -> RgbImage {
    crop_imm(&window.screenshot(), corner.x as u32, corner.y as u32, 12, 12).to_image()
}

#[test]
fn the_pointers_glow_waits_for_its_tile_to_be_dealt() {
    let mut window = Profile::with("level: Beginner, tips: false").launch();
    let cell = window.at(4, 4);
    window.key(Key::F2);
    let unlit = patch(&mut window, cell);
    window.send(vec![Event::PointerMoved(cell)]);
    assert!(patch(&mut window, cell) == unlit);
    window.wait(1000);
    let lit = patch(&mut window, cell);
    window.send(vec![Event::PointerGone]);
    assert!(patch(&mut window, cell) != lit);
}

#[test]
fn a_fireball_is_not_cut_off_at_the_boards_edge() {
    let mut window = Profile::with("tips: false").launch_layout(&["...", "*..", "..."]);
    let beside = window.rect_of("Row 2, column 1, covered").left_center() - vec2(20.0, 6.0);
    let frame = patch(&mut window, beside);
    window.click(0, 1);
    window.wait(650);
    assert!(patch(&mut window, beside) != frame);
}

#[test]
fn mines_on_a_dark_board() {
    let mut window = half_played("tips: false, end_dialogs: false, theme: \"dark\"");
    window.lose();
    assert_snapshot(&mut window, "lost-dark");
}
