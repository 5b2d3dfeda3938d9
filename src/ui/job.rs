//! Work that runs off the drawing thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::solver::Budget;

/// Asks for a frame, from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// An answer on its way. Dropping it cancels the work, so a stale answer can never arrive.
pub struct Job<T> {
    answer: Receiver<T>,
    cancelled: Arc<AtomicBool>,
    fresh: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Most answers take less than this, and then show in the very frame that asked for them.
    const HEAD_START: Duration = Duration::from_millis(3);

    /// `work` gets `budget`, tied to this job's cancellation.
    pub fn spawn(
        wake: &Wake,
        budget: &Budget,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Self {
        let (sender, answer) = mpsc::channel();
        let cancelled = Arc::<AtomicBool>::default();
        let (budget, wake) = (budget.clone().cancelled_by(cancelled.clone()), wake.clone());
        // If no thread can be had, the answer never comes and the game goes on without it.
        let _ = std::thread::Builder::new().name("job".to_owned()).spawn(move || {
            if sender.send(work(&budget)).is_ok() {
                wake();
            }
        });
        Self { answer, cancelled, fresh: true }
    }

    pub fn answer(&mut self) -> Option<T> {
        if std::mem::take(&mut self.fresh) {
            self.answer.recv_timeout(Self::HEAD_START).ok()
        } else {
            self.answer.try_recv().ok()
        }
    }

    /// Empties `slot` once its job has answered.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_mut()?.answer()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
