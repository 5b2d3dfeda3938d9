//! The window's handle on the thread that reads and writes for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::backlog::{Backlog, SharedBacklog, Unwritten};
use super::slot::SlotUpdate;
use super::worker::{Call, Report, Reporter, Worker};
use super::{Folders, saves, settings};
use crate::board::Layout;
use crate::formats::stored::history::Entry;
use crate::formats::stored::settings::Changes;
use crate::play::puzzle::Attempt;
use crate::play::statistics::{Category, Record};
use crate::play::{GameId, Memory, Replay, SavedGame, Settings};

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

    /// Writes only the keys that differ, so that another window's changes stand.
    pub fn update_settings(&self, before: &Settings, after: &Settings) {
        if before != after {
            let changes = Changes::between(before, after);
            self.write(|backlog| {
                backlog.add_settings(settings::Update { changes, running: after.clone() });
            });
        }
    }

    pub fn save_memory(&self, memory: Memory) {
        self.write(|backlog| backlog.memory = Some(memory));
    }

    pub fn add_attempt(&self, attempt: Attempt) {
        self.write(|backlog| backlog.attempts.push(attempt));
    }

    /// Asks for a [`Report::Scores`].
    pub fn request_scores(&self) {
        self.send(Call::Scores);
    }

    /// No other window is offered the game until this store is dropped.
    pub fn save_game(&self, game: SavedGame) {
        self.write(|backlog| backlog.add_save(game));
    }

    pub fn save_slot(&self, update: SlotUpdate) {
        self.write(|backlog| drop(backlog.slots.insert(update.file(), Arc::new(update))));
    }

    /// Records a result, then deletes the game's save and keeps its replay.
    pub fn finish_game(&self, record: Record, replay: Option<Replay>) {
        self.write(|backlog| backlog.add_result(record, replay));
    }

    pub fn reset_statistics(&self, category: Category) {
        self.write(|backlog| backlog.entries.push_back(Entry::Reset(category)));
    }

    /// Makes practice of each saved game on `layout`, even one that another window is playing.
    pub fn make_saves_practice(&self, layout: Layout) {
        self.send(Call::MakePractice(layout));
    }

    /// Asks for a [`Report::History`]. Only lines added since the last request are read.
    pub fn request_history(&self) {
        self.send(Call::History);
    }

    /// Asks for a [`Report::Replay`].
    pub fn request_replay(&self, id: GameId) {
        self.send(Call::Replay(id));
    }

    /// Tries every unwritten thing again, and reports [`Report::Flushed`] when that is done. If the
    /// disk is slow, that is reported once before too.
    pub fn request_flush(&self) {
        let (done, report) = (self.start(Call::Flush), self.report.clone());
        thread::spawn(move || {
            if done.recv_timeout(PATIENCE).is_err() {
                report(Report::Flushed);
            }
        });
    }

    /// As of now, without waiting for the disk.
    pub fn unwritten(&self) -> Option<Unwritten> {
        self.backlog.lock().unwritten()
    }

    pub fn poll(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
    }

    /// Waits for the newest save that no window is playing. At launch it belongs before
    /// [`Self::request_history`].
    pub fn claim_saved_game(&self) -> Option<SavedGame> {
        self.start(Call::Claim).recv().ok().flatten()
    }

    /// Tries every unwritten thing again, and waits a little for that.
    pub fn flush(&self) -> Option<Unwritten> {
        let _ = self.start(Call::Flush).recv_timeout(PATIENCE);
        self.unwritten()
    }

    /// Waits for all earlier calls, and writes nothing that they did not.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn wait_until_idle(&self) {
        let _ = self.start(Call::Ping).recv();
    }

    /// Waits a little for the last writes, unless the player has given up on them.
    pub fn close(&mut self) {
        self.thread = None;
        if self.unwritten().is_none() {
            let _ = self.start(Call::Flush).recv_timeout(LAST_WRITES);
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

    fn write(&self, add: impl FnOnce(&mut Backlog)) {
        let mut backlog = self.backlog.lock();
        add(&mut backlog);
        if !std::mem::replace(&mut backlog.is_due, true) {
            self.send(Call::Write);
        }
    }

    fn start<T>(&self, call: fn(Sender<T>) -> Call) -> Receiver<T> {
        let (reply, answer) = mpsc::channel();
        self.send(call(reply));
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
