//! Games in progress: one journal each, locked by the window that is playing it.
//!
//! A game's lock file is made, tried and removed only under the folder's lock. Otherwise one window
//! could lock a file that another had just removed, and a third would then lock its successor.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{Folders, Problem, files, history, slot};
use crate::board::Layout;
use crate::formats::stored::history::write_id;
use crate::formats::stored::save::{self, Save, Written};
use crate::play::{GameId, SavedGame, Standing};

/// Notes on a save. Each is an empty file beside it, as that takes no room and no lock.
const MINES_SHOWN: &str = "shown";
/// The game went on but its save could not, so continuing it would turn the clock back.
const OUT_OF_DATE: &str = "behind";
const LOCK: &str = "lock";

pub(super) struct Saves {
    folders: Folders,
    held: HashMap<GameId, Held>,
}

/// A save that this window is playing. A copy made by hand may have any name.
struct Held {
    file: PathBuf,
    /// What the file holds, and its length in bytes. `None` if it is to be written whole.
    written: Option<(Written, u64)>,
    _lock: Lock,
}

impl Held {
    /// Returns `false` if no step leads from the file to `game`.
    fn append(&mut self, game: &SavedGame) -> io::Result<bool> {
        let Some((mut written, length)) = self.written else { return Ok(false) };
        let is_as_left = self.file.metadata().is_ok_and(|file| file.len() == length);
        // Weeks of a running clock fold back into one line.
        let step = written.step_to(game).filter(|_| is_as_left && length < files::LIMIT / 2);
        let Some(step) = step else { return Ok(false) };
        let file = files::open_to_append(&self.file)?;
        // A second of the clock is not worth waking the disk for.
        let confirm = |file: &_| if step.changes_game { files::sync(file) } else { Ok(()) };
        files::append(&file, &step.line, confirm)?;
        self.written = Some((written, length + step.line.len() as u64));
        Ok(true)
    }
}

impl Saves {
    pub(super) fn new(folders: Folders) -> Self {
        Self { folders, held: HashMap::new() }
    }

    pub(super) fn write(&mut self, game: &SavedGame) -> Result<(), Problem> {
        let Some(held) = self.held.get_mut(&game.id) else {
            return self.write_whole(game, &own_file(&self.folders, game.id)?);
        };
        let file = held.file.clone();
        let outcome = match held.append(game).map_err(Problem::writing(&file)) {
            Ok(false) => self.write_whole(game, &file),
            outcome => outcome.map(drop),
        };
        let note = beside(&file, game.id, OUT_OF_DATE);
        let _ = if outcome.is_ok() { files::remove(&note) } else { File::create(note).map(drop) };
        outcome
    }

    pub(super) fn was_shown(&self, id: GameId) -> bool {
        self.held.get(&id).is_some_and(|held| beside(&held.file, id, MINES_SHOWN).exists())
    }

    fn write_whole(&mut self, game: &SavedGame, file: &Path) -> Result<(), Problem> {
        let text = save::write(game, history::length(&self.folders));
        let _folder = Lock::folder_of(file).map_err(Problem::writing(file))?;
        if !self.held.contains_key(&game.id) && !self.hold(game.id, file, None)? {
            return Err(Problem::writing(file)(io::Error::other("another window is playing it")));
        }
        slot::replace_locked(file, text.as_bytes())?;
        if let Some(held) = self.held.get_mut(&game.id) {
            held.written = Some((Written::all_of(game), text.len() as u64));
        }
        Ok(())
    }

    /// Deletes the save of a game that has ended.
    pub(super) fn remove(&mut self, id: GameId) {
        let Some(held) = self.held.remove(&id) else { return };
        erase(&held.file);
        if let Ok(_folder) = Lock::folder_of(&held.file) {
            let others = [MINES_SHOWN, OUT_OF_DATE, LOCK].map(|it| beside(&held.file, id, it));
            drop(held);
            others.iter().for_each(|file| drop(files::remove(file)));
        }
    }

    /// Makes practice of each game on `layout`. Any damage is left for a launch to report.
    pub(super) fn make_practice(&self, layout: &Layout) {
        let folder = self.folders.saves().ok();
        for file in folder.and_then(|folder| files::list_ron(&folder).ok()).unwrap_or_default() {
            let save = slot::read(&file).ok().flatten().and_then(|bytes| save::read(&bytes).ok());
            if let Some(Save { game, .. }) = save.filter(|it| it.game.replay.layout == *layout) {
                let _ = File::create(beside(&file, game.id, MINES_SHOWN));
            }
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
        let length = file.metadata().map(|file| file.len()).ok();
        if length == Some(0) {
            let _ = files::remove(file);
            return Ok(None);
        }
        let Some(Save { game, history_bytes, takes_steps }) = slot::load_locked(file, save::read)?
        else {
            return Ok(None);
        };
        let written = length.filter(|_| takes_steps).map(|length| (Written::all_of(&game), length));
        if !self.hold(game.id, file, written)? {
            return Ok(None);
        }
        drop(folder);
        // A crash after the result was written leaves the save behind. With no history to ask, the
        // game is offered: at worst its result is written twice, and a repeated id counts once.
        if history::has_result_after(history_file, history_bytes, game.id).unwrap_or(false) {
            self.remove(game.id);
            return Ok(None);
        }
        let standing = match game.standing {
            _ if self.was_shown(game.id) => Standing::Practice,
            Standing::Counted if beside(file, game.id, OUT_OF_DATE).exists() => Standing::Assisted,
            standing => standing,
        };
        Ok(Some(SavedGame { standing, ..game }))
    }

    /// Returns `false` if the game is being played, here or elsewhere.
    fn hold(
        &mut self,
        id: GameId,
        file: &Path,
        written: Option<(Written, u64)>,
    ) -> Result<bool, Problem> {
        let lock = Lock::try_take(&beside(file, id, LOCK)).map_err(Problem::writing(file))?;
        let held = lock.map(|lock| Held { file: file.to_owned(), written, _lock: lock });
        Ok(held.is_some_and(|held| self.held.insert(id, held).is_none()))
    }
}

/// For a game that this window has saved, and no thread can be waited for to remove.
pub(super) fn erase_own(folders: &Folders, id: GameId) {
    if let Ok(file) = own_file(folders, id) {
        erase(&file);
    }
}

/// Needs no room on the disk. An empty save holds no game, should the folder refuse to part with it.
fn erase(file: &Path) {
    if files::remove(file).is_err() {
        let _ = File::create(file);
    }
}

fn own_file(folders: &Folders, id: GameId) -> Result<PathBuf, Problem> {
    Ok(folders.saves()?.join(write_id(id) + ".ron"))
}

fn beside(save: &Path, id: GameId, extension: &str) -> PathBuf {
    save.with_file_name(write_id(id)).with_extension(extension)
}
