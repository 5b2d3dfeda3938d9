//! Turns a score of tones and bands of noise into samples.

use std::f32::consts::{PI, TAU};

use super::limiter::peak;
use crate::platform::audio::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;

/// What a sound is made of, and how loud the whole is at its loudest.
pub struct Score {
    pub grains: Vec<Grain>,
    pub peak: f32,
}

#[derive(Clone, Copy)]
pub enum Timbre {
    Tone,
    /// Noise in a band around the pitch.
    Breath,
}

/// One swell and decay. Times are in seconds and pitches in hertz.
#[derive(Clone, Copy)]
pub struct Grain {
    pub timbre: Timbre,
    pub start: f32,
    pub attack: f32,
    pub length: f32,
    pub pitch: f32,
    pub final_pitch: f32,
    pub level: f32,
}

impl Grain {
    fn add_to(&self, clip: &mut [f32], noise: &mut Noise) {
        let len = samples_in(self.length);
        let glide = (self.final_pitch / self.pitch).powf(1.0 / len as f32);
        let mut turns_per_sample = self.pitch / RATE;
        let mut phase = 0.0;
        let mut band = BandPass::default();
        for (index, sample) in clip[samples_in(self.start)..].iter_mut().take(len).enumerate() {
            let wave = match self.timbre {
                Timbre::Tone => (TAU * phase).sin(),
                Timbre::Breath => band.pass(noise.sample(), turns_per_sample),
            };
            *sample += wave * self.level * self.envelope(index as f32 / RATE);
            phase += turns_per_sample;
            if phase >= 1.0 {
                phase -= 1.0;
            }
            turns_per_sample *= glide;
        }
    }

    /// Level at both ends as well as zero, so that neither clicks.
    fn envelope(&self, time: f32) -> f32 {
        if time < self.attack {
            let risen = time / self.attack;
            risen * risen * (3.0 - 2.0 * risen)
        } else {
            let left = (self.length - time) / (self.length - self.attack);
            left * left * left
        }
    }
}

pub fn render(score: &Score) -> Vec<f32> {
    let ends = score.grains.iter().map(|grain| samples_in(grain.start + grain.length));
    let mut clip = vec![0.0; ends.max().unwrap_or(0)];
    let mut noise = Noise::new();
    for grain in &score.grains {
        grain.add_to(&mut clip, &mut noise);
    }
    let scale = score.peak / peak(&clip);
    clip.iter().map(|sample| sample * scale).collect()
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// A state-variable filter, stable up to about 8 kHz.
#[derive(Default)]
struct BandPass {
    low: f32,
    band: f32,
    smoothed: f32,
}

impl BandPass {
    const DAMPING: f32 = 0.8;

    fn pass(&mut self, sample: f32, turns_per_sample: f32) -> f32 {
        let tuning = 2.0 * (PI * turns_per_sample).sin();
        self.low += tuning * self.band;
        self.band += tuning * (sample - self.low - Self::DAMPING * self.band);
        // The filter's own slope is so gentle that a rumble would hiss.
        self.smoothed += tuning * (self.band - self.smoothed);
        // A low band is narrow and holds less of the noise; this evens out the levels.
        self.smoothed * 2.0 / tuning.sqrt()
    }
}

/// A linear congruential generator, which gives the same sounds on every run.
pub struct Noise(u32);

impl Noise {
    pub fn new() -> Self {
        Self(1)
    }

    /// From -1 to 1.
    pub fn sample(&mut self) -> f32 {
        f32::from(self.advance()) / 32_768.0 - 1.0
    }

    pub fn pick(&mut self, choices: &[f32]) -> f32 {
        choices[usize::from(self.advance()) % choices.len()]
    }

    fn advance(&mut self) -> u16 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        // The low bits repeat quickly.
        (self.0 >> 16) as u16
    }
}
