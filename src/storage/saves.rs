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
use super::notes::Note;
use super::{Folders, Problem, files, history, slot};
use crate::formats::stored::history::write_id;
use crate::formats::stored::save::{self, Save, Written};
use crate::play::history::Unfinished;
use crate::play::{GameId, SavedGame, Standing};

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
        match outcome {
            Ok(()) => Note::OutOfDate.remove(&file, game.id),
            Err(_) => Note::OutOfDate.leave(&file, game.id),
        }
        outcome
    }

    pub(super) fn was_shown(&self, id: GameId) -> bool {
        self.held.get(&id).is_some_and(|held| Note::MinesShown.is_on(&held.file, id))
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
        if erase(&held.file, id)
            && let Ok(_folder) = Lock::folder_of(&held.file)
        {
            let file = held.file.clone();
            drop(held);
            [Note::MinesShown, Note::OutOfDate].iter().for_each(|note| note.remove(&file, id));
            let _ = files::remove(&lock_file(&file, id));
        }
    }

    /// Makes practice of a saved game, even one that another window is playing.
    pub(super) fn note_shown(&self, id: GameId) {
        for (file, _) in self.peek().filter(|(_, game)| game.id == id) {
            Note::MinesShown.leave(&file, id);
        }
    }

    pub(super) fn unfinished(&self) -> Vec<Unfinished> {
        let describe = |(file, game): (PathBuf, SavedGame)| Unfinished {
            id: game.id,
            layout: game.replay.layout.fingerprint(),
            is_practice: game.standing == Standing::Practice
                || Note::MinesShown.is_on(&file, game.id),
        };
        self.peek().map(describe).collect()
    }

    /// Every window's saves. Any damage is left for a launch to report.
    fn peek(&self) -> impl Iterator<Item = (PathBuf, SavedGame)> {
        let folder = self.folders.saves().ok();
        let files = folder.and_then(|folder| files::list_ron(&folder).ok()).unwrap_or_default();
        files.into_iter().filter_map(|file| {
            let save = save::read(&slot::read(&file).ok()??).ok()?;
            Some((file, save.game))
        })
    }

    /// Locks and returns the newest save that no window is playing, on `layout` if one is given.
    pub(super) fn claim(
        &mut self,
        layout: Option<u64>,
        problems: &mut Vec<Problem>,
    ) -> Option<SavedGame> {
        let folder = self.folders.saves().ok()?;
        let mut saves = files::list_ron(&folder).unwrap_or_else(|error| {
            problems.push(Problem::reading(&folder)(error));
            Vec::new()
        });
        saves.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|m| m.modified()).ok()));
        saves.iter().find_map(|file| {
            self.claim_file(file, layout).unwrap_or_else(|problem| {
                problems.push(problem);
                None
            })
        })
    }

    fn claim_file(
        &mut self,
        file: &Path,
        layout: Option<u64>,
    ) -> Result<Option<SavedGame>, Problem> {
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
        let is_wanted = layout.is_none_or(|it| it == game.replay.layout.fingerprint());
        if !is_wanted || !self.hold(game.id, file, written)? {
            return Ok(None);
        }
        drop(folder);
        // A crash after the result was written leaves the save behind. With no history to ask, the
        // game is offered: at worst its result is written twice, and a repeated id counts once.
        if history::has_result_after(history_file, history_bytes, game.id).unwrap_or(false) {
            self.remove(game.id);
            return Ok(None);
        }
        let notes = [(Note::OutOfDate, Standing::Rewound), (Note::MinesShown, Standing::Practice)];
        let noted = notes.into_iter().filter(|(note, _)| note.is_on(file, game.id));
        let standing = noted.map(|(_, standing)| standing).fold(game.standing, Standing::max);
        Ok(Some(SavedGame { standing, ..game }))
    }

    /// Returns `false` if the game is being played, here or elsewhere.
    fn hold(
        &mut self,
        id: GameId,
        file: &Path,
        written: Option<(Written, u64)>,
    ) -> Result<bool, Problem> {
        let lock = Lock::try_take(&lock_file(file, id)).map_err(Problem::writing(file))?;
        let held = lock.map(|lock| Held { file: file.to_owned(), written, _lock: lock });
        Ok(held.is_some_and(|held| self.held.insert(id, held).is_none()))
    }
}

/// For a game that this window has saved, and no thread can be waited for to remove.
pub(super) fn erase_own(folders: &Folders, id: GameId) {
    if let Ok(file) = own_file(folders, id) {
        erase(&file, id);
    }
}

/// Needs no room on the disk. An empty save holds no game, should the folder refuse to part with it.
/// Returns `false` if the save is still there, as practice.
fn erase(file: &Path, id: GameId) -> bool {
    let is_gone = files::remove(file).is_ok() || File::create(file).is_ok();
    if !is_gone {
        Note::MinesShown.leave(file, id);
    }
    is_gone
}

fn own_file(folders: &Folders, id: GameId) -> Result<PathBuf, Problem> {
    Ok(folders.saves()?.join(write_id(id) + ".ron"))
}

fn lock_file(save: &Path, id: GameId) -> PathBuf {
    save.with_file_name(write_id(id) + ".lock")
}
