//! Play time. The caller reads the system's clock and passes the reading in.

use std::ops::{Add, Sub};
use std::time::Duration;

/// A length of time, or a moment as the time since some start. Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Millis(pub u64);

impl Millis {
    pub const ZERO: Self = Self(0);

    pub fn whole_seconds(self) -> u64 {
        self.0 / 1000
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// Seconds to two places, such as `41.20`. It rounds down, as the running clock does.
    pub fn hundredths(self) -> String {
        format!("{}.{:02}", self.whole_seconds(), self.0 % 1000 / 10)
    }
}

impl From<Duration> for Millis {
    fn from(duration: Duration) -> Self {
        Self(duration.as_millis().try_into().unwrap_or(u64::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0)
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// A stopwatch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(time: Millis) -> Self {
        Self { banked: time, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(self, now: Millis) -> Millis {
        self.banked + self.running_since.map_or(Millis::ZERO, |since| now - since)
    }

    /// Does nothing if it is running.
    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self::stopped_at(self.read(now));
    }
}
