//! What counts, and as what.

use super::driver::*;
use crate::board::{Cell, Level};
use crate::play::Standing::{Counted, Practice};
use crate::play::record::Ending::{Abandoned, Lost, Won};
use crate::play::{DealRule, Millis, Settings};

#[test]
fn a_result_is_recorded_at_the_deciding_move_with_its_time_and_date() {
    let mut driver = Driver::playing();
    driver.wait(41_200);
    driver.win();
    let [record] = driver.records()[..] else { panic!("one game, one record") };
    assert_eq!((record.ending, record.standing, record.time), (Won, Counted, Millis(41_200)));
    assert_eq!((record.date, record.unix_seconds), (TODAY, 1_798_200_041));
}

#[test]
fn a_game_ends_once() {
    let mut driver = Driver::playing();
    driver.lose();
    driver.activate(Cell::new(0, 0));
    driver.wait(20_000);
    driver.run(Command::NewGame);
    assert_eq!(driver.results(), [(Lost, Counted)]);
}

#[test]
fn a_result_is_in_the_history_before_the_disk_answers() {
    let mut driver = Driver::playing();
    driver.receive(Report::History(Box::default(), None));
    driver.win();
    assert_eq!(driver.session.history().unwrap().own(), driver.records());
}

#[test]
fn a_game_that_was_never_revealed_counts_for_nothing() {
    let mut driver = Driver::with(settings());
    driver.input(BoardInput::CycleMark(Cell::new(0, 0)));
    driver.wait(3000);
    driver.run(Command::NewGame);
    assert_eq!((driver.results(), driver.saves()), (vec![], vec![]));
}

#[test]
fn leaving_a_game_in_any_way_but_saving_is_a_loss() {
    for command in [
        Command::NewGame,
        Command::Level(Level::EXPERT),
        Command::Rule(DealRule::NoGuess),
        Command::Restart,
    ] {
        let mut driver = Driver::with(Settings { confirm_new_game: false, ..settings() }).begun();
        driver.run(command);
        assert_eq!(driver.results(), [(Abandoned, Counted)], "{command:?}");
    }
}

#[test]
fn a_game_whose_mines_were_known_or_chosen_is_practice() {
    assert_eq!(Driver::on_layout(RING).standing(), Practice);
    for command in [Command::Restart, Command::TakeBack] {
        let mut driver = Driver::playing();
        driver.lose();
        driver.run(command);
        driver.win();
        assert_eq!(driver.results(), [(Lost, Counted), (Won, Practice)], "{command:?}");
    }
}

#[test]
fn a_seed_lasts_until_a_game_has_been_started_with_it() {
    let mut driver =
        Driver::start(Start { settings: settings(), seed: Some(7), ..Start::default() });
    driver.run(Command::NewGame);
    driver = driver.begun();
    driver.lose();
    driver.run(Command::NewGame);
    assert_eq!((driver.results(), driver.standing()), (vec![(Lost, Practice)], Counted));
}

#[test]
fn taking_a_move_back_keeps_the_time_that_was_spent_on_it() {
    let mut driver = Driver::playing();
    let before = driver.picture();
    driver.wait(3000);
    driver.lose();
    driver.wait(5000);
    driver.run(Command::TakeBack);
    driver.wait(1000);
    assert_eq!((driver.picture(), driver.session.view().time()), (before, Millis(4000)));
}

#[test]
fn a_new_rule_for_winning_reaches_only_a_game_that_has_not_begun() {
    for (mut driver, applies) in [(Driver::with(settings()), true), (Driver::playing(), false)] {
        driver.session.apply_options(
            Settings { flag_win: true, ..settings() },
            driver.session.current().deal(),
        );
        driver.frame();
        assert_eq!(driver.session.current().category().flag_win, applies);
        assert_eq!(driver.results(), []);
    }
}

#[test]
fn the_mines_of_a_game_in_progress_cannot_be_copied_or_reviewed() {
    let mut driver = Driver::on_layout(RING);
    let copy = Effect::Copy("...\n.*.\n...\n".to_owned());
    driver.activate(Cell::new(0, 0));
    driver.run(Command::CopyBoard);
    driver.run(Command::Review);
    assert!(!driver.effects.contains(&copy) && driver.session.view().is_playable());
    driver.lose();
    driver.run(Command::CopyBoard);
    assert!(driver.effects.contains(&copy));
}

#[test]
fn a_file_with_the_mines_of_the_game_in_progress_makes_it_practice_once_the_player_agrees() {
    let mut driver = Driver::playing();
    let own = driver.session.current().game().replay().unwrap();
    for (answer, standing) in [(Answer::Cancel, Counted), (Answer::Yes, Practice)] {
        driver.open(GameFile::Replay(own.clone(), Origin::default()));
        driver.answer(answer);
        assert_eq!(driver.standing(), standing);
    }
    assert_eq!(driver.saves().last().unwrap().standing, Practice);
}
