//! Stands in for the window: it notes what a session sends, and solves its tasks when told to.

pub(crate) use crate::board::testing::{RING, STRIP};
pub use crate::storage::{Change, Query, Report};
use jiff::civil::Date;

use crate::board::{Cell, Level, testing};
use crate::play::record::{Ending, Record};
use crate::play::{Millis, SavedGame, Settings, Standing};
use crate::session::task::Task;
pub use crate::session::*;
use crate::solver::Budget;

pub const TODAY: Date = Date::constant(2026, 12, 25);

pub struct Driver {
    pub session: Session,
    pub moment: Moment,
    pub overlay: Overlay,
    pub effects: Vec<Effect>,
    /// All but the tasks.
    pub requests: Vec<Request>,
    pub tasks: Vec<(Tag, Task)>,
}

/// A player who has chosen Intermediate, which no first click wins.
pub fn settings() -> Settings {
    Settings { level: Some(Level::INTERMEDIATE), ..Settings::default() }
}

impl Driver {
    pub fn start(start: Start) -> Self {
        let mut driver = Self {
            session: Session::new(start),
            moment: Moment { wall: Millis(1_798_200_000_000), date: TODAY, ..Moment::default() },
            overlay: Overlay::None,
            effects: Vec::new(),
            requests: Vec::new(),
            tasks: Vec::new(),
        };
        driver.frame();
        driver
    }

    pub fn with(settings: Settings) -> Self {
        Self::start(Start { settings, ..Start::default() })
    }

    pub fn on_layout(rows: &[&str]) -> Self {
        let file = Some(GameFile::Layout(testing::layout(rows), None));
        Self::start(Start { settings: settings(), file, ..Start::default() })
    }

    /// A counted game after its first reveal.
    pub fn playing() -> Self {
        Self::with(settings()).begun()
    }

    pub fn begun(mut self) -> Self {
        self.activate(Cell::new(4, 4));
        assert!(self.session.current().game().in_progress());
        self
    }

    pub fn frame(&mut self) {
        self.session.tick(self.moment);
        self.session.update(self.overlay);
        let (effects, requests) = self.session.take_output();
        self.effects.extend(effects);
        for request in requests {
            match request {
                Request::Solve(tag, task) => self.tasks.push((tag, task)),
                request => self.requests.push(request),
            }
        }
    }

    /// Lets time pass with a frame each second, as a running clock brings.
    pub fn wait(&mut self, mut milliseconds: u64) {
        while milliseconds > 0 {
            let step = Millis(milliseconds.min(1000));
            self.moment.steady = self.moment.steady + step;
            self.moment.wall = self.moment.wall + step;
            milliseconds -= step.0;
            self.frame();
        }
    }

    pub fn run(&mut self, command: Command) {
        self.session.run(command);
        self.frame();
    }

    pub fn answer(&mut self, answer: Answer) {
        assert!(self.session.question().is_some(), "nothing was asked");
        self.session.answer(answer);
        self.frame();
    }

    pub fn receive(&mut self, response: impl Into<Response>) {
        self.session.receive(response.into());
        self.frame();
    }

    /// Opens a file, in a folder that has no history.
    pub fn open(&mut self, file: GameFile) {
        self.receive(Response::FileRead("file".into(), Ok(file)));
        self.receive(Report::History(Box::default(), None));
    }

    pub fn input(&mut self, input: BoardInput) {
        self.session.input(input);
        self.frame();
    }

    pub fn activate(&mut self, cell: Cell) {
        self.input(BoardInput::Activate(cell));
    }

    pub fn solve(&mut self) {
        self.solve_within(&Budget::default());
    }

    /// Answers every task that has been set so far, wanted or not.
    pub fn solve_within(&mut self, budget: &Budget) {
        for (tag, task) in std::mem::take(&mut self.tasks) {
            self.receive(Response::Solved(tag, task.solve(budget)));
        }
    }

    pub fn covered(&self, mines: bool) -> Vec<Cell> {
        testing::covered(self.session.board(), mines)
    }

    pub fn flag_a_mine(&mut self) {
        self.input(BoardInput::CycleMark(self.covered(true)[0]));
    }

    pub fn win(&mut self) {
        self.covered(false).into_iter().for_each(|cell| self.activate(cell));
    }

    pub fn lose(&mut self) {
        self.activate(self.covered(true)[0]);
    }

    pub fn picture(&self) -> Vec<String> {
        testing::picture(self.session.board())
    }

    pub fn standing(&self) -> Standing {
        self.session.current().game().standing()
    }

    pub fn records(&self) -> Vec<Record> {
        let record = |request: &Request| match request {
            Request::Write(Change::Result(record, _)) => Some(*record),
            _ => None,
        };
        self.requests.iter().filter_map(record).collect()
    }

    pub fn results(&self) -> Vec<(Ending, Standing)> {
        self.records().iter().map(|record| (record.ending, record.standing)).collect()
    }

    pub fn saves(&self) -> Vec<SavedGame> {
        let save = |request: &Request| match request {
            Request::Write(Change::Save(game)) => Some(game.clone()),
            _ => None,
        };
        self.requests.iter().filter_map(save).collect()
    }

    pub fn has_exited(&self) -> bool {
        self.effects.contains(&Effect::Exit)
    }
}

/// A counted game, paused after seven seconds.
pub fn saved_game() -> SavedGame {
    let mut driver = Driver::playing();
    driver.wait(7000);
    driver.run(Command::TogglePause);
    driver.saves().pop().unwrap()
}

pub fn offered(settings: Settings) -> Driver {
    let mut driver = Driver::with(settings);
    driver.receive(Report::SavedGame(Some(saved_game())));
    driver
}
