//! The steady clock, which runs whenever the computer is awake, whatever the window is doing.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const HEARTBEAT: Duration = Duration::from_millis(500);
/// Nothing but sleep keeps an idle thread from running for this long.
const SHORTEST_SLEEP: Duration = Duration::from_secs(5);

/// The time since it was first read.
pub fn steady() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    // Elsewhere the monotonic clock stops by itself while the computer sleeps.
    if !cfg!(windows) {
        return START.elapsed();
    }
    static AWAKE: LazyLock<Mutex<AwakeTime>> = LazyLock::new(|| {
        // The window's own thread may stall for any length of time, as under the window menu.
        thread::spawn(|| {
            loop {
                thread::sleep(HEARTBEAT);
                steady();
            }
        });
        Mutex::default()
    });
    AWAKE.lock().unwrap_or_else(PoisonError::into_inner).read(START.elapsed())
}

/// Takes the sleep out of a clock that counts it, and that is read at every heartbeat.
#[derive(Debug, Default)]
pub(super) struct AwakeTime {
    last_reading: Duration,
    awake: Duration,
}

impl AwakeTime {
    pub(super) fn read(&mut self, reading: Duration) -> Duration {
        let gap = reading.saturating_sub(std::mem::replace(&mut self.last_reading, reading));
        if gap < SHORTEST_SLEEP {
            self.awake += gap;
        }
        self.awake
    }
}
