//! What is kept, and when.

use super::driver::*;
use crate::board::Level;
use crate::formats::{self, Document, FileFormat};
use crate::play::{DealRule, Game, Millis, Settings, Standing};

#[test]
fn quick_moves_share_one_save_a_quarter_of_a_second_after_the_first() {
    let mut driver = Driver::playing();
    driver.wait(249);
    driver.flag_a_mine();
    assert_eq!((driver.saves(), driver.session.next_change()), (vec![], Some(Millis(1))));
    driver.wait(1);
    let [saved] = &driver.saves()[..] else { panic!("two moves, one save") };
    assert_eq!(Game::restore(saved.clone()).board(), driver.session.board());
}

#[test]
fn a_running_clock_is_saved_every_second_and_a_paused_one_once() {
    let mut driver = Driver::playing();
    driver.wait(4000);
    driver.run(Command::TogglePause);
    driver.wait(60_000);
    let times: Vec<_> = driver.saves().iter().map(|saved| saved.time.whole_seconds()).collect();
    assert_eq!(times, [1, 2, 3, 4, 4]);
}

#[test]
fn a_game_that_has_ended_is_not_saved() {
    let mut driver = Driver::playing();
    driver.lose();
    driver.wait(20_000);
    assert_eq!((driver.saves(), driver.session.next_change()), (vec![], None));
}

#[test]
fn what_the_command_line_chose_is_not_stored_and_what_the_player_chooses_is() {
    let (level, rule) = (Some(Level::EXPERT), Some(DealRule::NoGuess));
    let mut driver = Driver::start(Start { settings: settings(), level, rule, ..Start::default() });
    driver.run(Command::NewGame);
    assert!(driver.requests.is_empty());

    for level in [Level::EXPERT, Level::BEGINNER] {
        driver.run(Command::Level(level));
        let Some(Request::Write(Change::Settings(update))) = driver.requests.pop() else {
            panic!()
        };
        assert_eq!(update.running, Settings { level: Some(level), ..settings() });
    }
}

#[test]
fn tips_and_the_first_hint_change_no_setting() {
    let mut driver = Driver::playing();
    driver.flag_a_mine();
    driver.run(Command::Hint);
    driver.answer(Answer::Yes);
    assert!(!driver.requests.iter().any(|it| matches!(it, Request::Write(Change::Settings(_)))));
    let stored = driver.requests.iter().rev().find_map(|request| match request {
        Request::Write(Change::Memory(memory)) => Some(memory.tips_shown.len()),
        _ => None,
    });
    assert_eq!(stored, Some(2));
}

#[test]
fn an_export_holds_the_game_and_is_named_by_the_date() {
    let mut driver = Driver::on_layout(STRIP);
    driver.win();
    driver.run(Command::Export(FileFormat::Ron));
    let Some(Request::Export { name, bytes, .. }) = driver.requests.last() else { panic!() };
    assert_eq!(name, "minesweeper-2026-12-25.ron");
    let replay = driver.session.current().game().replay().unwrap();
    assert_eq!(formats::read(bytes, None), Ok(Document::Replay(replay)));
}

#[test]
fn an_export_says_that_the_game_was_practice_also_from_its_review() {
    let mut driver = Driver::on_layout(STRIP);
    driver.win();
    for then in [Command::Review, Command::BackToGame] {
        driver.run(Command::Export(FileFormat::Evf));
        let Some(Request::Export { bytes, .. }) = driver.requests.pop() else { panic!() };
        let (_, details) = formats::read_with_details(&bytes, None).unwrap();
        assert_eq!(details.facts.standing, Standing::Practice);
        driver.run(then);
    }
}
