//! The lessons, and the order in which they and the goals come.

use super::goals::Goal;
use crate::play::review::Habit;
use crate::solver::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Pattern(Pattern),
    Chording,
    /// Patterns that show only once known mines are taken away.
    KnownMines,
    SafeOrGuess,
    FiftyFifties,
    /// Any pattern, with no name given.
    Mixed,
    Sprint,
}

impl Lesson {
    pub const FIRST: Self = PATH[0].lessons[0];

    /// In the order of the path.
    pub fn all() -> impl Iterator<Item = Self> {
        PATH.iter().flat_map(|stage| stage.lessons).copied()
    }

    /// The one that helps to drop a habit, if any does.
    pub fn against(habit: Habit) -> Option<Self> {
        match habit {
            Habit::NeverChorded { .. } | Habit::UnusedFlags { .. } | Habit::MissedChords { .. } => {
                Some(Self::Chording)
            }
            Habit::Patterns { slowest, .. } => Some(Self::Pattern(slowest)),
            Habit::SlowGuesses(_) | Habit::Mistakes(_) => Some(Self::SafeOrGuess),
            Habit::IdleClicks(_) | Habit::LongJumps(_) | Habit::Pauses(_) => None,
        }
    }

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pattern(pattern) => pattern.name(),
            Self::Chording => "chording",
            Self::KnownMines => "known-mines",
            Self::SafeOrGuess => "safe-or-guess",
            Self::FiftyFifties => "fifty-fifties",
            Self::Mixed => "mixed",
            Self::Sprint => "sprint",
        }
    }
}

/// Some lessons, and the goals that they lead to.
#[derive(Debug)]
pub struct Stage {
    pub lessons: &'static [Lesson],
    /// Easiest first.
    pub goals: &'static [Goal],
}

pub static PATH: [Stage; 5] = [
    Stage {
        lessons: &[Lesson::Pattern(Pattern::OneNumber), Lesson::Chording],
        goals: &[Goal::Beginner],
    },
    Stage {
        lessons: &[
            Lesson::Pattern(Pattern::OneOne),
            Lesson::Pattern(Pattern::OneTwo),
            Lesson::Pattern(Pattern::OneTwoOne),
            Lesson::Pattern(Pattern::OneTwoTwoOne),
            Lesson::KnownMines,
        ],
        goals: &[Goal::Intermediate],
    },
    Stage {
        lessons: &[
            Lesson::Pattern(Pattern::Hole),
            Lesson::Pattern(Pattern::Triangle),
            Lesson::Pattern(Pattern::Corner),
            Lesson::Pattern(Pattern::Chain),
            Lesson::Pattern(Pattern::MineCount),
        ],
        goals: &[Goal::ExpertWithNoGuessing],
    },
    Stage { lessons: &[Lesson::SafeOrGuess, Lesson::FiftyFifties], goals: &[Goal::Expert] },
    Stage {
        lessons: &[Lesson::Mixed, Lesson::Sprint],
        goals: &[
            Goal::ExpertUnder(300),
            Goal::ExpertUnder(200),
            Goal::ExpertUnder(150),
            Goal::ExpertUnder(100),
        ],
    },
];
