//! The counts and best times of a run of games.

use jiff::civil::Date;

use super::record::{Ending, Record};
use super::{GameId, Millis};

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

    /// `games` are oldest first.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut statistics = Self::default();
        games.into_iter().for_each(|game| statistics.count(game));
        statistics
    }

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
            if record.could_be_best() {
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
