//! What the game remembers by itself, as against what the player has set.

use std::collections::BTreeSet;

use super::Settings;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub tips_shown: BTreeSet<Tip>,
    /// The player has been told once what help costs, and took it.
    pub help_accepted: bool,
    pub resized: Option<Resized>,
    pub corner: Option<Corner>,
}

impl Memory {
    /// In points. Resizing the window overrides the setting until that is edited.
    pub fn cell_size(&self, settings: &Settings) -> u16 {
        let resized = self.resized.filter(|resized| resized.setting == settings.cell_size);
        resized.map_or(settings.cell_size, |resized| resized.cell_size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tip {
    Flag,
    Chord,
    Restart,
}

/// The cell size that resizing the window gave, and the setting that it overrode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resized {
    pub cell_size: u16,
    pub setting: u16,
}

/// The window's top left corner on the desktop, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    pub x: i32,
    pub y: i32,
    /// The scale of the monitor that those points were measured on. Release 1 did not keep it.
    pub scale_percent: Option<u16>,
}
