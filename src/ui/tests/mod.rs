//! The whole window without a display, driven through its accessibility tree on an injected clock.

mod coach;
mod counting;
mod dialogs;
mod files;
mod keyboard;
mod monkey;
mod pointer;
mod snapshots;
mod window;
