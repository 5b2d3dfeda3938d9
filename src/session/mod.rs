//! Everything that one window decides: its mode, what counts, what is asked and what is kept.
//!
//! It has no words, threads, files or clocks. Commands, input and the time come in; [`Effect`]s
//! and [`Request`]s go out, and a request may come back as a [`Response`].

mod advice;
mod autosave;
mod coach;
mod command;
mod context;
mod controls;
mod current_game;
mod dealer;
mod exit;
mod files;
mod mode;
mod notices;
mod phase;
mod play;
mod probabilities;
mod puzzles;
mod question;
mod referee;
mod request;
mod review;
mod reviewed_game;
mod start;
mod state;
mod task;
#[cfg(test)]
mod tests;
mod training;
mod view;

pub use advice::{
    Advice, Assignment, ChordingResult, Refutation, RoundResult, SprintResult, Topic,
};
pub use command::{BoardInput, Command, Device, PuzzleSet, ReviewControl};
pub use context::Moment;
pub use current_game::CurrentGame;
pub use dealer::{Deal, Next};
pub use files::{GameFile, OpenError, Origin};
pub use notices::{Notice, Warning};
pub use phase::{Ended, Pause, Phase};
pub use puzzles::MOST_WRONG;
pub use question::{Answer, Question};
pub use request::{Effect, Request, Response};
pub use reviewed_game::ReviewedGame;
pub use start::Start;
pub use state::{Overlay, Session};
pub use task::{Solution, Tag};
pub use view::{AdvicePanel, ClockFace, Heading, Mover, Offer, Panel, Probabilities, Round, View};
