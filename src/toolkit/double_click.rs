//! The first click of a double click may close a dialog. This tells the second from a new click.

use std::time::Duration;

use eframe::egui::{Pos2, Vec2};

const WITHIN: Duration = Duration::from_millis(500);
/// In points. A finger lands less exactly than a mouse.
const MOUSE_REACH: f32 = 4.0;
const FINGER_REACH: f32 = 20.0;

#[derive(Debug, Default)]
pub struct DoubleClickGuard {
    /// When the first click came, where in the window, and where the window then was.
    first: Option<(Duration, Pos2, Vec2)>,
    window_corner: Vec2,
}

impl DoubleClickGuard {
    /// The first click may move the window under the pointer, as choosing a level does.
    pub fn set_window_corner(&mut self, corner: Pos2) {
        self.window_corner = corner.to_vec2();
    }

    /// Notes a click on something in front of the board.
    pub fn note_first(&mut self, now: Duration, pos: Pos2) {
        self.first = Some((now, pos, self.window_corner));
    }

    pub fn is_second(&mut self, now: Duration, press: Pos2, is_touch: bool) -> bool {
        let Some((at, first, corner)) = self.first.take() else { return false };
        let reach = if is_touch { FINGER_REACH } else { MOUSE_REACH };
        // A system need not report the pointer again just because the window has moved.
        let distance =
            first.distance(press).min((first + corner).distance(press + self.window_corner));
        now.saturating_sub(at) < WITHIN && distance < reach
    }
}
