//! Gomoku: five in a row for two players. It shares Minesweeper's settings and themes.

mod app;
mod launch;
mod rules;
mod save;
mod saving;
#[cfg(test)]
mod tests;
mod view;

pub use launch::main;
