//! The modes that set puzzles: a lesson's rounds and the player's own mistakes, and the Sprint.

mod open_puzzle;
mod rounds;
mod sprint;

pub(super) use rounds::Puzzles;
pub use sprint::MOST_WRONG;
pub(super) use sprint::Sprint;
