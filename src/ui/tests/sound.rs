use std::time::{Duration, Instant};

use crate::platform::audio::{Block, SAMPLE_RATE};
use crate::ui::sound::limiter::{CEILING, Limiter, peak};
use crate::ui::sound::mixer::{Cue, Mixer};
use crate::ui::sound::*;

/// A mixer on a clock that moves only as blocks are taken.
struct TestMixer {
    mixer: Mixer,
    now: Instant,
}

impl TestMixer {
    fn new() -> Self {
        Self { mixer: Mixer::new(), now: Instant::now() }
    }

    fn play(&mut self, sound: Sound, delay_ms: u64, volume_percent: u8) {
        let due = self.now + Duration::from_millis(delay_ms);
        self.mixer.schedule(Cue { sound, due, volume_percent });
    }

    fn record(&mut self, ms: u64) -> Vec<f32> {
        let mut samples = Vec::new();
        for _ in 0..ms / 5 {
            samples.extend(self.mixer.next_block(self.now));
            self.now += Duration::from_millis(5);
        }
        samples
    }

    fn lose(&mut self, sound: Sound, volume_percent: u8) -> Vec<f32> {
        self.play(sound, 450, volume_percent);
        for mine in 0..99 {
            self.play(sound, 600 + mine * 12, volume_percent);
        }
        self.record(3500)
    }
}

fn at(ms: usize) -> usize {
    ms * SAMPLE_RATE as usize / 1000
}

#[test]
fn each_sound_is_audible_centred_and_silent_at_both_ends() {
    for sound in score::SOUNDS {
        let clip = synthesis::render(&score::of(sound));
        let offset = clip.iter().sum::<f32>() / clip.len() as f32;
        assert!(clip.iter().filter(|sample| sample.abs() > 0.05).count() > at(5), "{sound:?}");
        assert!(peak(&clip) < CEILING, "{sound:?}");
        assert!(offset.abs() < 0.001, "{sound:?} is off centre by {offset}");
        assert!(peak(&clip[..3]) < 0.001, "{sound:?} starts with a click");
        assert!(peak(&clip[clip.len() - at(1)..]) < 0.001, "{sound:?} ends with a click");
    }
}

#[test]
fn sounds_last_as_long_as_their_animations() {
    let lengths =
        [(Sound::Deal, 700), (Sound::Opening, 400), (Sound::Explosion, 800), (Sound::Win, 1600)];
    for (sound, ms) in lengths {
        assert!(synthesis::render(&score::of(sound)).len().abs_diff(at(ms)) < at(20), "{sound:?}");
    }
}

#[test]
fn a_sound_waits_for_its_time_and_then_leaves_the_mixer_idle() {
    let mut test = TestMixer::new();
    test.play(Sound::Flag, 100, 100);
    assert_eq!(peak(&test.record(100)), 0.0);
    assert!(!test.mixer.is_idle());
    assert!(peak(&test.record(100)) > 0.1);
    assert!(test.mixer.is_idle());
}

#[test]
fn volume_scales_a_sound_and_stops_at_a_hundred() {
    let mut test = TestMixer::new();
    let [half, full, beyond] = [50, 100, 255].map(|volume| {
        test.play(Sound::Refusal, 0, volume);
        peak(&test.record(500))
    });
    assert_eq!((half, beyond), (full / 4.0, full));
}

#[test]
fn a_hundred_sounds_at_once_stay_under_full_scale() {
    let mut test = TestMixer::new();
    for sound in score::SOUNDS {
        for _ in 0..100 {
            test.play(sound, 0, 100);
        }
        let loudest = peak(&test.record(2000));
        assert!((0.3..CEILING + 0.001).contains(&loudest), "{sound:?} reaches {loudest}");
    }
}

#[test]
fn a_chain_of_mines_hardly_needs_the_limiter() {
    for sound in [Sound::Explosion, Sound::Flower] {
        let full = TestMixer::new().lose(sound, 100);
        let unlimited = 4.0 * peak(&TestMixer::new().lose(sound, 50));
        assert!((0.3..CEILING + 0.001).contains(&peak(&full)), "{sound:?}");
        assert!(unlimited < 1.5 * CEILING, "{sound:?} would reach {unlimited}");
    }
}

#[test]
fn the_limiter_turns_a_loud_wave_down_without_bending_it() {
    let wave: Block =
        std::array::from_fn(|index| (std::f32::consts::TAU * index as f32 / 80.0).sin());
    let mut limiter = Limiter::new();
    limiter.pass(wave.map(|sample| 5.0 * sample));
    for (limited, sample) in limiter.pass(wave).into_iter().zip(wave) {
        assert!((limited - CEILING * sample).abs() < 1e-4);
    }
}

#[test]
fn a_hush_fades_what_has_begun_and_drops_the_rest() {
    let mut test = TestMixer::new();
    test.play(Sound::Flower, 0, 100);
    test.play(Sound::Explosion, 300, 100);
    test.record(50);
    test.mixer.stop();
    let rest = test.record(1000);
    assert!(peak(&rest[at(20)..at(30)]) > 0.1);
    assert!(peak(&rest[at(60)..at(70)]) < 0.02);
    assert_eq!(peak(&rest[at(70)..]), 0.0);

    test.play(Sound::Flag, 0, 100);
    assert!(peak(&test.record(100)) > 0.1);
}

#[test]
fn after_a_stall_only_sounds_still_to_come_are_played() {
    let mut test = TestMixer::new();
    test.play(Sound::Win, 0, 100);
    test.play(Sound::Explosion, 200, 100);
    test.play(Sound::Flag, 1500, 100);
    test.record(100);
    test.now += Duration::from_secs(1);
    assert_eq!(peak(&test.record(400)), 0.0);
    assert!(peak(&test.record(100)) > 0.1);
}

#[test]
fn silence_starts_no_thread() {
    let mut speaker = Speaker::default();
    speaker.stop();
    speaker.play(Sound::Win, Duration::ZERO, 0);
    speaker.play(Sound::Win, Duration::MAX, 100);
    assert!(speaker.orders.is_none());
}

#[test]
fn sound_follows_the_default_device_but_does_not_chase_a_broken_one() {
    use std::io::ErrorKind::{ConnectionReset, NotFound};
    let devices_opened = |failures: &[std::io::ErrorKind]| {
        let mut opened = 0;
        let _ = follow_default_device(|| {
            opened += 1;
            failures.get(opened - 1).map_or(Ok(()), |&kind| Err(kind.into()))
        });
        opened
    };
    assert_eq!(devices_opened(&[ConnectionReset]), 2);
    assert_eq!(devices_opened(&[NotFound]), 1);
    assert_eq!(devices_opened(&[ConnectionReset; 100]), 4);
}
