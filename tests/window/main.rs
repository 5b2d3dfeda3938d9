//! The real programs on a private X server, played with real input and read over AT-SPI.
//!
//! These need Xvfb, openbox, dbus and at-spi2-core, so they run only when asked:
//!
//!     cargo test --test window -- --ignored --test-threads 1

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "the harness is test code too")]

mod desktop;
mod games;
mod player;
mod reader;
mod renderers;

const MINESWEEPER: &str = env!("CARGO_BIN_EXE_minesweeper");
