//! A board to be played from a fixed start, for two friends or for everyone on one day.

use super::statistics::{Date, Source};
use super::{Millis, Replay};
use crate::board::{Cell, Layout, Level, Random, Status};
use crate::solver::{Budget, logic, no_guess_layout};

/// Enough for any board of a usual size, and over within a frame.
const QUICK: Budget = Budget::steps(3_000_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub layout: Layout,
    /// Whether logic alone is known to finish it from the start.
    pub no_guess: bool,
    pub terms: Terms,
}

/// What a game keeps of the challenge that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// A safe cell, which the first click opens wherever it falls.
    pub start: Cell,
    pub time_to_beat: Option<Millis>,
    /// The day whose board it is.
    pub day: Option<Date>,
}

impl Terms {
    pub fn source(self) -> Source {
        self.day.map_or(Source::Challenge, Source::Daily)
    }
}

impl Challenge {
    /// Without a safe `start`, it begins at the lowest number that is nearest to the middle.
    pub fn new(layout: Layout, start: Option<Cell>) -> Self {
        let (size, number) = (layout.size(), |cell| layout.number(cell).unwrap_or(u8::MAX));
        let best = || size.cells().min_by_key(|&cell| (number(cell), cell.distance(size.middle())));
        let start = start
            .filter(|&cell| layout.number(cell).is_some())
            .or_else(best)
            .unwrap_or(size.middle());
        let no_guess = logic(&layout, start, &QUICK).is_ok_and(|logic| logic.tier.is_some());
        Self { layout, no_guess, terms: Terms { start, time_to_beat: None, day: None } }
    }

    /// The board of a game, with its time if it was won.
    pub fn of(replay: &Replay) -> Self {
        let mut challenge = Self::new(replay.layout.clone(), replay.start());
        let is_won = replay.final_board().status() == Status::Won;
        challenge.terms.time_to_beat = is_won.then(|| replay.duration());
        challenge
    }

    /// Today's board, at the one of the three levels that is nearest to `level` in size.
    ///
    /// It must stay the same in every release.
    pub fn daily(level: Level, day: Date) -> Self {
        let levels = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];
        let gap = |it: &Level| it.size().area().abs_diff(level.size().area());
        let level = levels.into_iter().min_by_key(gap).unwrap_or(level);
        let [high, low] = day.year.to_be_bytes();
        let seed = [0, 0, 0, level.size().width(), high, low, day.month, day.day];
        let mut random = Random::new(u64::from_be_bytes(seed));
        let start = level.size().cell_at(random.below(level.size().area()));
        let layout = no_guess_layout(level, start, random.next(), &Budget::default());
        let layout = layout.expect("about one in ten of even Expert's boards needs no guess");
        Self { layout, no_guess: true, terms: Terms { start, time_to_beat: None, day: Some(day) } }
    }
}
