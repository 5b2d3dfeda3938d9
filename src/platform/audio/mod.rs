//! The sound device. Each system's `Output` takes one [`Block`] at a time.

#[cfg(target_os = "linux")]
mod pulse;
#[cfg(not(target_os = "linux"))]
mod rodio;

use std::time::Duration;

#[cfg(target_os = "linux")]
pub use self::pulse::Output;
#[cfg(not(target_os = "linux"))]
pub use self::rodio::Output;

/// Samples a second. All sound is mono.
pub const SAMPLE_RATE: u32 = 48_000;
/// 5 ms of sound.
pub const BLOCK_LEN: usize = 240;
pub type Block = [f32; BLOCK_LEN];

/// How long an output may take no sound before it is given up. Wireless ones wake slowly.
const TIMEOUT: Duration = Duration::from_secs(2);
