use super::driver::*;
use super::learner::Learner;
use crate::board::Cell;
use crate::play::GameId;
use crate::play::Standing;
use crate::play::history::History;
use crate::play::puzzle::PuzzleKind;
use crate::play::record::Record;

const MISTAKES: Command = Command::Puzzles(PuzzleSet::Mistakes);

/// A player who has lost by a guess far from the numbers.
fn after_a_needless_loss() -> (Learner, GameId) {
    let mut learner = Learner::new(Driver::playing());
    learner.open(*learner.driver.covered(true).last().unwrap());
    let id = learner.session().current().game().id();
    assert_eq!(learner.mistakes(), [id]);
    (learner, id)
}

#[test]
fn a_mistake_returns_turned_on_later_days_until_it_is_solved_first_time_on_two() {
    let ((mut learner, id), mut pictures) = (after_a_needless_loss(), Vec::new());
    for takes_hint in [false, true, false] {
        assert_eq!(learner.mistakes(), [id]);
        learner.run(MISTAKES);
        assert!(!pictures.contains(&learner.driver.picture()));
        pictures.push(learner.driver.picture());
        if takes_hint {
            learner.run(Command::Hint);
        }
        learner.solve_puzzle();
        assert_eq!(learner.mistakes(), []);
        learner.sleep_a_night();
    }
    assert_eq!((learner.mistakes(), learner.answers), (vec![], vec![true, false, true]));
    assert_eq!(pictures[0], Driver::playing().picture());
    let mirrored: Vec<String> = pictures[0].iter().map(|row| row.chars().rev().collect()).collect();
    assert_eq!(pictures[1], mirrored);
}

#[test]
fn with_no_safe_cell_the_task_is_to_flag_the_certain_mine() {
    let mut learner = Learner::new(Driver::on_layout(&["..*.*."]));
    learner.open(Cell::new(0, 0));
    learner.open(Cell::new(2, 0));
    let counted = Record { standing: Standing::Counted, ..learner.history.own()[0] };
    learner.history = History::default();
    learner.history.add(counted);
    assert_eq!(learner.mistakes(), [counted.id]);
    learner.run(MISTAKES);
    assert!(matches!(learner.puzzle().kind, PuzzleKind::Flag(_)));
    learner.flag(Cell::new(4, 0));
    let Topic::Refuted(Refutation { mines: Some(mines), .. }) = learner.topic() else { panic!() };
    assert!(!mines.contains(&Cell::new(4, 0)));
    learner.run(Command::TryAgain);
    learner.flag(Cell::new(2, 0));
    assert!(matches!(learner.topic(), Topic::Correct(_)));
    assert_eq!(learner.session().board().flags(), [Cell::new(2, 0)]);
}

#[test]
fn a_mistake_whose_replay_has_gone_is_passed_over_and_is_no_longer_the_next_step() {
    let (mut learner, _) = after_a_needless_loss();
    learner.replays.clear();
    learner.run(MISTAKES);
    assert!(learner.session().is_in_play());
    assert_eq!(learner.session().notices().notice(), Some(Notice::NoPuzzle));
    assert_eq!(learner.mistakes(), []);
}

#[test]
fn a_safe_cell_away_from_a_mistakes_place_earns_nothing() {
    let (mut learner, id) = after_a_needless_loss();
    learner.run(MISTAKES);
    let place = learner.puzzle().proof().unwrap().place(learner.puzzle().board.position());
    let is_elsewhere =
        |cell: &Cell| learner.puzzle().analysis.is_safe(*cell) && !place.contains(cell);
    let elsewhere = learner.driver.covered(false).into_iter().rfind(is_elsewhere).unwrap();
    learner.open(elsewhere);
    assert!(matches!(learner.topic(), Topic::Task(_, Some(cell)) if *cell == elsewhere));
    assert_eq!((learner.mistakes(), learner.answers), (vec![id], vec![]));
}
