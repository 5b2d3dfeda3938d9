use super::{refusal, replay_in};
use crate::board::Status;
use crate::board::testing::picture;
use crate::formats::{Document, compressed_replay, decode_text, read_with_details, replay_ron};
use crate::play::record::{Facts, Source};
use crate::play::testing::won;
use crate::play::{DealRule, Millis, Standing};

pub(super) const VERSION_1: &str = include_str!("../../../tests/fixtures/replay-v1.ron");

#[test]
fn version_1_reads_as_it_always_has_and_its_standing_is_unknown() {
    let replay = replay_in(VERSION_1);
    assert_eq!(picture(&replay.final_board()), ["011HF", "01FHH", "0112H", "0001F"]);
    assert_eq!((replay.final_board().status(), replay.duration()), (Status::Won, Millis(1500)));
    let (_, details) = read_with_details(VERSION_1.as_bytes(), None).unwrap();
    assert_eq!(details.facts.standing, Standing::Unknown);
}

#[test]
fn version_2_reads_and_writes_what_is_known_of_the_game() {
    let fixture = include_str!("../../../tests/fixtures/replay-v2.ron");
    let facts = Facts {
        standing: Standing::Assisted,
        rule: DealRule::Forgiving,
        forgiven: 2,
        source: Source::Challenge,
        ..won(7, 0).facts()
    };
    let replay = replay_in(VERSION_1);
    assert_eq!(replay_ron(&replay, &facts), decode_text(fixture.as_bytes()));
    let expected = (Document::Replay(replay), facts.into());
    assert_eq!(read_with_details(fixture.as_bytes(), None), Ok(expected));
}

#[test]
fn comments_and_other_keys_are_let_through() {
    let text = format!(
        "// My best.\n{}",
        VERSION_1.replace("replay:", "id: 7, standing: Counted, replay:")
    );
    assert_eq!(replay_in(text), replay_in(VERSION_1));
}

#[test]
fn a_newer_version_is_refused_by_name_whatever_follows() {
    assert_eq!(
        refusal("(version: 3, <>"),
        "this is RON version 3; the newest that can be read is 2"
    );
}

#[test]
fn a_replay_that_no_game_could_have_made_is_refused() {
    for (from, to, message) in [
        ("350 rr", "250 rr", "event 5: time runs backwards"),
        ("0 lr", "5 lr", "event 2: the clock runs before the first reveal"),
        ("flag 2 1", "flag 5 1", "event 4: its cell is off the board"),
        ("flag 2 1", "reveal 2 1", "event 5: it comes after the end of the game"),
        ("\"..*..\"", "\"..*.\"", "row 2: expected 5 of * and ."),
        ("1200 cancel", "1200 cancel 1", "line 22"),
        ("\"..*..\",", &"\".....\",".repeat(253), "the height is over the limit of 255"),
        ("flag_win", "flags", "flag_win"),
        ("\t),\n)", "", "truncated"),
    ] {
        let refusal = refusal(decode_text(VERSION_1.as_bytes()).replace(from, to));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_kept_replay_times_each_event_from_the_one_before() {
    let kept = r#"(version: 2, relative_times: true, replay: (rows: [".*.*."], flag_win: false,
        events: ["0 key reveal 0 0", "300 key flag 1 0", "200 key reveal 2 0"]))"#;
    let replay = replay_in(kept);
    assert_eq!(Vec::from_iter(replay.events.iter().map(|event| event.at.0)), [0, 300, 500]);
    assert_eq!(replay_in(compressed_replay(&replay, &Facts::default()).unwrap()), replay);
}
