//! The rules of Minesweeper and an exact solver, for programs that embed the game.
//!
//! [`board`] plays a game and [`solver`] reasons about one. Neither touches a file, a clock or a
//! window. Turn off the default `gui` feature to build them with no graphics dependency.

// The window is the only caller of much of `play` and `storage`.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
// What that feature opens is no public API. Builds without it still check the docs.
#![cfg_attr(feature = "unstable-internals", allow(missing_docs))]

mod arguments;
pub mod board;
mod entropy;
mod formats;
mod play;
pub mod solver;
mod storage;

#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gomoku;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;

/// What the benchmarks and fuzz targets need. It may change in any release.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::formats::*;
    pub use crate::play::*;
    pub use crate::storage::*;
    #[cfg(feature = "gui")]
    pub use crate::ui::internals::*;
}
