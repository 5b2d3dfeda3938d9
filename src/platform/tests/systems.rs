//! Decisions for systems that the tests may not be running on.

use std::time::Duration;

use eframe::egui::{Key, Modifiers};

use crate::platform::clock::AwakeTime;
use crate::platform::file_chooser::filters_for;
use crate::platform::testing::key_event;
use crate::platform::window::opengl::gives_up;
use crate::platform::window::visibility::{Sight, Visibility};

#[test]
fn on_windows_only_a_gap_in_the_heartbeat_is_sleep() {
    let mut clock = AwakeTime::default();
    let beats = (1..=60).map(|beat| beat * 500).chain([3_600_000, 3_600_250]);
    let awake = beats.map(|reading| clock.read(Duration::from_millis(reading))).last();
    assert_eq!(awake, Some(Duration::from_millis(30_250)));
}

#[test]
fn a_chooser_that_offers_all_files_has_no_filter_on_macos() {
    let filters = vec![("Boards".to_owned(), vec!["mbf"]), ("All".to_owned(), vec!["*"])];
    assert_eq!(filters_for("macos", filters.clone()), []);
    assert_eq!(filters_for("windows", filters.clone()), filters);
}

#[cfg(unix)]
#[test]
fn a_signal_that_nohup_has_ignored_stays_ignored() {
    use signal_hook::consts::{SIGHUP, SIGTERM};

    use crate::platform::signals::is_ignored;
    let status = "SigBlk:\t0000000000004000\nSigIgn:\t0000000000001001\n";
    assert!(is_ignored(status, SIGHUP) && !is_ignored(status, SIGTERM) && !is_ignored("", SIGHUP));
}

#[test]
#[ignore = "needs Noto Sans CJK, which has both Japanese and Simplified forms"]
fn chinese_has_simplified_forms_whatever_the_systems_language() {
    use eframe::egui::FontFamily;
    use eframe::egui::epaint::text::{FallbackRequest, FontProvider};
    let fonts = crate::platform::fonts::system();
    // Japanese has the first too, in another form.
    for cluster in ["直", "扫"] {
        let request = FallbackRequest { cluster, family: &FontFamily::Proportional };
        let name = fonts.font_for(&request).unwrap().name;
        assert!(name.contains("CJK SC"), "{name}");
    }
}

#[test]
fn on_wayland_a_window_with_no_focus_whose_frames_go_unanswered_is_hidden() {
    let (mut visibility, at) = (Visibility::default(), Duration::from_millis);
    let mut check = |now, has_focus, unanswered: Option<u64>| {
        visibility.check(at(now), has_focus, unanswered.map(at))
    };
    // A slow compositor never hides the board from someone who is playing.
    assert_eq!(check(5000, true, Some(1000)), Sight::Shown);
    assert_eq!(check(6000, false, None), Sight::InDoubt);
    assert_eq!(check(6300, false, Some(6200)), Sight::InDoubt);
    assert_eq!(check(6700, false, Some(6200)), Sight::HiddenFor(at(500)));
    assert_eq!(check(9000, false, None), Sight::Shown);
}

#[test]
fn only_ctrl_g_gives_opengl_up() {
    let press = |modifiers| gives_up(&[key_event(Key::G, modifiers, true)]);
    assert!(press(Modifiers::COMMAND));
    // Alt+G is the Game menu, and Windows reports AltGr as Ctrl with Alt.
    assert!(
        ![Modifiers::NONE, Modifiers::ALT, Modifiers::COMMAND | Modifiers::ALT]
            .map(press)
            .contains(&true)
    );
}
