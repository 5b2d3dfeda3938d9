//! Minesweeper's window: its input, views, dialogs and wording. The session makes the decisions.

mod accessibility;
mod advice_panel;
mod app;
mod appearance;
mod bindings;
mod command;
mod controller;
mod dialogs;
mod feedback;
mod importer;
mod input;
mod launch;
mod menus;
mod review_panel;
mod screen;
mod services;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod window_memory;
mod wording;

pub use launch::main;
#[cfg(feature = "unstable-internals")]
pub use {
    app::{App, Launch},
    command::{DialogName, UiCommand},
};
