//! Gomoku: five in a row for two players. It borrows Minesweeper's kit, themes and storage.

mod app;
mod keeper;
mod launch;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use launch::main;
