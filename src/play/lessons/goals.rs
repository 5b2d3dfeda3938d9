//! The wins that the path leads to, and which of them the history holds.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::board::Level;
use crate::play::record::{Category, Ending, Record, Source};
use crate::play::{DealRule, GameId, Millis, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    Beginner,
    Intermediate,
    ExpertWithNoGuessing,
    Expert,
    /// In fewer seconds than this.
    ExpertUnder(u64),
}

impl Goal {
    /// Easiest first.
    pub const ALL: [Self; 8] = [
        Self::Beginner,
        Self::Intermediate,
        Self::ExpertWithNoGuessing,
        Self::Expert,
        Self::ExpertUnder(300),
        Self::ExpertUnder(200),
        Self::ExpertUnder(150),
        Self::ExpertUnder(100),
    ];

    pub fn level(self) -> Level {
        match self {
            Self::Beginner => Level::BEGINNER,
            Self::Intermediate => Level::INTERMEDIATE,
            Self::ExpertWithNoGuessing | Self::Expert | Self::ExpertUnder(_) => Level::EXPERT,
        }
    }

    pub fn rule(self) -> DealRule {
        if self == Self::ExpertWithNoGuessing { DealRule::NoGuess } else { DealRule::Ordinary }
    }

    /// Whether only a win under the ordinary rule reaches it.
    pub fn takes_luck(self) -> bool {
        self >= Self::Expert
    }

    /// The hardest goal that winning `game` would reach, whatever its time.
    pub fn aimed_at(game: &Record) -> Option<Self> {
        let Category { size, mines, rule, .. } = game.category;
        let (width, height) = (size.width(), size.height());
        // A friend's board or the day's may be one that needs no guess.
        let takes_luck = rule == DealRule::Ordinary && game.source == Source::Dealt;
        match (width.max(height), width.min(height), mines) {
            // Other programs' Beginner is 8 × 8.
            (9, 9, 10) | (8, 8, 10) => Some(Self::Beginner),
            (16, 16, 40) => Some(Self::Intermediate),
            (30, 16, 99) if takes_luck => Some(Self::Expert),
            (30, 16, 99) => Some(Self::ExpertWithNoGuessing),
            _ => None,
        }
    }

    /// The goals that a game reaches. A win with help reaches only its own, and none for its time.
    fn reached_by(game: &Record) -> &'static [Self] {
        if game.ending != Ending::Won || game.standing == Standing::Practice {
            return &[];
        }
        let aim = Self::aimed_at(game);
        let Some(own) = Self::ALL.iter().position(|&goal| Some(goal) == aim) else { return &[] };
        if game.standing == Standing::Assisted {
            return &Self::ALL[own..=own];
        }
        let is_fast_enough = |goal: &&Self| match **goal {
            Self::ExpertUnder(seconds) => {
                aim == Some(Self::Expert) && game.time < Millis(1000 * seconds)
            }
            _ => false,
        };
        &Self::ALL[..=own + Self::ALL.iter().filter(is_fast_enough).count()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Reached {
    /// The first game to reach it.
    game: GameId,
    date: Date,
    /// Whether any game has reached it without help.
    is_unaided: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Goals(BTreeMap<Goal, Reached>);

impl Goals {
    /// `games` are oldest first.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut reached = BTreeMap::new();
        for game in games {
            let is_unaided = game.standing != Standing::Assisted;
            for &goal in Goal::reached_by(game) {
                let first = Reached { game: game.id, date: game.date, is_unaided };
                reached.entry(goal).or_insert(first).is_unaided |= is_unaided;
            }
        }
        Self(reached)
    }

    pub fn reached_on(&self, goal: Goal) -> Option<Date> {
        self.0.get(&goal).map(|reached| reached.date)
    }

    /// Whether it was reached without help, so that the lessons before it are outgrown.
    pub fn is_mastered(&self, goal: Goal) -> bool {
        self.0.get(&goal).is_some_and(|reached| reached.is_unaided)
    }

    /// The hardest goal that this game was the first to reach.
    pub fn first_reached_by(&self, game: GameId) -> Option<Goal> {
        Goal::ALL.into_iter().rfind(|goal| self.0.get(goal).is_some_and(|it| it.game == game))
    }
}
