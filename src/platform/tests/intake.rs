use std::time::Duration;

use winit::dpi::PhysicalPosition;
use winit::event::{DeviceId, ElementState, MouseButton, Touch, TouchPhase, WindowEvent};

use crate::platform::stamp;
use crate::platform::window::click_times::ClickTimes;
use crate::platform::window::input_filter::{Contact, InputFilter};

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
    passed_by(InputFilter::new("linux", |_| Contact::Plain), events)
}

fn passed_by(
    mut filter: InputFilter,
    events: impl IntoIterator<Item = WindowEvent>,
) -> Vec<WindowEvent> {
    let mut passed = Vec::new();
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

fn release(button: MouseButton) -> WindowEvent {
    WindowEvent::MouseInput { device_id: DeviceId::dummy(), state: ElementState::Released, button }
}

fn touch(id: u64, phase: TouchPhase) -> WindowEvent {
    let (device_id, location) = (DeviceId::dummy(), PhysicalPosition::new(5.0, 6.0));
    WindowEvent::Touch(Touch { device_id, phase, location, force: None, id })
}

#[test]
fn the_fingers_that_are_down_are_cancelled_when_the_focus_goes() {
    let down =
        [touch(1, TouchPhase::Started), touch(2, TouchPhase::Started), touch(1, TouchPhase::Ended)];
    let passed = unstamped(passed(down.into_iter().chain([WindowEvent::Focused(false)])));
    assert_eq!(passed[3..], [touch(2, TouchPhase::Cancelled), WindowEvent::Focused(false)]);
}

#[test]
fn on_windows_a_rejected_palm_is_cancelled_and_a_pens_barrel_is_the_right_button() {
    // Here a touch's id is its flags: up and canceled; down with the second button; down.
    let (palm, pen, finger) = (0x4_8000, 0x1_0026, 0x1_0016);
    let passed = |id| {
        let filter = InputFilter::new("windows", |id| Contact::of_windows_flags(id as u32));
        unstamped(passed_by(filter, [touch(id, TouchPhase::Started), touch(id, TouchPhase::Ended)]))
    };
    assert_eq!(passed(palm)[1], touch(palm, TouchPhase::Cancelled));
    assert_eq!(
        passed(pen),
        [moved(), press(MouseButton::Right), moved(), release(MouseButton::Right)]
    );
    assert_eq!(passed(finger)[1], touch(finger, TouchPhase::Ended));
}

#[test]
fn on_a_mac_the_click_that_brings_the_window_forward_does_nothing_else() {
    let clicks_passed = |system, order: [usize; 3]| {
        let mut filter = InputFilter::new(system, |_| Contact::Plain);
        let (down, up) = (press(MouseButton::Left), release(MouseButton::Left));
        let raising = [WindowEvent::Focused(true), down.clone(), up.clone()];
        let raising = order.map(|index| (raising[index].clone(), 5000 + index as u64));
        let events = [(WindowEvent::Focused(false), 1000)].into_iter().chain(raising);
        let mut passed = 0;
        for (event, now) in events.chain([(down, 5300), (up, 5350)]) {
            let count =
                |event| passed += usize::from(matches!(event, WindowEvent::MouseInput { .. }));
            filter.pass(event, Duration::from_millis(now), count);
        }
        passed
    };
    assert_eq!([clicks_passed("macos", [0, 1, 2]), clicks_passed("macos", [1, 0, 2])], [2, 2]);
    assert_eq!(clicks_passed("windows", [0, 1, 2]), 4);
}
