use std::time::{Duration, Instant};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{
    DeviceId, ElementState, Modifiers, MouseButton, Touch, TouchPhase, WindowEvent,
};

use crate::platform::stamp;
use crate::platform::window::schedule::*;

#[test]
fn motion_waits_for_the_display_and_a_click_does_not() {
    let start = Instant::now();
    let at = |milliseconds| start + Duration::from_millis(milliseconds);
    let mut schedule = Schedule::new(start);
    for (hertz, wait) in [(Some(125.0), 8), (None, 16), (Some(0.0), 16), (Some(f32::NAN), 16)] {
        schedule.begin_frame(start, hertz);
        assert_eq!(schedule.due(), None);
        schedule.ask(at(1000));
        assert_eq!(schedule.due(), Some(at(1000)));
        schedule.ask(at(1));
        schedule.ask(at(500));
        assert!(schedule.due().is_some_and(|due| (at(wait)..at(wait + 1)).contains(&due)));
        schedule.hurry(at(2));
        schedule.ask(at(3));
        assert_eq!(schedule.due(), Some(at(2)));
    }
}

#[test]
fn nothing_that_comes_with_a_click_makes_its_frame_ask_about_the_window() {
    let (state, button) = (ElementState::Pressed, MouseButton::Right);
    for event in [
        stamp::window_event(Duration::ZERO),
        WindowEvent::MouseInput { device_id: DeviceId::dummy(), state, button },
        WindowEvent::ModifiersChanged(Modifiers::default()),
    ] {
        assert_eq!(Cause::of(&event), Cause::Input, "{event:?}");
    }
    assert_eq!(Cause::of(&WindowEvent::Resized(PhysicalSize::new(9, 9))), Cause::Window);
}

#[test]
fn a_moving_finger_waits_for_the_display_and_a_lifted_one_does_not() {
    for (phase, waits) in [(TouchPhase::Moved, true), (TouchPhase::Ended, false)] {
        let frame = Instant::now() + Duration::from_secs(3600);
        let mut schedule = Schedule::new(frame);
        schedule.begin_frame(frame, None);
        let (device_id, location) = (DeviceId::dummy(), PhysicalPosition::default());
        schedule.ask_for_event(&WindowEvent::Touch(Touch {
            device_id,
            phase,
            location,
            force: None,
            id: 1,
        }));
        assert_eq!(schedule.due() > Some(frame), waits);
    }
}
