//! How long reading, measuring, reviewing and seeking a replay take, beside the targets for them.
//!
//! `cargo bench --bench replay --no-default-features --features unstable-internals`

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use minesweeper::board::{Action, Board, Cell, Level, Mark, Tile};
use minesweeper::internals::metrics::{GameMetrics, zini};
use minesweeper::internals::review::{Playback, Study, judge_game};
use minesweeper::internals::{
    Button, Details, Document, FileFormat, Game, GameId, Input, Millis, Point, Replay, Standing,
    read, write,
};
use minesweeper::solver::{Budget, analyze};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FRAME: Duration = Duration::from_millis(16);
const RUNS: u64 = 41;

fn main() -> Result<()> {
    writeln!(
        io::stdout(),
        "{:<44}{:>10}{:>10}{:>16}",
        "",
        "median ms",
        "worst ms",
        "median / target"
    )?;
    expert()?;
    long_game(Level::EXPERT)?;
    long_game(Level::new(255, 255, 650)?)?;
    long_game(Level::new(255, 255, 13_000)?)?;
    [8000, 10_000, 13_000].into_iter().try_for_each(judging_scales)
}

/// A different game of 100 seconds for each run.
fn expert() -> Result<()> {
    let games = (0..RUNS).map(|seed| play(Level::EXPERT, seed, Millis(100_000), choose_by_logic));
    let games = games.collect::<Result<Vec<Replay>>>()?;
    heading(Level::EXPERT, &games[0])?;
    for format in [FileFormat::Ron, FileFormat::Evf, FileFormat::Rawvf] {
        let files = games
            .iter()
            .map(|game| Ok(write(format, &Document::Replay(game.clone()), &Details::default())?));
        let files = files.collect::<Result<Vec<_>>>()?;
        let name = format!("read and replay .{}", format.extension());
        measure(&name, Some(Duration::from_millis(5)), |run| match read(&files[run], None) {
            Ok(Document::Replay(replay)) => replay.final_board(),
            other => panic!("an export should read back, but gave {other:?}"),
        })?;
    }
    let budget = Budget::default();
    measure("judge", Some(Duration::from_millis(20)), |run| judge_game(&games[run], &budget))?;
    measure("all of a review's figures", Some(Duration::from_millis(100)), |run| {
        let game = &games[run];
        (GameMetrics::of(game), Playback::new(game.clone()), Study::of(game, &budget))
    })
}

/// Judges the first tenth of a game's moves and then all of them, on the largest board.
fn judging_scales(mines: usize) -> Result<()> {
    let whole = play(Level::new(255, 255, mines)?, 1, Millis(20 * 60_000), choose_band_by_band)?;
    let mut tenth = whole.clone();
    tenth.events.truncate(whole.events.len() / 10);
    let [(few, short), (many, long)] = [tenth, whole].map(|replay| {
        let time = |_| {
            let start = Instant::now();
            black_box(judge_game(&replay, &Budget::default()));
            start.elapsed()
        };
        let moves = replay.events.iter().filter(|event| event.action.is_some()).count();
        (moves, (0..5).map(time).min().unwrap_or_default())
    });
    Ok(writeln!(
        io::stdout(),
        "255 x 255, {mines} mines: judging {many} moves takes {long:.1?}, which is {:.1} \
         times as long as {few} moves",
        long.div_duration_f64(short)
    )?)
}

fn long_game(level: Level) -> Result<()> {
    let replay = play(level, 1, Millis(20 * 60_000), choose_in_reading_order)?;
    heading(level, &replay)?;
    let mut playback = Playback::new(replay.clone());
    playback.seek_time(replay.duration());
    // The slowest kind of seek: backwards, to near the end.
    measure("seek", Some(FRAME), |_| playback.step_back())?;
    measure("3BV and clicks", None, |_| GameMetrics::of(&replay))?;
    measure("ZiNi", None, |_| zini(&replay.layout))
}

fn heading(level: Level, replay: &Replay) -> io::Result<()> {
    let (size, mines, events) = (level.size(), level.mine_count(), replay.events.len());
    let seconds = replay.duration().whole_seconds();
    writeln!(io::stdout(), "{size}, {mines} mines, {seconds} s, {events} events")
}

fn measure<T>(
    name: &str,
    target: Option<Duration>,
    mut work: impl FnMut(usize) -> T,
) -> Result<()> {
    let time = |run| {
        let start = Instant::now();
        black_box(work(black_box(run)));
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS as usize).map(time).collect();
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    let ratio =
        target.map_or(String::new(), |target| format!("{:.3}", median.div_duration_f64(target)));
    let [median, worst] = [median, worst].map(|time| time.as_secs_f64() * 1000.0);
    Ok(writeln!(io::stdout(), "  {name:<42}{median:>10.2}{worst:>10.2}{ratio:>16}")?)
}

/// The next moves of a player who never loses.
type Strategy = fn(&Board) -> Result<Vec<Action>>;

fn covered(board: &Board) -> impl Iterator<Item = Cell> {
    board.size().cells().filter(|&cell| board.tile(cell) == Tile::Covered)
}

fn right_move(board: &Board, cell: Cell) -> Action {
    let is_mine = board.layout().is_some_and(|layout| layout.is_mine(cell));
    if is_mine { Action::Mark(cell, Mark::Flag) } else { Action::Reveal(cell) }
}

/// One proven move at a time, so that the review has to follow each step, or else a lucky guess.
fn choose_by_logic(board: &Board) -> Result<Vec<Action>> {
    let analysis = analyze(board.position(), &Budget::default())?;
    let proven = covered(board).find(|&cell| analysis.is_safe(cell) || analysis.is_mine(cell));
    let cell = proven.or_else(|| covered(board).next());
    Ok(cell.map(|cell| right_move(board, cell)).into_iter().collect())
}

/// Finishes five rows at a time, by all that is proven there or else by a lucky guess. So the first
/// tenth of the game has its share of the guesses, which cost far more to judge than sound moves.
fn choose_band_by_band(board: &Board) -> Result<Vec<Action>> {
    let analysis = analyze(board.position(), &Budget::default())?;
    let Some(first) = covered(board).next() else { return Ok(Vec::new()) };
    let band = covered(board).take_while(|cell| cell.y() / 5 == first.y() / 5);
    let mut cells: Vec<Cell> =
        band.filter(|&cell| analysis.is_safe(cell) || analysis.is_mine(cell)).collect();
    if cells.is_empty() {
        cells.push(first);
    }
    Ok(cells.into_iter().map(|cell| right_move(board, cell)).collect())
}

fn choose_in_reading_order(board: &Board) -> Result<Vec<Action>> {
    Ok(covered(board).map(|cell| right_move(board, cell)).collect())
}

/// A won game of about `length`, in which the pointer never rests.
fn play(level: Level, seed: u64, length: Millis, strategy: Strategy) -> Result<Replay> {
    let mut board = Board::new(level, seed);
    let (mut moves, mut next) = (Vec::new(), vec![Action::Reveal(Cell::new(3, 3))]);
    while !board.status().is_over() {
        for action in next {
            if board.tile(action.cell()) == Tile::Covered {
                let _ = board.apply(action);
                moves.push(action);
            }
        }
        next = strategy(&board)?;
    }

    let mut game = Game::new(GameId(seed), Board::new(level, seed), Standing::Counted);
    let mut now = Millis::ZERO;
    for (&action, done) in moves.iter().zip(0..) {
        let point = Point::centre_of(action.cell());
        while now.0 < length.0 * done / (moves.len() as u64 - 1) {
            now = now + Millis(FRAME.as_millis() as u64);
            let wandering = Point { x: point.x + 1 + (now.0 % 7) as i16, ..point };
            let _ = game.play(Input::Move(wandering), None, now);
        }
        let (button, on_press, on_release) = match action {
            Action::Mark(..) => (Button::Right, Some(action), None),
            _ => (Button::Left, None, Some(action)),
        };
        let _ = game.play(Input::Press(button, point), on_press, now);
        let _ = game.play(Input::Release(button, point), on_release, now);
    }
    Ok(game.replay().ok_or("the mines should be laid")?)
}
