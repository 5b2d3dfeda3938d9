//! When each piece of input arrived.
//!
//! egui's events carry no time, and eframe lets nothing else into their stream. So a stamp travels
//! just ahead of its input as committed text, which egui-winit passes on as it is and in order.

use std::time::Duration;

use eframe::egui::{Event, ImeEvent};
use winit::event::{Ime, WindowEvent};

/// No input method commits this character.
const MARK: char = '\0';

pub(super) fn text(arrival: Duration) -> String {
    format!("{MARK}{}", arrival.as_millis())
}

pub(super) fn window_event(arrival: Duration) -> WindowEvent {
    WindowEvent::Ime(Ime::Commit(text(arrival)))
}

pub(super) fn is_stamp(event: &WindowEvent) -> bool {
    matches!(event, WindowEvent::Ime(Ime::Commit(text)) if text.starts_with(MARK))
}

/// If `event` is a stamp: when the input after it arrived, on the steady clock. A program with a
/// text box must take stamps out of the frame's events.
pub fn arrival(event: &Event) -> Option<Duration> {
    let Event::Ime(ImeEvent::Commit(text)) = event else { return None };
    text.strip_prefix(MARK)?.parse().ok().map(Duration::from_millis)
}
