//! What a session begins with.

use jiff::civil::Date;

use super::files::GameFile;
use super::notices::Warning;
use crate::board::{Level, Size};
use crate::play::{DealRule, Memory, Settings};

/// The settings that were found, and what the command line asked for.
#[derive(Default)]
pub struct Start {
    pub settings: Settings,
    pub memory: Memory,
    /// What went wrong on the way.
    pub warnings: Vec<Warning>,
    pub file: Option<GameFile>,
    pub level: Option<Level>,
    pub rule: Option<DealRule>,
    pub seed: Option<u64>,
    pub today: Date,
    /// Every board and id follows from it.
    pub entropy: u64,
}

impl Start {
    /// The board that the window opens on, unless a saved game is found.
    pub fn first_size(&self) -> Size {
        self.file.as_ref().map_or(self.first_level().size(), |file| file.layout().size())
    }

    pub fn first_level(&self) -> Level {
        self.level.or(self.settings.level).unwrap_or(Level::BEGINNER)
    }
}
