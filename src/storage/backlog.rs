//! What a window has handed over to be written, until the disk has taken it.
//!
//! The window and the worker share it, so the window can tell what is at stake while the worker is
//! stuck in a write. Nobody holds it while waiting for the disk.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::slot::SlotUpdate;
use super::{Change, Problem, settings};
use crate::play::history::Entry;
use crate::play::lessons::Attempt;
use crate::play::record::Record;
use crate::play::{GameId, Memory, Replay, SavedGame};

/// What closing the window now would lose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unwritten {
    /// The latest state of a game in progress.
    pub game: bool,
    pub results: usize,
    pub replays: usize,
    /// `None` if nothing has failed, and the disk is only slow.
    pub cause: Option<Problem>,
}

#[derive(Debug, Default)]
pub(super) struct Backlog {
    pub entries: Vec<Entry>,
    pub saves: BTreeMap<GameId, Arc<SavedGame>>,
    pub slots: BTreeMap<Option<PathBuf>, Arc<SlotUpdate>>,
    pub settings: Option<settings::Update>,
    pub memory: Option<Memory>,
    pub attempts: Vec<Attempt>,
    pub replays: BTreeMap<GameId, Arc<(Record, Replay)>>,
    /// Why the last try left a game, a result or a replay unwritten.
    pub cause: Option<Problem>,
    /// Whether the worker has been called, and has yet to begin. So a burst is written once.
    pub is_due: bool,
    /// A late save must not bring one of these games back.
    finished: HashSet<GameId>,
}

impl Backlog {
    pub(super) fn add(&mut self, change: Change) {
        match change {
            Change::Settings(mut update) => {
                if let Some(mut earlier) = self.settings.take() {
                    earlier.changes.absorb(update.changes);
                    update.changes = earlier.changes;
                }
                self.settings = Some(*update);
            }
            Change::Memory(memory) => self.memory = Some(memory),
            Change::Save(game) if self.finished.contains(&game.id) => {}
            Change::Save(game) => drop(self.saves.insert(game.id, Arc::new(game))),
            Change::Slot(update) => drop(self.slots.insert(update.file(), Arc::new(update))),
            Change::Result(record, _) if !self.finished.insert(record.id) => {}
            Change::Result(record, replay) => {
                self.saves.remove(&record.id);
                self.entries.push(Entry::Game(record));
                self.replays.extend(replay.map(|replay| (record.id, Arc::new((record, replay)))));
            }
            Change::Entry(entry) => self.entries.push(entry),
            Change::Attempt(attempt) => self.attempts.push(attempt),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.unwritten().is_none()
            && self.entries.is_empty()
            && self.attempts.is_empty()
            && self.settings.is_none()
    }

    /// The games whose results are waiting.
    pub(super) fn ended_games(&self) -> Vec<GameId> {
        let id = |entry: &Entry| if let Entry::Game(game) = entry { Some(game.id) } else { None };
        self.entries.iter().filter_map(id).collect()
    }

    pub(super) fn unwritten(&self) -> Option<Unwritten> {
        let game = !self.saves.is_empty() || !self.slots.is_empty();
        let (results, replays) = (self.ended_games().len(), self.replays.len());
        let unwritten = Unwritten { game, results, replays, cause: self.cause.clone() };
        (game || results + replays > 0).then_some(unwritten)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct SharedBacklog(Arc<Mutex<Backlog>>);

impl SharedBacklog {
    /// The game outlives a worker that has panicked.
    pub(super) fn lock(&self) -> MutexGuard<'_, Backlog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
