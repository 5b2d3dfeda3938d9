use super::driver::*;
use crate::board::{Cell, Status};
use crate::formats::{FileFormat, challenge_code};
use crate::play::record::Source;
use crate::play::selection::Purpose;
use crate::play::{Button, Challenge, Millis, Modifier, Point, Standing};

/// From a win in seven seconds that began at 4,4.
fn challenge() -> Challenge {
    let mut sender = Driver::playing();
    sender.wait(7000);
    sender.win();
    sender.run(Command::CopyChallenge);
    let Some(Effect::CopyChallenge { challenge, .. }) = sender.effects.pop() else {
        panic!("nothing was copied")
    };
    challenge
}

#[test]
fn any_first_click_opens_the_start_and_the_game_is_saved_and_exported_but_not_counted() {
    let challenge = challenge();
    assert_eq!(
        (challenge.terms.start, challenge.terms.time_to_beat),
        (Cell::new(4, 4), Some(Millis(7000)))
    );
    for button in [Button::Left, Button::Right, Button::Middle] {
        let mut friend = Driver::with(settings());
        friend.session.paste(&challenge_code(&challenge));
        assert_eq!(friend.session.view().start, Some(Cell::new(4, 4)));
        let on_a_mine = Point::centre_of(friend.covered(true)[0]);
        friend.input(BoardInput::Press(button, on_a_mine, Modifier::None));
        friend.input(BoardInput::Release(button, on_a_mine));
        assert_eq!(
            friend.session.board().position().number(Cell::new(4, 4)),
            Some(0),
            "{button:?}"
        );
        friend.wait(2000);

        let mut later = Driver::with(settings());
        later.receive(Report::SavedGame(friend.saves().pop()));
        later.answer(Answer::Yes);
        later.win();
        assert_eq!(later.session.current().game().challenge(), Some(challenge.terms));
        assert_eq!(
            (later.records()[0].source, Purpose::Statistics.covers(&later.records()[0])),
            (Source::Challenge, false)
        );
        later.run(Command::Export(FileFormat::Evf));
        assert!(matches!(later.requests.last(), Some(Request::Export { .. })));
    }
}

#[test]
fn restart_marks_the_start_but_leaves_the_first_click_free() {
    let mut driver = Driver::playing();
    driver.lose();
    driver.run(Command::Restart);
    assert_eq!(driver.session.view().start, Some(Cell::new(4, 4)));
    driver.lose();
    assert_eq!(driver.session.board().status(), Status::Lost);
}

#[test]
fn todays_board_is_the_same_for_two_players_and_a_restart_of_it_is_practice() {
    let [mut one, other] = [1, 2].map(|entropy| {
        let mut driver = Driver::start(Start { settings: settings(), entropy, ..Start::default() });
        driver.run(Command::Daily);
        driver.begun()
    });
    assert_eq!(one.session.board(), other.session.board());
    one.lose();
    one.run(Command::Restart);
    assert_eq!(
        (one.records()[0].source, one.standing()),
        (Source::Daily(TODAY), Standing::Practice)
    );
}

#[test]
fn a_code_holds_no_time_that_was_made_in_practice() {
    let mut driver = Driver::playing();
    driver.lose();
    driver.run(Command::TakeBack);
    driver.win();
    driver.run(Command::Review);
    driver.run(Command::CopyChallenge);
    let Some(Effect::CopyChallenge { challenge, facts, .. }) = driver.effects.pop() else {
        panic!("nothing was copied")
    };
    assert_eq!((challenge.terms.time_to_beat, facts.standing), (None, Standing::Practice));
}
