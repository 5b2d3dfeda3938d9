//! Minesweeper's window.

mod app;
mod dialogs;
mod input;
mod job;
pub(crate) mod kit;
mod launch;
mod menus;
mod reader;
mod review_panel;
mod screen;
mod session;
mod show;
mod sound;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
mod view;
mod wording;

pub use launch::main;

#[cfg(feature = "unstable-internals")]
pub(crate) mod internals {
    pub use super::app::App;
    pub use super::kit::raster::{Canvas, Picture};
    pub use super::kit::style::install as install_style;
    pub use super::session::{Moment, Start};
}
