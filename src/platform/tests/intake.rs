use std::time::Duration;

use winit::dpi::PhysicalPosition;
use winit::event::{DeviceId, ElementState, MouseButton, WindowEvent};

use crate::platform::stamp;
use crate::platform::window::click_times::ClickTimes;
use crate::platform::window::intake::InputFilter;

fn moved() -> WindowEvent {
    WindowEvent::CursorMoved {
        device_id: DeviceId::dummy(),
        position: PhysicalPosition::new(5.0, 6.0),
    }
}

fn press(button: MouseButton) -> WindowEvent {
    WindowEvent::MouseInput { device_id: DeviceId::dummy(), state: ElementState::Pressed, button }
}

/// What a renderer is given, with each event arriving a millisecond after the last.
fn passed(events: impl IntoIterator<Item = WindowEvent>) -> Vec<WindowEvent> {
    let (mut filter, mut passed) = (InputFilter::default(), Vec::new());
    for (event, now) in events.into_iter().zip(1..) {
        filter.pass(event, Duration::from_millis(now), |event| passed.push(event));
    }
    passed
}

fn unstamped(events: Vec<WindowEvent>) -> Vec<WindowEvent> {
    events.into_iter().filter(|event| !stamp::is_stamp(event)).collect()
}

#[test]
fn each_piece_of_input_follows_the_time_of_its_arrival() {
    let at = |now| stamp::window_event(Duration::from_millis(now));
    assert_eq!(
        passed([moved(), WindowEvent::RedrawRequested, press(MouseButton::Left)]),
        [at(1), moved(), WindowEvent::RedrawRequested, at(3), press(MouseButton::Left)]
    );
}

#[test]
fn no_renderer_sees_the_middle_button_and_no_other_is_taken_for_it() {
    let events = [MouseButton::Back, MouseButton::Middle].map(press);
    assert_eq!(unstamped(passed(events)), [press(MouseButton::Back)]);
}

#[test]
fn a_click_from_a_pointer_that_came_back_without_moving_has_its_place() {
    let left = WindowEvent::CursorLeft { device_id: DeviceId::dummy() };
    assert_eq!(
        unstamped(passed([moved(), left.clone(), press(MouseButton::Left)])),
        [moved(), left, moved(), press(MouseButton::Left)]
    );
}

#[test]
fn clicks_made_during_a_frame_keep_their_times_and_one_made_elsewhere_lends_none() {
    let at = Duration::from_millis;
    let (hear, heard) = std::sync::mpsc::channel();
    let mut clicks = ClickTimes::hearing(heard);
    [990, 1003, 1007].into_iter().for_each(|click| hear.send(at(click)).unwrap());
    clicks.begin_turn(at(1000));
    clicks.begin_turn(at(1012));

    let arrivals = [false, true, true, false].map(|is_click| clicks.arrival(at(1012), is_click));

    assert_eq!(arrivals, [1003, 1003, 1007, 1012].map(at));
}
