//! Lessons, goals and the next step, in words.

use super::habit::habit;
use super::pattern::{pattern, pattern_name, pattern_rule};
use super::values::key_for;
use crate::play::lessons::{Goal, Lesson, NextStep};
use crate::play::{BoardKey, Settings};
use crate::session::PuzzleSet;
use crate::toolkit::text::{Text, tr};

pub fn lesson_name(text: &Text, lesson: Lesson) -> String {
    let id = match lesson {
        Lesson::Pattern(pattern) => return pattern_name(text, pattern),
        Lesson::Chording => "lesson-chording",
        Lesson::KnownMines => "lesson-known-mines",
        Lesson::SafeOrGuess => "lesson-safe-or-guess",
        Lesson::FiftyFifties => "lesson-fifty-fifties",
        Lesson::Mixed => "lesson-mixed",
        Lesson::Sprint => "lesson-sprint",
    };
    tr!(text, id)
}

pub(super) fn set_name(text: &Text, set: PuzzleSet) -> String {
    match set {
        PuzzleSet::Lesson(lesson) => lesson_name(text, lesson),
        PuzzleSet::Mistakes => tr!(text, "your-mistakes"),
    }
}

/// The message id of a link to it.
pub fn practise(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Pattern(_) => "practise",
        Lesson::Chording => "practise-chording",
        _ => "practise-guessing",
    }
}

/// One or two sentences that end in what to do.
pub fn lesson_rule(text: &Text, settings: &Settings, lesson: Lesson) -> String {
    let id = match lesson {
        Lesson::Pattern(pattern) => return pattern_rule(text, pattern),
        Lesson::Chording => "rule-chording",
        Lesson::KnownMines => "rule-known-mines",
        Lesson::SafeOrGuess => "rule-safe-or-guess",
        Lesson::FiftyFifties => "rule-fifty-fifties",
        Lesson::Mixed => "rule-mixed",
        Lesson::Sprint => "rule-sprint",
    };
    tr!(text, id, key = key_for(text, settings, BoardKey::Reveal))
}

pub fn goal_name(text: &Text, goal: Goal) -> String {
    match goal {
        Goal::Beginner => tr!(text, "goal-beginner"),
        Goal::Intermediate => tr!(text, "goal-intermediate"),
        Goal::ExpertWithNoGuessing => tr!(text, "goal-expert-no-guessing"),
        Goal::Expert => tr!(text, "goal-expert"),
        Goal::ExpertUnder(seconds) => tr!(text, "goal-expert-under", seconds = seconds),
    }
}

/// What to do, and why if that is not plain.
pub fn next_step(text: &Text, step: NextStep) -> String {
    match step {
        NextStep::Mistakes(count) => tr!(text, "step-mistakes", count = count),
        NextStep::Remedy { pattern: costly, lost, played } => {
            tr!(text, "step-remedy", pattern = pattern(text, costly), lost = lost, played = played)
        }
        NextStep::Faster(lesson, costly) => {
            let (first, second) = (habit(text, costly), next_step(text, NextStep::Lesson(lesson)));
            tr!(text, "sentences", first = first, second = second)
        }
        NextStep::Lesson(Lesson::Sprint) => tr!(text, "step-sprint"),
        NextStep::Lesson(lesson) => tr!(text, "step-lesson", lesson = lesson_name(text, lesson)),
        NextStep::Goal(goal) => {
            let id = if goal.takes_luck() { "step-goal-ordinary" } else { "step-goal" };
            tr!(text, id, goal = goal_name(text, goal))
        }
    }
}
