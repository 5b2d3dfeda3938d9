//! The rules of the game. They know nothing of files, clocks, entropy or drawing.
//!
//! A [`Board`] changes only through [`Board::apply`], and the [`Outcome`] says what happened:
//!
//! ```
//! use minesweeper::board::{Action, Board, Cell, Layout, Size, Status};
//!
//! // . . *
//! // . . .
//! let layout = Layout::new(Size::new(3, 2)?, [Cell::new(2, 0)])?;
//! let mut board = Board::with_layout(layout);
//!
//! let outcome = board.apply(Action::Reveal(Cell::new(0, 0)));
//! assert_eq!(outcome.opened().len(), 4);
//! assert_eq!(outcome.ending(), None);
//!
//! let outcome = board.apply(Action::Reveal(Cell::new(2, 1)));
//! assert_eq!(outcome.ending(), Some(Status::Won));
//! # Ok::<(), minesweeper::board::BoardError>(())
//! ```

mod action;
mod error;
mod geometry;
mod grid;
mod layout;
mod level;
mod position;
mod random;
mod rules;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use action::{Action, Mark, Opening, Outcome};
pub use error::BoardError;
pub use geometry::{Cell, Size};
pub(crate) use grid::Grid;
pub use layout::Layout;
pub use level::Level;
pub use position::Position;
pub(crate) use random::Random;
pub use rules::{Board, Status, Tile, WinRule};
