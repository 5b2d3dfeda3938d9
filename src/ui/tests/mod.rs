//! The whole window without a display, driven through its accessibility tree on an injected clock.

mod bindings;
mod coach;
mod counting;
mod dialogs;
mod files;
mod geometry;
mod keyboard;
mod leaving;
mod level_form;
mod marks;
mod monkey;
mod motion;
mod pointer;
mod progress;
mod proofs;
mod puzzles;
mod release_1;
mod results;
mod screens;
mod settings;
mod sizing;
mod snapshots;
mod sound;
mod touch;
mod warnings;
mod window;
