//! Seeds that nobody chose.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::TryRng;
use rand::rngs::SysRng;

pub(crate) fn fresh_seed() -> u64 {
    // A game needs variety, not secrecy, so the time will do on a system that has nothing better.
    SysRng.try_next_u64().unwrap_or_else(|_| {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64
    })
}
