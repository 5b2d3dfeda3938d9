//! What the game remembers by itself, as against what the player has set.

use std::collections::BTreeSet;

use super::Settings;
use crate::board::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub tips_shown: BTreeSet<Tip>,
    pub resized: Option<Resized>,
    pub corner: Option<Corner>,
    pub maximised: bool,
    /// From Progress, and so from what a record has to beat.
    pub hides_imported: bool,
    pub progress: ProgressChoices,
}

/// How the player last had Progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProgressChoices {
    /// `None` until one has been chosen.
    pub measure: Option<Measure>,
    pub filter: GameFilter,
    /// The list's column that it is sorted by, from 0.
    pub column: usize,
    pub is_reversed: bool,
}

/// What the plot shows of each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Cleared,
    Mistakes,
    Time,
    Speed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameFilter {
    #[default]
    All,
    Wins,
    Losses,
    NoFlags,
}

impl Memory {
    /// Resizing the window overrides the setting of the cell size until that is edited.
    pub fn resized(&self, settings: &Settings) -> Option<Resized> {
        self.resized.filter(|resized| resized.setting == settings.cell_size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tip {
    Flag,
    Chord,
    Restart,
    TouchFlag,
    TouchChord,
    /// After a long pause.
    Hint,
}

/// The window as the player left it, by resizing or zooming. Lengths are in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resized {
    /// For boards of any other size.
    pub cell_size: u16,
    /// The setting that this overrides.
    pub setting: u16,
    pub board: Size,
    pub window: (u16, u16),
    /// The cell size, if the board was zoomed in.
    pub zoom: Option<u16>,
}

/// The window's top left corner on the desktop, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    pub x: i32,
    pub y: i32,
    /// The scale of the monitor that those points were measured on. Release 1 did not keep it.
    pub scale_percent: Option<u16>,
}
