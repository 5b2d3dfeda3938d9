//! Every read and write on disk.
//!
//! Nothing here can stop the game: what goes wrong comes back as a [`Problem`] to show, and play
//! goes on. Any number of windows may share the folders.

mod backlog;
mod files;
mod folders;
mod history;
mod import;
mod lock;
mod memory;
mod messages;
mod notes;
mod problem;
mod puzzles;
mod quirks;
mod replays;
mod saves;
mod settings;
mod settle;
mod slot;
mod store;
mod summaries;
#[cfg(test)]
mod tests;
mod worker;

pub use backlog::Unwritten;
pub use files::{read_limited, write_atomically};
pub use folders::{Folders, theme_files};
pub use history::read_history;
pub use import::{BadFile, ImportReport, import, remove_all_imported, remove_imported, with_date};
pub use memory::load_memory;
pub use messages::{Change, Query, Report};
pub use problem::Problem;
pub use settings::load_settings;
pub use slot::{Slot, SlotUpdate};
pub use store::{Store, turn_on_software_renderer};
pub use summaries::{read_summaries, summarise};
