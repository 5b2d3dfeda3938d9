//! How the mines of a new game are laid.

use crate::board::{Cell, Layout, Level};
use crate::solver::{Budget, GenerateError, Grade, graded_layout};

/// The rule that a game is dealt under. Each has statistics of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DealRule {
    /// At random, as in Windows 7.
    #[default]
    Ordinary,
    /// At random, and again whenever a forced guess would hit a mine that need not be there.
    Forgiving,
    /// So that logic alone finishes the board from the first reveal.
    NoGuess,
    /// The same, with logic of this grade.
    Graded(Grade),
}

impl DealRule {
    /// A rule as the settings, the files and the flags spell it. No guessing comes first.
    pub fn of(no_guess: bool, grade: Option<Grade>, forgives: bool) -> Self {
        match (no_guess, forgives) {
            (true, _) => grade.map_or(Self::NoGuess, Self::Graded),
            (false, true) => Self::Forgiving,
            (false, false) => Self::Ordinary,
        }
    }

    /// Its layouts then take a search, which may be slow and may fail.
    pub fn is_no_guess(self) -> bool {
        matches!(self, Self::NoGuess | Self::Graded(_))
    }

    pub fn grade(self) -> Option<Grade> {
        if let Self::Graded(grade) = self { Some(grade) } else { None }
    }

    /// The layout of a game whose first reveal is at `start`.
    pub fn layout(
        self,
        level: Level,
        start: Cell,
        seed: u64,
        budget: &Budget,
    ) -> Result<Layout, GenerateError> {
        match self {
            Self::Ordinary | Self::Forgiving => Ok(Layout::random(level, start, seed)),
            Self::NoGuess | Self::Graded(_) => {
                graded_layout(level, self.grade(), start, seed, budget)
            }
        }
    }
}
