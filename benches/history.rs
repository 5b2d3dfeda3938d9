//! What a long history costs: at launch and on opening Statistics.
//!
//!     cargo bench --bench history --no-default-features --features unstable-internals

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use minesweeper::board::{Action, Board, Cell, Layout, Level};
use minesweeper::internals::statistics::{Category, Date, Ending, Record};
use minesweeper::internals::stored::history::{self, Entry};
use minesweeper::internals::{
    DealRule, Folders, Game, GameId, Input, Millis, Point, Report, SavedGame, Settings, Standing,
    Store, load_settings,
};

const GAMES: u64 = 100_000;
const ROUNDS: usize = 31;

fn main() -> Result<(), Box<dyn Error>> {
    let root = tempfile::tempdir()?;
    let empty = profile(&root.path().join("empty"), 0)?;
    let long = profile(&root.path().join("long"), GAMES)?;
    let mut out = io::stdout().lock();
    writeln!(out, "{:<36}{:>12}{:>16}{:>9}", "Median", "No games", "100,000 games", "Ratio")?;
    let mut compare = |name: &str, measure: &mut dyn FnMut(&Folders) -> Duration| {
        // In turns, so that a busy moment slows both alike.
        let (without, with) = (0..ROUNDS).map(|_| (measure(&empty), measure(&long))).unzip();
        let (without, with) = (median(without), median(with));
        writeln!(out, "{name:<36}{without:>9.3} ms{with:>13.3} ms{:>9.2}", with / without)
    };

    compare("Launch", &mut launch)?;
    for folders in [&empty, &long] {
        Store::open(folders.clone(), || {}).save_game(saved_game());
    }
    compare("Launch with a saved Expert game", &mut launch)?;
    compare("Statistics, first time", &mut |folders| Window::open(folders).statistics())?;
    compare("Statistics, again", &mut |folders| {
        let window = Window::open(folders);
        window.statistics();
        window.statistics()
    })?;
    Ok(())
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// All that a launch waits for from storage.
fn launch(folders: &Folders) -> Duration {
    let start = Instant::now();
    black_box(load_settings(folders));
    let window = Window::open(folders);
    black_box(window.store.claim_saved_game());
    start.elapsed()
}

struct Window {
    store: Store,
    woken: Receiver<()>,
}

impl Window {
    fn open(folders: &Folders) -> Self {
        let (wake, woken) = mpsc::channel();
        Self { store: Store::open(folders.clone(), move || wake.send(()).unwrap_or(())), woken }
    }

    fn statistics(&self) -> Duration {
        let start = Instant::now();
        self.store.request_history();
        self.woken.recv().expect("the store answers");
        let reports = self.store.poll();
        let [Report::History(history, None)] = &reports[..] else {
            panic!("the history has a problem")
        };
        for category in history.categories() {
            black_box(history.statistics(category));
        }
        start.elapsed()
    }
}

fn profile(folder: &Path, games: u64) -> io::Result<Folders> {
    let folders = Folders::locate(Some(folder.to_owned()));
    let chosen = Settings { level: Some(Level::EXPERT), ..Settings::default() };
    Store::open(folders.clone(), || {}).update_settings(&Settings::default(), &chosen);
    let lines: String = (0..games).map(|game| history::write(Entry::Game(record(game)))).collect();
    fs::write(folder.join("history.jsonl"), lines)?;
    Ok(folders)
}

fn record(game: u64) -> Record {
    let id = game.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let level = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT][game as usize % 3];
    let (size, mines) = (level.size(), level.mine_count());
    let rule = if id % 7 < 2 { DealRule::NoGuess } else { DealRule::Ordinary };
    Record {
        id: GameId(id),
        date: Date { year: 2026, month: 12, day: 25 },
        unix_seconds: 1_798_200_000,
        category: Category { size, mines, rule, flag_win: false },
        ending: if id % 5 < 2 { Ending::Won } else { Ending::Lost },
        standing: Standing::Counted,
        time: Millis(5000 + id % 200_000),
        bbbv: 170,
        solved_bbbv: 120,
        clicks: 210,
    }
}

/// An Expert game with a minute of pointer movement.
fn saved_game() -> SavedGame {
    let start = Cell::new(15, 8);
    let board = Board::with_layout(Layout::random(Level::EXPERT, start, 1));
    let mut game = Game::new(GameId(1), board, Standing::Counted);
    let _ = game.play(Input::Key, Some(Action::Reveal(start)), Millis::ZERO);
    for step in 1..3750_u16 {
        let point = Point { x: (step % 480).cast_signed(), y: (step % 256).cast_signed() };
        let _ = game.play(Input::Move(point), None, Millis(u64::from(step) * 16));
    }
    game.saved(Millis(60_000)).expect("one reveal does not end this game")
}
