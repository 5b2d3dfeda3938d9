//! What the system says at the start of a frame: the time, the date and where the window is.

use std::time::Duration;

use eframe::egui::Rect;
use jiff::civil::Date;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tick {
    /// The clock that input is stamped by. It stands still while the computer sleeps.
    pub steady: Duration,
    /// The wall clock, since 1970.
    pub wall: Duration,
    /// The local date.
    pub date: Date,
    /// The window is minimised.
    pub hidden: bool,
    /// For how long, where that is found out late.
    pub hidden_for: Duration,
    /// The system has told the program to end.
    pub must_end: bool,
    /// The screen that the window is on, if that may have changed.
    pub screen: Option<Rect>,
}
