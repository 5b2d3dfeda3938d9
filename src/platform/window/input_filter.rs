//! Makes winit's events into those that egui-winit turns into exact input.

use std::collections::BTreeMap;
use std::time::Duration;

use winit::event::{ElementState, MouseButton, Touch, TouchPhase, WindowEvent};

use crate::platform::program::MIDDLE_STAND_IN;
use crate::platform::stamp;

/// A press this soon after the window has come forward is the one that brought it there.
const RAISING_CLICK: Duration = Duration::from_millis(150);

/// What the system knows of a touch, and winit leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(windows, test)), expect(dead_code, reason = "only Windows tells of the others"))]
pub enum Contact {
    Plain,
    /// The system has taken it back, as it does with a resting palm.
    Rejected,
    /// A pen with the button on its barrel held.
    Barrel,
}

#[cfg(any(windows, test))]
impl Contact {
    pub fn of_windows_flags(flags: u32) -> Self {
        const SECOND_BUTTON: u32 = 0x20;
        const CANCELED: u32 = 0x8000;
        if flags & CANCELED != 0 {
            Self::Rejected
        } else if flags & SECOND_BUTTON != 0 {
            Self::Barrel
        } else {
            Self::Plain
        }
    }
}

pub struct InputFilter {
    /// As in [`std::env::consts::OS`].
    system: &'static str,
    contact: fn(u64) -> Contact,
    last_move: Option<WindowEvent>,
    has_left: bool,
    /// When the window last gained the focus. It is `None` while it lacks it.
    focused_since: Option<Duration>,
    drops_release: bool,
    /// The latest event of each finger that is down.
    fingers: BTreeMap<u64, Touch>,
    /// The pen that stands for the right button.
    barrel_pen: Option<u64>,
}

impl InputFilter {
    pub fn new(system: &'static str, contact: fn(u64) -> Contact) -> Self {
        Self {
            system,
            contact,
            last_move: None,
            has_left: false,
            focused_since: Some(Duration::ZERO),
            drops_release: false,
            fingers: BTreeMap::new(),
            barrel_pen: None,
        }
    }

    pub fn pass(&mut self, mut event: WindowEvent, now: Duration, mut on: impl FnMut(WindowEvent)) {
        if is_input(&event) {
            on(stamp::window_event(now));
        }
        match &mut event {
            WindowEvent::CursorMoved { .. } => {
                self.last_move = Some(event.clone());
                self.has_left = false;
            }
            WindowEvent::CursorLeft { .. } => self.has_left = true,
            WindowEvent::MouseInput { button: MIDDLE_STAND_IN, .. } => return,
            WindowEvent::MouseInput { button, state, .. } => {
                if *button == MouseButton::Left && self.take_raising_click(*state, now) {
                    return;
                }
                // Windows reports no move for a pointer that is back where it was, as after
                // Alt+Tab, and egui-winit drops a click that has no place.
                if let Some(last_move) = self.last_move.as_ref().filter(|_| self.has_left) {
                    on(last_move.clone());
                }
                if *button == MouseButton::Middle {
                    *button = MIDDLE_STAND_IN;
                }
            }
            WindowEvent::Touch(touch) => return self.pass_touch(*touch, on),
            WindowEvent::Focused(true) => _ = self.focused_since.get_or_insert(now),
            WindowEvent::Focused(false) => {
                self.focused_since = None;
                self.cancel_touches(&mut on);
            }
            _ => {}
        }
        on(event);
    }

    /// On a Mac, the click that brings a window forward does nothing else.
    fn take_raising_click(&mut self, state: ElementState, now: Duration) -> bool {
        if state == ElementState::Released {
            return std::mem::take(&mut self.drops_release);
        }
        let was_in_front = self.focused_since.is_some_and(|since| now >= since + RAISING_CLICK);
        self.drops_release = self.system == "macos" && !was_in_front;
        self.drops_release
    }

    /// Their ends may never come, and egui-winit would wait for its first finger for ever.
    fn cancel_touches(&mut self, on: &mut impl FnMut(WindowEvent)) {
        for touch in std::mem::take(&mut self.fingers).into_values() {
            on(WindowEvent::Touch(Touch { phase: TouchPhase::Cancelled, ..touch }));
        }
    }

    fn pass_touch(&mut self, mut touch: Touch, mut on: impl FnMut(WindowEvent)) {
        match ((self.contact)(touch.id), touch.phase) {
            (Contact::Rejected, _) => touch.phase = TouchPhase::Cancelled,
            (Contact::Barrel, TouchPhase::Started) => self.barrel_pen = Some(touch.id),
            (Contact::Plain | Contact::Barrel, _) => {}
        }
        if self.barrel_pen == Some(touch.id) {
            return self.pass_as_right_button(touch, on);
        }
        match touch.phase {
            TouchPhase::Started => _ = self.fingers.insert(touch.id, touch),
            // A pen that hovers moves too.
            TouchPhase::Moved => _ = self.fingers.entry(touch.id).and_modify(|last| *last = touch),
            TouchPhase::Ended | TouchPhase::Cancelled => _ = self.fingers.remove(&touch.id),
        }
        on(WindowEvent::Touch(touch));
    }

    fn pass_as_right_button(&mut self, pen: Touch, mut on: impl FnMut(WindowEvent)) {
        let Touch { device_id, location, phase, .. } = pen;
        on(WindowEvent::CursorMoved { device_id, position: location });
        let state = match phase {
            TouchPhase::Started => ElementState::Pressed,
            TouchPhase::Moved => return,
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.barrel_pen = None;
                ElementState::Released
            }
        };
        on(WindowEvent::MouseInput { device_id, state, button: MouseButton::Right });
    }
}

fn is_input(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::CursorMoved { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::KeyboardInput { .. }
            | WindowEvent::Touch(_)
            | WindowEvent::Focused(_)
    )
}
