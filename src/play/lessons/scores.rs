//! How the player has done at the lessons, and which of their own mistakes are due.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::path::Lesson;
use crate::play::{GameId, Pattern};

/// How many results are kept of each lesson, how many puzzles make a round, and how many mistakes
/// come back in a day.
pub const ROUND: usize = 10;
/// With so many of the last results right, a lesson is learnt.
const RIGHT_TO_LEARN: usize = 8;
/// With so many right, puzzles begin to need known mines taken away.
const RIGHT_BEFORE_REDUCED: usize = 4;

/// Something that the player has done. An answer is not right if a hint came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The first answer to a lesson's puzzle.
    Lesson {
        lesson: Lesson,
        is_right: bool,
    },
    /// The first answer to a mistake that came back.
    Mistake {
        game: GameId,
        is_right: bool,
        day: Date,
    },
    /// A whole round, which answers for every loss up to this game.
    Round {
        lesson: Lesson,
        latest_game: GameId,
    },
    Sprint {
        score: usize,
    },
}

/// A mistake that has come back, and is not yet retired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mistake {
    pub tries: usize,
    /// Whether it has been solved first time, on one day.
    pub was_solved: bool,
    /// Release 2 did not keep it.
    pub last_day: Option<Date>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// The last [`ROUND`] of each lesson, oldest first.
    pub results: BTreeMap<Lesson, Vec<bool>>,
    /// The latest game that had been played when each lesson's last round ended.
    pub practised_after: BTreeMap<Lesson, GameId>,
    pub best_sprint: usize,
    pub mistakes: BTreeMap<GameId, Mistake>,
    pub retired: BTreeSet<GameId>,
    /// The last day on which mistakes were tried, and how many were.
    pub mistakes_tried: Option<(Date, usize)>,
}

impl Scores {
    pub fn add(&mut self, attempt: Attempt) {
        match attempt {
            Attempt::Lesson { lesson, is_right } => {
                let results = self.results.entry(lesson).or_default();
                results.push(is_right);
                results.drain(..results.len().saturating_sub(ROUND));
            }
            Attempt::Mistake { game, is_right, day } => self.add_mistake(game, is_right, day),
            Attempt::Round { lesson, latest_game } => {
                self.practised_after.insert(lesson, latest_game);
            }
            Attempt::Sprint { score } => self.best_sprint = self.best_sprint.max(score),
        }
    }

    fn add_mistake(&mut self, game: GameId, is_right: bool, day: Date) {
        self.mistakes_tried = Some((day, self.mistakes_tried_on(day).saturating_add(1)));
        let before = self.mistakes.remove(&game).unwrap_or_default();
        // Another window may have set the same mistake on the same day.
        if is_right && before.was_solved && before.last_day != Some(day) {
            self.retired.insert(game);
            return;
        }
        let (tries, was_solved) = (before.tries.saturating_add(1), before.was_solved || is_right);
        self.mistakes.insert(game, Mistake { tries, was_solved, last_day: Some(day) });
    }

    fn mistakes_tried_on(&self, today: Date) -> usize {
        match self.mistakes_tried {
            Some((day, count)) if day == today => count,
            _ => 0,
        }
    }

    /// How many of the last results were right, and how many there are.
    pub fn of(&self, lesson: Lesson) -> (usize, usize) {
        let results = self.results.get(&lesson).map_or(&[][..], Vec::as_slice);
        (results.iter().filter(|&&is_right| is_right).count(), results.len())
    }

    /// How much it takes to learn a lesson: right answers among the last ten, or a Sprint's score.
    pub fn needed(lesson: Lesson) -> usize {
        if lesson == Lesson::Sprint { ROUND } else { RIGHT_TO_LEARN }
    }

    /// From 0 to 1, where it is learnt.
    pub fn share_learnt(&self, lesson: Lesson) -> f32 {
        let right = if lesson == Lesson::Sprint { self.best_sprint } else { self.of(lesson).0 };
        (right as f32 / Self::needed(lesson) as f32).min(1.0)
    }

    pub fn is_learnt(&self, lesson: Lesson) -> bool {
        self.share_learnt(lesson) == 1.0
    }

    /// Whether a lesson's next puzzle should need known mines taken away. For a pattern of two
    /// numbers or more that waits for the lesson that teaches it.
    pub fn is_ready_for_reduced(&self, lesson: Lesson) -> bool {
        let is_taught =
            lesson == Lesson::Pattern(Pattern::OneNumber) || self.is_learnt(Lesson::KnownMines);
        is_taught && self.of(lesson).0 >= RIGHT_BEFORE_REDUCED
    }

    /// Those of `mistakes` that are due today, with those that have come back before first.
    pub fn due(&self, mistakes: impl Iterator<Item = GameId>, today: Date) -> Vec<GameId> {
        let last_day = |id: &GameId| self.mistakes.get(id).and_then(|mistake| mistake.last_day);
        let mut due = Vec::from_iter(mistakes);
        due.retain(|id| !self.retired.contains(id) && last_day(id) != Some(today));
        due.sort_by_key(|id| !self.mistakes.contains_key(id));
        due.truncate(ROUND.saturating_sub(self.mistakes_tried_on(today)));
        due
    }

    /// How often a mistake has come back.
    pub fn tries_at(&self, game: GameId) -> usize {
        self.mistakes.get(&game).map_or(0, |mistake| mistake.tries)
    }
}
