//! What a long history costs: at launch, at the end of a game, and on opening Statistics or Progress.
//!
//!     cargo bench --bench history --no-default-features --features unstable-internals

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use jiff::civil::Date;
use minesweeper::board::{Action, Board, Cell, Layout, Level};
use minesweeper::internals::history::{Entry, History};
use minesweeper::internals::progress::Progress;
use minesweeper::internals::record::{Category, Ending, Record, Source};
use minesweeper::internals::stored::history;
use minesweeper::internals::summary::Summaries;
use minesweeper::internals::tally::Tally;
use minesweeper::internals::{
    Change, DealRule, Folders, Game, GameId, Input, Millis, Point, Query, Report, SavedGame,
    Settings, Standing, Store, daily, load_settings,
};

const GAMES: u64 = 100_000;
const REPLAYS: usize = 20_000;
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
        Store::open(folders.clone(), || {}).write(Change::Save(saved_game()));
    }
    compare("Launch with a saved Expert game", &mut launch)?;
    compare("Statistics, first time", &mut |folders| Window::open(folders).statistics())?;
    compare("Statistics, again", &mut |folders| {
        let window = Window::open(folders);
        window.statistics();
        window.statistics()
    })?;
    compare("Progress, first time", &mut |folders| {
        let (start, history) = (Instant::now(), Window::open(folders).history());
        progress(&history);
        start.elapsed()
    })?;
    compare("  of that, in the window's thread", &mut |folders| {
        progress(&Window::open(folders).history())
    })?;
    let mut game = GAMES;
    compare("A game's end, in the window's thread", &mut |folders| {
        let (window, replay) = (Window::open(folders), saved_game().replay);
        let (mut history, start) = (window.history(), Instant::now());
        game += 1;
        history.add(record(game));
        black_box(Tally::after(
            &record(game),
            &history,
            &Summaries::default(),
            true,
            record(game).date,
        ));
        window.store.write(Change::Result(record(game), Some(replay)));
        drop(history);
        start.elapsed()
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
    window.store.ask(Query::SavedGame(None));
    window.store.wait_until_idle();
    black_box(window.store.poll());
    start.elapsed()
}

/// What the page works out when it opens.
fn progress(history: &History) -> Duration {
    let start = Instant::now();
    let progress = Progress::of(history, record(2).category, true);
    black_box((history.boards(true), daily::streak(history, record(0).date)));
    black_box((progress.best_time(), progress.best_speed(), progress.recent_score()));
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

    fn history(&self) -> History {
        self.store.ask(Query::History);
        self.woken.recv().expect("the store answers");
        let Some(Report::History(history, None)) = self.store.poll().pop() else {
            panic!("the history has a problem")
        };
        *history
    }

    fn statistics(&self) -> Duration {
        let (start, history) = (Instant::now(), self.history());
        for category in history.counted_boards() {
            black_box(history.statistics(category));
        }
        start.elapsed()
    }
}

fn profile(folder: &Path, games: u64) -> io::Result<Folders> {
    let folders = Folders::locate(Some(folder.to_owned()));
    let chosen = Settings { level: Some(Level::EXPERT), ..Settings::default() };
    Store::open(folders.clone(), || {}).write(Change::settings(&Settings::default(), &chosen));
    let lines: String = (0..games).map(|game| history::write(Entry::Game(record(game)))).collect();
    fs::write(folder.join("history.jsonl"), lines)?;
    // Nothing that is timed here reads a replay, so only their number matters.
    fs::create_dir(folder.join("replays"))?;
    for record in (0..games).map(record).filter(|it| it.ending == Ending::Won).take(REPLAYS) {
        fs::write(folder.join(format!("replays/{}.ron.gz", history::write_id(record.id))), "")?;
    }
    Ok(folders)
}

fn record(game: u64) -> Record {
    let id = game.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let level = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT][game as usize % 3];
    let (size, mines) = (level.size(), level.mine_count());
    let rule = if id % 7 < 2 { DealRule::NoGuess } else { DealRule::Ordinary };
    Record {
        id: GameId(id),
        date: Date::constant(2026, 12, 25),
        unix_seconds: 1_798_200_000,
        category: Category { size, mines, rule, flag_win: false },
        ending: if id % 5 < 2 { Ending::Won } else { Ending::Lost },
        standing: Standing::Counted,
        forgiven: 0,
        source: Source::Dealt,
        is_imported: false,
        layout: Some(id),
        time: Millis(5000 + id % 200_000),
        bbbv: 170,
        solved_bbbv: 120,
        opened: Some(60),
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
