use crate::play::progress::{Progress, daily_streak};
use crate::play::statistics::{Date, History, Record, Source};
use crate::play::testing::{BEGINNER, lost, won};
use crate::play::{GameId, Millis, Standing};

fn history(records: impl IntoIterator<Item = Record>) -> History {
    let mut history = History::default();
    records.into_iter().for_each(|record| history.add(record));
    history
}

#[test]
fn imported_wins_set_records_under_their_own_dates_and_stay_out_of_the_win_rate() {
    let own = (0..20)
        .map(|id| {
            won(
                id,
                match id {
                    0 => 900_000,
                    1..10 => 20_000,
                    _ => 15_000,
                },
            )
        })
        .chain((20..40).map(lost));
    let history = history(own.chain([
        Record { source: Source::Imported, unix_seconds: 1, ..won(40, 9000) },
        Record { source: Source::Challenge, ..won(41, 1000) },
        Record { standing: Standing::Practice, ..won(42, 1000) },
    ]));
    for (shows_imported, best) in [(true, 40), (false, 10)] {
        let progress = Progress::of(&history, BEGINNER, shows_imported);
        assert_eq!(progress.best_time().unwrap().id, GameId(best));
        assert_eq!((progress.average(), progress.trend()), (Some(Millis(15_000)), Some(-0.25)));
        assert_eq!(progress.recent_score(), (20, 40));
    }
    assert_eq!(history.statistics(BEGINNER).played, 40);
}

#[test]
fn the_first_try_is_a_days_result_and_today_may_be_unplayed() {
    let date = |month, day| Date { year: 2026, month, day };
    let on = |record, month, day| Record { source: Source::Daily(date(month, day)), ..record };
    let history = history([
        on(lost(1), 2, 27),
        on(won(2, 9), 2, 27),
        on(won(3, 9), 2, 28),
        on(won(4, 9), 3, 1),
        on(lost(5), 3, 1),
    ]);
    let streaks = [(2, 27), (3, 1), (3, 2), (3, 3)]
        .map(|(month, day)| daily_streak(&history, date(month, day)));
    assert_eq!(streaks, [0, 2, 2, 0]);
}
