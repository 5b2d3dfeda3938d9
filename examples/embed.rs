//! Embeds the rules in another program: opens cells in reading order until the game ends.
//!
//!     cargo run --example embed --no-default-features

use std::io::{self, Write};

use minesweeper::board::{Action, Board, Level, Status};

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    let mut board = Board::new(Level::BEGINNER, 2026);
    for cell in board.size().cells() {
        let outcome = board.apply(Action::Reveal(cell));
        if !outcome.opened().is_empty() {
            writeln!(out, "{cell}: {} opened", outcome.opened().len())?;
        }
        match outcome.ending() {
            Some(Status::Won) => return writeln!(out, "Won."),
            Some(_) => return writeln!(out, "Lost at {cell}."),
            None => {}
        }
    }
    Ok(())
}
