//! The passing of time, and what stops the clock.

use super::Session;
use crate::play::Millis;

/// A running clock brings a frame each second, so a gap this long means that nothing could run.
const SLEEP_GAP: Millis = Millis(5000);

/// What the system says at the start of a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The monotonic clock, which times the game.
    pub steady: Millis,
    /// The wall clock. It serves only to notice sleep, which some monotonic clocks skip.
    pub wall: Millis,
    /// The window is minimised.
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Until the player resumes.
    Asked,
    /// Until the window is restored.
    Minimised,
    /// A saved game, until the player continues it.
    Offered,
}

impl Session {
    /// Call it before each frame's input, and while the window is hidden too.
    pub fn tick(&mut self, moment: Moment) {
        let gap = (moment.steady - self.moment.steady).max(moment.wall - self.moment.wall);
        if gap >= SLEEP_GAP && self.game.clock_is_running() {
            // As of the last frame, before the time moves on.
            self.pause_for(Pause::Asked);
        }
        let elapsed = moment.steady - self.moment.steady;
        self.moment = moment;
        match self.pause {
            None if moment.hidden => self.pause_for(Pause::Minimised),
            Some(Pause::Minimised) if !moment.hidden => self.resume(),
            Some(Pause::Offered) if self.dialog.is_none() && self.settings.always_continue => {
                self.resume()
            }
            _ => {}
        }
        if let Some(review) = &mut self.review {
            review.playing &= !moment.hidden;
            review.advance(elapsed);
        }
        self.messages.expire(moment.steady, self.dialog.is_some());
        self.save_if_due();
    }

    /// Why the board is hidden, if it is.
    pub fn pause(&self) -> Option<Pause> {
        self.pause.filter(|_| self.review.is_none())
    }

    pub(super) fn pause_for(&mut self, reason: Pause) {
        self.let_go();
        if self.game.in_progress() && self.pause.is_none() {
            self.game.pause(self.now());
            self.pause = Some(reason);
            self.save();
        }
    }

    pub(super) fn resume(&mut self) {
        if self.pause.take().is_some() {
            self.game.resume(self.now());
        }
    }
}
