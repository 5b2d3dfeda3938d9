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
mod theme;
mod view;
mod wording;

pub use launch::main;
