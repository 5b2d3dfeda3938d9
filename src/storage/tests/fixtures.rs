//! Files as released versions wrote them. They must open for good, so a fixture is never edited.

use super::*;
use crate::board::{Cell, Level};
use crate::play::record::{Category, Ending, Record, Source};
use crate::play::{Corner, DealRule, Grade, Memory, Resized, Terms, Tip};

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
    assert_eq!((history.own(), problems), (&records[..], vec![]));
    assert_eq!(history.statistics(BEGINNER).played, 4);
}

#[test]
fn the_version_1_save_opens_also_as_a_replay_and_is_saved_on() {
    let fixture = include_str!("../../../tests/fixtures/save-v1.ron");
    let profile = Profile::new();
    profile.write(SAVE_1, fixture);
    let store = profile.open();
    assert_eq!(claim(&store), Some(saved(1, 3400)));
    store.write(Change::Save(saved(1, 4400)));
    drop(store);

    assert_eq!(claim(&profile.open()), Some(saved(1, 4400)));
    let document = crate::formats::read(fixture.as_bytes(), Some("ron"));
    assert_eq!(document, Ok(crate::formats::Document::Replay(replay())));
}

#[test]
fn the_memory_comes_from_release_1s_settings_until_it_has_a_file_of_version_1_or_2() {
    let profile = Profile::new();
    profile.write(SETTINGS, include_str!("../../../tests/fixtures/settings-v1.ron"));
    let corner = Corner { x: -1200, y: 40, scale_percent: None };
    let tips_shown = [Tip::Flag, Tip::Restart].into();
    let old = Memory { tips_shown, corner: Some(corner), ..Memory::default() };
    assert_eq!(load_memory(&profile.folders()), Ok(old.clone()));

    let new = Memory {
        resized: Some(Resized {
            cell_size: 48,
            setting: 30,
            board: Level::EXPERT.size(),
            window: (1600, 950),
            zoom: Some(64),
        }),
        maximised: true,
        corner: Some(Corner { scale_percent: Some(150), ..corner }),
        ..old
    };
    profile.write("memory.ron", include_str!("../../../tests/fixtures/memory-v1.ron"));
    assert_eq!(load_memory(&profile.folders()), Ok(new.clone()));
    profile.open().write(Change::Memory(new.clone()));
    assert_eq!(profile.read("memory.ron"), include_str!("../../../tests/fixtures/memory-v2.ron"));
    assert_eq!(load_memory(&profile.folders()), Ok(new));
}

#[test]
fn the_version_2_history_opens_and_every_kind_of_game_is_kept_as_what_it_is() {
    let day = won(0, 0).date;
    let under = |rule| Category { rule, ..BEGINNER };
    let records = [
        Record { category: under(DealRule::Graded(Grade::Hard)), ..won(1, 5000) },
        Record { category: under(DealRule::Forgiving), ..lost(2) },
        Record { source: Source::Challenge, ..won(3, 5000) },
        Record { source: Source::Daily(day), ..won(4, 5000) },
        Record { is_imported: true, ..won(5, 5000) },
    ];
    let profile = Profile::new();
    profile.write(HISTORY, include_str!("../../../tests/fixtures/history-v2.jsonl"));
    assert_eq!(games(&profile), records);

    let terms = Terms { start: Cell::new(0, 0), time_to_beat: Some(Millis(7000)), day: Some(day) };
    let (profile, game) = (Profile::new(), SavedGame { challenge: Some(terms), ..saved(1, 3400) });
    let store = profile.open();
    store.write(Change::Save(game.clone()));
    records.into_iter().skip(1).for_each(|record| store.write(Change::Result(record, None)));
    drop(store);
    assert_eq!(claim(&profile.open()), Some(game));
    assert_eq!(games(&profile), &records[1..]);
}

#[test]
fn the_version_3_history_opens_and_is_what_is_written() {
    let fixture = include_str!("../../../tests/fixtures/history-v3.jsonl");
    let rewound = Record { standing: Standing::Rewound, forgiven: 2, ..won(1, 5000) };
    let imported = |id| Record { is_imported: true, standing: Standing::Unknown, ..won(id, 5000) };
    let kept = Record { source: Source::Challenge, ..imported(2) };
    let games_in = [rewound, kept, imported(3)].map(Entry::Game);
    let entries = games_in.into_iter().chain([Entry::Seen(0xbeef), Entry::Removed(GameId(3))]);
    assert_eq!(entries.map(crate::formats::stored::history::write).collect::<String>(), fixture);

    let profile = Profile::new();
    profile.write(HISTORY, fixture);
    assert_eq!(games(&profile), [rewound, kept]);
    assert!(read_history(&profile.folders()).unwrap().0.first_meeting(0xbeef).is_some());
}
