//! When the next frame is due. Neither renderer waits for the display, as input would wait too.

use std::time::{Duration, Instant};

use winit::event::{Touch, TouchPhase, WindowEvent};

use crate::platform::stamp;

/// Why a frame is wanted. Each outranks the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Time,
    /// The mouse, a finger or the keyboard, which leave the window as it was.
    Input,
    Window,
}

impl Cause {
    pub fn of(event: &WindowEvent) -> Self {
        match event {
            WindowEvent::MouseInput { .. }
            | WindowEvent::CursorMoved { .. }
            | WindowEvent::AxisMotion { .. }
            | WindowEvent::Touch(_)
            | WindowEvent::Ime(_)
            // X11 sends this with every click.
            | WindowEvent::ModifiersChanged(_)
            | WindowEvent::KeyboardInput { .. } => Self::Input,
            _ => Self::Window,
        }
    }
}

pub struct Schedule {
    due: Option<Instant>,
    /// When the display will have shown the last frame.
    shown: Instant,
}

impl Schedule {
    pub fn new(now: Instant) -> Self {
        Self { due: Some(now), shown: now }
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn is_due(&self) -> bool {
        self.due.is_some_and(|due| due <= Instant::now())
    }

    pub fn ask_for_event(&mut self, event: &WindowEvent) {
        match event {
            _ if stamp::is_stamp(event) => {}
            WindowEvent::CursorMoved { .. }
            | WindowEvent::AxisMotion { .. }
            | WindowEvent::Touch(Touch { phase: TouchPhase::Moved, .. })
            | WindowEvent::MouseWheel { .. } => self.ask(Instant::now()),
            _ => self.hurry(Instant::now()),
        }
    }

    /// For a click or a key, which must not wait.
    pub fn hurry(&mut self, now: Instant) {
        self.due = Some(now);
    }

    /// For motion, which gains nothing from more frames than the display shows.
    pub fn ask(&mut self, when: Instant) {
        let when = when.max(self.shown);
        self.due = Some(self.due.map_or(when, |due| due.min(when)));
    }

    /// Each frame asks anew for those that must follow it.
    pub fn begin_frame(&mut self, now: Instant, hertz: Option<f32>) {
        let hertz = hertz.filter(|hertz| (24.0..=500.0).contains(hertz)).unwrap_or(60.0);
        *self = Self { due: None, shown: now + Duration::from_secs_f32(1.0 / hertz) };
    }
}
