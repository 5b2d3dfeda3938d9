//! A board as people play it: gestures, the clock, the log of a game and what is made of it.
//!
//! Nothing here reads a file, a clock or entropy; times and seeds come in as values.

mod challenge;
mod clock;
pub mod daily;
mod deal_rule;
mod forgive;
mod game;
pub mod history;
pub mod lessons;
mod memory;
pub mod metrics;
mod mouse;
pub mod progress;
pub mod puzzle;
pub mod record;
mod replay;
pub mod review;
pub mod selection;
mod settings;
mod standing;
pub mod statistics;
pub mod summary;
pub mod tally;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use crate::solver::{Grade, Pattern};
pub use challenge::{Challenge, Terms};
pub use clock::{Clock, Millis};
pub use deal_rule::DealRule;
pub use forgive::forgive;
pub use game::{Game, GameId, SavedGame};
pub use memory::{Corner, GameFilter, Measure, Memory, ProgressChoices, Resized, Tip};
pub use mouse::{Gesture, Modifier, Mouse, NumberClick, Preview};
pub use replay::{Button, Event, Input, Point, Replay};
pub use settings::{BoardKey, Controls, Settings, Style};
pub use standing::Standing;
