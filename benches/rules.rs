//! What the rules cost in a whole Expert game, from laying the mines to the win.
//!
//!     cargo bench --bench rules

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use minesweeper::board::{Action, Board, Cell, Layout, Level, Mark, Status, Tile};

const GAMES: u64 = 5000;
const START: Cell = Cell::new(3, 3);

/// The moves of a player who flags every mine, and chords on every number that is opened.
fn moves(seed: u64) -> Vec<Action> {
    let layout = Layout::random(Level::EXPERT, START, seed);
    let mut board = Board::new(Level::EXPERT, seed);
    let mut moves = vec![Action::Reveal(START)];
    moves.extend(layout.mines().map(|mine| Action::Mark(mine, Mark::Flag)));
    moves.iter().for_each(|&action| drop(board.apply(action)));
    for cell in layout.size().cells() {
        if board.tile(cell) == Tile::Covered {
            for action in [Action::Reveal(cell), Action::Chord(cell)] {
                let _ = board.apply(action);
                moves.push(action);
            }
        }
    }
    assert_eq!(board.status(), Status::Won);
    moves
}

fn time(seed: u64, moves: &[Action]) -> Duration {
    let began = Instant::now();
    let mut board = Board::new(Level::EXPERT, black_box(seed));
    moves.iter().for_each(|&action| drop(black_box(board.apply(action))));
    began.elapsed()
}

fn main() -> io::Result<()> {
    let mut times: Vec<_> = (0..GAMES).map(|seed| time(seed, &moves(seed))).collect();
    times.sort();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    writeln!(
        io::stdout(),
        "An Expert game of about {} moves: median {median:.1?}, p99 {slow:.1?}",
        moves(0).len()
    )
}
