//! How the mines of a new game are laid.

use crate::board::{Cell, Layout, Level};
use crate::solver::{Budget, GenerateError, no_guess_layout};

/// The rule that a game is dealt under. Each has statistics of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DealRule {
    /// At random, as in Windows 7.
    #[default]
    Ordinary,
    /// So that logic alone finishes the board from the first reveal.
    NoGuess,
}

impl DealRule {
    /// Whether its layouts take a search, which may be slow and may fail.
    pub fn needs_search(self) -> bool {
        match self {
            Self::Ordinary => false,
            Self::NoGuess => true,
        }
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
            Self::Ordinary => Ok(Layout::random(level, start, seed)),
            Self::NoGuess => no_guess_layout(level, start, seed, budget),
        }
    }
}
