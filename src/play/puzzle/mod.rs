//! Puzzles: positions from play that each ask for one thing, and what an answer to one is worth.

mod choices;
mod chording;
mod kinds;
mod make;
mod mistake;

pub use chording::ChordStep;
pub use kinds::{Marking, OpenChoice, Puzzle, PuzzleKind};
pub use make::{Recipe, sprint_recipe};
