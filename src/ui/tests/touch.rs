//! Fingers, and the switch for a player with one button.

use eframe::egui::TouchPhase::{self, Cancel, End, Move, Start};
use eframe::egui::accesskit::Action;
use eframe::egui::{Event, Key, Pos2, vec2};

use super::window::*;
use crate::board::{Level, Status};

struct Screen {
    window: Window,
    fingers: Fingers,
}

impl Screen {
    fn new(window: Window) -> Self {
        Self { window, fingers: Fingers::default() }
    }

    fn ring() -> Self {
        Self::new(Profile::with("animations: false").launch_layout(RING))
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        self.window.send(self.fingers.events(finger, phase, pos));
    }

    fn hold(&mut self, pos: Pos2, milliseconds: u64) {
        self.touch(1, Start, pos);
        self.window.wait(milliseconds);
        self.touch(1, End, pos);
    }

    fn tap(&mut self, x: u8, y: u8) {
        self.hold(self.window.at(x, y), 80);
    }

    fn long_press(&mut self, x: u8, y: u8) {
        self.hold(self.window.at(x, y), 900);
    }

    fn is_untouched(&self) -> bool {
        self.window.picture().concat().chars().all(|tile| tile == 'H')
    }
}

#[test]
fn a_tap_opens_a_long_press_flags_and_a_tap_on_a_number_chords_with_tips_to_match() {
    let mut screen = Screen::ring();
    screen.tap(0, 0);
    screen.window.expect("Hold a finger on a cell");
    screen.long_press(1, 1);
    screen.window.expect("Row 2, column 2, flag");
    screen.window.expect("Tap a number");
    screen.tap(0, 0);
    screen.window.expect("Row 1, column 2, 1");
    screen.long_press(1, 0);
    screen.window.expect("Row 1, column 3, 1");
}

#[test]
fn a_long_press_flags_while_the_finger_is_down_and_shows_a_sign_beside_it() {
    let mut screen = Screen::new(Profile::new().launch());
    let (finger, above) = (screen.window.at(4, 4), screen.window.at(4, 2));
    let colour = |screen: &mut Screen| screen.window.screenshot()[(above.x as u32, above.y as u32)];
    let plain = colour(&mut screen);
    screen.touch(1, Start, finger);
    screen.touch(1, Move, finger + vec2(6.0, 5.0));
    screen.window.wait(400);
    screen.window.expect("Row 5, column 5, flag");
    assert_ne!(colour(&mut screen), plain);
    screen.window.wait(2000);
    screen.touch(1, End, finger);
    screen.window.expect("Row 5, column 5, flag");
    assert_eq!(colour(&mut screen), plain);
}

#[test]
fn a_late_frame_changes_neither_a_tap_nor_a_long_press() {
    for (held, tile) in [(100, "1"), (500, "flag")] {
        let mut screen = Screen::ring();
        let (pos, mut events) = (screen.window.at(0, 0), Vec::new());
        for (phase, at) in [(Start, 10), (End, 10 + held)] {
            events.push(stamp_event(at));
            events.extend(screen.fingers.events(1, phase, pos));
        }
        screen.window.skip(1000);
        screen.window.send(events);
        screen.window.expect(&format!("Row 1, column 1, {tile}"));
    }
}

#[test]
fn a_second_finger_opens_and_flags_nothing_whichever_lifts_first() {
    for order in [[1, 2], [2, 1]] {
        let mut screen = Screen::ring();
        let places = [screen.window.at(2, 2), screen.window.at(0, 0), screen.window.at(2, 0)];
        screen.touch(1, Start, places[1]);
        screen.touch(2, Start, places[2]);
        screen.window.wait(900);
        screen.touch(order[0], End, places[order[0] as usize]);
        screen.touch(3, Start, places[0]);
        screen.touch(3, End, places[0]);
        screen.touch(order[1], End, places[order[1] as usize]);
        assert!(screen.is_untouched());
        screen.tap(0, 0);
        assert!(!screen.is_untouched());
    }
}

#[test]
fn a_cancelled_touch_does_nothing_and_leaves_the_mouse_working() {
    let mut screen = Screen::ring();
    let pos = screen.window.at(0, 0);
    screen.touch(1, Start, pos);
    screen.touch(1, Cancel, pos);
    screen.window.wait(900);
    assert!(screen.is_untouched() && screen.window.session().preview(None).is_none());
    screen.window.click(2, 2);
    screen.window.expect("Row 3, column 3, 1");
}

#[test]
fn a_dialog_or_a_lost_focus_ends_a_press() {
    for interruption in [key_events(Key::F1), vec![Event::WindowFocused(false)]] {
        let mut screen = Screen::ring();
        let pos = screen.window.at(0, 0);
        screen.touch(1, Start, pos);
        screen.window.send(interruption);
        screen.window.wait(900);
        screen.window.key(Key::Escape);
        screen.touch(1, End, pos);
        assert!(screen.is_untouched());
    }
}

#[test]
fn a_pinch_zooms_and_a_drag_then_scrolls_and_neither_opens_a_cell() {
    let mut screen = Screen::new(Profile::with("level: Expert").launch());
    let cell = |screen: &Screen| screen.window.rect_of("Row 8, column 15, covered");
    let (middle, reach) = (cell(&screen).center(), vec2(40.0, 0.0));
    for (phase, spread) in [(Start, 1.0), (Move, 1.5), (Move, 2.0), (End, 2.0)] {
        screen.touch(1, phase, middle - reach * spread);
        screen.touch(2, phase, middle + reach * spread);
    }
    let zoomed = cell(&screen);
    assert!(zoomed.width() == 60.0 && zoomed.center().distance(middle) < 4.0, "{zoomed:?}");
    for (phase, along) in [(Start, 0.0), (Move, 30.0), (Move, 100.0), (End, 100.0)] {
        screen.touch(1, phase, middle + vec2(along, 0.0));
        screen.window.wait(300);
    }
    assert_eq!(cell(&screen), zoomed.translate(vec2(100.0, 0.0)));
    assert!(screen.is_untouched());
}

#[test]
fn fingers_work_the_menus_and_dialogs_and_nothing_behind_them() {
    let mut screen = Screen::new(Profile::new().launch());
    for name in ["Game", "Intermediate", "Help", "About", "OK"] {
        screen.hold(screen.window.rect_of(name).center(), 80);
    }
    assert_eq!(screen.window.session().board().size(), Level::INTERMEDIATE.size());
    assert!(screen.window.takes_moves() && screen.is_untouched());
}

#[test]
fn the_switch_swaps_a_tap_and_a_long_press_until_the_next_game() {
    let mut screen = Screen::ring();
    screen.hold(screen.window.rect_of("Flag mode").center(), 80);
    screen.window.expect("Flag mode. Press the flag");
    screen.tap(1, 1);
    screen.long_press(0, 0);
    screen.tap(0, 0);
    assert_eq!(screen.window.picture()[..2], ["11H", "1FH"]);
    screen.window.keys(&[Key::F2, Key::Enter]);
    assert!(screen.window.takes_moves() && !screen.window.session().view().is_flagging());
}

#[test]
fn one_button_wins_a_game_with_the_switch_and_its_replay_is_an_ordinary_one() {
    let mut window = Profile::new().launch_layout(RING);
    window.click(0, 0);
    window.click_on("Flag mode");
    window.click(1, 1);
    window.expect("Row 2, column 2, flag");
    window.click(0, 0);
    window.flag(2, 2);
    window.act("Flag mode", Action::Click);
    for (x, y) in [(2, 0), (2, 1), (0, 2), (1, 2)] {
        window.click(x, y);
    }
    assert_eq!(window.game().board().status(), Status::Won);
    let clicks = window.session().current().ended().unwrap().metrics.clicks;
    assert_eq!((clicks.left, clicks.right, clicks.double), (6, 1, 1));
}

#[test]
fn tips_speak_of_the_keys_or_the_trackpad_when_those_are_in_use() {
    let mut window = Profile::with("keys: {Mark: \"M\"}").launch_layout(RING);
    window.key(Key::Space);
    window.expect("Press M to flag");
    window.keys(&[Key::ArrowRight, Key::M]);
    window.expect("Space on a number");
    let trackpad = Profile::with("single_click_chord: true, keys_follow_pointer: true");
    let mut window = trackpad.launch_layout(RING);
    window.click(0, 0);
    window.expect("Point at a mine and press F");
    window.flag(1, 1);
    window.expect("Click a number");
}

#[test]
fn a_finger_that_slides_off_its_cell_opens_nothing_and_one_that_rolls_opens_its_own() {
    for (slide, tiles) in [(12.0, "HHH"), (150.0, "HHH"), (6.0, "1HH")] {
        let mut screen = Screen::ring();
        let edge =
            screen.window.rect_of("Row 1, column 1, covered").right_center() - vec2(2.0, 0.0);
        screen.touch(1, Start, edge);
        screen.touch(1, Move, edge + vec2(slide, 0.0));
        screen.touch(1, End, edge + vec2(slide, 0.0));
        assert_eq!(screen.window.picture()[0], tiles);
    }
}

#[test]
fn quick_taps_that_overlap_all_count_but_two_fingers_together_do_not() {
    let mut screen = Screen::ring();
    let places = [0, 1, 2].map(|x| screen.window.at(x, 0));
    let steps =
        [(0, Start, 60), (1, Start, 20), (0, End, 40), (2, Start, 20), (1, End, 40), (2, End, 0)];
    for (finger, phase, then) in steps {
        screen.touch(finger as u64, phase, places[finger]);
        screen.window.skip(then);
    }
    assert_eq!(screen.window.picture()[0], "111");

    let places = [0, 2].map(|x| screen.window.at(x, 2));
    for (finger, phase, then) in [(0, Start, 10), (1, Start, 50), (0, End, 5), (1, End, 0)] {
        screen.touch(finger as u64, phase, places[finger]);
        screen.window.skip(then);
    }
    assert_eq!(screen.window.picture()[2], "HHH");
}

#[test]
fn a_thumb_beside_the_board_or_a_finger_that_has_set_its_flag_is_in_no_taps_way() {
    let mut screen = Screen::ring();
    let (margin, mine) = (Pos2::new(4.0, screen.window.at(0, 1).y), screen.window.at(1, 1));
    screen.touch(2, Start, margin);
    screen.window.wait(1000);
    screen.tap(0, 0);
    screen.touch(3, Start, mine);
    screen.window.wait(500);
    let next = screen.window.at(2, 0);
    screen.touch(1, Start, next);
    screen.touch(3, End, mine);
    screen.touch(1, End, next);
    assert_eq!(screen.window.picture(), ["1H1", "HFH", "HHH"]);

    let anchor = screen.window.at(0, 2);
    screen.touch(1, Start, anchor);
    screen.touch(2, Move, margin + vec2(0.0, -40.0));
    screen.touch(1, End, anchor);
    assert_eq!(screen.window.picture()[2], "HHH");
}
