//! What each sound is made of. All notes are of one pentatonic scale, so any two may overlap.

use super::Sound;
use super::synthesis::{Grain, Noise, Score, Timbre};

pub const SOUNDS: [Sound; 7] = [
    Sound::Deal,
    Sound::Opening,
    Sound::Flag,
    Sound::Refusal,
    Sound::Explosion,
    Sound::Flower,
    Sound::Win,
];

/// The sounds heard most often are the quietest.
pub fn of(sound: Sound) -> Score {
    let (grains, peak) = match sound {
        Sound::Deal => (deal(), 0.22),
        Sound::Opening => (opening(), 0.2),
        Sound::Flag => (flag(), 0.2),
        Sound::Refusal => (refusal(), 0.24),
        Sound::Explosion => (explosion(), 0.7),
        Sound::Flower => (bell(0.0, 0.9, note(10), 1.0).to_vec(), 0.26),
        Sound::Win => (win(), 0.5),
    };
    Score { grains, peak }
}

fn deal() -> Vec<Grain> {
    const TILES: u8 = 20;
    let mut noise = Noise::new();
    let mut grains = vec![breath(0.0, 0.7, 1200.0, 0.12).swelling(0.25).gliding_to(2600.0)];
    for tile in 0..TILES {
        let progress = f32::from(tile) / f32::from(TILES);
        let start = 0.005 + 0.62 * progress + 0.005 * noise.sample();
        let pitch = note(12 + tile / 4 + [0, 3, 1, 4][usize::from(tile % 4)]);
        let level = 0.4 + 2.4 * progress * (1.0 - progress);
        grains.extend([
            tone(start, 0.1, pitch, level),
            // Where a free bar of glass has its first overtone.
            tone(start, 0.04, 2.76 * pitch, 0.2 * level),
            breath(start, 0.02, 2400.0, 0.4 * level),
        ]);
    }
    grains
}

fn opening() -> Vec<Grain> {
    let mut grains = vec![breath(0.0, 0.4, 900.0, 0.4).swelling(0.1).gliding_to(5000.0)];
    for step in 0..8 {
        let start = 0.025 * f32::from(step);
        grains.extend(shimmer(start, 0.23, note(10 + step), 1.0 - 0.08 * f32::from(step)));
    }
    grains
}

fn flag() -> Vec<Grain> {
    vec![
        tone(0.0, 0.06, note(10), 1.0).gliding_to(note(8)),
        tone(0.0, 0.025, note(16), 0.3),
        breath(0.0, 0.012, 2800.0, 0.3),
    ]
}

fn refusal() -> Vec<Grain> {
    // Small loudspeakers play only the overtones.
    let hum = |start, length, pitch: f32| {
        [(1.0, 1.0), (2.0, 0.4), (3.0, 0.12)]
            .map(|(overtone, level)| tone(start, length, overtone * pitch, level).swelling(0.012))
    };
    [hum(0.0, 0.15, note(2)), hum(0.11, 0.22, note(0))].concat()
}

fn explosion() -> Vec<Grain> {
    vec![
        tone(0.0, 0.32, 130.0, 1.0).gliding_to(35.0).swelling(0.008),
        breath(0.0, 0.09, 2200.0, 0.45).gliding_to(700.0),
        breath(0.0, 0.5, 750.0, 0.65).gliding_to(160.0).swelling(0.006),
        breath(0.02, 0.78, 170.0, 0.6).gliding_to(60.0).swelling(0.08),
    ]
}

fn win() -> Vec<Grain> {
    let mut grains = vec![breath(0.0, 1.0, 400.0, 0.12).swelling(0.6).gliding_to(6000.0)];
    for step in 0..12 {
        let start = 0.055 * f32::from(step);
        grains.extend(shimmer(start, 0.28, note(3 + step), 0.3 + 0.025 * f32::from(step)));
    }
    for (string, degree) in (0_u8..).zip([0, 5, 8, 10, 12, 13, 15]) {
        let start = 0.68 + 0.012 * f32::from(string);
        grains.extend(bell(start, 1.6 - start, note(degree), 0.6));
    }
    grains
}

/// The pitch of a step of the G major pentatonic scale, counted from the G below middle C.
fn note(degree: u8) -> f32 {
    let semitones = 12 * (degree / 5) + [0, 2, 4, 7, 9][usize::from(degree % 5)];
    196.0 * (f32::from(semitones) / 12.0).exp2()
}

fn bell(start: f32, length: f32, pitch: f32, level: f32) -> [Grain; 3] {
    [
        tone(start, length, pitch, level).swelling(0.006),
        tone(start, 0.6 * length, 2.0 * pitch, 0.25 * level),
        tone(start, 0.2 * length, 4.07 * pitch, 0.08 * level),
    ]
}

/// Two tones just out of tune, which beat against each other.
fn shimmer(start: f32, length: f32, pitch: f32, level: f32) -> [Grain; 2] {
    [(1.0, level), (1.012, 0.4 * level)]
        .map(|(detuning, level)| tone(start, length, detuning * pitch, level).swelling(0.015))
}

fn tone(start: f32, length: f32, pitch: f32, level: f32) -> Grain {
    Grain { timbre: Timbre::Tone, start, attack: 0.002, length, pitch, final_pitch: pitch, level }
}

fn breath(start: f32, length: f32, pitch: f32, level: f32) -> Grain {
    Grain { timbre: Timbre::Breath, ..tone(start, length, pitch, level) }
}

impl Grain {
    fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    fn gliding_to(self, final_pitch: f32) -> Self {
        Self { final_pitch, ..self }
    }
}
