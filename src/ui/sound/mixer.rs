//! Starts sounds when they are due and adds them together. The time comes in as a value.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::limiter::Limiter;
use super::synthesis::{self, Noise};
use super::{Sound, score};
use crate::platform::audio::{BLOCK_LEN, Block, SAMPLE_RATE};

/// A sound later than this no longer belongs to what is on the screen.
const STALE: Duration = Duration::from_millis(300);
/// Bounds the work for one block. Nobody would hear one more.
const MAX_VOICES: usize = 128;
/// A stopped sound fades out in 60 ms.
const FADE_PER_SAMPLE: f32 = 1.0 / (0.06 * SAMPLE_RATE as f32);
/// Semitones from the flower's own note, on a major pentatonic scale.
const PENTATONIC: [f32; 9] = [-8.0, -5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];

/// A sound that has not begun.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub sound: Sound,
    pub due: Instant,
    pub volume_percent: u8,
}

pub struct Mixer {
    clips: HashMap<Sound, Rc<[f32]>>,
    cues: Vec<Cue>,
    voices: Vec<Voice>,
    limiter: Limiter,
    noise: Noise,
    last_block: Option<Instant>,
}

impl Mixer {
    /// Synthesises every sound now, since doing it in mid-stream would leave a gap.
    pub fn new() -> Self {
        let clip = |sound| (sound, synthesis::render(&score::of(sound)).into());
        Self {
            clips: score::SOUNDS.map(clip).into(),
            cues: Vec::new(),
            voices: Vec::new(),
            limiter: Limiter::new(),
            noise: Noise::new(),
            last_block: None,
        }
    }

    pub fn schedule(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub fn stop(&mut self) {
        self.cues.clear();
        for voice in &mut self.voices {
            voice.fade_per_sample = FADE_PER_SAMPLE;
        }
    }

    /// Forgets whatever a lost output left unplayed.
    pub fn clear(&mut self) {
        self.cues.clear();
        self.cut_voices();
    }

    pub fn is_idle(&self) -> bool {
        self.cues.is_empty() && self.voices.is_empty()
    }

    pub fn next_block(&mut self, now: Instant) -> Block {
        if self.last_block.replace(now).is_some_and(|last| now - last > STALE) {
            self.cut_voices();
        }
        let due: Vec<Cue> = self.cues.extract_if(.., |cue| cue.due <= now).collect();
        for cue in due {
            if now - cue.due <= STALE && self.voices.len() < MAX_VOICES {
                self.start(cue);
            }
        }
        let mut block = [0.0; BLOCK_LEN];
        self.voices.retain_mut(|voice| voice.add_to(&mut block).is_some());
        self.limiter.pass(block)
    }

    fn cut_voices(&mut self) {
        self.voices.clear();
        self.limiter = Limiter::new();
    }

    fn start(&mut self, Cue { sound, volume_percent, .. }: Cue) {
        let crowd = self.voices.iter().filter(|voice| voice.sound == sound).count();
        let semitones = match sound {
            Sound::Explosion if crowd > 0 => 2.0 + 6.0 * self.noise.sample(),
            Sound::Flower if crowd > 0 => self.noise.pick(&PENTATONIC),
            Sound::Flag => 0.5 * self.noise.sample(),
            _ => 0.0,
        };
        // Squared, the volume's steps sound about even.
        let volume = (f32::from(volume_percent.min(100)) / 100.0).powi(2);
        self.voices.push(Voice {
            sound,
            clip: Rc::clone(&self.clips[&sound]),
            position: 0.0,
            speed: f64::from(semitones / 12.0).exp2(),
            // Powers add, so this keeps a chain about as loud as its first sound at any volume.
            gain: volume / (1.0 + 0.4 * crowd as f32).sqrt(),
            fade: 1.0,
            fade_per_sample: 0.0,
        });
    }
}

/// A sound that has begun.
struct Voice {
    sound: Sound,
    clip: Rc<[f32]>,
    position: f64,
    speed: f64,
    gain: f32,
    fade: f32,
    fade_per_sample: f32,
}

impl Voice {
    /// Returns `None` once it is over.
    fn add_to(&mut self, block: &mut Block) -> Option<()> {
        for sample in block {
            let index = self.position as usize;
            let (before, after) = (self.clip.get(index)?, self.clip.get(index + 1)?);
            let between = (self.position - index as f64) as f32;
            *sample += (before + (after - before) * between) * self.gain * self.fade;
            self.position += self.speed;
            self.fade = (self.fade - self.fade_per_sample).max(0.0);
        }
        (self.fade > 0.0).then_some(())
    }
}
