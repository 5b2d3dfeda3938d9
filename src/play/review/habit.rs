//! The one habit that cost a game, or some games, the most.

use super::{TimeParts, TimeSpent, Verdict, WastedClicks};
use crate::play::{Millis, Pattern, Replay};

/// A habit stands out if it cost one part in this many of the time, and at least [`LEAST_COST`].
const PARTS: u64 = 20;
pub(super) const LEAST_COST: Millis = Millis(1000);
/// Fewer moves than this say nothing of a player's pace.
const FEWEST_MOVES: usize = 12;
/// Strong players take a chance or two on purpose, so fewer than this are no habit.
const FEWEST_LUCKY_MISTAKES: usize = 3;
/// A click that does nothing mostly comes on the way to the next move, so this many cost one move.
const IDLE_CLICKS_A_MOVE: u64 = 3;

/// The figures from which a habit is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Costs {
    pub time: TimeParts,
    pub moves: usize,
    pub flags: usize,
    pub unused_flags: usize,
    pub chords: usize,
    /// The clicks that missed chords would have saved.
    pub chord_savings: usize,
    pub idle_clicks: usize,
    pub mistakes: usize,
    /// The play that those put at stake: the time up to each, by the chance that it lost.
    pub risked: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    NeverChorded { flags: usize, savings: usize },
    UnusedFlags { flags: usize, unused: usize },
    MissedChords { savings: usize },
    IdleClicks(usize),
    LongJumps(Millis),
    Patterns { time: Millis, slowest: Pattern },
    SlowGuesses(Millis),
    Pauses(Millis),
    Mistakes(usize),
}

/// The play that a move put at stake, if it was a mistake.
pub(super) fn risked(verdict: &Verdict, replay: &Replay) -> Option<Millis> {
    if !verdict.judgement.is_mistake() {
        return None;
    }
    let has_lost = replay.layout.is_mine(verdict.cell);
    let risk = if has_lost { 1.0 } else { verdict.judgement.risk()? };
    Some(Millis((risk * replay.events[verdict.event].at.0 as f64) as u64))
}

impl Costs {
    pub fn of(
        replay: &Replay,
        time: &TimeSpent,
        clicks: &WastedClicks,
        verdicts: &[Verdict],
    ) -> Self {
        let stakes: Vec<Millis> = verdicts.iter().filter_map(|it| risked(it, replay)).collect();
        Self {
            time: time.parts,
            moves: time.moves,
            flags: clicks.flags,
            unused_flags: clicks.unused_flags.len(),
            chords: clicks.chords,
            chord_savings: clicks.chord_savings(),
            idle_clicks: clicks.idle.len(),
            mistakes: stakes.len(),
            risked: stakes.into_iter().fold(Millis::ZERO, |sum, stake| sum + stake),
        }
    }

    /// Those of an average game.
    pub fn mean(games: &[Self]) -> Option<Self> {
        if games.is_empty() {
            return None;
        }
        let mean = |sum: f64| (sum / games.len() as f64).round();
        let count =
            |of: fn(&Self) -> usize| mean(games.iter().map(|it| of(it) as f64).sum()) as usize;
        let time = |of: &dyn Fn(&Self) -> Millis| {
            Millis(mean(games.iter().map(|it| of(it).0 as f64).sum()) as u64)
        };
        Some(Self {
            time: TimeParts {
                whole: time(&|it| it.time.whole),
                pace: time(&|it| it.time.pace),
                jumps: time(&|it| it.time.jumps),
                by_pattern: std::array::from_fn(|index| time(&|it| it.time.by_pattern[index])),
                guesses: time(&|it| it.time.guesses),
                pauses: time(&|it| it.time.pauses),
            },
            moves: count(|it| it.moves),
            flags: count(|it| it.flags),
            unused_flags: count(|it| it.unused_flags),
            chords: count(|it| it.chords),
            chord_savings: count(|it| it.chord_savings),
            idle_clicks: count(|it| it.idle_clicks),
            mistakes: count(|it| it.mistakes),
            risked: time(&|it| it.risked),
        })
    }

    /// `None` if nothing stands out.
    pub fn habit(&self) -> Option<Habit> {
        let (habit, cost) = self.candidates().into_iter().max_by_key(|&(_, cost)| cost)?;
        let least = LEAST_COST.max(Millis(self.time.whole.0 / PARTS));
        (self.moves >= FEWEST_MOVES && cost >= least).then_some(habit)
    }

    /// Each with its cost. A click costs a move at the player's own pace.
    fn candidates(&self) -> Vec<(Habit, Millis)> {
        let Self { time, flags, unused_flags: unused, chord_savings: savings, .. } = *self;
        let at_pace = |clicks: usize| Millis(time.pace.0.saturating_mul(clicks as u64));
        let slowest = Pattern::ALL.into_iter().max_by_key(|&it| time.by_pattern[it as usize]);
        let slowest = slowest.unwrap_or(Pattern::OneNumber);
        let idle_cost = Millis(at_pace(self.idle_clicks).0 / IDLE_CLICKS_A_MOVE);
        let mut candidates = vec![
            (Habit::IdleClicks(self.idle_clicks), idle_cost),
            (Habit::LongJumps(time.jumps), time.jumps),
            (Habit::Patterns { time: time.patterns(), slowest }, time.patterns()),
            (Habit::SlowGuesses(time.guesses), time.guesses),
            (Habit::Pauses(time.pauses), time.pauses),
        ];
        if self.chords == 0 {
            candidates.push((Habit::NeverChorded { flags, savings }, at_pace(unused.max(savings))));
        } else {
            candidates.push((Habit::UnusedFlags { flags, unused }, at_pace(unused)));
            candidates.push((Habit::MissedChords { savings }, at_pace(savings)));
        }
        let has_lost_by_one = self.mistakes > 0 && self.risked >= time.whole;
        if has_lost_by_one || self.mistakes >= FEWEST_LUCKY_MISTAKES {
            candidates.push((Habit::Mistakes(self.mistakes), self.risked));
        }
        candidates
    }
}
