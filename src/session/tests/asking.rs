//! What is asked, and what each answer does.

use super::driver::*;
use crate::board::Level;
use crate::play::Standing::Counted;
use crate::play::record::Ending::Abandoned;
use crate::play::{Button, Millis, Modifier, Point, Settings};

#[test]
fn only_a_newcomer_is_asked_for_a_level() {
    for (settings, question) in
        [(Settings::default(), Some(Question::FirstLevel)), (settings(), None)]
    {
        let mut driver = Driver::with(settings);
        driver.receive(Report::SavedGame(None));
        assert_eq!(driver.session.question(), question.as_ref());
    }
}

#[test]
fn a_saved_game_is_looked_for_unless_a_board_was_named() {
    let looks =
        |driver: Driver| matches!(driver.requests[..], [Request::Ask(Query::SavedGame(None))]);
    assert!(looks(Driver::with(settings())));
    assert!(!looks(Driver::on_layout(RING)));
    assert!(!looks(Driver::start(Start { level: Some(Level::EXPERT), ..Start::default() })));
}

#[test]
fn a_game_in_progress_is_given_up_only_on_a_yes() {
    for answer in [Answer::Yes, Answer::No, Answer::Cancel] {
        let mut driver = Driver::playing();
        driver.run(Command::Level(Level::EXPERT));
        driver.answer(answer);
        let (level, results) = match answer {
            Answer::Yes => (Level::EXPERT, vec![(Abandoned, Counted)]),
            _ => (Level::INTERMEDIATE, vec![]),
        };
        assert_eq!((driver.session.board().size(), driver.results()), (level.size(), results));
        assert_eq!(driver.session.settings().level, Some(level));
    }
}

#[test]
fn a_pasted_board_asks_as_a_new_game_does() {
    let mut driver = Driver::playing();
    driver.session.paste("..*");
    driver.receive(Report::History(Box::default(), None));
    driver.answer(Answer::Yes);
    assert_eq!((driver.picture(), driver.results().len()), (vec!["HHH".to_owned()], 1));
}

#[test]
fn a_question_takes_the_held_button_and_all_input_from_the_board() {
    let mut driver = Driver::playing();
    let (before, mine) = (driver.picture(), driver.covered(true)[0]);
    driver.input(BoardInput::Press(Button::Left, Point::centre_of(mine), Modifier::None));
    driver.session.paste("..*");
    driver.receive(Report::History(Box::default(), None));
    driver.activate(mine);
    driver.answer(Answer::Cancel);
    driver.input(BoardInput::Release(Button::Left, Point::centre_of(mine)));
    assert_eq!(driver.picture(), before);
}

#[test]
fn each_of_three_questions_can_be_stopped() {
    let mut driver = offered(settings());
    driver.session.stop_asking();
    driver.answer(Answer::Yes);
    for command in [Command::NewGame, Command::Exit] {
        driver.run(command);
        driver.session.stop_asking();
        driver.answer(Answer::Cancel);
    }

    let mut driver = offered(driver.session.settings().clone());
    assert!(driver.session.current().game().clock_is_running());
    driver.run(Command::NewGame);
    driver = driver.begun();
    driver.run(Command::Exit);
    assert!(!driver.effects.contains(&Effect::Asked));
    assert_eq!(driver.results(), [(Abandoned, Counted)]);
}

#[test]
fn a_saved_game_resumes_only_with_continue() {
    let mut driver = offered(settings());
    driver.wait(30_000);
    assert_eq!(driver.session.view().pause, Some(Pause::Offered));
    driver.answer(Answer::Yes);
    driver.wait(2000);
    assert_eq!(driver.session.view().time(), Millis(9000));
}

#[test]
fn giving_up_a_saved_game_is_a_loss_and_deals_its_level() {
    let mut driver = offered(Settings::default());
    driver.answer(Answer::No);
    assert_eq!(driver.results(), [(Abandoned, Counted)]);
    assert_eq!(driver.session.board().size(), Level::INTERMEDIATE.size());
    assert_eq!(driver.session.question(), Some(&Question::FirstLevel));
}

#[test]
fn restarting_a_game_in_progress_asks_once() {
    for (command, yes) in [(Command::Restart, Answer::Yes), (Command::NewGame, Answer::Restart)] {
        let mut driver = Driver::playing();
        let layout = driver.session.board().layout().cloned();
        driver.run(command);
        driver.answer(Answer::No);
        assert_eq!(driver.results(), []);
        driver.run(command);
        driver.answer(yes);
        assert_eq!(
            (driver.results(), driver.session.question()),
            (vec![(Abandoned, Counted)], None)
        );
        assert_eq!(driver.session.board().layout(), layout.as_ref());
    }
}
