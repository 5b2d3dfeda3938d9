use jiff::civil::Date;

use super::*;
use crate::formats::stored::summaries;
use crate::play::lessons::{Attempt, Lesson, Scores};
use crate::play::review::MoveCounts;
use crate::play::summary::{Cause, Loss, Summary};
use crate::play::testing::scripted::{Planted, play};
use crate::solver::{Budget, Pattern};
use crate::storage::{read_summaries, summarise};

const FILE: &str = "puzzles.ron";
const FIXTURE: &str = include_str!("../../../tests/fixtures/puzzles-v2.ron");
const ONE_TWO: Lesson = Lesson::Pattern(Pattern::OneTwo);
const DAY: Date = Date::constant(2026, 12, 25);
const ATTEMPTS: [Attempt; 7] = [
    Attempt::Lesson { lesson: ONE_TWO, is_right: false },
    Attempt::Mistake { game: GameId(1), is_right: true, day: Date::constant(2026, 12, 24) },
    Attempt::Mistake { game: GameId(2), is_right: false, day: DAY },
    Attempt::Lesson { lesson: ONE_TWO, is_right: true },
    Attempt::Mistake { game: GameId(1), is_right: true, day: DAY },
    Attempt::Round { lesson: ONE_TWO, latest_game: GameId(3) },
    Attempt::Sprint { score: 12 },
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
fn two_windows_keep_each_others_attempts_in_a_file_of_version_2() {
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
        (kept.of(ONE_TWO), profile.read("puzzles.ron.damaged-1")),
        ((1, 1), FIXTURE[..40].into())
    );

    profile.write(FILE, "(version: 3)");
    store.write(Change::Attempt(ATTEMPTS[0]));
    assert!(matches!(scores(&store).1[0], Report::Problem(Problem::Newer { .. })));
    assert_eq!(profile.read(FILE), "(version: 3)");
}

#[test]
fn the_scores_of_release_2_carry_over() {
    let profile = Profile::new();
    profile.write(FILE, include_str!("../../../tests/fixtures/puzzles-v1.ron"));
    let store = profile.open();
    store.write(Change::Attempt(ATTEMPTS[3]));
    let (scores, reports) = scores(&store);
    assert_eq!((scores.of(ONE_TWO), reports), ((2, 3), vec![]));
    // The first was retired, and the second had been missed again.
    assert_eq!(scores.due([3, 2, 1].map(GameId).into_iter(), DAY), [2, 3].map(GameId));
}

#[test]
fn a_summary_is_kept_and_a_damaged_line_costs_only_its_own_game() {
    let fixture = include_str!("../../../tests/fixtures/summaries-v1.jsonl");
    let summary = Summary {
        opened: 30,
        flags: 2,
        counts: Some(MoveCounts { mistakes: 1, forced_guesses: 0 }),
        loss: Some(Loss { cause: Cause::NeedlessGuess, missed: Some(Pattern::OneTwo) }),
        costs: None,
    };
    let (profile, id) = (Profile::new(), GameId(1));
    profile.write(
        "replays/0000000000000001.ron",
        include_str!("../../../tests/fixtures/replay-v1.ron"),
    );
    let worked_out = summarise(&profile.folders(), &[id, GameId(2)], |_| Some(summary));
    assert_eq!(worked_out, [(id, Some(summary)), (GameId(2), None)]);
    assert_eq!(profile.read("summaries.jsonl"), fixture);

    profile.write("summaries.jsonl", format!("{}\n{fixture}", &fixture[..20]));
    assert_eq!(read_summaries(&profile.folders()), [(id, summary)]);
}

#[test]
fn a_wins_costs_come_back_from_its_line() {
    let summary = Summary::of(&play(Planted::Sloppiness, 1), &Budget::default()).unwrap();
    assert!(summary.costs.is_some_and(|costs| costs.idle_clicks > 0));
    assert_eq!(summaries::read(&summaries::write(GameId(1), &summary)), Some((GameId(1), summary)));
}
