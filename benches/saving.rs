//! How many bytes a game hands to the system as it is played, by Linux's count for the process.
//!
//!     cargo bench --bench saving --no-default-features --features unstable-internals

use std::error::Error;
use std::fs;
use std::io::{self, Write};

use minesweeper::board::{Action, Cell, Level, Tile};
use minesweeper::internals::record::Facts;
use minesweeper::internals::{
    BoardInput, Button, Folders, Millis, Modifier, Moment, Overlay, Point, Request, Session, Start,
    Store, replay_ron,
};
use tempfile::TempDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FRAME: u64 = 16;

fn main() -> Result<()> {
    let (written, replay) = whole_game()?;
    let [early, late] = bytes_a_move()?;
    let mut out = io::stdout().lock();
    writeln!(out, "An Expert game of 100 s: {written} bytes written, for a replay of {replay}")?;
    writeln!(out, "  ratio {:.2}", written as f64 / replay as f64)?;
    writeln!(out, "A move in minute 1: {early:.1} bytes; in minute 30: {late:.1}")?;
    Ok(writeln!(out, "  ratio {:.2}", late / early)?)
}

/// All that a won game writes, and the size of its replay.
fn whole_game() -> Result<(u64, usize)> {
    let before = bytes_written()?;
    let mut player = Player::begin()?;
    let mut rehearsal = player.session.board().clone();
    let layout = rehearsal.layout().cloned().ok_or("the mines should be laid")?;
    let mut moves = Vec::new();
    for cell in layout.size().cells() {
        if rehearsal.tile(cell) == Tile::Covered && layout.is_mine(cell) {
            moves.push((Button::Right, cell));
        } else if rehearsal.tile(cell) == Tile::Covered {
            let _ = rehearsal.apply(Action::Reveal(cell));
            moves.push((Button::Left, cell));
        }
    }
    for (&(button, cell), made) in moves.iter().zip(1..) {
        player.click(button, cell, 100_000 * made / moves.len() as u64);
    }
    player.session.current().ended().ok_or("the game should be won")?;
    let replay = player.session.current().game().replay().ok_or("there should be a replay")?;
    Ok((bytes_written()? - before, replay_ron(&replay, &Facts::default()).len()))
}

/// With a flag set or taken away every 480 ms, in the first minute and in the thirtieth.
fn bytes_a_move() -> Result<[f64; 2]> {
    const MOVES: u64 = 125;
    let mut player = Player::begin()?;
    let board = player.session.board();
    let cell = board
        .size()
        .cells()
        .find(|&cell| board.tile(cell) == Tile::Covered)
        .ok_or("all is open")?;
    // The first move begins the file, and is left out.
    player.click(Button::Right, cell, 480);
    let mut minutes = Vec::new();
    for _ in 0..30 {
        let before = bytes_written()?;
        (0..MOVES).for_each(|_| player.click(Button::Right, cell, player.now + 480));
        minutes.push((bytes_written()? - before) as f64 / MOVES as f64);
    }
    Ok([minutes[0], minutes[29]])
}

fn bytes_written() -> Result<u64> {
    let counts = fs::read_to_string("/proc/self/io")?;
    let count = counts.lines().find_map(|line| line.strip_prefix("wchar: "));
    Ok(count.ok_or("this needs Linux")?.parse()?)
}

/// A session on a real store, on a clock of its own.
struct Player {
    session: Session,
    store: Store,
    now: u64,
    _folder: TempDir,
}

impl Player {
    fn begin() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let store = Store::open(Folders::locate(Some(folder.path().to_owned())), || {});
        let mut session = Session::new(Start { level: Some(Level::EXPERT), ..Start::default() });
        session.input(BoardInput::Activate(Cell::new(15, 8)));
        Ok(Self { session, store, now: 0, _folder: folder })
    }

    /// Keeps the pointer moving until `time`, and then clicks.
    fn click(&mut self, button: Button, cell: Cell, time: u64) {
        let point = Point::centre_of(cell);
        while self.now < time {
            self.now += FRAME;
            let now = Millis(self.now);
            self.session.tick(Moment { steady: now, wall: now, ..Moment::default() });
            let wandering = Point { x: point.x + 1 + (self.now / FRAME % 6) as i16, ..point };
            self.input(BoardInput::Move(wandering));
        }
        self.input(BoardInput::Press(button, point, Modifier::None));
        self.input(BoardInput::Release(button, point));
    }

    fn input(&mut self, input: BoardInput) {
        self.session.input(input);
        self.session.update(Overlay::None);
        for request in self.session.take_output().1 {
            if let Request::Write(change) = request {
                self.store.write(change);
            }
            // So that no two writes are merged, as they might be on a slow disk.
            self.store.wait_until_idle();
        }
    }
}
