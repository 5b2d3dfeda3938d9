//! The system under a game: its window, pixels, sound, clocks, signals, threads and file chooser.
//!
//! It knows nothing of either game, nor of how their widgets look.

pub mod audio;
mod clock;
pub mod file_chooser;
mod fonts;
pub mod job;
pub mod monitors;
mod program;
pub mod raster;
mod signals;
pub mod stamp;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tick;
pub mod window;
#[cfg(windows)]
mod windows;

pub use program::{Program, repaint_once};
pub use tick::Tick;
