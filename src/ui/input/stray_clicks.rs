//! Keeps the clicks that were meant for the board, or for a menu, off a dialog's buttons.

use crate::play::Millis;

/// After the deciding move the next click is often already on its way.
const LATE_CLICK: Millis = Millis(400);
/// Presses closer together than this are one run.
const RUN_GAP: Millis = Millis(600);

#[derive(Debug, Default)]
pub struct StrayClicks {
    /// The latest press of a run that began before the result was in view.
    run: Option<Millis>,
    is_stray: bool,
}

/// Whether a press at `now` was on its way when the game ended.
pub fn is_late(ended_at: Millis, now: Millis) -> bool {
    now - ended_at < LATE_CLICK
}

impl StrayClicks {
    /// `result` is when the game ended, if Game won or Game lost is showing.
    pub fn note_press(&mut self, now: Millis, result: Option<Millis>) {
        let is_in_run = self.run.is_some_and(|last| now - last < RUN_GAP);
        self.is_stray = result.is_some_and(|ended_at| is_in_run || is_late(ended_at, now));
        self.run = (self.is_stray || result.is_none()).then_some(now);
    }

    /// For a press that only closed a menu.
    pub fn void_press(&mut self) {
        self.is_stray = true;
    }

    /// Whether the latest press was a stray one.
    pub fn is_stray(&self) -> bool {
        self.is_stray
    }
}
