//! Games in progress: one file each, locked by the window that is playing it.
//!
//! A game's lock file is made, tried and removed only under the folder's lock. Otherwise one window
//! could lock a file that another had just removed, and a third would then lock its successor.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{Folders, Problem, files, history, slot};
use crate::formats::stored::history::write_id;
use crate::formats::stored::save::{self, Save};
use crate::play::{GameId, SavedGame};

pub(super) struct Saves {
    folders: Folders,
    held: HashMap<GameId, Held>,
}

/// A save that this window is playing. A copy made by hand may have any name.
struct Held {
    file: PathBuf,
    _lock: Lock,
}

impl Saves {
    pub(super) fn new(folders: Folders) -> Self {
        Self { folders, held: HashMap::new() }
    }

    pub(super) fn write(&mut self, game: &SavedGame) -> Result<(), Problem> {
        let file = match self.held.get(&game.id) {
            Some(held) => held.file.clone(),
            None => self.folders.saves()?.join(write_id(game.id) + ".ron"),
        };
        let text = save::write(game, history::length(&self.folders));
        let _folder = Lock::folder_of(&file).map_err(Problem::writing(&file))?;
        if !self.held.contains_key(&game.id) && !self.hold(game.id, &file)? {
            return Err(Problem::writing(&file)(io::Error::other("another window is playing it")));
        }
        slot::replace_locked(&file, &text)
    }

    /// Deletes the save of a game whose result is in the history. If that fails, the next claim
    /// finds the result and tries again.
    pub(super) fn remove(&mut self, id: GameId) {
        let Some(held) = self.held.remove(&id) else { return };
        if let Ok(_folder) = Lock::folder_of(&held.file) {
            let _ = slot::remove(&held.file);
            let lock_file = lock_file(&held.file, id);
            drop(held);
            let _ = slot::remove(&lock_file);
        }
    }

    /// Locks and returns the newest save that no window is playing.
    pub(super) fn claim(&mut self, problems: &mut Vec<Problem>) -> Option<SavedGame> {
        let folder = self.folders.saves().ok()?;
        let mut saves = files::list_ron(&folder).unwrap_or_else(|error| {
            problems.push(Problem::reading(&folder)(error));
            Vec::new()
        });
        saves.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|m| m.modified()).ok()));
        saves.iter().find_map(|file| {
            self.claim_file(file).unwrap_or_else(|problem| {
                problems.push(problem);
                None
            })
        })
    }

    fn claim_file(&mut self, file: &Path) -> Result<Option<SavedGame>, Problem> {
        let history_file = &self.folders.history()?;
        let folder = Lock::folder_of(file).map_err(Problem::writing(file))?;
        let Some(Save { game, history_bytes }) = slot::load_locked(file, save::read)? else {
            return Ok(None);
        };
        if !self.hold(game.id, file)? {
            return Ok(None);
        }
        drop(folder);
        // A crash after the result was written leaves the save behind. With no history to ask, the
        // game is offered: at worst its result is written twice, and a repeated id counts once.
        if history::has_result_after(history_file, history_bytes, game.id).unwrap_or(false) {
            self.remove(game.id);
            return Ok(None);
        }
        Ok(Some(game))
    }

    /// Returns `false` if the game is being played, here or elsewhere.
    fn hold(&mut self, id: GameId, file: &Path) -> Result<bool, Problem> {
        let lock = Lock::try_take(&lock_file(file, id)).map_err(Problem::writing(file))?;
        let held = lock.map(|lock| Held { file: file.to_owned(), _lock: lock });
        Ok(held.is_some_and(|held| self.held.insert(id, held).is_none()))
    }
}

fn lock_file(save: &Path, id: GameId) -> PathBuf {
    save.with_file_name(write_id(id) + ".lock")
}
