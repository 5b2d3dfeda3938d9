//! Turns egui's raw events into commands and moves.

mod aim;
mod cursor;
mod keyboard;
mod router;
mod stray_clicks;
mod touch;

pub use cursor::Cursor;
pub use keyboard::{ViewRequests, shortcut};
pub use router::{InputRouter, Target};
