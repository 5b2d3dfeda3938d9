//! Finished games for tests throughout the crate.

pub(crate) mod scripted;

use jiff::civil::Date;

use super::record::{Category, Ending, Record, Source};
use crate::board::Level;
use crate::play::{DealRule, GameId, Millis, Standing};

pub(crate) const BEGINNER: Category =
    Category { size: Level::BEGINNER.size(), mines: 10, rule: DealRule::Ordinary, flag_win: false };

pub(crate) fn won(id: u64, milliseconds: u64) -> Record {
    Record {
        id: GameId(id),
        date: Date::constant(2026, 12, 25),
        unix_seconds: 1_798_200_000,
        category: BEGINNER,
        ending: Ending::Won,
        standing: Standing::Counted,
        forgiven: 0,
        source: Source::Dealt,
        is_imported: false,
        layout: None,
        time: Millis(milliseconds),
        bbbv: 20,
        solved_bbbv: 20,
        opened: None,
        clicks: 31,
    }
}

pub(crate) fn lost(id: u64) -> Record {
    Record { ending: Ending::Lost, solved_bbbv: 4, ..won(id, 900) }
}
