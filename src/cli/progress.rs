//! Long work on many boards: spread over the cores, with a progress bar.

use std::num::NonZero;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Failure;

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);
/// How many results a thread may be ahead of the output.
const BACKLOG: usize = 256;

/// A run of boards that one seed decides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Batch {
    pub(super) seed: u64,
    pub(super) count: u64,
    /// `None` for one on each core.
    pub(super) threads: Option<usize>,
}

impl Batch {
    /// The first board has the seed itself. The stride keeps the runs of nearby seeds apart.
    pub(super) fn seed_of(self, index: u64) -> u64 {
        self.seed.wrapping_add(index.wrapping_mul(0xd134_2543_de82_ef95))
    }

    /// Calls `work` with each board's seed, and `take` with the results in order.
    pub(super) fn run<T: Send>(
        self,
        work: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let threads = (self.threads.unwrap_or_else(cores) as u64).min(self.count);
        let work = &work;
        thread::scope(|scope| {
            let mut queues = Vec::new();
            for first in 0..threads {
                let (sender, queue) = mpsc::sync_channel(BACKLOG);
                let mut indexes = (first..self.count).step_by(threads as usize);
                // Sending fails once the output has, which ends the thread.
                let worker = move || indexes.all(|it| sender.send(work(self.seed_of(it))).is_ok());
                (thread::Builder::new().spawn_scoped(scope, worker))
                    .map_err(|error| Failure::Input(format!("cannot start a thread: {error}")))?;
                queues.push(queue);
            }
            // The first queue to end is the one that the board after the last would be in.
            queues.iter().cycle().map_while(|queue| queue.recv().ok()).try_for_each(&mut take)
        })
    }
}

/// A bar on standard error, if that is a terminal. It is cleared when dropped.
pub(super) struct Progress {
    bar: ProgressBar,
    done: u64,
}

impl Progress {
    pub(super) fn new(total: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
            .expect("the template is valid");
        let bar = ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, done: 0 }
    }

    pub(super) fn advance(&mut self) {
        self.set(self.done + 1, self.bar.length().unwrap_or(0));
    }

    pub(super) fn set(&mut self, done: u64, total: u64) {
        self.done = done;
        if self.bar.elapsed() > PATIENCE {
            self.bar.set_length(total);
            self.bar.set_position(self.done);
        }
    }
}
