//! Hints, probabilities and verdicts, and what they cost.

use super::driver::*;
use crate::board::Cell;
use crate::play::Settings;
use crate::play::Standing::{Assisted, Counted};
use crate::play::review::VerdictKind;
use crate::play::statistics::Ending::Won;
use crate::solver::Budget;

fn unasked() -> Driver {
    Driver::with(Settings { confirm_hint: false, ..settings() })
}

#[test]
fn help_asks_once_and_then_makes_the_game_assisted_on_disk_too() {
    for command in [Command::Hint, Command::ToggleProbabilities] {
        let mut driver = Driver::playing();
        driver.run(command);
        driver.answer(Answer::Cancel);
        assert!(driver.tasks.is_empty());
        driver.run(command);
        driver.answer(Answer::Yes);
        assert_eq!(driver.standing(), Counted, "nothing has been shown yet");
        driver.solve();
        assert_eq!(driver.saves().last().unwrap().standing, Assisted);
        driver.win();
        assert_eq!(driver.results(), [(Won, Assisted)]);
        assert!(driver.session.memory().help_accepted);
    }
}

#[test]
fn help_before_the_first_reveal_is_free() {
    let mut driver = unasked();
    driver.run(Command::Hint);
    driver.run(Command::ToggleProbabilities);
    assert_eq!(driver.session.notices().notice(), Some(Notice::FirstClickIsSafe));
    assert!(driver.tasks.is_empty() && driver.standing() == Counted);
}

#[test]
fn help_that_was_too_complex_is_free() {
    let mut driver = unasked().begun();
    driver.run(Command::Hint);
    driver.run(Command::ToggleProbabilities);
    driver.solve_within(&Budget::steps(0));
    assert_eq!(driver.session.notices().notice(), Some(Notice::TooComplex));
    assert!(driver.session.coach().probabilities_are_too_complex());
    assert_eq!(driver.standing(), Counted);
}

#[test]
fn a_hint_that_comes_after_the_next_move_is_neither_shown_nor_counted() {
    let mut driver = unasked().begun();
    driver.run(Command::Hint);
    driver.flag_a_mine();
    driver.solve();
    assert!(driver.session.hint().is_none() && driver.standing() == Counted);
}

#[test]
fn probabilities_that_come_in_the_frame_of_the_next_move_are_not_counted() {
    let mut driver = unasked().begun();
    driver.run(Command::ToggleProbabilities);
    driver.session.input(BoardInput::Activate(driver.covered(false)[0]));
    driver.solve();
    assert_eq!(driver.standing(), Counted);
}

#[test]
fn a_pause_hides_the_hint_and_the_next_move_ends_it() {
    let mut driver = unasked().begun();
    driver.run(Command::Hint);
    driver.solve();
    for is_shown in [false, true] {
        driver.run(Command::TogglePause);
        assert_eq!(driver.session.hint().is_some(), is_shown);
    }
    driver.flag_a_mine();
    assert!(driver.session.hint().is_none());
}

#[test]
fn probabilities_are_never_of_an_earlier_position_and_go_off_with_a_new_game() {
    let mut driver = Driver::on_layout(RING);
    driver.activate(Cell::new(0, 0));
    driver.run(Command::ToggleProbabilities);
    driver.activate(Cell::new(2, 2));
    let newest = driver.tasks.split_off(1);
    driver.solve();
    assert_eq!(driver.session.coach().probabilities(), None);
    driver.tasks = newest;
    driver.solve();
    assert!(driver.session.coach().probabilities().unwrap().is_mine(Cell::new(1, 1)));
    driver.run(Command::Restart);
    driver.answer(Answer::Yes);
    assert!(!driver.session.shows_probabilities());
}

#[test]
fn a_verdict_goes_to_the_loss_that_it_was_asked_for() {
    let mut driver = Driver::on_layout(RING);
    let verdict = |driver: &Driver| driver.session.current().ended().unwrap().verdict().copied();
    for opened in [&[(0, 0)][..], &[(0, 0), (2, 2)]] {
        driver.run(Command::Restart);
        opened.iter().for_each(|&(x, y)| driver.activate(Cell::new(x, y)));
        driver.lose();
    }
    assert_eq!(verdict(&driver), None);
    driver.tasks.reverse();
    driver.solve();
    assert_eq!(verdict(&driver).unwrap().kind, VerdictKind::CertainMine);
}
