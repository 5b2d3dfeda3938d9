//! The whole window without a display, driven through its accessibility tree on an injected clock.

mod bindings;
mod coach;
mod counting;
mod dialogs;
mod files;
mod geometry;
mod keyboard;
mod level_form;
mod marks;
mod monkey;
mod motion;
mod pointer;
mod snapshots;
mod sound;
mod window;
