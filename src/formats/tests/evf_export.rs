//! What the header of an exported EVF file claims.

use super::samples;
use crate::board::Action;
use crate::board::testing::{STRIP, flag, reveal};
use crate::formats::testing::{clicked, keyed};
use crate::formats::{Document, FileFormat, read_with_details, write};
use crate::play::record::Facts;
use crate::play::{DealRule, Replay, Standing};

fn export(replay: Replay, facts: Facts) -> Vec<u8> {
    write(FileFormat::Evf, &Document::Replay(replay), &facts.into()).unwrap()
}

fn mode_in(evf: &[u8]) -> u16 {
    u16::from_be_bytes([evf[8], evf[9]])
}

#[test]
fn a_game_claims_the_mode_of_its_rule_and_standing() {
    for (standing, rule, mode) in [
        (Standing::Counted, DealRule::Ordinary, 4),
        (Standing::Counted, DealRule::NoGuess, 5),
        (Standing::Practice, DealRule::Ordinary, 1),
        (Standing::Assisted, DealRule::NoGuess, 2),
    ] {
        let evf =
            export(keyed(STRIP, &[reveal(0, 0)]), Facts { standing, rule, ..Facts::default() });
        assert_eq!(mode_in(&evf), mode);
    }
}

#[test]
fn a_bare_replay_claims_what_its_first_reveal_shows() {
    let mode = |actions: &[Action]| mode_in(&export(keyed(STRIP, actions), Facts::default()));
    assert_eq!(mode(&[reveal(0, 0)]), 4);
    assert_eq!(mode(&[reveal(3, 0), reveal(0, 0)]), 0);
    assert_eq!(mode(&[flag(4, 0), reveal(4, 0), reveal(0, 0)]), 4);
    assert_eq!(mode(&[reveal(4, 0)]), u16::MAX);
}

#[test]
fn a_converted_game_keeps_the_mode_that_its_file_states() {
    let mut no_guess = samples::evf(4, &[]);
    no_guess[9] = 5;
    let known = samples::rawvf().replace("Board:", "Mode: UPK\nBoard:").into_bytes();
    // Every sample begins on a zero, and only the RAWVF states no mode.
    let usual = samples::replays()
        .into_iter()
        .map(|(name, bytes)| (bytes, if name == "rawvf" { 4 } else { 0 }));
    for (bytes, expected) in usual.chain([(no_guess, 5), (known, 1)]) {
        let (document, details) = read_with_details(&bytes, None).unwrap();
        assert_eq!(mode_in(&write(FileFormat::Evf, &document, &details).unwrap()), expected);
    }
}

#[test]
fn only_a_flag_on_a_mine_clears_the_no_flag_bit() {
    for (right_clicks, claims_no_flags) in [
        ("rc 3 0, rr 3 0", true),
        ("rc 9 9, rr 9 9", true),
        ("rc 0 0, rr 0 0", true),
        ("rc 4 0, rr 4 0", false),
        ("rc 4 0, rr 4 0, rc 4 0, rr 4 0", false),
    ] {
        let evf =
            export(clicked(STRIP, &format!("lc 3 0, lr 3 0, {right_clicks}")), Facts::default());
        assert_eq!(evf[1] & 0x10 != 0, claims_no_flags, "{right_clicks}");
    }
}
