use super::driver::*;
use super::learner::Learner;
use crate::board::{Action, Cell};
use crate::play::lessons::{Lesson, NextStep};
use crate::play::puzzle::{Marking, PuzzleKind};
use crate::solver::Pattern;

const ONE_TWO: Lesson = Lesson::Pattern(Pattern::OneTwo);

fn covered_where(learner: &Learner, test: impl Fn(Option<f64>, Cell) -> bool) -> Option<Cell> {
    let (board, analysis) = (learner.session().board(), &learner.puzzle().analysis);
    board
        .size()
        .cells()
        .find(|&cell| board.can_open(cell) && test(analysis.probability(cell), cell))
}

#[test]
fn a_lucky_cell_is_wrong_and_only_the_first_answer_counts() {
    let mut learner = Learner::in_lesson(ONE_TWO);
    let safe = learner.driver.covered(false);
    let lucky = covered_where(&learner, |risk, it| risk > Some(0.0) && safe.contains(&it)).unwrap();
    learner.open(lucky);
    let Topic::Refuted(Refutation { mines: Some(mines), .. }) = learner.topic() else { panic!() };
    assert!(mines.contains(&lucky) && !learner.session().can(Command::NextPuzzle));

    learner.run(Command::TryAgain);
    learner.solve_puzzle();
    assert!(matches!(learner.topic(), Topic::Correct(_)));
    learner.run(Command::NextPuzzle);
    learner.solve_puzzle();
    learner.run(Command::NextPuzzle);
    learner.run(Command::Hint);
    learner.solve_puzzle();
    assert_eq!(learner.answers, [false, true, false]);
    assert_eq!(learner.session().training().scores().of(ONE_TWO), (1, 3));
}

#[test]
fn every_lesson_opens_with_an_example_that_scores_nothing() {
    for lesson in Lesson::all() {
        let mut learner = Learner::new(Driver::with(settings()));
        learner.run(Command::lesson(lesson));
        let panel = learner.session().view().advice_panel().unwrap();
        assert_eq!(panel.example_of, Some(lesson));
        assert!(panel.buttons.contains(&Offer::Start) && panel.advice.topic != Topic::Waiting);
        learner.run(Command::Hint);
        learner.driver.input(BoardInput::Tap(learner.driver.covered(true)[0]));
        learner.settle();
        assert_eq!(learner.session().notices().notice(), Some(Notice::OnlyAnExample));
        assert!(learner.answers.is_empty(), "{lesson:?}");
    }
}

#[test]
fn a_round_ends_on_the_next_step_and_another_round_has_other_puzzles() {
    let (mut learner, mut seen) = (Learner::in_lesson(Lesson::Pattern(Pattern::OneNumber)), vec![]);
    for (hints, expected) in [(3, Lesson::Pattern(Pattern::OneNumber)), (0, Lesson::Chording)] {
        for index in 0..10 {
            let round = learner.session().view().advice_panel().unwrap().round.unwrap();
            assert_eq!((round.number, round.length), (index + 1, 10));
            assert!(!seen.contains(&learner.driver.picture()));
            seen.push(learner.driver.picture());
            if index < hints {
                learner.run(Command::Hint);
            }
            learner.solve_puzzle();
            learner.run(Command::NextPuzzle);
        }
        let Topic::RoundOver(result) = learner.topic() else { panic!() };
        assert_eq!((result.right, result.next_step), (10 - hints, NextStep::Lesson(expected)));
        learner.run(Command::NextPuzzle);
    }
    assert_eq!(learner.session().view().advice_panel().unwrap().example_of, Some(Lesson::Chording));
}

#[test]
fn a_safe_cell_that_another_pattern_proves_earns_nothing_and_costs_nothing() {
    let (mut learner, mut looks) = (Learner::in_lesson(Lesson::Pattern(Pattern::OneOne)), 0);
    for _ in 0..9 {
        let (board, puzzle) = (learner.session().board(), learner.puzzle());
        let is_elsewhere = |_, cell| {
            let marking = puzzle.mark(Action::Reveal(cell), board);
            matches!(marking, Marking::Elsewhere(_))
        };
        if let Some(cell) = covered_where(&learner, is_elsewhere) {
            assert!(puzzle.analysis.is_safe(cell));
            learner.open(cell);
            assert!(matches!(learner.topic(), Topic::Task(_, Some(it)) if *it == cell));
            looks += 1;
        }
        learner.solve_puzzle();
        learner.run(Command::NextPuzzle);
    }
    assert!(looks > 0);
    assert_eq!(learner.answers, [true; 9]);
}

#[test]
fn a_game_waits_untouched_behind_puzzles_and_their_hints() {
    let mut learner = Learner::new(Driver::playing());
    let (picture, standing) = (learner.driver.picture(), learner.driver.standing());
    learner.run(Command::lesson(ONE_TWO));
    learner.run(Command::NextPuzzle);
    let driver = &mut learner.driver;
    driver.flag_a_mine();
    driver.run(Command::Hint);
    driver.wait(9000);
    driver.lose();
    driver.run(Command::BackToGame);
    assert_eq!(
        (driver.picture(), driver.standing(), driver.session.view().time().0),
        (picture, standing, 0)
    );
    assert_eq!((driver.session.view().pause, driver.results()), (Some(Pause::Asked), vec![]));
}

#[test]
fn opening_a_sure_mine_brings_its_proof() {
    let mut learner = Learner::in_lesson(ONE_TWO);
    let mine = learner.puzzle().proof().unwrap().key_step().mines[0];
    learner.open(mine);
    assert!(matches!(learner.topic(), Topic::SureMine(_, Some(proof)) if proof.cell == mine));
    assert!(learner.session().can(Command::TryAgain) && learner.answers == [false]);
}

#[test]
fn left_clicks_alone_run_out_on_a_chording_board_and_another_try_starts_afresh() {
    let mut learner = Learner::in_lesson(Lesson::Chording);
    let (PuzzleKind::Chording { limit, .. }, fresh) =
        (learner.puzzle().kind.clone(), learner.driver.picture())
    else {
        panic!()
    };
    (0..limit).for_each(|_| learner.open(learner.driver.covered(false)[0]));
    assert_eq!(learner.topic(), &Topic::ChordingOver(ChordingResult::OutOfClicks { limit }));
    learner.run(Command::TryAgain);
    assert_eq!(learner.driver.picture(), fresh);
    learner.solve_puzzle();
    assert!(matches!(learner.topic(), Topic::ChordingOver(ChordingResult::Cleared { .. })));
    assert_eq!(learner.answers, [false]);
}
