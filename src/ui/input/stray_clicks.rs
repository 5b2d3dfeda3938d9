//! Keeps the clicks that were meant for the board off an end dialog's buttons.

use crate::play::Millis;

/// After the deciding move the next click is often already on its way.
const LATE_CLICK: Millis = Millis(400);
/// Presses closer together than this are one run.
const RUN_GAP: Millis = Millis(600);

#[derive(Debug, Default)]
pub struct StrayClicks {
    /// The latest press of a run that began before the result was in view.
    run: Option<Millis>,
}

/// Whether a press at `now` was on its way when the game ended.
pub fn is_late(ended_at: Millis, now: Millis) -> bool {
    now - ended_at < LATE_CLICK
}

impl StrayClicks {
    /// Notes a press. `result` is when the game ended, if Game won or Game lost is showing.
    pub fn is_stray(&mut self, now: Millis, result: Option<Millis>) -> bool {
        let is_in_run = self.run.is_some_and(|last| now - last < RUN_GAP);
        let is_stray = result.is_some_and(|ended_at| is_in_run || is_late(ended_at, now));
        self.run = (is_stray || result.is_none()).then_some(now);
        is_stray
    }
}
