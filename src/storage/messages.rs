//! What a window says to the disk, and what it hears back.

use super::backlog::Unwritten;
use super::slot::SlotUpdate;
use super::{Problem, settings};
use crate::formats::stored::settings::Changes;
use crate::play::history::{Entry, History};
use crate::play::lessons::{Attempt, Scores};
use crate::play::record::Record;
use crate::play::{GameId, Memory, Replay, SavedGame, Settings};

/// Something to keep. It is tried again until the disk takes it.
#[derive(Debug)]
pub enum Change {
    Settings(Box<settings::Update>),
    Memory(Memory),
    /// No other window is offered the game until this one's store is dropped.
    Save(SavedGame),
    Slot(SlotUpdate),
    /// Records a result, then deletes the game's save and keeps its replay.
    Result(Record, Option<Replay>),
    /// Any other line of the history.
    Entry(Entry),
    Attempt(Attempt),
}

impl Change {
    /// Only the keys that differ are written, so that another window's changes stand.
    pub fn settings(before: &Settings, after: &Settings) -> Self {
        let changes = Changes::between(before, after);
        Self::Settings(Box::new(settings::Update { changes, running: after.clone() }))
    }
}

/// Each is answered by the [`Report`] of its name, after all earlier changes have been tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Takes the newest save that no window is playing, or the newest on the layout with this
    /// fingerprint.
    SavedGame(Option<u64>),
    History,
    Replay(GameId),
    Scores,
    /// Tries every unwritten thing again. If the disk is slow, it is answered once before too.
    Flush,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    SavedGame(Option<SavedGame>),
    /// Every window's games, and this run's results even if they could not be written. The problem
    /// says why, if the file could not be read. It also comes unasked, when another window has shown
    /// the mines of this one's game.
    History(Box<History>, Option<Problem>),
    /// `None` if it is no longer kept, or cannot be read.
    Replay(GameId, Option<Replay>),
    /// With any attempts that could not be written.
    Scores(Scores),
    Flushed(Option<Unwritten>),
    Problem(Problem),
}
