//! Play by keyboard and by screen reader, and the controls presets.

use eframe::egui::accesskit::Action;
use eframe::egui::{Event, Key, Modifiers};

use super::window::*;
use crate::board::Status;

#[test]
fn the_cursor_moves_stops_at_the_edges_and_holds_the_focus() {
    let mut window = Profile::new().launch();
    for (keys, cell) in [
        (&[Key::ArrowLeft, Key::ArrowUp][..], "Row 1, column 1"),
        (&[Key::ArrowRight, Key::ArrowDown, Key::ArrowDown], "Row 3, column 2"),
        (&[Key::End, Key::ArrowRight], "Row 3, column 9"),
        (&[Key::PageDown, Key::ArrowDown, Key::Tab], "Row 9, column 9"),
        (&[Key::Home, Key::PageUp], "Row 1, column 1"),
    ] {
        window.keys(keys);
        assert_eq!(window.focused(), format!("{cell}, covered"));
    }
}

#[test]
fn keys_reveal_mark_and_chord_and_each_result_is_said() {
    let mut window = Profile::new().launch_layout(RING);
    window.key(Key::Space);
    window.expect("Opened 1 cell");
    window.key(Key::Enter);
    window.expect("The flags do not match the number");
    window.keys(&[Key::ArrowDown, Key::ArrowRight, Key::F, Key::Num1]);
    window.expect("Mines left: 1");
    window.key_with(Modifiers::SHIFT, Key::Space);
    window.expect("Flagged, 0 left");
    window.keys(&[Key::N, Key::R]);
    window.expect("Right covered. Below covered. Below right flag. Mines left: 0. Time: 0");
    window.key(Key::Space);
    window.expect("Opened 2 cells");
    window.key(Key::N);
    assert_eq!(window.focused(), "Row 1, column 2, 1");
}

#[cfg(target_os = "linux")]
#[test]
fn each_result_changes_the_focused_cells_description_until_the_focus_moves() {
    use egui_kittest::kittest::{NodeT, Queryable};
    let mut window = Profile::new().launch_layout(RING);
    let keys = [Key::Space, Key::Space, Key::Space, Key::ArrowRight, Key::ArrowLeft];
    let heard = keys.map(|key| {
        window.key(key);
        window.harness.get_by_label(&window.focused()).accesskit_node().description()
    });
    let refused = Some("The flags do not match the number");
    let trimmed = heard.each_ref().map(|words| words.as_deref().map(str::trim));
    assert_eq!(trimmed, [Some("Opened 1 cell"), refused, refused, None, None]);
    assert_ne!(heard[1], heard[2]);
}

#[test]
fn the_menu_works_by_keyboard_and_gives_the_focus_back() {
    let mut window = Profile::new().launch();
    window.key_with(Modifiers::ALT, Key::G);
    assert_eq!(window.focused(), "New game");
    window.keys(&[Key::ArrowLeft, Key::ArrowUp]);
    assert_eq!(window.focused(), "About");
    window.key(Key::Enter);
    window.expect("Version 1.");
    assert_eq!(window.focused(), "OK");
    window.key(Key::Escape);
    assert_eq!(window.focused(), "Row 1, column 1, covered");
}

#[test]
fn tab_reaches_every_option_and_enter_takes_the_default_button() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.key(Key::F5);
    for name in ["Show tips", "Forgive forced guesses", "Change keys…", "Русский"] {
        let stops: Vec<_> = (0..14).map(|_| (window.key(Key::Tab), window.focused()).1).collect();
        assert!([name, "Cancel"].iter().all(|it| stops.contains(&it.to_string())), "{stops:?}");
        window.key_with(Modifiers::CTRL, Key::Tab);
    }
    assert_eq!(window.focused(), "Game");
    window.key(Key::ArrowLeft);
    assert!(window.focused() == "Language" && window.shows("Русский"));
    window.key(Key::ArrowRight);
    while window.focused() != "Allow question marks" {
        window.key(Key::Tab);
    }
    window.keys(&[Key::Space, Key::Enter]);
    assert!(profile.stored_settings().question_marks);
}

#[test]
fn a_key_that_is_held_through_the_end_does_not_press_play_again() {
    let mut window = Profile::new().launch_layout(STRIP);
    for _ in 0..4 {
        window.send(vec![key_event(Key::Space, Modifiers::NONE, true)]);
    }
    assert_eq!(window.session().board().status(), Status::Won);
}

#[test]
fn board_keys_can_be_rebound() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.options("Controls");
    window.press("Change keys…");
    window.press("Flag: F");
    window.key(Key::F2);
    window.expect("The game needs F2 for something else.");
    window.press("Flag: F");
    window.key(Key::Q);
    window.press("OK");
    window.press("OK");
    drop(window);

    let mut window = profile.launch();
    window.keys(&[Key::F, Key::ArrowRight, Key::Q]);
    assert_eq!(window.picture()[0], "HFHHHHHHH");
}

#[test]
fn a_screen_readers_actions_reveal_and_mark() {
    let mut window = Profile::new().launch_layout(RING);
    window.act("Row 1, column 1, covered", Action::Click);
    window.act("Row 2, column 2, covered", Action::Focus);
    window.act("Mark the focused cell", Action::Click);
    window.act("Row 1, column 1, 1", Action::Click);
    assert_eq!(window.picture(), ["11H", "1FH", "HHH"]);
}

#[test]
fn the_tree_is_the_same_wherever_the_covered_mines_are() {
    let [one, other] = [&["..*", "*..", "..."], &["...", "*..", "..*"]].map(|rows| {
        let mut window = Profile::new().launch_layout(rows);
        window.keys(&[Key::Space, Key::R]);
        window.names()
    });
    assert_eq!(one, other);
}

#[test]
fn with_speed_f2_after_a_loss_gives_a_playable_board_in_the_next_frame() {
    let mut window = Profile::with("level: Expert").launch();
    window.options("Controls");
    window.press("Speed");
    window.press("OK");
    window.begin();
    window.lose();
    assert!(window.controller().dialog.is_none());
    let click = click_events(window.at(9, 9), LEFT);
    window.frame([key_events(Key::F2), click].concat());
    window.expect("Row 10, column 10, empty");
    window.key(Key::F2);
    assert_eq!(window.session().board().status(), Status::Ready);
}

#[test]
fn with_trackpad_keys_act_under_the_pointer_and_one_click_chords() {
    let mut window =
        Profile::with("single_click_chord: true, keys_follow_pointer: true").launch_layout(RING);
    for (x, y, key) in [(2, 2, Key::Space), (1, 1, Key::F)] {
        window.send(vec![Event::PointerMoved(window.at(x, y))]);
        window.key(key);
    }
    window.click(2, 2);
    assert_eq!(window.picture(), ["HHH", "HF1", "H11"]);
}
