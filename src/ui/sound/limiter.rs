//! Keeps the mix under full scale by turning it down smoothly, never by cutting its peaks.

use std::mem;

use crate::platform::audio::{BLOCK_LEN, Block};

/// Leaves room for the overshoot of a resampler further on.
pub const CEILING: f32 = 0.85;
/// The share of lost gain that returns with each block: slow enough not to follow a bass wave.
const RECOVERY: f32 = 0.015;

/// Holds one block back, so that the gain is already down when a peak arrives.
pub struct Limiter {
    held: Block,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { held: [0.0; BLOCK_LEN], gain: 1.0 }
    }

    /// Takes the next block, and returns the one before it.
    pub fn pass(&mut self, next: Block) -> Block {
        let recovered = self.gain + (1.0 - self.gain) * RECOVERY;
        let target = recovered.min(CEILING / peak(&self.held).max(peak(&next)).max(CEILING));
        let step = (target - self.gain) / BLOCK_LEN as f32;
        let mut block = mem::replace(&mut self.held, next);
        for (index, sample) in block.iter_mut().enumerate() {
            *sample *= self.gain + step * index as f32;
        }
        self.gain = target;
        block
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
