//! Files as released versions wrote them. They must open for good, so a fixture is never edited.

use super::*;
use crate::play::DealRule;
use crate::play::statistics::{Category, Ending, Record};

#[test]
fn the_version_1_history_opens() {
    let profile = Profile::new();
    profile.write(HISTORY, include_str!("../../../tests/fixtures/history-v1.jsonl"));
    let special = Category { rule: DealRule::NoGuess, flag_win: true, ..BEGINNER };

    let (history, problems) = read_history(&profile.folders()).unwrap();

    let records = [
        won(0xa1, 5000),
        won(0xa2, 12_340),
        Record { standing: Standing::Assisted, ..won(0xa3, 7000) },
        Record { standing: Standing::Practice, ..won(0xa4, 2000) },
        won(0xa5, 9876),
        lost(0xa6),
        Record { category: special, ending: Ending::Abandoned, ..lost(0xa7) },
    ];
    assert_eq!((history.records(), problems), (&records[..], vec![]));
    assert_eq!(history.statistics(BEGINNER).played, 4);
}

#[test]
fn the_version_1_save_opens() {
    let profile = Profile::new();
    profile.write(SAVE_1, include_str!("../../../tests/fixtures/save-v1.ron"));
    assert_eq!(profile.open().claim_saved_game(), Some(saved(1, 3400)));
}
