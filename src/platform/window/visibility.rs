//! Tells when a window on Wayland is out of sight.
//!
//! No event says so. But a compositor asks for the next frame only of a window that it shows.

use std::time::Duration;

/// A busy compositor may take this long to ask.
const PATIENCE: Duration = Duration::from_millis(400);
/// Minimising takes the focus first, and then may play an animation. So frames come often for a while.
const WATCH: Duration = Duration::from_secs(2);
pub const CHECK_EVERY: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Visibility {
    unfocused_since: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Shown,
    /// It counts as shown, and is to be checked again soon.
    InDoubt,
    HiddenFor(Duration),
}

impl Visibility {
    /// `unanswered` is the time of the first frame that the compositor has not asked to follow.
    pub fn check(&mut self, now: Duration, has_focus: bool, unanswered: Option<Duration>) -> Sight {
        if has_focus {
            self.unfocused_since = None;
            return Sight::Shown;
        }
        let unfocused_since = *self.unfocused_since.get_or_insert(now);
        match unanswered.map(|since| now.saturating_sub(since.max(unfocused_since))) {
            Some(wait) if wait >= PATIENCE => Sight::HiddenFor(wait),
            Some(_) => Sight::InDoubt,
            None if now < unfocused_since + WATCH => Sight::InDoubt,
            None => Sight::Shown,
        }
    }
}
