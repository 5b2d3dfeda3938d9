use crate::play::history::{Entry, History};
use crate::play::record::{Category, Ending, Record};
use crate::play::statistics::*;
use crate::play::testing::{BEGINNER, lost, won};
use crate::play::{DealRule, Standing};

fn history(records: impl IntoIterator<Item = Record>) -> History {
    let mut history = History::default();
    records.into_iter().for_each(|record| history.add(record));
    history
}

fn best_ids(history: &History) -> Vec<u64> {
    history
        .counted_boards()
        .into_iter()
        .flat_map(|it| history.statistics(it).best_times)
        .map(|it| it.id.0)
        .collect()
}

#[test]
fn streaks_follow_the_order_of_play_and_leaving_is_a_loss() {
    let games = "WWWLALLWLA".chars().zip(0..).map(|(letter, id)| match letter {
        'W' => won(id, 5000),
        'L' => lost(id),
        _ => Record { ending: Ending::Abandoned, ..lost(id) },
    });

    let statistics = history(games).statistics(BEGINNER);

    assert_eq!((statistics.played, statistics.won, statistics.current_streak), (10, 4, -2));
    assert_eq!((statistics.longest_winning_streak, statistics.longest_losing_streak), (3, 4));
}

#[test]
fn the_five_fastest_wins_are_kept_and_a_tie_goes_to_the_earlier() {
    let times = [70, 30, 50, 30, 90, 10, 70];
    let history = history((0..).zip(times).map(|(id, time)| won(id, time)));
    assert_eq!(best_ids(&history), [5, 1, 3, 2, 0]);
}

#[test]
fn the_percentage_rounds_down() {
    let percentage =
        |won, played| Statistics { won, played, ..Statistics::default() }.win_percentage();
    assert_eq!([percentage(0, 0), percentage(2, 3), percentage(999, 1000)], [0, 66, 99]);
}

#[test]
fn an_assisted_win_counts_but_sets_no_best_time() {
    let history = history([Record { standing: Standing::Assisted, ..won(1, 10) }]);
    assert_eq!(history.statistics(BEGINNER).won, 1);
    assert_eq!(history.statistics(BEGINNER).best_times, []);
}

#[test]
fn practice_is_listed_but_counts_for_nothing() {
    let history = history([Record { standing: Standing::Practice, ..won(1, 10) }]);
    assert_eq!(history.own().len(), 1);
    assert_eq!(history.counted_boards(), []);
}

#[test]
fn a_game_counts_once() {
    assert_eq!(history([lost(1), won(1, 10)]).own(), [lost(1)]);
}

#[test]
fn a_reset_clears_one_category_and_keeps_its_games_listed() {
    let no_guess = Category { rule: DealRule::NoGuess, ..BEGINNER };
    let mut history = history([won(1, 10), Record { category: no_guess, ..won(2, 20) }]);

    history.apply(Entry::Reset(BEGINNER));

    assert_eq!(history.counted_boards(), [no_guess]);
    assert_eq!(best_ids(&history), [2]);
    assert_eq!(history.own().len(), 2);
}
