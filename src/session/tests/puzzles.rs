use super::driver::*;
use crate::board::{Cell, Status};
use crate::play::history::History;
use crate::play::puzzle::{Attempt, Loss, Puzzle, Source};
use crate::play::record::Record;
use crate::play::review::Verdict;
use crate::play::{GameId, Replay, Standing};
use crate::solver::{Budget, Pattern};

const ONE_TWO: Command = Command::Puzzles(PuzzleSet::Pattern(Pattern::OneTwo));

impl Driver {
    fn puzzle(&self) -> &Puzzle {
        self.session.puzzle().unwrap()
    }

    fn run_and_solve(&mut self, command: Command) {
        self.run(command);
        self.solve();
    }

    fn topic(&self) -> &Topic {
        &self.session.view().advice().unwrap().topic
    }

    fn refuting_mines(&self) -> &[Cell] {
        let Topic::Refuted(refutation) = self.topic() else { panic!("{:?}", self.topic()) };
        refutation.mines.as_ref().unwrap()
    }

    fn attempts(&self) -> Vec<bool> {
        let attempt = |request: &Request| match request {
            Request::Write(Change::Attempt(Attempt { is_right, .. })) => Some(*is_right),
            _ => None,
        };
        self.requests.iter().filter_map(attempt).collect()
    }

    /// Loses on `cell`, and has that judged as the window would.
    fn lose_and_judge(&mut self, cell: Cell) -> (GameId, Replay) {
        self.activate(cell);
        let (record, mut history) = (self.records()[0], History::default());
        let replay = self.session.current().game().replay().unwrap();
        history.add(Record { standing: Standing::Counted, ..record });
        self.run(Command::ReadTraining);
        self.receive(Report::History(Box::new(history), None));
        assert!(self.session.training().is_judging());
        let loss = Loss::of(&Verdict::of_loss(&replay, &Budget::default()).unwrap());
        self.receive(Response::Losses(vec![(record.id, loss)]));
        (record.id, replay)
    }

    fn bring(&mut self, command: Command, (id, replay): &(GameId, Replay)) {
        self.run(command);
        self.receive(Report::Replay(*id, Some(replay.clone())));
        self.solve();
    }
}

#[test]
fn a_lucky_cell_is_wrong_and_only_the_first_answer_counts() {
    let mut driver = Driver::with(settings());
    driver.run_and_solve(ONE_TWO);
    let lucky = driver.covered(false).into_iter().find(|&it| !driver.puzzle().analysis.is_safe(it));
    driver.activate(lucky.unwrap());
    driver.solve();
    assert!(driver.refuting_mines().contains(&lucky.unwrap()));
    assert!(!driver.session.can(Command::NextPuzzle));

    driver.run(Command::TryAgain);
    driver.activate(driver.puzzle().proof.cell);
    assert!(matches!(driver.topic(), Topic::Correct(_)));
    driver.run_and_solve(Command::NextPuzzle);
    driver.activate(driver.puzzle().proof.cell);
    driver.run_and_solve(Command::NextPuzzle);
    driver.run(Command::Hint);
    driver.activate(driver.puzzle().proof.cell);
    assert_eq!(driver.attempts(), [false, true, false]);
    assert_eq!(driver.session.training().scores().of(Pattern::OneTwo), (1, 3));
}

#[test]
fn later_puzzles_need_mines_taken_away_and_rounds_never_run_out() {
    let mut driver = Driver::with(settings());
    driver.run_and_solve(ONE_TWO);
    for index in 0..12 {
        let is_reduced = !driver.puzzle().proof.key_step().known_mines().is_empty();
        assert_eq!(is_reduced, index >= 4);
        let round = driver.session.view().advice_panel().unwrap().round.unwrap();
        assert_eq!((round.number, round.length), (index % 10 + 1, 10));
        driver.activate(driver.puzzle().proof.cell);
        driver.run_and_solve(Command::NextPuzzle);
    }
}

#[test]
fn a_game_waits_untouched_behind_puzzles_and_their_hints() {
    let mut driver = Driver::playing();
    let (picture, standing) = (driver.picture(), driver.standing());
    driver.run_and_solve(ONE_TWO);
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
fn a_mistake_comes_back_until_it_is_solved_first_time() {
    let mut driver = Driver::playing();
    let before = driver.session.board().position().clone();
    let game = driver.lose_and_judge(*driver.covered(true).last().unwrap());
    assert_eq!(driver.session.training().mistakes(), [game.0]);

    driver.bring(Command::Puzzles(PuzzleSet::Mistakes), &game);
    assert_eq!(driver.session.board().position(), &before);
    driver.run(Command::Hint);
    driver.activate(driver.puzzle().proof.cell);
    driver.bring(Command::NextPuzzle, &game);
    driver.activate(driver.puzzle().proof.cell);
    assert_eq!(
        (driver.attempts(), driver.session.training().mistakes()),
        (vec![false, true], vec![])
    );
    let solved = Attempt { source: Source::Mistake(game.0), is_right: true };
    assert!(
        matches!(driver.requests.last(), Some(Request::Write(Change::Attempt(it))) if *it == solved)
    );
}

#[test]
fn with_no_safe_cell_the_task_is_to_flag_the_certain_mine() {
    let mut driver = Driver::on_layout(&["..*.*."]);
    driver.activate(Cell::new(0, 0));
    let game = driver.lose_and_judge(Cell::new(2, 0));
    driver.bring(Command::Puzzles(PuzzleSet::Mistakes), &game);
    assert_eq!(
        (driver.puzzle().wants_flag(), driver.session.board().status()),
        (true, Status::Playing)
    );
    driver.input(BoardInput::CycleMark(Cell::new(4, 0)));
    driver.solve();
    assert!(!driver.refuting_mines().contains(&Cell::new(4, 0)));
    driver.run(Command::TryAgain);
    driver.input(BoardInput::CycleMark(Cell::new(2, 0)));
    assert!(matches!(driver.topic(), Topic::Correct(_)));
}

#[test]
fn a_mistake_whose_replay_has_gone_is_passed_over() {
    let mut driver = Driver::playing();
    let (id, _) = driver.lose_and_judge(driver.covered(true)[0]);
    driver.run(Command::Puzzles(PuzzleSet::Mistakes));
    driver.receive(Report::Replay(id, None));
    assert!(driver.session.is_in_play());
    assert_eq!(driver.session.notices().notice(), Some(Notice::NoPuzzle));
}

#[test]
fn opening_a_sure_mine_brings_its_proof() {
    let mut driver = Driver::with(settings());
    driver.run_and_solve(ONE_TWO);
    let mine = driver.puzzle().proof.key_step().mines[0];
    driver.activate(mine);
    driver.solve();
    assert!(matches!(driver.topic(), Topic::SureMine(_, Some(proof)) if proof.cell == mine));
    assert!(driver.session.can(Command::TryAgain) && driver.attempts() == [false]);
}

#[test]
fn a_safe_cell_away_from_a_mistakes_place_earns_nothing() {
    let mut driver = Driver::playing();
    let game = driver.lose_and_judge(*driver.covered(true).last().unwrap());
    driver.bring(Command::Puzzles(PuzzleSet::Mistakes), &game);
    let place = driver.puzzle().proof.place();
    let is_elsewhere =
        |cell: &Cell| driver.puzzle().analysis.is_safe(*cell) && !place.contains(cell);
    let elsewhere = driver.covered(false).into_iter().rfind(is_elsewhere).unwrap();
    driver.activate(elsewhere);
    assert!(matches!(driver.topic(), Topic::Task(_, Some(cell)) if *cell == elsewhere));
    assert_eq!((driver.attempts(), driver.session.training().mistakes()), (vec![], vec![game.0]));
}
