//! Hints, probabilities and verdicts, and what they cost.

use super::driver::*;
use crate::board::{Cell, Level};
use crate::play::Settings;
use crate::play::Standing::{Assisted, Counted};
use crate::play::record::Ending::Won;
use crate::solver::{Budget, Judgement, SolveError};

fn has_hint(driver: &Driver) -> bool {
    driver.session.view().advice().is_some_and(|advice| matches!(advice.topic, Topic::Hint(_)))
}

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
    }
}

#[test]
fn each_counted_game_asks_until_the_player_says_to_stop() {
    let mut driver = Driver::playing();
    for asks in [true, true, false] {
        driver.run(Command::Hint);
        assert_eq!(driver.session.question().is_some(), asks);
        if !driver.records().is_empty() {
            driver.session.stop_asking();
        }
        driver.session.answer(Answer::Yes);
        driver.win();
        driver.run(Command::NewGame);
        driver = driver.begun();
    }
}

#[test]
fn hints_alone_win_200_no_guess_expert_games_at_two_presses_a_cell_and_no_flag() {
    let mut driver = Driver::with(Settings {
        confirm_hint: false,
        level: Some(Level::EXPERT),
        no_guess: true,
        ..settings()
    });
    for _ in 0..200 {
        driver.activate(Cell::new(3, 3));
        driver.solve();
        while driver.session.current().game().in_progress() {
            driver.run(Command::Hint);
            driver.solve();
            assert_eq!(driver.session.view().advice().unwrap().page, None);
            driver.run(Command::Hint);
            let advice = driver.session.view().advice().unwrap();
            assert_eq!(advice.page, Some(0));
            driver.activate(advice.proof().unwrap().cell);
        }
        assert_eq!(driver.results(), [(Won, Assisted)]);
        driver.requests.clear();
        driver.run(Command::NewGame);
    }
}

#[test]
fn a_second_press_is_not_lost_while_the_first_is_worked_out() {
    let mut driver = unasked().begun();
    driver.run(Command::Hint);
    driver.run(Command::Hint);
    driver.solve();
    assert!(has_hint(&driver) && driver.session.view().advice().unwrap().page == Some(0));
}

#[test]
fn show_me_why_puts_the_board_back_and_waits_for_the_verdict() {
    let mut driver = unasked().begun();
    let before = driver.picture();
    driver.lose();
    let lost = driver.picture();
    driver.run(Command::Hint);
    assert_eq!(
        (driver.picture(), &driver.session.view().advice().unwrap().topic),
        (before, &Topic::Waiting)
    );
    driver.solve();
    assert!(matches!(driver.session.view().advice().unwrap().topic, Topic::Verdict(_)));
    assert!(!driver.session.view().is_playable() && driver.session.can(Command::TakeBack));
    driver.run(Command::CloseAdvice);
    assert_eq!(driver.picture(), lost);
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
    assert_eq!(
        driver.session.view().advice().unwrap().topic,
        Topic::Unsolved(SolveError::TooComplex)
    );
    assert_eq!(driver.session.view().probabilities, Probabilities::TooComplex);
    assert_eq!(driver.standing(), Counted);
}

#[test]
fn a_hint_that_comes_after_the_next_move_is_neither_shown_nor_counted() {
    let mut driver = unasked().begun();
    driver.run(Command::Hint);
    driver.activate(driver.covered(false)[0]);
    driver.solve();
    assert!(!has_hint(&driver) && driver.standing() == Counted);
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
fn a_pause_hides_the_hint_a_flag_keeps_it_and_opening_a_cell_leaves_only_the_panel() {
    let mut driver = unasked().begun();
    driver.run(Command::Hint);
    driver.solve();
    for is_shown in [false, true] {
        driver.run(Command::TogglePause);
        assert_eq!(has_hint(&driver), is_shown);
    }
    driver.flag_a_mine();
    assert!(has_hint(&driver));
    driver.activate(driver.covered(false)[0]);
    assert_eq!(driver.session.view().advice().unwrap().topic, Topic::Moved(Vec::new()));
}

#[test]
fn probabilities_are_never_of_an_earlier_position_and_go_off_with_a_new_game() {
    let mut driver = Driver::on_layout(RING);
    driver.activate(Cell::new(0, 0));
    driver.run(Command::ToggleProbabilities);
    driver.activate(Cell::new(2, 2));
    let newest = driver.tasks.split_off(1);
    driver.solve();
    assert_eq!(driver.session.view().probabilities.analysis(), None);
    driver.tasks = newest;
    driver.solve();
    assert!(driver.session.view().probabilities.analysis().unwrap().is_mine(Cell::new(1, 1)));
    driver.run(Command::Restart);
    driver.answer(Answer::Yes);
    assert!(!driver.session.view().probabilities.are_on());
}

#[test]
fn a_verdict_goes_to_the_loss_that_it_was_asked_for() {
    let mut driver = Driver::on_layout(RING);
    let verdict = |driver: &Driver| driver.session.current().ended().unwrap().verdict().cloned();
    for opened in [&[(0, 0)][..], &[(0, 0), (2, 2)]] {
        driver.run(Command::Restart);
        opened.iter().for_each(|&(x, y)| driver.activate(Cell::new(x, y)));
        driver.lose();
    }
    assert_eq!(verdict(&driver), None);
    driver.tasks.reverse();
    driver.solve();
    assert_eq!(verdict(&driver).unwrap().judgement, Judgement::CertainMine);
}
