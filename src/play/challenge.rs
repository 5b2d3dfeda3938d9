//! A board to be played from a fixed start, for two friends or for everyone on one day.

use jiff::civil::Date;

use super::record::{Facts, Source};
use super::{DealRule, Millis, Replay, Standing};
use crate::board::{Cell, Layout};
use crate::solver::{Budget, logic};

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

    /// The board of a game, with its time if it was won fairly.
    pub fn of(replay: &Replay, facts: &Facts) -> Self {
        let mut challenge = Self::new(replay.layout.clone(), replay.start());
        let is_fair = facts.standing == Standing::Counted && facts.rule != DealRule::Forgiving;
        challenge.terms.time_to_beat = replay.winning_time().filter(|_| is_fair);
        challenge
    }
}
