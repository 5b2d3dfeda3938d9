//! The one thing to do next, chosen from the player's own games.

use super::goals::{Goal, Goals};
use super::path::{Lesson, PATH, Stage};
use super::scores::Scores;
use crate::play::review::Habit;
use crate::play::{GameId, Pattern};

/// How many of the latest games say what has lately gone wrong.
pub const RECENT_GAMES: usize = 10;
/// One loss may be a slip.
const LOSSES_TO_PRACTISE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// This many are due.
    Mistakes(usize),
    /// The pattern cost `lost` of the last `played` games.
    Remedy {
        pattern: Pattern,
        lost: usize,
        played: usize,
    },
    /// The lesson that mends what has cost the latest Expert wins the most.
    Faster(Lesson, Habit),
    Lesson(Lesson),
    Goal(Goal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecentGame {
    pub id: GameId,
    /// The pattern that would have saved it.
    pub missed: Option<Pattern>,
}

impl NextStep {
    /// `recent` is newest first, and `habit` is that of the latest Expert wins. At the end of the
    /// path there is always the Sprint.
    pub fn choose(
        due: usize,
        recent: &[RecentGame],
        habit: Option<Habit>,
        scores: &Scores,
        goals: &Goals,
    ) -> Self {
        let (last_stage, earlier) = (&PATH[PATH.len() - 1..], &PATH[..PATH.len() - 1]);
        let on_path = first_on_path(earlier, scores, goals);
        // A mistake teaches nothing to someone who cannot read a number yet.
        if on_path == Some(Self::Lesson(Lesson::FIRST)) && scores.results.is_empty() {
            return Self::Lesson(Lesson::FIRST);
        }
        if due > 0 {
            return Self::Mistakes(due);
        }
        costliest_pattern(recent, scores)
            .or(on_path)
            .or_else(|| against_habit(habit?, recent, scores))
            .or_else(|| first_on_path(last_stage, scores, goals))
            .unwrap_or(Self::Lesson(Lesson::Sprint))
    }

    pub fn lesson(self) -> Option<Lesson> {
        match self {
            Self::Remedy { pattern, .. } => Some(Lesson::Pattern(pattern)),
            Self::Faster(lesson, _) | Self::Lesson(lesson) => Some(lesson),
            Self::Mistakes(_) | Self::Goal(_) => None,
        }
    }
}

/// Losses from before a pattern's last round do not count, or practice could never end.
fn costliest_pattern(recent: &[RecentGame], scores: &Scores) -> Option<NextStep> {
    let cost = |pattern: Pattern| {
        let practised_after = scores.practised_after.get(&Lesson::Pattern(pattern));
        let since = recent.iter().take_while(|game| Some(&game.id) != practised_after);
        (pattern, since.filter(|game| game.missed == Some(pattern)).count())
    };
    // Of equally costly ones it is the easiest.
    let (pattern, lost) = Pattern::ALL.into_iter().rev().map(cost).max_by_key(|&(_, lost)| lost)?;
    (lost >= LOSSES_TO_PRACTISE).then_some(NextStep::Remedy { pattern, lost, played: recent.len() })
}

/// A habit takes games to change, so its lesson comes again only once the recent ones are all new.
fn against_habit(habit: Habit, recent: &[RecentGame], scores: &Scores) -> Option<NextStep> {
    let lesson = Lesson::against(habit)?;
    let is_due = match scores.practised_after.get(&lesson) {
        Some(&latest) => recent.iter().all(|game| game.id != latest),
        None => !scores.is_learnt(lesson),
    };
    is_due.then_some(NextStep::Faster(lesson, habit))
}

fn first_on_path(stages: &[Stage], scores: &Scores, goals: &Goals) -> Option<NextStep> {
    for stage in stages {
        let is_outgrown = stage.goals.iter().all(|&goal| goals.is_mastered(goal));
        if is_outgrown {
            continue;
        }
        if let Some(&lesson) = stage.lessons.iter().find(|&&lesson| !scores.is_learnt(lesson)) {
            return Some(NextStep::Lesson(lesson));
        }
        if let Some(&goal) = stage.goals.iter().find(|&&goal| goals.reached_on(goal).is_none()) {
            return Some(NextStep::Goal(goal));
        }
    }
    None
}
