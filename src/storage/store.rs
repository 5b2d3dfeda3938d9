//! The window's handle on the thread that reads and writes for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::slot::SlotUpdate;
use super::worker::{Call, Worker};
use super::{Folders, Problem};
use crate::formats::stored::settings::Changes;
use crate::play::statistics::{Category, History, Record};
use crate::play::{GameId, Replay, SavedGame, Settings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// Every window's games, and this run's results even if they could not be written.
    History(History),
    /// `None` if it is no longer kept, or cannot be read.
    Replay(GameId, Option<Replay>),
    Problem(Problem),
}

/// Calls are carried out in order. Only [`Self::claim_saved_game`], [`Self::flush`] and dropping
/// the store wait for the disk.
#[derive(Debug)]
pub struct Store {
    calls: Sender<Call>,
    reports: Receiver<Report>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// `wake` is called, from another thread, whenever [`Self::poll`] has something new.
    pub fn open(folders: Folders, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (calls, call_queue) = mpsc::channel();
        let (report_queue, reports) = mpsc::channel();
        let report = move |report| {
            if report_queue.send(report).is_ok() {
                wake();
            }
        };
        let thread = thread::spawn(move || Worker::new(folders, Box::new(report)).run(&call_queue));
        Self { calls, reports, thread: Some(thread) }
    }

    /// Writes only the keys that differ, so that another window's changes stand.
    pub fn update_settings(&self, before: &Settings, after: &Settings) {
        if before != after {
            self.send(Call::Settings(Changes::between(before, after)));
        }
    }

    /// No other window is offered the game until this store is dropped.
    pub fn save_game(&self, game: SavedGame) {
        self.send(Call::Save(game));
    }

    /// An update that could not be made is reported as a failed write is.
    pub fn save_slot(&self, update: Result<SlotUpdate, Problem>) {
        self.send(Call::Slot(update));
    }

    /// Records a result, then deletes the game's save and keeps its replay.
    pub fn finish_game(&self, record: Record, replay: Option<Replay>) {
        self.send(Call::Finish(record, replay));
    }

    pub fn reset_statistics(&self, category: Category) {
        self.send(Call::Reset(category));
    }

    /// Asks for a [`Report::History`]. Only lines added since the last request are read.
    pub fn request_history(&self) {
        self.send(Call::History);
    }

    /// Asks for a [`Report::Replay`].
    pub fn request_replay(&self, id: GameId) {
        self.send(Call::Replay(id));
    }

    /// Takes the newest save that no window is playing. It waits for earlier calls, so at launch
    /// it belongs before [`Self::request_history`].
    pub fn claim_saved_game(&self) -> Option<SavedGame> {
        let (reply, answer) = mpsc::channel();
        self.send(Call::Claim(reply));
        answer.recv().ok().flatten()
    }

    /// Waits for all earlier calls. Returns whether everything is now on disk.
    pub fn flush(&self, timeout: Duration) -> bool {
        let (reply, answer) = mpsc::channel();
        self.send(Call::Flush(reply));
        answer.recv_timeout(timeout).unwrap_or(false)
    }

    /// Waits for all earlier calls, and writes nothing that they did not.
    #[cfg(test)]
    pub fn wait_until_idle(&self) {
        let (reply, answer) = mpsc::channel();
        self.send(Call::Ping(reply));
        answer.recv().expect("the worker is running");
    }

    pub fn poll(&self) -> Vec<Report> {
        self.reports.try_iter().collect()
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
