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
    assert_eq!(driver.session.time(), Millis(5500));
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
    assert_eq!(driver.session.pause(), Some(Pause::Asked));
    driver.input(BoardInput::Press(Button::Left, mine, Modifier::None));
    driver.input(BoardInput::Release(Button::Left, mine));
    driver.wait(1000);
    assert_eq!((driver.picture(), driver.session.time()), (before, Millis(1000)));
}

#[test]
fn sleep_pauses_as_of_the_last_frame_whichever_clock_saw_it() {
    for steady in [0, 3_600_000] {
        let mut driver = Driver::playing();
        driver.wait(2000);
        driver.moment.steady.0 += steady;
        driver.moment.wall.0 += 3_600_000;
        driver.frame();
        assert_eq!(
            (driver.session.pause(), driver.session.time()),
            (Some(Pause::Asked), Millis(2000))
        );
    }
}

#[test]
fn a_dialog_does_not_stop_the_clock() {
    let mut driver = Driver::playing();
    driver.overlay = Overlay::Dialog;
    driver.wait(2000);
    assert_eq!(driver.session.time(), Millis(2000));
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
