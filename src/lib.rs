//! The rules of Minesweeper and an exact solver, for programs that embed the game.
//!
//! [`board`] plays a game and [`solver`] reasons about one. Neither touches a file, a clock or a
//! window. Turn off the default `gui` feature to build them with no graphics dependency.

// The window is the only caller of `session`, and of much of `play` and `storage`.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
// What that feature opens is no public API. Builds without it still check the docs.
#![cfg_attr(feature = "unstable-internals", allow(missing_docs, private_interfaces))]

mod arguments;
pub mod board;
mod entropy;
mod formats;
#[cfg(feature = "gui")]
mod platform;
mod play;
mod printable;
mod session;
pub mod solver;
mod storage;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod theme;
#[cfg(feature = "gui")]
mod toolkit;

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
    pub use crate::session::{BoardInput, Moment, Overlay, Request, Session, Start};
    pub use crate::solver::autoplay::{FirstClick, deal, self_play, wins};
    pub use crate::solver::guess::samples::Sample;
    pub use crate::solver::guess::weights::{FITTED, Weights, fitted};
    pub use crate::solver::hint::{Hint, hint};
    pub use crate::solver::logic::Grade;
    pub use crate::solver::proof::*;
    pub use crate::storage::*;
    #[cfg(feature = "gui")]
    pub use crate::{
        platform::raster::{Canvas, Picture},
        platform::{Program, Tick},
        ui::{App, DialogName, Launch, UiCommand},
    };
}
