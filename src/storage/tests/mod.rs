mod damage;
mod disk;
mod files;
mod fixtures;
mod import;
mod journal;
mod kills;
mod puzzles;
mod results;
mod saves;
mod settings;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::TempDir;

use super::*;
use crate::board::testing::{RING, board, flag, reveal};
use crate::play::history::{Entry, History};
use crate::play::record::Record;
use crate::play::testing::{BEGINNER, lost, won};
use crate::play::{DealRule, Game, GameId, Input, Millis, Replay, SavedGame, Settings, Standing};

const HISTORY: &str = "history.jsonl";
const SETTINGS: &str = "settings.ron";
const SAVE_1: &str = "saves/0000000000000001.ron";
const REPLAY_1: &str = "replays/0000000000000001.ron.gz";

/// A player's data folder. Every test's has spaces and Chinese letters in its path.
struct Profile {
    folder: PathBuf,
    _temporary: Option<TempDir>,
}

impl Profile {
    fn new() -> Self {
        let temporary = tempfile::tempdir().unwrap();
        let folder = temporary.path().join("my games").join("扫雷 数据");
        fs::create_dir_all(&folder).unwrap();
        Self { folder, _temporary: Some(temporary) }
    }

    fn folders(&self) -> Folders {
        Folders::locate(Some(self.folder.clone()))
    }

    /// A window's store.
    fn open(&self) -> Store {
        Store::open(self.folders(), || {})
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The games on disk, where nothing may be wrong.
    fn recorded(&self) -> Vec<u64> {
        let (history, problems) = read_history(&self.folders()).unwrap();
        assert_eq!(problems, []);
        ids(&history)
    }

    fn settings(&self) -> Settings {
        let (settings, problems) = load_settings(&self.folders());
        assert_eq!(problems, []);
        settings
    }
}

/// Faults that need a process of their own: a test runs again, in a child that shares its profile.
impl Profile {
    const VARIABLE: &str = "MINESWEEPER_TEST_PROFILE";

    fn of_parent() -> Option<Self> {
        env::var_os(Self::VARIABLE).map(|folder| Self { folder: folder.into(), _temporary: None })
    }

    /// Makes `program`, which starts the test binary, run only the current test.
    fn rerun<'a>(&self, program: &'a mut Command) -> &'a mut Command {
        let test = thread::current().name().unwrap().to_owned();
        let arguments = ["--exact", &test, "--include-ignored", "--nocapture", "--quiet"];
        program.args(arguments).env(Self::VARIABLE, &self.folder)
    }
}

/// The player's own, and then those that were imported.
fn games(profile: &Profile) -> Vec<Record> {
    let (history, _) = read_history(&profile.folders()).unwrap();
    history.own().iter().chain(history.imported()).copied().collect()
}

fn ids(history: &History) -> Vec<u64> {
    history.own().iter().map(|record| record.id.0).collect()
}

/// Whether every game, result and replay is then on disk.
fn flush(store: &Store) -> bool {
    store.ask(Query::Flush);
    store.wait_until_idle();
    store.unwritten().is_none()
}

/// What a store has reported since it was last asked.
#[derive(Default)]
struct Seen {
    history: History,
    replay: Option<Replay>,
    problems: Vec<Problem>,
}

fn look(store: &Store) -> Seen {
    store.ask(Query::History);
    flush(store);
    let mut seen = Seen::default();
    for report in store.poll() {
        match report {
            Report::History(history, _) => seen.history = *history,
            Report::Flushed(_) | Report::SavedGame(_) | Report::Scores(_) => {}
            Report::Replay(_, replay) => seen.replay = replay,
            Report::Problem(problem) => seen.problems.push(problem),
        }
    }
    seen
}

/// Takes the newest save that no window is playing. It drops all other reports but problems.
fn claim(store: &Store) -> Option<SavedGame> {
    store.ask(Query::SavedGame(None));
    store.wait_until_idle();
    let mut saved = None;
    for report in store.poll() {
        match report {
            Report::SavedGame(game) => saved = game,
            Report::Problem(problem) => store.report_again(problem),
            _ => {}
        }
    }
    saved
}

fn look_for_replay(store: &Store, id: u64) -> Seen {
    store.ask(Query::Replay(GameId(id)));
    look(store)
}

/// A game with one cell open and one flagged, saved after `milliseconds`.
fn saved(id: u64, milliseconds: u64) -> SavedGame {
    let mut game =
        Game::new(GameId(id), board(RING), Standing::Assisted).dealt_under(DealRule::NoGuess);
    let _ = game.play(Input::Key, Some(reveal(0, 0)), Millis::ZERO);
    let _ = game.play(Input::Key, Some(flag(1, 1)), Millis(1));
    game.saved(Millis(milliseconds)).unwrap()
}

fn replay() -> Replay {
    saved(0, 1).replay
}

fn with_volume(volume: u8) -> Settings {
    Settings { volume, ..Settings::default() }
}

fn set_volume(store: &Store, volume: u8) {
    store.write(Change::settings(&Settings::default(), &with_volume(volume)));
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |path: PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    super::files::list(folder)
        .unwrap()
        .into_iter()
        .map(name)
        .filter(|name| name != ".lock")
        .collect()
}
