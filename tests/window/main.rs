//! The real programs on a private X server, played with real input and read over AT-SPI.
//!
//! These need the packages that `.ci/run` installs, so they run only when asked:
//!
//!     cargo test --test window -- --ignored --test-threads 1

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "the harness is test code too")]

/// Makes two tests of each function, as each renderer has an event loop of its own.
macro_rules! with_each_renderer {
    ($($name:ident,)*) => {$(
        mod $name {
            #[test]
            #[ignore = "needs a private X server"]
            fn opengl() {
                super::$name("opengl");
            }

            #[test]
            #[ignore = "needs a private X server"]
            fn software() {
                super::$name("software");
            }
        }
    )*};
}

mod desktop;
mod faults;
mod games;
mod player;
mod reader;
mod renderers;
mod sizes;
mod touch;
mod touch_screen;
mod words;

const MINESWEEPER: &str = env!("CARGO_BIN_EXE_minesweeper");
