//! Random play in one or two windows, against a model of what should count.

mod model;
mod window;

use std::collections::BTreeSet;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use jiff::ToSpan;
use jiff::civil::Date;
use model::{Ending, Model, Origin};
use tempfile::TempDir;
use window::Window;

use super::driver::{self, Answer, Command, GameFile, Question, Response, TODAY};
use crate::board::{Cell, Layout, Level, Random, Status, WinRule};
use crate::formats::{FileFormat, challenge_code, layout_text};
use crate::play::history::History;
use crate::play::progress::Progress;
use crate::play::record::Record;
use crate::play::selection::Purpose;
use crate::play::testing::BEGINNER;
use crate::play::{Challenge, Replay, Standing, daily};
use crate::storage::{self, Folders};

const DAYS: i64 = 6;

struct World {
    folder: TempDir,
    random: Random,
    model: Model,
    windows: Vec<Window>,
    /// For each window, how its board came to be there, and the day whose board it then was.
    origins: Vec<(Origin, Option<i64>)>,
    /// Every board so far, and each day's.
    boards: Vec<Layout>,
    /// What has come about, to show that the steps reach every case.
    cases: BTreeSet<&'static str>,
}

fn date(day: i64) -> Date {
    TODAY + day.days()
}

fn folders(folder: &Path) -> Folders {
    Folders::locate(Some(folder.to_owned()))
}

fn history(folder: &Path) -> History {
    let (history, problems) = storage::read_history(&folders(folder)).unwrap();
    assert_eq!(problems, []);
    history
}

fn import(folder: &Path, path: PathBuf) -> storage::ImportReport {
    storage::import(&folders(folder), &[path], |_| ControlFlow::Continue(())).unwrap()
}

impl World {
    fn new(seed: u64) -> Self {
        let boards: Vec<_> =
            (0..DAYS).map(|day| daily::board(Level::BEGINNER, date(day)).layout).collect();
        let mut model = Model::default();
        model.daily_boards = boards.iter().map(layout_text).zip(0..).collect();
        let (folder, mut random) = (TempDir::new().unwrap(), Random::new(seed));
        let open = |_| Window::open(&folders(folder.path()), TODAY, random.next(), false);
        let windows: Vec<_> = (0..1 + seed % 2).map(open).collect();
        let origins = vec![(Origin::Dealt, None); windows.len()];
        Self { folder, random, model, windows, origins, boards, cases: BTreeSet::new() }
    }

    fn step(&mut self) {
        let at = self.random.below(self.windows.len());
        match self.random.below(26) {
            0..4 => self.play(at, None),
            4..9 => self.play(at, Some(true)),
            9..11 => self.play(at, Some(false)),
            11 => self.hint(at),
            12..15 => self.ask_for(at, Origin::Dealt, |it| it.run(Command::NewGame)),
            15 => self.ask_for(at, Origin::Chosen, |it| it.run(Command::Restart)),
            16 => self.ask_for(at, Origin::Chosen, |it| it.run(Command::TakeBack)),
            17 => self.ask_for(at, Origin::Code, |it| it.run(Command::Daily)),
            18 | 19 => {
                let code = challenge_code(&Challenge::new(self.any_board(), None));
                self.ask_for(at, Origin::Code, |it| it.session.paste(&code));
            }
            20 => {
                let text = layout_text(&self.any_board());
                self.ask_for(at, Origin::Chosen, |it| it.session.paste(&text));
            }
            21 => self.review_a_file(at),
            22 => self.kill_and_relaunch(at),
            23 => self.export_and_import(at),
            24 if self.random.below(3) == 0 => {
                self.windows[at].driver.run(Command::ResetStatistics(BEGINNER));
                self.model.reset();
            }
            _ => self.change_date(),
        }
        self.windows.iter_mut().for_each(Window::settle);
    }

    /// Mostly one of the latest, or a day's board that is near.
    fn any_board(&mut self) -> Layout {
        let index = match self.random.below(2) {
            0 => (self.model.today as usize + self.random.below(4)).saturating_sub(1),
            _ => self.boards.len() - 1 - self.random.below(2),
        };
        self.boards[index.min(self.boards.len() - 1)].clone()
    }

    fn change_date(&mut self) {
        let step = if self.random.below(5) == 0 { -1 } else { 1 };
        self.model.today = (self.model.today + step).clamp(0, DAYS - 1);
        self.windows.iter_mut().for_each(|it| it.driver.moment.date = date(self.model.today));
    }

    /// Begins the game if need be, and goes on to a win or a loss if `wins` says so.
    fn play(&mut self, at: usize, wins: Option<bool>) {
        let window = &mut self.windows[at];
        if window.game().board().status() == Status::Ready {
            window.driver.activate(window.driver.session.view().start.unwrap_or(Cell::new(4, 4)));
            self.note_beginning(at);
        }
        let window = &mut self.windows[at];
        window.settle();
        if let Some(wins) = wins.filter(|_| window.game().in_progress()) {
            if window.driver.session.view().pause.is_some() {
                window.driver.run(Command::TogglePause);
            }
            window.driver.wait(1 + self.random.below(900) as u64);
            if wins {
                window.driver.win()
            } else {
                window.driver.lose()
            }
            window.settle();
        }
        let Some(ended) = window.driver.session.current().ended() else { return };
        let (id, milliseconds) = (ended.record.id.0, ended.record.time.0);
        if self.model.is_unfinished(id) {
            let best = self.model.best_times().first().copied();
            let is_won = window.game().board().status() == Status::Won;
            self.model.end(id, if is_won { Ending::Won { milliseconds } } else { Ending::Lost });

            let game = self.model.finished.last().unwrap();
            let is_record = game.record_time().is_some_and(|it| best.is_none_or(|best| it < best));
            let score =
                ended.tally.statistics.as_ref().map(|it| (it.won as usize, it.played as usize));
            assert_eq!(ended.tally.is_record, is_record);
            assert_eq!(score, game.is_in_statistics().then(|| self.model.score()));
            assert!(ended.tally.streak.is_none_or(|days| days == self.model.streak()));
            self.cases.extend(is_record.then_some("a record"));
        }
    }

    fn note_beginning(&mut self, at: usize) {
        let (game, (origin, day)) = (self.windows[at].game(), self.origins[at]);
        let layout = game.board().layout().unwrap();
        self.model.begin(game.id().0, layout_text(layout), origin, day);
        self.boards.push(layout.clone());
    }

    fn hint(&mut self, at: usize) {
        let window = &mut self.windows[at];
        if window.game().in_progress() && window.driver.session.view().is_playable() {
            window.driver.run(Command::Hint);
            self.model.help(window.game().id().0);
        }
    }

    /// Does `act`, and answers its questions at random. Returns whether the player agreed to all.
    fn act(&mut self, at: usize, act: impl FnOnce(&mut driver::Driver)) -> bool {
        let state = |world: &Self| {
            let game = world.windows[at].game();
            let saves = fs::read_dir(world.folder.path().join("saves")).into_iter().flatten();
            let saves = BTreeSet::from_iter(saves.map(|file| file.unwrap().file_name()));
            (game.id(), game.standing(), game.challenge(), saves, history(world.folder.path()))
        };
        self.windows[at].driver.run(Command::ReadHistory);
        self.windows[at].settle();
        let before = state(self);
        act(&mut self.windows[at].driver);
        self.windows[at].settle();
        while let Some(question) = self.windows[at].driver.session.question() {
            let agrees = *question == Question::Continue || self.random.below(2) == 0;
            if matches!(question, Question::ShowMines { .. }) {
                self.cases.insert("a question about mines");
            }
            self.windows[at].driver.answer(if agrees { Answer::Yes } else { Answer::No });
            self.windows[at].settle();
            if !agrees {
                assert!(state(self) == before, "a declined question changed something");
                return false;
            }
        }
        true
    }

    fn ask_for(&mut self, at: usize, origin: Origin, ask: impl FnOnce(&mut driver::Driver)) {
        let old = self.windows[at].game().id();
        self.act(at, ask);
        let game = self.windows[at].game();
        if game.id() == old {
            return;
        }
        if self.model.is_unfinished(old.0) {
            self.model.end(old.0, Ending::Quit);
        }
        let board = game.board().layout().map(layout_text).unwrap_or_default();
        self.origins[at] = (origin, self.model.day_of(&board));
        if origin == Origin::Chosen {
            self.model.show_mines(&board);
        }
        if self.model.is_unfinished(game.id().0) {
            self.cases.insert("a saved challenge that goes on");
        } else if game.in_progress() {
            self.note_beginning(at);
        }
    }

    fn review_a_file(&mut self, at: usize) {
        let replay = Replay { layout: self.any_board(), win_rule: WinRule::Open, events: vec![] };
        let board = layout_text(&replay.layout);
        let file = GameFile::Replay(replay, driver::Origin::default());
        if self.act(at, |it| it.receive(Response::FileRead("file".into(), Ok(file)))) {
            assert!(self.windows[at].driver.session.view().review().is_some());
            self.windows[at].driver.run(Command::BackToGame);
            self.model.show_mines(&board);
        }
    }

    fn kill_and_relaunch(&mut self, at: usize) {
        let folders = folders(self.folder.path());
        self.windows[at] = Window::open(&Folders::NONE, TODAY, 0, true);
        let leaves_save = self.random.below(2) == 0;
        let window =
            Window::open(&folders, date(self.model.today), self.random.next(), leaves_save);
        (self.windows[at], self.origins[at]) = (window, (Origin::Dealt, None));
        if self.windows[at].driver.session.question().is_some() {
            self.windows[at].driver.answer(Answer::Yes);
        }
    }

    /// At home an export is a duplicate. Elsewhere it sets a record only if it could here.
    fn export_and_import(&mut self, at: usize) {
        let format = [FileFormat::Ron, FileFormat::Evf, FileFormat::Rawvf][self.random.below(3)];
        let window = &mut self.windows[at];
        window.driver.run(Command::Export(format));
        window.settle();
        let Some((name, bytes)) = window.exports.pop() else { return };
        let elsewhere = TempDir::new().unwrap();
        let file = elsewhere.path().join(name);
        fs::write(&file, bytes).unwrap();
        assert_eq!(import(self.folder.path(), file.clone()).duplicates, 1);
        import(elsewhere.path(), file);
        let game = self.model.finished.iter().find(|it| it.id == window.game().id().0).unwrap();
        let progress = Progress::of(&history(elsewhere.path()), BEGINNER, true);
        assert_eq!(progress.best_time().map(|it| it.time.0), game.record_time(), "{format}");
        self.cases.insert("an export");
    }

    fn check(&mut self) {
        let (history, model) = (history(self.folder.path()), &self.model);
        let standings: Vec<_> = history.own().iter().map(|it| (it.id.0, it.standing)).collect();
        let expected = model.finished.iter().map(|game| match game {
            _ if game.was_known => (game.id, Standing::Practice),
            _ if game.had_help => (game.id, Standing::Assisted),
            _ => (game.id, Standing::Counted),
        });
        assert_eq!(standings, Vec::from_iter(expected));

        let statistics = history.statistics(BEGINNER);
        let progress = Progress::of(&history, BEGINNER, true);
        let best_times: Vec<_> = statistics.best_times.iter().map(|it| it.time.0).collect();
        let losses = history.select(Purpose::Losses, None);
        assert_eq!((statistics.won as usize, statistics.played as usize), model.score());
        assert_eq!(progress.recent_score(), model.score());
        assert_eq!(best_times, model.best_times());
        assert_eq!(progress.best_time().map(|it| it.time.0), best_times.first().copied());
        assert_eq!(Vec::from_iter(losses.iter().map(|it| it.id.0)), model.losses());
        assert_eq!(daily::streak(&history, date(model.today)), model.streak());
        self.cases.extend((model.streak() > 1).then_some("a streak"));
    }

    fn check_move_to_a_new_computer(&self) {
        let new = TempDir::new().unwrap();
        import(new.path(), self.folder.path().to_owned());
        let (old, new) = (history(self.folder.path()), history(new.path()));
        let fair = self.model.finished.iter().filter_map(model::Game::record_time);
        let wins = Progress::of(&new, BEGINNER, true).wins;
        assert_eq!(BTreeSet::from_iter(wins.iter().map(|it| it.time.0)), fair.collect());
        for game in new.imported() {
            let old = old.find(game.id).unwrap();
            assert_eq!(*game, Record { is_imported: true, source: daily::source_of(old), ..*old });
        }
        assert_eq!(new.imported().len(), old.own().len());
        let streak = |history| daily::streak(history, date(self.model.today));
        assert_eq!(streak(&new), streak(&old));
    }
}

#[test]
fn no_known_board_sets_a_record_and_no_fair_win_is_withheld() {
    let mut cases = BTreeSet::new();
    for seed in 0..16 {
        let mut world = World::new(seed);
        for _ in 0..90 {
            world.step();
            world.check();
        }
        world.check_move_to_a_new_computer();
        cases.append(&mut world.cases);
    }
    assert_eq!(cases.len(), 5, "{cases:?}");
}
