//! Work that runs off the drawing thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use eframe::egui::Context;

use super::program::repaint_once;

/// The work panicked, or no thread could be had for it.
#[derive(Debug, PartialEq, Eq)]
pub struct Failed;

/// An answer on its way. Dropping it cancels the work.
pub struct Job<T> {
    answer: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` gets a flag that is set when the job is dropped. Its answer brings a frame.
    pub fn spawn(ctx: &Context, work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        let (sender, answer) = mpsc::channel();
        let cancelled = Arc::<AtomicBool>::default();
        let (flag, ctx) = (cancelled.clone(), ctx.clone());
        // Either failure drops the sender, which is how it shows.
        let _ = std::thread::Builder::new().name("job".to_owned()).spawn(move || {
            let _ = panic::catch_unwind(AssertUnwindSafe(move || sender.send(work(flag)).is_ok()));
            repaint_once(&ctx, Duration::ZERO);
        });
        Self { answer, cancelled }
    }

    /// `None` while it is still at work.
    pub fn answer_within(&self, timeout: Duration) -> Option<Result<T, Failed>> {
        match self.answer.recv_timeout(timeout) {
            Ok(answer) => Some(Ok(answer)),
            Err(RecvTimeoutError::Disconnected) => Some(Err(Failed)),
            Err(RecvTimeoutError::Timeout) => None,
        }
    }

    pub fn answer(&self) -> Option<Result<T, Failed>> {
        self.answer_within(Duration::ZERO)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
