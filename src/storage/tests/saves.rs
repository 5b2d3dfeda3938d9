use std::time::SystemTime;

use super::*;
use crate::play::record::Record;

#[test]
fn the_last_state_of_a_game_is_offered_after_a_relaunch() {
    let profile = Profile::new();
    let store = profile.open();
    (1..=50).for_each(|time| store.write(Change::Save(saved(1, time))));
    drop(store);

    assert_eq!(claim(&profile.open()), Some(saved(1, 50)));
}

#[test]
fn two_windows_never_continue_the_same_save() {
    let profile = Profile::new();
    let (first, second) = (profile.open(), profile.open());
    first.write(Change::Save(saved(1, 5)));
    flush(&first);
    assert_eq!(claim(&second), None);

    drop(first);
    assert_eq!(claim(&second), Some(saved(1, 5)));
    assert_eq!(claim(&second), None);
    assert_eq!(claim(&profile.open()), None);
}

#[test]
fn a_copied_save_is_still_one_game() {
    let profile = Profile::new();
    profile.open().write(Change::Save(saved(1, 5)));
    profile.write("saves/copy.ron", profile.read(SAVE_1));
    let store = profile.open();

    assert_eq!(claim(&store), Some(saved(1, 5)));
    assert_eq!(claim(&profile.open()), None);
    store.write(Change::Result(lost(1), None));
    drop(store);
    assert_eq!(claim(&profile.open()), None);
    assert_eq!(names_in(&profile.path("saves")), [""; 0]);
}

#[test]
fn the_newest_save_is_offered_first_and_a_wrong_clock_hides_none() {
    let profile = Profile::new();
    (1..=2).for_each(|id| profile.open().write(Change::Save(saved(id, 5))));
    let next_year = SystemTime::now() + Duration::from_secs(365 * 86_400);
    let second = profile.path("saves/0000000000000002.ron");
    fs::File::options().write(true).open(second).unwrap().set_modified(next_year).unwrap();

    let store = profile.open();
    let offered: Vec<_> = std::iter::from_fn(|| claim(&store)).collect();

    assert_eq!(offered, [saved(2, 5), saved(1, 5)]);
}

#[test]
fn a_finished_game_leaves_no_save_even_if_one_arrives_late() {
    let profile = Profile::new();
    let store = profile.open();
    store.write(Change::Save(saved(1, 5)));
    flush(&store);
    store.write(Change::Result(lost(1), None));
    store.write(Change::Save(saved(1, 6)));

    assert!(flush(&store));
    assert_eq!(names_in(&profile.path("saves")), [""; 0]);
}

#[test]
fn a_save_that_outlived_its_result_is_not_offered() {
    let profile = Profile::new();
    let store = profile.open();
    store.write(Change::Result(lost(7), None));
    store.write(Change::Save(saved(1, 5)));
    flush(&store);
    let save = profile.read(SAVE_1);
    store.write(Change::Result(lost(1), None));
    store.write(Change::Result(lost(8), None));
    drop(store);
    // As after a crash between writing the result and deleting the save.
    profile.write(SAVE_1, save);

    assert_eq!(claim(&profile.open()), None);
    assert!(!profile.path(SAVE_1).exists());
    assert_eq!(profile.recorded(), [7, 1, 8]);
}

#[test]
fn saving_a_restarted_board_leaves_the_statistics_alone() {
    let profile = Profile::new();
    let store = profile.open();
    for record in [won(1, 300), lost(2), won(3, 100), lost(4), won(5, 200), lost(6)] {
        store.write(Change::Result(record, None));
    }
    let before = look(&store).history.statistics(BEGINNER);
    store.write(Change::Save(SavedGame { standing: Standing::Practice, ..saved(7, 5) }));
    drop(store);

    let store = profile.open();
    let standing = claim(&store).unwrap().standing;
    store.write(Change::Result(Record { standing, ..won(7, 10) }, None));

    assert_eq!((before.won, before.played), (3, 6));
    assert_eq!(look(&store).history.statistics(BEGINNER), before);
}

#[test]
fn a_save_keeps_its_rule_and_follows_mines_that_were_moved() {
    let profile = Profile::new();
    let graded = SavedGame { rule: DealRule::Graded(crate::solver::Grade::Hard), ..saved(1, 3400) };
    profile.open().write(Change::Save(graded.clone()));
    assert_eq!(claim(&profile.open()), Some(graded));

    let (store, mut game) =
        (profile.open(), SavedGame { rule: DealRule::Forgiving, ..saved(1, 3400) });
    store.write(Change::Save(game.clone()));
    store.wait_until_idle();
    game.replay.layout = crate::board::testing::layout(&[".*.", "...", "..."]);
    game.forgiven = 1;
    store.write(Change::Save(game.clone()));
    drop(store);
    assert_eq!(claim(&profile.open()), Some(game));
}
