use super::*;
use crate::play::puzzle::{Attempt, Scores, Source};
use crate::solver::Pattern;

const FILE: &str = "puzzles.ron";
const FIXTURE: &str = include_str!("../../../tests/fixtures/puzzles-v1.ron");
const ATTEMPTS: [Attempt; 4] = [
    Attempt { source: Source::Pattern(Pattern::OneTwo), is_right: false },
    Attempt { source: Source::Mistake(GameId(1)), is_right: true },
    Attempt { source: Source::Mistake(GameId(2)), is_right: false },
    Attempt { source: Source::Pattern(Pattern::OneTwo), is_right: true },
];

/// With the problems that were reported on the way.
fn scores(store: &Store) -> (Scores, Vec<Report>) {
    store.ask(Query::Scores);
    store.wait_until_idle();
    let mut reports = store.poll();
    let Some(Report::Scores(scores)) = reports.pop() else { panic!("no scores") };
    (scores, reports)
}

#[test]
fn two_windows_keep_each_others_attempts_in_a_file_of_version_1() {
    let (profile, mut expected) = (Profile::new(), Scores::default());
    let windows = [profile.open(), profile.open()];
    for (attempt, store) in ATTEMPTS.into_iter().zip(windows.iter().cycle()) {
        store.write(Change::Attempt(attempt));
        store.wait_until_idle();
        expected.add(attempt);
    }
    assert_eq!(scores(&windows[0]), (expected, vec![]));
    assert_eq!(profile.read(FILE), FIXTURE);
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message_and_a_newer_one_is_left_alone() {
    let profile = Profile::new();
    profile.write(FILE, &FIXTURE[..40]);
    let store = profile.open();
    store.write(Change::Attempt(ATTEMPTS[3]));
    let (kept, reports) = scores(&store);
    assert!(matches!(reports[..], [Report::Problem(Problem::SetAside { .. })]), "{reports:?}");
    assert_eq!(
        (kept.of(Pattern::OneTwo), profile.read("puzzles.ron.damaged-1")),
        ((1, 1), FIXTURE[..40].into())
    );

    profile.write(FILE, "(version: 2)");
    store.write(Change::Attempt(ATTEMPTS[0]));
    assert!(matches!(scores(&store).1[0], Report::Problem(Problem::Newer { .. })));
    assert_eq!(profile.read(FILE), "(version: 2)");
}
