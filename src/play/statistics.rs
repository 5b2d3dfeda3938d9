//! Finished games, and the statistics and best times that follow from them.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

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

/// A day on the player's own calendar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: i16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    pub fn before(self) -> Option<Self> {
        let date =
            jiff::civil::Date::new(self.year, self.month.cast_signed(), self.day.cast_signed());
        date.and_then(jiff::civil::Date::yesterday).ok().map(Self::from)
    }
}

impl From<jiff::civil::Date> for Date {
    fn from(date: jiff::civil::Date) -> Self {
        Self {
            year: date.year(),
            month: date.month().unsigned_abs(),
            day: date.day().unsigned_abs(),
        }
    }
}

/// Writes `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// Where a game came from. Only those that were dealt here enter the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Dealt,
    Challenge,
    /// The board of this day.
    Daily(Date),
    Imported,
}

/// One finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub date: Date,
    /// A wall clock can be set back, so no streak goes by it.
    pub unix_seconds: i64,
    pub category: Category,
    pub ending: Ending,
    pub standing: Standing,
    pub source: Source,
    /// The fingerprint of its layout, which release 1 did not keep.
    pub layout: Option<u64>,
    pub time: Millis,
    pub bbbv: u32,
    pub solved_bbbv: u32,
    pub clicks: u32,
}

impl Record {
    /// Whether it enters the statistics.
    pub fn counts(&self) -> bool {
        self.source == Source::Dealt && self.standing != Standing::Practice
    }

    /// 3BV/s.
    pub fn speed(&self) -> Option<f64> {
        (self.time > Millis::ZERO).then(|| f64::from(self.solved_bbbv) / self.time.seconds())
    }

    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| f64::from(self.solved_bbbv) / f64::from(self.clicks))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestTime {
    pub time: Millis,
    pub date: Date,
    pub id: GameId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub played: u32,
    pub won: u32,
    /// Negative for losses.
    pub current_streak: i32,
    pub longest_winning_streak: u32,
    pub longest_losing_streak: u32,
    /// Fastest first. Of two equal times the earlier game ranks higher.
    pub best_times: Vec<BestTime>,
}

impl Statistics {
    pub const BEST_TIMES: usize = 5;

    /// Rounded down, so that 100 means that no game was lost.
    pub fn win_percentage(&self) -> u32 {
        (u64::from(self.won) * 100).checked_div(self.played.into()).unwrap_or(0) as u32
    }

    fn count(&mut self, record: &Record) {
        self.played += 1;
        if record.ending == Ending::Won {
            self.won += 1;
            self.current_streak = self.current_streak.max(0) + 1;
            self.longest_winning_streak = self.longest_winning_streak.max(self.streak_length());
            if record.standing == Standing::Counted {
                self.rank(BestTime { time: record.time, date: record.date, id: record.id });
            }
        } else {
            self.current_streak = self.current_streak.min(0) - 1;
            self.longest_losing_streak = self.longest_losing_streak.max(self.streak_length());
        }
    }

    fn streak_length(&self) -> u32 {
        self.current_streak.unsigned_abs()
    }

    fn rank(&mut self, new: BestTime) {
        let rank = self.best_times.partition_point(|best| best.time <= new.time);
        self.best_times.insert(rank, new);
        self.best_times.truncate(Self::BEST_TIMES);
    }
}

/// Every finished game, in the order that they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    records: Vec<Record>,
    ids: HashSet<GameId>,
    statistics: BTreeMap<Category, Statistics>,
    imported: BTreeMap<(Size, usize), Statistics>,
}

impl History {
    /// Oldest first, with practice games and those from before a reset.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Ignores a game that it already has.
    pub fn add(&mut self, record: Record) {
        if !self.ids.insert(record.id) {
            return;
        }
        if record.counts() {
            self.statistics.entry(record.category).or_default().count(&record);
        } else if record.source == Source::Imported {
            let Category { size, mines, .. } = record.category;
            self.imported.entry((size, mines)).or_default().count(&record);
        }
        self.records.push(record);
    }

    /// Starts a category's statistics and best times afresh. Its games stay in the list.
    pub fn reset(&mut self, category: Category) {
        self.statistics.remove(&category);
    }

    pub fn statistics(&self, category: Category) -> Statistics {
        self.statistics.get(&category).cloned().unwrap_or_default()
    }

    /// The categories that have statistics, narrowest board first.
    pub fn categories(&self) -> Vec<Category> {
        self.statistics.keys().copied().collect()
    }

    /// By size and mines. Archives hold mostly wins, so only the count and the times mean much.
    pub fn imported(&self) -> &BTreeMap<(Size, usize), Statistics> {
        &self.imported
    }
}
