use jiff::civil::Date;

use crate::board::Level;
use crate::play::history::{Entry, History};
use crate::play::progress::{Progress, Trend};
use crate::play::record::{Record, Source};
use crate::play::selection::Purpose;
use crate::play::summary::{Summaries, Summary};
use crate::play::tally::Tally;
use crate::play::testing::{BEGINNER, lost, won};
use crate::play::{GameId, Measure, Millis, Standing, daily};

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
                    0 => 29_000,
                    1..10 => 19_000,
                    _ => 15_000,
                },
            )
        })
        .chain((20..40).map(lost));
    let history = history(own.chain([
        Record { is_imported: true, unix_seconds: 1, ..won(40, 9000) },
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
    let date = |month, day| Date::constant(2026, month, day);
    let on = |record, month, day: i8| Record {
        source: Source::Daily(date(month, day)),
        layout: Some(day as u64),
        ..record
    };
    let history = history([
        on(lost(1), 2, 27),
        on(won(2, 9), 2, 27),
        on(won(3, 9), 2, 28),
        on(won(4, 9), 3, 1),
        on(lost(5), 3, 1),
    ]);
    let streaks = [(2, 26), (3, 1), (3, 2), (3, 3)]
        .map(|(month, day)| daily::streak(&history, date(month, day)));
    assert_eq!(streaks, [0, 2, 2, 0]);
}

#[test]
fn a_day_is_won_at_any_level_and_by_a_code_that_release_2_did_not_recognise() {
    let today = won(0, 0).date;
    let yesterday = today.yesterday().unwrap();
    let on = |level, day, source, game| Record {
        source,
        layout: Some(daily::board(level, day).layout.fingerprint()),
        ..game
    };
    let history = history([
        on(Level::EXPERT, yesterday, Source::Daily(yesterday), lost(1)),
        on(Level::BEGINNER, yesterday, Source::Daily(yesterday), won(2, 9)),
        on(Level::BEGINNER, today, Source::Challenge, won(3, 9)),
        on(
            Level::BEGINNER,
            today,
            Source::Daily(today),
            Record { standing: Standing::Practice, ..lost(4) },
        ),
    ]);
    assert_eq!(daily::streak(&history, today), 2);
}

#[test]
fn own_games_keep_their_order_whatever_the_clock_said() {
    let a_year_ahead = |id| Record { unix_seconds: 1_830_000_000, ..won(id, 20_000) };
    let history = history((0..10).map(a_year_ahead).chain((10..20).map(|id| won(id, 10_000))));
    assert_eq!(Progress::of(&history, BEGINNER, true).trend(), Some(-0.5));
}

#[test]
fn only_own_real_losses_since_a_reset_are_learnt_from() {
    let mut history = history([lost(1)]);
    history.apply(Entry::Reset(BEGINNER));
    history.add(lost(2));
    history.add(Record { standing: Standing::Practice, ..lost(3) });
    history.add(Record { is_imported: true, ..lost(4) });
    assert_eq!(history.select(Purpose::Losses, None), [lost(2)]);
    assert_eq!(Progress::of(&history, BEGINNER, true).games.len(), 4);
}

#[test]
fn a_best_time_is_no_record_while_a_faster_import_shows() {
    let win = won(2, 104_600);
    let history = history([Record { is_imported: true, ..won(1, 56_680) }, win]);
    for with_imported in [true, false] {
        let tally = Tally::after(&win, &history, &Summaries::default(), with_imported, win.date);
        assert_eq!((tally.place, tally.is_record), (Some(1), !with_imported));
    }
}

#[test]
fn of_two_imports_that_claim_one_fresh_board_the_later_is_practice() {
    let import = |id, time| Record { is_imported: true, layout: Some(7), ..won(id, time) };
    let history = history([import(1, 210), import(2, 9000)]);
    assert_eq!(Progress::of(&history, BEGINNER, true).wins, [import(2, 9000)]);
}

/// A Beginner loss that opened this many of the 71 safe cells.
fn lost_with(id: u64, opened: u32) -> Record {
    Record { opened: Some(opened), ..lost(id) }
}

#[test]
fn a_loss_is_the_furthest_yet_only_if_it_beats_every_game_before_it() {
    let furthest = |games: &[Record], summaries: &Summaries| {
        let last = games.last().unwrap();
        Tally::after(last, &history(games.to_vec()), summaries, true, last.date).furthest
    };
    let none = &Summaries::default();
    assert_eq!(furthest(&[lost_with(1, 30)], none), None);
    assert_eq!(furthest(&[lost_with(1, 30), lost_with(2, 70)], none), Some(98));
    assert_eq!(furthest(&[lost_with(1, 30), lost_with(2, 30)], none), None);
    assert_eq!(furthest(&[won(1, 9000), lost_with(2, 70)], none), None);
    let practice = Record { standing: Standing::Practice, ..lost_with(2, 70) };
    assert_eq!(furthest(&[lost_with(1, 30), practice], none), None);

    // Release 2 did not record how far a game got.
    let (games, mut summaries) = ([lost(1), lost_with(2, 20), lost_with(3, 60)], none.clone());
    assert_eq!(furthest(&games, &summaries), None);
    for (opened, expected) in [(59, Some(84)), (61, None)] {
        let summary = Summary { opened, flags: 0, counts: None, loss: None, costs: None };
        summaries.extend([(GameId(1), Some(summary))]);
        assert_eq!(furthest(&games, &summaries), expected);
    }
}

#[test]
fn losses_move_the_curve_before_the_first_win() {
    let history = history((1..=6).map(|id| lost_with(id, 10 * id as u32)));
    let progress = Progress::of(&history, BEGINNER, true);
    assert_eq!(progress.first_measure(), Measure::Cleared);
    let trend = Trend::of(&progress.curve(Measure::Cleared, &Summaries::default())).unwrap();
    assert_eq!((trend.games, trend.mean.round(), trend.before.unwrap().round()), (3, 70.0, 28.0));
}
