//! What is kept of a finished game.

use jiff::civil::Date;

use super::{DealRule, GameId, Millis, Standing};
use crate::board::Size;

/// Games whose times can be compared. Each category has statistics of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Category {
    pub size: Size,
    pub mines: usize,
    pub rule: DealRule,
    pub flag_win: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    /// Left without saving, which counts as a loss.
    Abandoned,
}

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Dealt,
    Challenge,
    /// The board of this day.
    Daily(Date),
}

/// One finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    /// On the player's own calendar.
    pub date: Date,
    /// A wall clock can be wrong, so it orders imported games only.
    pub unix_seconds: i64,
    pub category: Category,
    pub ending: Ending,
    pub standing: Standing,
    /// How many forced guesses were forgiven.
    pub forgiven: u32,
    pub source: Source,
    pub is_imported: bool,
    /// The fingerprint of its layout, which release 1 did not keep.
    pub layout: Option<u64>,
    pub time: Millis,
    pub bbbv: u32,
    pub solved_bbbv: u32,
    /// How many safe cells were open at the end, which releases 1 and 2 did not keep.
    pub opened: Option<u32>,
    pub clicks: u32,
}

impl Record {
    pub fn facts(&self) -> Facts {
        let Self { id, date, unix_seconds, standing, forgiven, source, .. } = *self;
        let played = Some(Played { date, unix_seconds });
        Facts { id: Some(id), played, standing, rule: self.category.rule, forgiven, source }
    }

    /// Whether it was won with no help, on a board that was dealt for it.
    pub fn could_be_best(&self) -> bool {
        (self.ending, self.standing, self.source) == (Ending::Won, Standing::Counted, Source::Dealt)
    }

    /// 3BV/s.
    pub fn speed(&self) -> Option<f64> {
        (self.time > Millis::ZERO).then(|| f64::from(self.solved_bbbv) / self.time.seconds())
    }

    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| f64::from(self.solved_bbbv) / f64::from(self.clicks))
    }
}

/// What a game's mines and moves do not show. It travels with them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// Only our own files have one.
    pub id: Option<GameId>,
    pub played: Option<Played>,
    pub standing: Standing,
    pub rule: DealRule,
    pub forgiven: u32,
    pub source: Source,
}

/// When a game was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub date: Date,
    pub unix_seconds: i64,
}
