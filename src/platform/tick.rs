//! What the system says at the start of a frame: the time, the date and where the window is.

use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, Rect};
use jiff::ZonedDateTime;
use jiff::civil::Date;
use winit::window::Window;

use super::monitors;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tick {
    /// The monotonic clock, since the window opened.
    pub steady: Duration,
    /// The wall clock, since 1970.
    pub wall: Duration,
    /// The local date.
    pub date: Date,
    /// The window is minimised.
    pub hidden: bool,
    /// The screen that the window is on, if that may have changed.
    pub screen: Option<Rect>,
}

/// Reads the real clocks and the real window.
pub(super) struct Ticker {
    opened_at: Instant,
    corner: Option<Pos2>,
}

impl Ticker {
    pub(super) fn start() -> Self {
        Self { opened_at: Instant::now(), corner: None }
    }

    pub(super) fn read(&mut self, ctx: &Context, window: &Window) -> Tick {
        let (corner, visible) = ctx.input(|input| {
            (input.viewport().outer_rect.map(|it| it.min), input.viewport().visible())
        });
        // Asking costs a round trip to the display server, so it waits for the window to move.
        let may_have_moved = corner != self.corner || corner.is_none();
        self.corner = corner;
        let now = ZonedDateTime::now();
        Tick {
            steady: self.opened_at.elapsed(),
            wall: now.timestamp().as_duration().try_into().unwrap_or_default(),
            date: now.date(),
            hidden: visible == Some(false),
            screen: may_have_moved.then(|| monitors::screen(window)).flatten(),
        }
    }
}
