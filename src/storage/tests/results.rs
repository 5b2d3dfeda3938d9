//! The history and the replays, with nothing going wrong on disk.

use std::sync::{Barrier, mpsc};

use jiff::civil::Date;

use super::*;
use crate::formats::stored::history::{self as format};
use crate::play::DealRule;
use crate::play::record::{Category, Ending, Record};

#[test]
fn a_result_and_its_replay_are_found_after_a_relaunch() {
    let profile = Profile::new();
    let category = Category { rule: DealRule::NoGuess, flag_win: true, ..BEGINNER };
    let record = Record { category, ending: Ending::Abandoned, ..won(u64::MAX, 41_200) };
    profile.open().write(Change::Result(record, Some(replay())));

    let seen = look_for_replay(&profile.open(), u64::MAX);

    assert_eq!(seen.history.own(), [record]);
    assert_eq!(seen.replay, Some(replay()));
    assert_eq!(seen.problems, []);
}

#[test]
fn a_launch_that_changes_nothing_writes_nothing() {
    let profile = Profile::new();
    let store = profile.open();

    assert_eq!(profile.settings(), Settings::default());
    assert_eq!(claim(&store), None);
    assert_eq!(look_for_replay(&store, 1).problems, []);
    assert_eq!(fs::read_dir(&profile.folder).unwrap().count(), 0);
}

#[test]
fn the_window_is_woken_once_a_report_is_ready() {
    let profile = Profile::new();
    let (wake, woken) = mpsc::channel();
    let store = Store::open(profile.folders(), move || wake.send(()).unwrap());

    store.ask(Query::History);
    woken.recv_timeout(Duration::from_secs(60)).unwrap();

    assert_eq!(store.poll(), [Report::History(Box::default(), None)]);
}

#[test]
fn a_reset_lasts_and_later_games_count_again() {
    let profile = Profile::new();
    let store = profile.open();
    store.write(Change::Result(won(1, 1000), None));
    store.write(Change::Entry(Entry::Reset(BEGINNER)));
    store.write(Change::Result(won(2, 9000), None));
    drop(store);

    let history = look(&profile.open()).history;

    assert_eq!(ids(&history), [1, 2]);
    assert_eq!(history.statistics(BEGINNER).played, 1);
    assert_eq!(history.statistics(BEGINNER).best_times[0].time, Millis(9000));
}

#[test]
fn two_windows_finishing_games_at_once_lose_none() {
    let profile = Profile::new();
    let windows = [profile.open(), profile.open()];
    let start = &Barrier::new(2);

    let windows = thread::scope(|scope| {
        let mut first_ids = [0, 40].into_iter();
        let threads = windows.map(|store| {
            let first = first_ids.next().unwrap();
            scope.spawn(move || {
                start.wait();
                for id in first..first + 40 {
                    store.write(Change::Save(saved(id, 5)));
                    store.write(Change::Result(won(id, 1000), Some(replay())));
                    assert_eq!(look(&store).problems, []);
                }
                store
            })
        });
        threads.map(|thread| thread.join().unwrap())
    });

    for store in &windows {
        assert_eq!(look(store).history.statistics(BEGINNER).won, 80);
    }
    assert_eq!(profile.read(HISTORY).lines().count(), 80);
    assert_eq!(names_in(&profile.path("replays")).len(), 80);
    assert_eq!(names_in(&profile.path("saves")), [""; 0]);
}

#[test]
fn a_wall_clock_set_back_does_not_reorder_games() {
    let profile = Profile::new();
    let date = Date::constant(1969, 12, 31);
    let store = profile.open();
    store.write(Change::Result(lost(1), None));
    store.write(Change::Result(Record { date, unix_seconds: -5, ..won(2, 1000) }, None));
    drop(store);

    let statistics = look(&profile.open()).history.statistics(BEGINNER);

    assert_eq!((statistics.played, statistics.current_streak), (2, 1));
    assert_eq!(statistics.best_times[0].date, date);
}

#[test]
fn lines_that_were_read_are_not_read_again() {
    let profile = Profile::new();
    let store = profile.open();
    (1..=2).for_each(|id| store.write(Change::Result(lost(id), None)));
    look(&store);

    profile.write(HISTORY, profile.read(HISTORY).replacen('{', "#", 1));
    profile.open().write(Change::Result(lost(3), None));

    let seen = look(&store);
    assert_eq!((ids(&seen.history), seen.problems), (vec![1, 2, 3], vec![]));
}

#[test]
fn a_history_that_is_replaced_or_deleted_meanwhile_is_read_afresh() {
    let profile = Profile::new();
    let store = profile.open();
    store.write(Change::Result(lost(1), None));
    look(&store);

    profile.write(HISTORY, lines([7, 8].map(lost)));
    assert_eq!(ids(&look(&store).history), [7, 8]);

    fs::remove_file(profile.path(HISTORY)).unwrap();
    assert_eq!(look(&store).history, History::default());
}

fn lines(records: impl IntoIterator<Item = Record>) -> String {
    records.into_iter().map(|record| format::write(Entry::Game(record))).collect()
}

#[test]
fn old_replays_are_deleted_except_those_of_wins_and_quitting_pushes_no_loss_out() {
    let profile = Profile::new();
    let store = profile.open();
    for record in [Record { standing: Standing::Practice, ..won(1, 1000) }, lost(2), lost(3)] {
        store.write(Change::Result(record, Some(replay())));
    }
    flush(&store);
    fs::copy(profile.path(REPLAY_1), profile.path("replays/my favourite.ron.gz")).unwrap();
    // With the game that follows, these leave game 3 as the oldest of the latest.
    let later = (10..).take(replays::LATEST - 2).map(lost);
    let quits = (1000..1540).map(|id| Record { ending: Ending::Abandoned, ..lost(id) });
    profile.write(HISTORY, profile.read(HISTORY) + &lines(later.chain(quits)));

    store.write(Change::Result(Record { unix_seconds: 0, ..lost(4) }, Some(replay())));

    let kept = [1, 2, 3, 4].map(|id| look_for_replay(&store, id).replay.is_some());
    assert_eq!(kept, [true, false, true, true]);
    assert!(profile.path("replays/my favourite.ron.gz").exists());
}

#[test]
fn with_no_home_folder_results_last_for_the_run() {
    assert_eq!(load_settings(&Folders::NONE), (Settings::default(), vec![Problem::NoHome]));
    let store = Store::open(Folders::NONE, || {});
    assert_eq!(claim(&store), None);
    store.write(Change::Save(saved(1, 5)));
    store.write(Change::Result(won(1, 1000), Some(replay())));

    let seen = look_for_replay(&store, 1);

    assert_eq!((ids(&seen.history), seen.replay, seen.problems), (vec![1], Some(replay()), vec![]));
    assert!(!flush(&store));
}
