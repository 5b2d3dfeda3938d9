//! The path from a first game to a fast Expert win: its lessons and goals, and the next step on it.

mod goals;
mod next_step;
mod path;
mod scores;

pub use goals::{Goal, Goals};
pub use next_step::{NextStep, RECENT_GAMES, RecentGame};
pub use path::{Lesson, PATH, Stage};
pub use scores::{Attempt, Mistake, ROUND, Scores};
