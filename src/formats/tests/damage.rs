use super::{own, replay_in, samples};
use crate::board::Random;
use crate::formats::{Document, FormatError, MAX_EVENTS, read, replay_ron};
use crate::play::metrics::GameMetrics;
use crate::play::record::Facts;

fn files() -> Vec<(&'static str, Vec<u8>)> {
    let mut files = samples::replays();
    files.extend([
        ("ron", own::VERSION_1.into()),
        ("mbf", samples::MBF.into()),
        ("txt", b"05 04 00 03 04 00 02 01 04 03".into()),
        ("txt", samples::ROWS.join("\n").into()),
        ("mine", b"4x2x2\n01FH\n01HH\n".into()),
    ]);
    files
}

/// Whatever is read must be sound enough to keep, and whatever is refused must be safe to show.
fn check(bytes: &[u8], extension: &str) {
    match read(bytes, Some(extension)) {
        Ok(Document::Replay(replay)) => {
            assert_eq!(replay_in(replay_ron(&replay, &Facts::default())), replay, "{bytes:?}");
            let metrics = GameMetrics::of(&replay);
            assert!(metrics.solved_bbbv <= metrics.bbbv, "{bytes:?}");
        }
        Ok(_) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
}

#[test]
fn no_truncation_or_flipped_bit_gets_through_unsound() {
    let mut random = Random::new(6);
    for (extension, bytes) in files() {
        for length in 0..bytes.len() {
            check(&bytes[..length], extension);
        }
        for _ in 0..1000 {
            let mut damaged = bytes.clone();
            for _ in 0..=random.below(3) {
                damaged[random.below(bytes.len())] ^= 1 << random.below(8);
            }
            check(&damaged, extension);
        }
    }
}

#[test]
fn a_binary_replay_that_is_cut_short_never_passes_for_a_shorter_game() {
    for (extension, bytes) in samples::replays().into_iter().filter(|&(name, _)| name != "rawvf") {
        let whole = read(&bytes, None);
        for length in 8..bytes.len() {
            let cut = read(&bytes[..length], Some(extension));
            let is_truncated = matches!(cut, Err(FormatError::Truncated { .. }));
            assert!(is_truncated || cut == whole, "{extension} at {length}: {cut:?}");
        }
    }
}

#[test]
fn a_flood_of_events_is_refused() {
    let mut bytes = samples::evf(2, &[(2, 0, 8, 56), (3, 0, 8, 56)]);
    bytes.pop();
    bytes.extend([1, 0, 0, 0, 0, 0, 0, 0].repeat(MAX_EVENTS));
    assert_eq!(read(&bytes, None), Err(FormatError::TooManyEvents));
}
