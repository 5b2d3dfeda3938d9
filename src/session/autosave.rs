//! When the game in progress is next saved.

use crate::play::Millis;

/// Quick moves share one write.
const DELAY: Millis = Millis(250);
/// While the player only thinks, the clock alone is saved with the frame that each second brings.
const CLOCK_INTERVAL: Millis = Millis(900);

#[derive(Debug, Default)]
pub(super) struct Autosave {
    due: Option<Millis>,
    last: Millis,
}

impl Autosave {
    pub(super) fn note_change(&mut self, now: Millis) {
        self.due.get_or_insert(now + DELAY);
    }

    pub(super) fn note_save(&mut self, now: Millis) {
        *self = Self { due: None, last: now };
    }

    pub(super) fn cancel(&mut self) {
        self.due = None;
    }

    /// When a change that is waiting is to be saved.
    pub(super) fn deadline(&self) -> Option<Millis> {
        self.due
    }

    /// For a game whose clock is running.
    pub(super) fn is_due(&self, now: Millis) -> bool {
        now >= self.due.unwrap_or(self.last + CLOCK_INTERVAL)
    }
}
