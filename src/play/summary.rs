//! What a game's replay says of how well it was played, in a few figures that are worked out once.

use std::collections::HashMap;

use super::metrics::GameMetrics;
use super::record::{Ending, Record};
use super::review::{
    Costs, Habit, MoveCounts, TimeSpent, Verdict, WastedClicks, explain_all, judge_game,
};
use super::{GameId, Replay};
use crate::board::Status;
use crate::solver::{Budget, Judgement, Pattern};

/// How many of the latest wins show a habit.
pub const HABIT_WINS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// How many safe cells were open at the end.
    pub opened: u32,
    /// How many flags were placed.
    pub flags: u32,
    /// `None` if a move was too complex to judge.
    pub counts: Option<MoveCounts>,
    /// `None` unless it was lost by a move that could be judged.
    pub loss: Option<Loss>,
    /// `None` unless it was won.
    pub costs: Option<Costs>,
}

impl Summary {
    /// Returns `None` if the budget is cancelled.
    pub fn of(replay: &Replay, budget: &Budget) -> Option<Self> {
        let (metrics, mut verdicts) = (GameMetrics::of(replay), judge_game(replay, budget)?);
        let (counts, mut loss) = (MoveCounts::of(&verdicts), None);
        if let (Status::Lost, [.., last]) = (metrics.status, &mut verdicts[..]) {
            explain_all(std::slice::from_mut(last), replay, budget);
            loss = Loss::of(last);
        }
        let costs = (metrics.status == Status::Won).then(|| {
            Costs::of(replay, &TimeSpent::of(replay, budget), &WastedClicks::of(replay), &verdicts)
        });
        let (opened, flags) = (metrics.opened as u32, metrics.flags as u32);
        // A cancelled budget makes every pattern look like a guess.
        (!budget.is_cancelled()).then_some(Self { opened, flags, counts, loss, costs })
    }
}

/// How a game was lost, in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub cause: Cause,
    /// What would have avoided it. Such a loss comes back as a puzzle.
    pub missed: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    ForcedGuess,
    NeedlessGuess,
    CertainMine,
    WrongFlag,
}

impl Loss {
    /// Returns `None` if the move could not be judged.
    pub fn of(verdict: &Verdict) -> Option<Self> {
        let cause = match (verdict.wrong_flag, &verdict.judgement) {
            (Some(_), _) => Cause::WrongFlag,
            (None, Judgement::CertainMine) => Cause::CertainMine,
            (None, Judgement::NeedlessGuess { .. }) => Cause::NeedlessGuess,
            (None, Judgement::ForcedGuess(_)) => Cause::ForcedGuess,
            (None, Judgement::Sound | Judgement::Unknown) => return None,
        };
        let proof = verdict.proof.as_ref().filter(|_| verdict.judgement.is_mistake());
        Some(Self { cause, missed: proof.map(|proof| proof.key_step().shown_pattern()) })
    }
}

/// What is known so far of some games. One that has been looked at but has no replay has `None`.
#[derive(Clone, Debug, Default)]
pub struct Summaries {
    known: HashMap<GameId, Option<Summary>>,
    revision: usize,
}

impl Summaries {
    pub fn get(&self, game: GameId) -> Option<&Summary> {
        self.known.get(&game)?.as_ref()
    }

    pub fn has_looked_at(&self, game: GameId) -> bool {
        self.known.contains_key(&game)
    }

    pub fn loss(&self, game: GameId) -> Option<Loss> {
        self.get(game)?.loss
    }

    /// What stands out in an average one of `wins`, and how many of them that is known from.
    pub fn habit(&self, wins: impl Iterator<Item = GameId>) -> Option<(Habit, usize)> {
        let costs: Vec<Costs> = wins.filter_map(|win| self.get(win)?.costs).collect();
        Some((Costs::mean(&costs)?.habit()?, costs.len()))
    }

    pub fn had_no_flag(&self, game: GameId) -> bool {
        self.get(game).is_some_and(|summary| summary.flags == 0)
    }

    /// The share of its safe cells that a game opened. Releases 1 and 2 left that to the replay.
    pub fn cleared(&self, game: &Record) -> Option<f64> {
        if game.ending == Ending::Won {
            return Some(1.0);
        }
        let opened = game.opened.or_else(|| Some(self.get(game.id)?.opened))?;
        let safe_cells = game.category.size.area() - game.category.mines;
        Some((f64::from(opened) / safe_cells as f64).min(1.0))
    }

    pub fn extend(&mut self, summaries: impl IntoIterator<Item = (GameId, Option<Summary>)>) {
        self.known.extend(summaries);
        self.revision += 1;
    }

    /// It grows with each change, so figures need not be worked out again while it stands still.
    pub fn revision(&self) -> usize {
        self.revision
    }
}
