//! A player with a disk that answers at once, for tests of lessons and of what to do next.

use std::collections::HashMap;

use super::driver::*;
use crate::board::{Action, Cell};
use crate::play::history::History;
use crate::play::lessons::{Attempt, Lesson, NextStep, Scores};
use crate::play::puzzle::{ChordStep, Puzzle, PuzzleKind};
use crate::play::summary::Summary;
use crate::play::{GameId, Replay};
use crate::solver::{Budget, best_move};

pub struct Learner {
    pub driver: Driver,
    pub history: History,
    pub replays: HashMap<GameId, Replay>,
    scores: Scores,
    /// Whether each first answer was right.
    pub answers: Vec<bool>,
}

impl Learner {
    pub fn new(driver: Driver) -> Self {
        let (history, replays, scores, answers) = Default::default();
        Self { driver, history, replays, scores, answers }
    }

    /// At the first puzzle of a lesson.
    pub fn in_lesson(lesson: Lesson) -> Self {
        let mut learner = Self::new(Driver::with(settings()));
        learner.run(Command::lesson(lesson));
        learner.run(Command::NextPuzzle);
        learner
    }

    /// Answers all that the session asks of the disk and the solver.
    pub fn settle(&mut self) {
        while !self.driver.requests.is_empty() || !self.driver.tasks.is_empty() {
            for request in std::mem::take(&mut self.driver.requests) {
                if let Some(response) = self.serve(request) {
                    self.driver.receive(response);
                }
            }
            self.driver.solve();
        }
    }

    fn serve(&mut self, request: Request) -> Option<Response> {
        let summary = |id| Summary::of(self.replays.get(&id)?, &Budget::default());
        let report = match request {
            Request::Ask(Query::History) => Report::History(Box::new(self.history.clone()), None),
            Request::Ask(Query::Scores) => Report::Scores(self.scores.clone()),
            Request::Ask(Query::Replay(id)) => Report::Replay(id, self.replays.get(&id).cloned()),
            Request::ReadSummaries => return Some(Response::Summaries(Vec::new())),
            Request::Summarise(games) => {
                let summaries = games.into_iter().map(|id| (id, summary(id)));
                return Some(Response::Summaries(summaries.collect()));
            }
            Request::Write(change) => {
                self.store(change);
                return None;
            }
            _ => return None,
        };
        Some(report.into())
    }

    fn store(&mut self, change: Change) {
        match change {
            Change::Result(record, replay) => {
                self.history.add(record);
                self.replays.extend(replay.map(|replay| (record.id, replay)));
            }
            Change::Attempt(attempt) => {
                self.scores.add(attempt);
                if let Attempt::Lesson { is_right, .. } | Attempt::Mistake { is_right, .. } =
                    attempt
                {
                    self.answers.push(is_right);
                }
            }
            _ => {}
        }
    }

    pub fn run(&mut self, command: Command) {
        self.driver.run(command);
        self.settle();
    }

    pub fn open(&mut self, cell: Cell) {
        self.driver.activate(cell);
        self.settle();
    }

    pub fn flag(&mut self, cell: Cell) {
        self.driver.input(BoardInput::CycleMark(cell));
        self.settle();
    }

    pub fn sleep_a_night(&mut self) {
        self.driver.moment.date = self.driver.moment.date.tomorrow().unwrap();
        self.driver.frame();
    }

    pub fn session(&self) -> &Session {
        &self.driver.session
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.session().puzzle().unwrap()
    }

    pub fn topic(&self) -> &Topic {
        &self.session().view().advice().unwrap().topic
    }

    pub fn mistakes(&mut self) -> Vec<GameId> {
        self.run(Command::ReadTraining);
        self.session().training().mistakes(self.session().today())
    }

    pub fn next_step(&mut self) -> NextStep {
        self.run(Command::ReadTraining);
        self.session().training().next_step(self.session().today())
    }

    /// Gives the right answer to the puzzle on the screen.
    pub fn solve_puzzle(&mut self) {
        let Puzzle { board, kind, .. } = self.puzzle().clone();
        match kind {
            PuzzleKind::Open(search) => self.open(search.proof.cell),
            PuzzleKind::Flag(proof) => self.flag(proof.cell),
            PuzzleKind::BestCell => {
                self.open(best_move(board.position(), &Budget::default()).unwrap().unwrap());
            }
            PuzzleKind::FiftyFifty(choices) => {
                self.open(choices.iter().find(|it| it.witnesses.is_empty()).unwrap().cells[0]);
            }
            PuzzleKind::Chording { .. } => {
                while !self.session().can(Command::NextPuzzle) {
                    match ChordStep::best(self.session().board()).unwrap().actions()[0] {
                        Action::Mark(cell, _) => self.flag(cell),
                        action => self.open(action.cell()),
                    }
                }
            }
        }
    }
}
