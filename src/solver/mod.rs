//! Exact reasoning about a position, and boards that need no guess.
//!
//! The solver sees a [`Position`](crate::board::Position) and nothing else: no mines and no flags.
//! It reads no clock and no entropy, so its answers are the same on every system.

mod analysis;
pub(crate) mod autoplay;
mod budget;
mod choice;
mod count;
mod draw;
mod error;
mod exercise;
mod generate;
pub(crate) mod guess;
pub(crate) mod hint;
mod judge;
mod knowledge;
pub(crate) mod logic;
mod minefield;
mod places;
pub(crate) mod proof;
mod reasoning;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, analyze};
pub(crate) use autoplay::{FirstClick, wins_game};
pub use budget::Budget;
pub(crate) use choice::Choice;
pub(crate) use draw::{Given, draw_layout};
pub use error::{GenerateError, SolveError};
pub(crate) use exercise::{exercise, stuck_position};
pub(crate) use generate::graded_layout;
pub use generate::no_guess_layout;
pub use guess::best_move;
pub(crate) use hint::{Hint, NearbyOdds, hint};
pub(crate) use judge::{Guess, GuessKind, Judge, Judgement, TIE};
pub(crate) use logic::{Grade, logic};
pub(crate) use proof::{Bound, Number, Page, Pattern, Proof, Prover, Reason, Step, Tier};
pub(crate) use reasoning::Reasoning;
