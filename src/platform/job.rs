//! Work that runs off the drawing thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use eframe::egui::Context;

use super::program::repaint_once;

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
        // If no thread can be had, the answer never comes and the game goes on without it.
        let _ = std::thread::Builder::new().name("job".to_owned()).spawn(move || {
            if sender.send(work(flag)).is_ok() {
                repaint_once(&ctx, Duration::ZERO);
            }
        });
        Self { answer, cancelled }
    }

    pub fn answer(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }

    pub fn answer_within(&self, timeout: Duration) -> Option<T> {
        self.answer.recv_timeout(timeout).ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
