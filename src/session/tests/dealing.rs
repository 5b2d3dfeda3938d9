//! Waiting for a no-guess layout.

use super::driver::*;
use crate::board::{Cell, Mark, Status};
use crate::play::{DealRule, Millis, Settings};
use crate::session::task::Task;
use crate::solver::Budget;

const START: Cell = Cell::new(4, 4);

fn dealing(seed: Option<u64>) -> Driver {
    let settings = Settings { no_guess: true, ..settings() };
    let mut driver = Driver::start(Start { settings, seed, ..Start::default() });
    driver.activate(START);
    assert!(matches!(driver.session.current().phase(), Phase::Dealing(_)));
    driver
}

#[test]
fn input_waits_in_order_for_the_layout_and_the_wait_is_not_timed() {
    let mut first = dealing(Some(1));
    first.solve();
    let mine = first.covered(true)[0];

    let mut driver = dealing(Some(1));
    driver.input(BoardInput::CycleMark(mine));
    driver.activate(mine);
    driver.wait(3000);
    driver.solve();
    let board = driver.session.board();
    assert_eq!((board.status(), board.mark(mine)), (Status::Playing, Mark::Flag));
    assert_eq!(driver.session.view().time(), Millis::ZERO);
}

#[test]
fn the_clock_does_not_start_behind_a_dialog() {
    let mut driver = dealing(None);
    driver.overlay = Overlay::Dialog;
    driver.solve();
    driver.wait(3000);
    driver.overlay = Overlay::None;
    driver.frame();
    driver.wait(1000);
    assert_eq!(driver.session.view().time(), Millis(1000));
}

#[test]
fn the_layout_of_a_game_that_has_gone_is_not_laid_on_the_next() {
    let mut driver = dealing(None);
    let stale = std::mem::take(&mut driver.tasks);
    driver.run(Command::NewGame);
    driver.activate(START);
    assert!(!driver.session.awaits(stale[0].0) && driver.session.awaits(driver.tasks[0].0));
    driver.tasks = stale;
    driver.solve();
    assert_eq!(driver.session.board().layout(), None);
}

#[test]
fn a_failed_search_asks_and_the_next_one_tries_another_seed() {
    let mut driver = dealing(Some(1));
    driver.solve_within(&Budget::steps(0));
    assert_eq!(driver.session.question(), Some(&Question::SearchAgain { start: START }));
    driver.answer(Answer::Yes);
    assert!(matches!(driver.tasks[..], [(_, Task::Layout { seed: 2, start: START, .. })]));
}

#[test]
fn an_ordinary_board_after_a_failed_search_counts_as_an_ordinary_one() {
    let mut driver = dealing(None);
    driver.solve_within(&Budget::steps(0));
    driver.answer(Answer::No);
    driver.lose();
    assert_eq!(driver.records()[0].category.rule, DealRule::Ordinary);
    assert_eq!(driver.session.current().deal().rule, DealRule::NoGuess);
}
