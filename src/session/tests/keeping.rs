//! What is kept, and when.

use super::driver::*;
use crate::board::Level;
use crate::formats::{self, Document, FileFormat};
use crate::play::{DealRule, Game, Millis, Settings};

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
fn a_running_clock_is_saved_every_ten_seconds_and_a_paused_one_once() {
    let mut driver = Driver::playing();
    driver.wait(25_000);
    driver.run(Command::TogglePause);
    driver.wait(60_000);
    let times: Vec<_> = driver.saves().iter().map(|saved| saved.time.whole_seconds()).collect();
    assert_eq!(times, [1, 11, 21, 25]);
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
        let Some(Request::SaveSettings { after, .. }) = driver.requests.pop() else { panic!() };
        assert_eq!(*after, Settings { level: Some(level), ..settings() });
    }
}

#[test]
fn options_do_not_undo_a_move_of_the_window() {
    let mut driver = Driver::with(settings());
    driver.session.change_settings(|settings| settings.window_position = Some((5, 6)));
    driver.session.apply_options(Settings { volume: 3, ..settings() }, Level::INTERMEDIATE);
    let stored = driver.session.settings();
    assert_eq!((stored.volume, stored.window_position), (3, Some((5, 6))));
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
