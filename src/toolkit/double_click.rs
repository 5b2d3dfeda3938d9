//! A double click on a dialog closes it with its first click. This keeps the second off the board.

use std::time::Duration;

use eframe::egui::Pos2;

const WITHIN: Duration = Duration::from_millis(300);
const NEARER_THAN: f32 = 4.0;

#[derive(Debug, Default)]
pub struct DoubleClickGuard(Option<(Duration, Pos2)>);

impl DoubleClickGuard {
    /// Notes a click on something in front of the board.
    pub fn note_first(&mut self, now: Duration, pos: Pos2) {
        self.0 = Some((now, pos));
    }

    pub fn is_second(&mut self, now: Duration, press: Pos2) -> bool {
        self.0.take().is_some_and(|(at, first)| {
            now.saturating_sub(at) < WITHIN && first.distance(press) < NEARER_THAN
        })
    }
}
