//! The window as macOS, Windows and Wayland treat it.

use std::time::Duration;

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Event, Key, Modifiers, ViewportCommand, pos2};

use super::window::*;
use crate::play::Millis;

const CMD: Modifiers = Modifiers { mac_cmd: true, ..Modifiers::COMMAND };

fn on_a_mac(window: Window) -> Window {
    window.harness.ctx.set_os(OperatingSystem::Mac);
    window
}

/// What the frame that takes `events` asks of the system.
fn commands(window: &mut Window, events: Vec<Event>) -> Vec<ViewportCommand> {
    window.frame(events);
    window.harness.output().viewport_output.values().flat_map(|it| it.commands.clone()).collect()
}

#[test]
fn on_a_mac_a_window_that_grows_for_a_panel_is_put_back_by_its_top_corner() {
    let profile = Profile::with("level: Beginner, animations: false, confirm_hint: false");
    let (mut window, corner) = (on_a_mac(profile.launch()), pos2(200.0, 30.0));
    window.move_to(corner);
    window.wait(1000);
    window.begin();
    for key in [Key::H, Key::Escape] {
        let asked = commands(&mut window, key_events(key));
        let is_kept = matches!(asked[..], [ViewportCommand::InnerSize(_), ViewportCommand::OuterPosition(it)] if it == corner);
        assert!(is_kept, "{asked:?}");
        window.settle();
    }
}

#[test]
fn on_a_mac_cmd_flags_with_a_click_minimises_with_m_and_is_named_in_the_help() {
    let mut window = on_a_mac(Profile::new().launch_layout(RING));
    let pos = window.at(1, 1);
    let button = |pressed| Event::PointerButton { pos, button: LEFT, pressed, modifiers: CMD };
    window.send(vec![Event::PointerMoved(pos), button(true), button(false)]);
    window.expect("Row 2, column 2, flag");
    let asked = commands(&mut window, vec![key_event(Key::M, CMD, true)]);
    assert_eq!(asked, [ViewportCommand::Minimized(true)]);
    window.key(Key::F1);
    window.expect("Cmd+0 shows the whole board");
}

#[test]
fn on_windows_a_maximised_window_that_is_closed_while_minimised_reopens_maximised() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.viewport().maximized = Some(true);
    window.resize(1366.0, 700.0);
    window.wait(1000);
    (window.viewport().minimized, window.viewport().maximized) = (Some(true), Some(false));
    window.wait(2000);
    assert!(profile.stored_memory().maximised);
}

#[test]
fn on_wayland_the_clock_stops_as_of_when_the_window_went_and_so_does_the_saved_one() {
    let profile = Profile::with("level: Beginner, animations: false, always_continue: true");
    let mut window = profile.launch();
    window.begin();
    window.wait(5000);
    window.skip(200);
    (window.tick().hidden, window.tick().hidden_for) = (true, Duration::from_millis(450));
    window.wait(0);
    window.wait(9000);
    assert_eq!(window.session().view().time(), Millis(4750));
    drop(window);
    assert_eq!(profile.launch().session().view().time(), Millis(4750));
}

#[test]
fn on_wayland_a_page_grows_no_further_than_a_window_in_the_middle_has_room_for() {
    let mut window = Profile::new().launch();
    window.viewport().monitor_size = Some(SCREEN.size());
    let top = (SCREEN.height() - window.size().y) / 2.0;
    window.menu("Learn", "Lessons");
    assert!(window.size().x > 800.0 && top + window.size().y <= SCREEN.height());
}
