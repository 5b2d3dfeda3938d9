//! A double click on a dialog closes it with its first click. This keeps the second off the board.

use std::time::Duration;

use eframe::egui::Pos2;

const WITHIN: Duration = Duration::from_millis(300);
/// In points. A finger lands less exactly than a mouse.
const MOUSE_REACH: f32 = 4.0;
const FINGER_REACH: f32 = 20.0;

#[derive(Debug, Default)]
pub struct DoubleClickGuard(Option<(Duration, Pos2)>);

impl DoubleClickGuard {
    /// Notes a click on something in front of the board.
    pub fn note_first(&mut self, now: Duration, pos: Pos2) {
        self.0 = Some((now, pos));
    }

    pub fn is_second(&mut self, now: Duration, press: Pos2, is_touch: bool) -> bool {
        let reach = if is_touch { FINGER_REACH } else { MOUSE_REACH };
        self.0.take().is_some_and(|(at, first)| {
            now.saturating_sub(at) < WITHIN && first.distance(press) < reach
        })
    }
}
