//! What a long history costs: at launch, at the end of a game, and on opening Statistics or Progress.
//!
//!     cargo bench --bench history --no-default-features --features unstable-internals

mod long_history;

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use long_history::{GAMES, profile, record};
use minesweeper::board::{Action, Board, Cell, Layout, Level};
use minesweeper::internals::history::History;
use minesweeper::internals::progress::Progress;
use minesweeper::internals::summary::Summaries;
use minesweeper::internals::tally::Tally;
use minesweeper::internals::{
    Change, Folders, Game, GameId, Input, Millis, Point, Query, Report, SavedGame, Standing, Store,
    daily, load_settings,
};

const ROUNDS: usize = 31;

fn main() -> Result<(), Box<dyn Error>> {
    let root = tempfile::tempdir()?;
    // Nothing that is timed here reads a replay, so only their number matters.
    let empty = profile(&root.path().join("empty"), 0, &[])?;
    let long = profile(&root.path().join("long"), GAMES, &[])?;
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
