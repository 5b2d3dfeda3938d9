//! What a file says besides its board and its moves.

use jiff::civil::DateTime;

use super::GameMode;
use crate::board::{Cell, Layout};
use crate::play::record::Facts;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub facts: Facts,
    /// Another program's date, which takes a time zone to become that of the facts.
    pub when: Option<When>,
    /// Another program's name for the rules, which a conversion keeps.
    pub mode: Option<GameMode>,
    /// Whether the file is one of our saves, so that its game is still in progress.
    pub is_save: bool,
    /// The safe cell that a layout's comment names.
    pub start: Option<Cell>,
}

impl From<Facts> for Details {
    fn from(facts: Facts) -> Self {
        Self { facts, ..Self::default() }
    }
}

/// When a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// By the player's own clock.
    Local(DateTime),
    UnixSeconds(i64),
}

impl When {
    /// From seconds, milliseconds or microseconds since 1970. Programs write 0 for no date.
    pub(super) fn from_epoch(count: u64) -> Option<Self> {
        const FROM_1990_TO_2100: std::ops::Range<u64> = 631_152_000..4_102_444_800;
        let seconds = [1, 1000, 1_000_000].map(|unit| count / unit);
        let seconds = seconds.into_iter().find(|it| FROM_1990_TO_2100.contains(it))?;
        Some(Self::UnixSeconds(seconds.cast_signed()))
    }

    /// From such a count, ISO 8601, or Arbiter's `18.10.2022.20:15:35:6606`.
    pub(super) fn parse(text: &[u8]) -> Option<Self> {
        let text = str::from_utf8(text).ok()?.trim();
        if let Ok(count) = text.parse() {
            return Self::from_epoch(count);
        }
        let instant = text.parse().map(|it: jiff::Timestamp| Self::UnixSeconds(it.as_second()));
        let arbiter = || DateTime::strptime("%d.%m.%Y.%H:%M:%S", text.rsplit_once(':')?.0).ok();
        instant.ok().or_else(|| text.parse().ok().or_else(arbiter).map(Self::Local))
    }
}

/// The cell of a comment as `generate` writes it: `# Seed 7; start at row 5, column 5`.
pub(super) fn start_in_comment(text: &str, layout: &Layout) -> Option<Cell> {
    let comments = text.lines().filter(|line| line.trim_start().starts_with('#'));
    comments.filter_map(|line| line.split_once("start at row ")).find_map(|(_, place)| {
        let (row, column) = place.split_once(", column ")?;
        let [y, x] = [row, column].map(|it| it.trim().parse::<u8>().ok()?.checked_sub(1));
        Some(Cell::new(x?, y?)).filter(|&cell| layout.number(cell).is_some())
    })
}
