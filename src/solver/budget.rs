//! Bounds on the solver's work. They count steps, not time, so an answer is the same everywhere.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::SolveError;

/// How much work one call may do, and a way to stop it from another thread.
///
/// The default ends within about a second. Whatever the budget, a call takes less than 512 MiB.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// use minesweeper::board::{Board, Level};
/// use minesweeper::solver::{Budget, SolveError, analyze};
///
/// let board = Board::new(Level::EXPERT, 1);
/// let cancel = Arc::new(AtomicBool::new(false));
/// let budget = Budget::default().cancelled_by(Arc::clone(&cancel));
/// assert!(analyze(board.position(), &budget).is_ok());
///
/// cancel.store(true, Ordering::Relaxed);
/// assert_eq!(analyze(board.position(), &budget), Err(SolveError::Cancelled));
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    steps: u64,
    cancel: Option<Arc<AtomicBool>>,
}

impl Budget {
    const DEFAULT_STEPS: u64 = 300_000_000;

    /// A budget of `steps`, each a few nanoseconds of work.
    pub const fn steps(steps: u64) -> Self {
        Self { steps, cancel: None }
    }

    /// Makes the work stop soon after `flag` is set.
    #[must_use]
    pub fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancel = Some(flag);
        self
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.meter().spend(0).is_err()
    }

    pub(super) fn meter(&self) -> Meter<'_> {
        Meter { left: self.steps, cancel: self.cancel.as_deref() }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::steps(Self::DEFAULT_STEPS)
    }
}

/// What is left of a budget during one call.
#[derive(Debug)]
pub(super) struct Meter<'a> {
    left: u64,
    cancel: Option<&'a AtomicBool>,
}

impl Meter<'_> {
    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), SolveError> {
        if self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(SolveError::Cancelled);
        }
        let left = self.left.checked_sub(steps as u64);
        self.left = left.unwrap_or(0);
        left.map(drop).ok_or(SolveError::TooComplex)
    }

    /// Runs work that the caller can do without. Returns `None` if it needs more than `steps`.
    pub(super) fn attempt<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, SolveError>,
    ) -> Result<Option<T>, SolveError> {
        let held_back = self.left.saturating_sub(steps);
        self.left -= held_back;
        let result = work(self);
        self.left += held_back;
        match result {
            Err(SolveError::TooComplex) => Ok(None),
            other => other.map(Some),
        }
    }
}
