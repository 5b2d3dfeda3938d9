//! The part of a review that takes long to work out.

use super::habit::{LEAST_COST, risked};
use super::{
    Costs, Habit, Jump, LongPause, MissedChord, TimeSpent, Verdict, WastedClicks, explain_all,
    judge_game, long_pauses,
};
use crate::board::Cell;
use crate::play::{Replay, metrics};
use crate::solver::Budget;

#[derive(Debug)]
pub struct Study {
    pub guesses: Vec<Verdict>,
    pub pauses: Vec<LongPause>,
    pub zini: usize,
    pub costs: Costs,
    /// The seconds come first, and then the clicks.
    pub exhibits: Vec<Exhibit>,
}

/// One way in which time or clicks were spent, to be shown on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exhibit {
    Seconds(Box<TimeSpent>),
    SlowestJump(Jump),
    UnusedFlags(Vec<Cell>),
    IdleClicks(Vec<Cell>),
    MissedChord(MissedChord),
}

impl Exhibit {
    /// The event that it is shown just before. One that is about the whole game has none.
    pub fn event(&self) -> Option<usize> {
        match self {
            Self::SlowestJump(jump) => Some(jump.event),
            Self::MissedChord(chord) => Some(chord.event),
            Self::Seconds(_) | Self::UnusedFlags(_) | Self::IdleClicks(_) => None,
        }
    }

    fn shows(&self, habit: Habit) -> bool {
        matches!(
            (self, habit),
            (Self::Seconds(_), Habit::Pauses(_))
                | (Self::SlowestJump(_), Habit::LongJumps(_))
                | (Self::UnusedFlags(_), Habit::UnusedFlags { .. })
                | (Self::UnusedFlags(_), Habit::NeverChorded { savings: 0, .. })
                | (Self::IdleClicks(_), Habit::IdleClicks(_))
                | (Self::MissedChord(_), Habit::MissedChords { .. } | Habit::NeverChorded { .. })
        )
    }
}

impl Study {
    /// `None` if the budget is cancelled.
    pub fn of(replay: &Replay, budget: &Budget) -> Option<Self> {
        let mut guesses = judge_game(replay, budget)?;
        explain_all(&mut guesses, replay, budget);
        let (time, clicks) = (TimeSpent::of(replay, budget), WastedClicks::of(replay));
        Some(Self {
            pauses: long_pauses(replay, budget),
            zini: metrics::zini(&replay.layout),
            costs: Costs::of(replay, &time, &clicks, &guesses),
            exhibits: exhibits(replay, time, clicks),
            guesses,
        })
    }

    /// The index of the exhibit that shows the habit best.
    pub fn exhibit_of(&self, habit: Habit) -> Option<usize> {
        self.exhibits.iter().position(|exhibit| exhibit.shows(habit))
    }

    /// The mistake that put the most play at stake.
    pub fn worst_mistake(&self, replay: &Replay) -> Option<&Verdict> {
        let stakes = self.guesses.iter().filter_map(|it| Some((it, risked(it, replay)?)));
        stakes.max_by_key(|&(_, stake)| stake).map(|(verdict, _)| verdict)
    }
}

fn exhibits(replay: &Replay, time: TimeSpent, clicks: WastedClicks) -> Vec<Exhibit> {
    let mut exhibits = Vec::new();
    if time.moves == 0 {
        return exhibits;
    }
    let jump = time.slowest_jump.filter(|_| time.parts.jumps >= LEAST_COST);
    exhibits.push(Exhibit::Seconds(Box::new(time)));
    exhibits.extend(jump.map(Exhibit::SlowestJump));
    if !clicks.unused_flags.is_empty() {
        let actions = clicks.unused_flags.iter().filter_map(|&index| replay.events[index].action);
        exhibits.push(Exhibit::UnusedFlags(actions.map(|action| action.cell()).collect()));
    }
    if !clicks.idle.is_empty() {
        exhibits.push(Exhibit::IdleClicks(clicks.idle));
    }
    exhibits.extend(clicks.missed_chords.into_iter().map(Exhibit::MissedChord));
    exhibits
}
