//! What stops the clock.

use super::driver::*;
use crate::play::{Button, Millis, Modifier, Point, Settings};

#[test]
fn minimising_stops_the_clock_until_the_window_is_restored() {
    let mut driver = Driver::playing();
    for (hidden, time) in [(false, 3400), (true, 100_000), (false, 2100)] {
        driver.moment.hidden = hidden;
        driver.frame();
        driver.wait(time);
    }
    assert_eq!(driver.session.view().time(), Millis(5500));
}

#[test]
fn a_pause_outlasts_minimising_and_the_click_that_ends_it_opens_nothing() {
    let mut driver = Driver::playing();
    let (before, mine) = (driver.picture(), Point::centre_of(driver.covered(true)[0]));
    driver.run(Command::TogglePause);
    for hidden in [true, false] {
        driver.moment.hidden = hidden;
        driver.wait(9000);
    }
    driver.input(BoardInput::Press(Button::Left, Point { x: -1, y: 0 }, Modifier::None));
    assert_eq!(driver.session.view().pause, Some(Pause::Asked));
    driver.input(BoardInput::Press(Button::Left, mine, Modifier::None));
    driver.input(BoardInput::Release(Button::Left, mine));
    driver.wait(1000);
    assert_eq!((driver.picture(), driver.session.view().time()), (before, Millis(1000)));
}

#[test]
fn only_sleep_pauses_and_the_time_before_it_counts() {
    // A stall, a sleep, and a wall clock that is set back.
    for (steady, wall, pause) in
        [(10_700, 10_700, None), (700, 3_600_000, Some(Pause::Asked)), (700, -3_600_000, None)]
    {
        let mut driver = Driver::playing();
        driver.wait(2000);
        driver.moment.steady.0 += steady;
        driver.moment.wall.0 = driver.moment.wall.0.saturating_add_signed(wall);
        driver.frame();
        assert_eq!(
            (driver.session.view().pause, driver.session.view().time()),
            (pause, Millis(2000 + steady))
        );
    }
}

#[test]
fn input_counts_from_its_arrival_but_never_before_earlier_input_or_the_last_frame() {
    let mut driver = Driver::playing();
    driver.wait(1000);
    driver.moment.steady = Millis(1016);
    driver.session.tick(driver.moment);
    for (arrival, mine) in [990, 1005, 1003, 2000].into_iter().zip(driver.covered(true)) {
        driver.session.input_arrived_at(Millis(arrival));
        driver.session.input(BoardInput::CycleMark(mine));
    }
    let events = driver.session.current().game().replay().unwrap().events;
    assert_eq!(events.iter().map(|it| it.at.0).collect::<Vec<_>>(), [0, 1000, 1005, 1005, 1016]);
}

#[test]
fn a_dialog_does_not_stop_the_clock() {
    let mut driver = Driver::playing();
    driver.overlay = Overlay::Dialog;
    driver.wait(2000);
    assert_eq!(driver.session.view().time(), Millis(2000));
}

#[test]
fn a_frame_is_wanted_only_when_the_clock_will_change() {
    for (clock_hundredths, wait) in [(false, 700), (true, 20)] {
        let mut driver = Driver::with(Settings { clock_hundredths, tips: false, ..settings() });
        assert_eq!(driver.session.next_change(), None);
        driver = driver.begun();
        driver.wait(1300);
        assert_eq!(driver.session.next_change(), Some(Millis(wait)));
    }
}
