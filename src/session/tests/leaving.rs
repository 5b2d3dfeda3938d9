//! Every way out of the window.

use super::driver::*;
use crate::play::Standing::Counted;
use crate::play::record::Ending::Abandoned;
use crate::play::{Game, Millis, Settings};
use crate::storage::Unwritten;

const UNWRITTEN: Unwritten = Unwritten { game: true, results: 3, replays: 3, cause: None };

fn is_flushing(driver: &Driver) -> bool {
    matches!(driver.requests.last(), Some(Request::Ask(Query::Flush))) && !driver.has_exited()
}

/// A session at the end of each way out, when only the disk is left to hear from.
fn each_way_out() -> Vec<Driver> {
    let mut ended = Driver::playing();
    ended.lose();
    let always_save = Driver::with(Settings { always_save: true, ..settings() }).begun();
    let ways = [
        (Driver::with(settings()), Command::Exit, None),
        (offered(settings()), Command::Exit, None),
        (ended, Command::Exit, None),
        (always_save, Command::Exit, None),
        (Driver::playing(), Command::Exit, Some(Answer::Yes)),
        (Driver::playing(), Command::Exit, Some(Answer::No)),
        (Driver::playing(), Command::SaveAndExit, None),
    ];
    let leave = |(mut driver, command, answer): (Driver, _, Option<Answer>)| {
        driver.run(command);
        answer.into_iter().for_each(|answer| driver.answer(answer));
        driver
    };
    ways.map(leave).into()
}

#[test]
fn every_way_out_exits_once_all_is_written() {
    for (way, mut driver) in each_way_out().into_iter().enumerate() {
        assert!(is_flushing(&driver), "way {way}");
        driver.receive(Report::Flushed(None));
        assert!(driver.has_exited(), "way {way}");
    }
}

#[test]
fn every_way_out_asks_each_time_that_something_is_unwritten() {
    for (way, mut driver) in each_way_out().into_iter().enumerate() {
        for answer in [Answer::Yes, Answer::Yes, Answer::Cancel, Answer::Cancel, Answer::No] {
            assert!(is_flushing(&driver), "way {way}");
            driver.receive(Report::Flushed(Some(UNWRITTEN)));
            assert_eq!(driver.session.question(), Some(&Question::ExitUnwritten(UNWRITTEN)));
            driver.answer(answer);
            if answer == Answer::Cancel {
                driver.run(Command::SaveAndExit);
            }
        }
        assert!(driver.has_exited(), "way {way}");
    }
}

#[test]
fn a_slow_disk_that_finishes_closes_the_window_unless_the_player_chose_to_stay() {
    for stays in [false, true] {
        let mut driver = Driver::playing();
        driver.run(Command::SaveAndExit);
        driver.receive(Report::Flushed(Some(UNWRITTEN)));
        if stays {
            driver.answer(Answer::Cancel);
        }
        driver.receive(Report::Flushed(None));
        assert_eq!(driver.has_exited(), !stays);
    }
}

#[test]
fn being_told_to_end_saves_the_last_move_and_the_clock_and_takes_no_more() {
    let mut driver = Driver::playing();
    driver.wait(4321);
    driver.flag_a_mine();
    driver.run(Command::SaveAndExit);
    driver.lose();
    driver.run(Command::NewGame);
    driver.wait(1000);

    let saved = Game::restore(driver.saves().pop().unwrap());
    assert_eq!((saved.board(), saved.time(Millis::ZERO)), (driver.session.board(), Millis(4321)));
    assert!(is_flushing(&driver) && driver.session.question().is_none());
}

#[test]
fn the_question_stops_the_clock_and_hides_the_board_until_the_player_stays() {
    let mut driver = Driver::playing();
    driver.wait(1000);
    driver.run(Command::Exit);
    driver.wait(9000);
    assert_eq!(driver.session.view().pause, Some(Pause::Exiting));
    driver.answer(Answer::Cancel);
    driver.wait(1000);
    assert_eq!(driver.session.view().time(), Millis(2000));

    driver.run(Command::TogglePause);
    driver.run(Command::Exit);
    driver.answer(Answer::Cancel);
    assert_eq!(driver.session.view().pause, Some(Pause::Asked));
}

#[test]
fn exit_leaves_a_saved_game_that_was_not_taken_up_as_it_is() {
    let mut driver = offered(settings());
    driver.run(Command::Exit);
    assert_eq!((driver.results(), driver.saves()), (vec![], vec![]));
}

#[test]
fn exit_without_saving_is_a_loss_and_no_later_frame_saves_the_game() {
    let mut driver = Driver::playing();
    driver.run(Command::Exit);
    let saves = driver.saves();
    driver.answer(Answer::No);
    driver.wait(20_000);
    assert_eq!((driver.results(), driver.saves()), (vec![(Abandoned, Counted)], saves));
}
