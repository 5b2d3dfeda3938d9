//! The window's handle on the thread that reads and writes for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::backlog::{SharedBacklog, Unwritten};
use super::messages::{Change, Query, Report};
use super::worker::{Call, Reporter, Worker};
use super::{Folders, saves};
use crate::play::Settings;

/// How long a slow disk is given before the player is told that it is not done.
const PATIENCE: Duration = Duration::from_millis(1500);
/// How long the program stays, with its window gone, for the last settings.
const LAST_WRITES: Duration = Duration::from_secs(5);
const LAST_ERASING: Duration = Duration::from_millis(300);

/// Calls are carried out in order. Only those that say so wait for the disk, and so does dropping a
/// store that was not closed.
pub struct Store {
    folders: Folders,
    backlog: SharedBacklog,
    calls: Sender<Call>,
    reports: Receiver<Report>,
    report: Reporter,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// `wake` is called, from another thread, whenever [`Self::poll`] has something new.
    pub fn open(folders: Folders, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (calls, call_queue) = mpsc::channel();
        let (report_queue, reports) = mpsc::channel();
        let report: Reporter = Arc::new(move |report| {
            if report_queue.send(report).is_ok() {
                wake();
            }
        });
        let backlog = SharedBacklog::default();
        let worker = Worker::new(folders.clone(), backlog.clone(), report.clone());
        let thread = Some(thread::spawn(move || worker.run(&call_queue)));
        Self { folders, backlog, calls, reports, report, thread }
    }

    pub fn write(&self, change: Change) {
        let mut backlog = self.backlog.lock();
        backlog.add(change);
        if !std::mem::replace(&mut backlog.is_due, true) {
            self.send(Call::Write);
        }
    }

    /// The answer comes from [`Self::poll`].
    pub fn ask(&self, query: Query) {
        self.send(Call::Query(query));
        if query == Query::Flush {
            let (done, report, backlog) = (self.ping(), self.report.clone(), self.backlog.clone());
            thread::spawn(move || {
                if done.recv_timeout(PATIENCE).is_err() {
                    let unwritten = backlog.lock().unwritten();
                    report(Report::Flushed(unwritten));
                }
            });
        }
    }

    /// As of now, without waiting for the disk.
    pub fn unwritten(&self) -> Option<Unwritten> {
        self.backlog.lock().unwritten()
    }

    pub fn poll(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    /// Waits for all earlier calls, unless the disk is slow.
    pub fn wait_a_little(&self) {
        let _ = self.ping().recv_timeout(PATIENCE);
    }

    /// Tries every unwritten thing again, and waits a little for that.
    pub fn flush(&self) -> Option<Unwritten> {
        self.send(Call::Write);
        self.wait_a_little();
        self.unwritten()
    }

    /// Waits for all earlier calls, however long they take.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn wait_until_idle(&self) {
        let _ = self.ping().recv();
    }

    /// For a test that has polled for something else.
    #[cfg(test)]
    pub(super) fn report_again(&self, problem: super::Problem) {
        (self.report)(Report::Problem(problem));
    }

    /// Waits a little for the last writes, unless the player has given up on them.
    pub fn close(&mut self) {
        self.thread = None;
        if self.unwritten().is_none() {
            self.send(Call::Write);
            let _ = self.ping().recv_timeout(LAST_WRITES);
            return;
        }
        // The worker may be stuck, and a game whose end was seen must not be offered again.
        let (ended, folders) = (self.backlog.lock().ended_games(), self.folders.clone());
        let (erasing, erased) = mpsc::channel::<()>();
        thread::spawn(move || {
            ended.into_iter().for_each(|id| saves::erase_own(&folders, id));
            drop(erasing);
        });
        let _ = erased.recv_timeout(LAST_ERASING);
    }

    /// Answers once all earlier calls are done.
    fn ping(&self) -> Receiver<()> {
        let (reply, answer) = mpsc::channel();
        self.send(Call::Ping(reply));
        answer
    }

    fn send(&self, call: Call) {
        // This fails only after the thread has panicked, which the game should outlive.
        let _ = self.calls.send(call);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.send(Call::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// Stores that setting while no window is open. Returns whether it is on now.
pub fn turn_on_software_renderer(folders: &Folders) -> bool {
    let (before, _) = super::load_settings(folders);
    let after = Settings { software_renderer: true, ..before.clone() };
    // Dropping the store waits for the write.
    Store::open(folders.clone(), || {}).write(Change::settings(&before, &after));
    super::load_settings(folders).0.software_renderer
}
