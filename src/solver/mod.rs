//! Exact reasoning about a position, and boards that need no guess.
//!
//! The solver sees a [`Position`](crate::board::Position) and nothing else: no mines and no flags.
//! It reads no clock and no entropy, so its answers are the same on every system.

mod analysis;
mod budget;
mod count;
mod error;
mod knowledge;
mod places;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, analyze};
pub use budget::Budget;
pub use error::SolveError;
