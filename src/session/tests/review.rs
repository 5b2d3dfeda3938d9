//! The review mode, and the game that waits behind it.

use super::driver::*;
use crate::board::Cell;
use crate::play::Standing::{Counted, Practice};
use crate::play::record::Ending::Abandoned;
use crate::play::{GameId, Millis, Replay};

/// Three moves, two seconds apart. The last loses.
fn lost_ring() -> Replay {
    let mut driver = Driver::on_layout(RING);
    for (x, y) in [(0, 0), (1, 0), (1, 1)] {
        driver.activate(Cell::new(x, y));
        driver.wait(2000);
    }
    driver.session.current().game().replay().unwrap()
}

fn reviewing() -> Driver {
    let mut driver = Driver::playing();
    driver.run(Command::ReviewPastGame(GameId(0)));
    driver.receive(Report::Replay(GameId(0), Some(lost_ring())));
    driver
}

#[test]
fn the_game_in_progress_waits_untouched_until_the_player_resumes_it() {
    let mut driver = reviewing();
    for hidden in [true, false] {
        driver.moment.hidden = hidden;
        driver.wait(5000);
    }
    driver.activate(Cell::new(0, 0));
    for command in [Command::Restart, Command::TogglePause, Command::BackToGame] {
        driver.run(command);
    }
    assert_eq!(driver.picture(), Driver::playing().picture());
    assert_eq!(
        (driver.session.view().pause, driver.session.view().time()),
        (Some(Pause::Asked), Millis::ZERO)
    );
}

#[test]
fn playback_keeps_its_speed_and_stops_at_the_end() {
    let mut driver = reviewing();
    driver.run(Command::Playback(ReviewControl::Faster));
    (0..10).for_each(|_| driver.wait(100));
    assert_eq!((driver.session.view().time(), driver.picture()[0].as_str()), (Millis(2000), "11H"));
    (0..20).for_each(|_| driver.wait(100));
    assert!(!driver.session.view().review().unwrap().is_playing());
    assert!(!driver.session.can(Command::PlayOn));
}

#[test]
fn next_mark_goes_round_the_marks() {
    let mut driver = reviewing();
    driver.solve();
    driver.run(Command::Playback(ReviewControl::ToStart));
    let cells = [(); 3].map(|()| {
        driver.run(Command::Playback(ReviewControl::NextMark));
        driver.session.view().review().unwrap().current_guess().unwrap().cell
    });
    assert_eq!(cells, [Cell::new(1, 0), Cell::new(1, 1), Cell::new(1, 0)]);
}

#[test]
fn help_in_a_review_costs_the_waiting_game_nothing() {
    let mut driver = reviewing();
    driver.run(Command::Playback(ReviewControl::Forward));
    driver.run(Command::Hint);
    driver.run(Command::ToggleProbabilities);
    driver.solve();
    assert!(driver.session.view().probabilities.analysis().is_some());
    assert!(driver.session.view().advice().unwrap().proof().is_some());
    driver.run(Command::BackToGame);
    assert!(
        driver.session.view().probabilities.analysis().is_none() && driver.standing() == Counted
    );
}

#[test]
fn probabilities_that_come_just_as_the_review_closes_cost_nothing_either() {
    let mut driver = reviewing();
    driver.run(Command::ToggleProbabilities);
    driver.tasks.remove(0);
    driver.session.run(Command::BackToGame);
    driver.solve();
    assert_eq!(driver.standing(), Counted);
}

#[test]
fn playing_on_asks_about_the_waiting_game_and_is_practice() {
    let mut driver = reviewing();
    driver.run(Command::Playback(ReviewControl::Seek(Millis(2000))));
    driver.run(Command::PlayOn);
    driver.answer(Answer::Yes);
    driver.activate(Cell::new(2, 2));
    assert_eq!(driver.picture(), ["11H", "HHH", "HH1"]);
    assert_eq!((driver.results(), driver.standing()), (vec![(Abandoned, Counted)], Practice));
}

#[test]
fn mistakes_have_no_figure_until_they_are_known() {
    let counts = |driver: &Driver| driver.session.view().review().unwrap().move_counts();
    let (mut solved, mut too_complex) = (reviewing(), reviewing());
    assert_eq!(counts(&solved), None);
    solved.solve();
    too_complex.solve_within(&crate::solver::Budget::steps(0));
    assert_eq!((counts(&solved).map(|it| it.mistakes), counts(&too_complex)), (Some(2), None));
}
