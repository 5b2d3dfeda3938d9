//! Tips and warnings.

use super::driver::*;
use crate::play::{Settings, Tip};

const LANGUAGES: [&str; 4] = ["one", "two", "three", "four"];

fn warned() -> Driver {
    let warnings = LANGUAGES.map(|language| Warning::NoFont { language });
    Driver::start(Start { warnings: [warnings.clone(), warnings].concat(), ..Start::default() })
}

fn shown(driver: &Driver) -> usize {
    driver.session.notices().warnings().count()
}

#[test]
fn a_warning_shows_once_and_the_oldest_of_four_waits_its_turn() {
    let mut driver = warned();
    for count in [3, 1] {
        driver.wait(14_999);
        assert_eq!(shown(&driver), count);
        driver.wait(1);
    }
    assert_eq!(shown(&driver), 0);
}

#[test]
fn dismissing_takes_away_only_the_warnings_that_show() {
    let mut driver = warned();
    driver.run(Command::DismissNotices);
    assert!(driver.session.notices().warnings().eq([&Warning::NoFont { language: "one" }]));
}

#[test]
fn a_warning_outlasts_a_dialog_and_a_new_game() {
    let mut driver = warned();
    driver.overlay = Overlay::Dialog;
    driver.wait(60_000);
    driver.overlay = Overlay::None;
    driver.run(Command::NewGame);
    driver.wait(14_000);
    assert_eq!(shown(&driver), 3);
}

#[test]
fn a_warning_waits_while_the_window_is_minimised() {
    let mut driver = warned();
    for (hidden, time) in [(true, 60_000), (false, 14_000)] {
        driver.moment.hidden = hidden;
        driver.wait(time);
    }
    assert_eq!(shown(&driver), 3);
}

#[test]
fn each_tip_is_shown_once_and_only_if_tips_are_on() {
    let mut driver = Driver::playing();
    assert_eq!(driver.session.notices().tip(), Some(Tip::Flag));
    driver.flag_a_mine();
    assert_eq!(driver.session.notices().tip(), Some(Tip::Chord));
    driver.wait(9000);
    assert_eq!(driver.session.notices().tip(), None);

    for start in [
        Start { settings: settings(), memory: driver.session.memory().clone(), ..Start::default() },
        Start { settings: Settings { tips: false, ..settings() }, ..Start::default() },
    ] {
        let mut driver = Driver::start(start).begun();
        driver.flag_a_mine();
        assert_eq!(driver.session.notices().tip(), None);
    }
}

#[test]
fn text_that_is_no_board_leaves_the_game_as_it_was() {
    let mut driver = Driver::playing();
    driver.session.paste("2x1x1\n1H");
    assert!(driver.session.notices().warnings().eq([&Warning::CannotPaste(OpenError::Position)]));
    assert!(driver.session.question().is_none() && driver.session.current().game().in_progress());
}
