//! The replays of finished games.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{Folders, Problem, files, slot};
use crate::formats::compressed_replay;
use crate::formats::stored::history::{read_id, write_id};
use crate::formats::stored::save;
use crate::play::history::History;
use crate::play::record::{Ending, Facts, Record};
use crate::play::selection::Purpose;
use crate::play::{GameId, Replay};

/// How many lost games keep their replays, and how many others that were not won.
pub(super) const LATEST: usize = 500;
const EXTENSION: &str = ".ron.gz";
/// Release 1 did not compress them.
const PLAIN: &str = ".ron";

/// The games whose replays are no longer kept. Real losses are counted apart, so that neither
/// quitting nor practice pushes one out.
pub(super) fn expired(history: &History) -> HashSet<GameId> {
    let not_won = history.own().iter().rev().filter(|game| game.ending != Ending::Won);
    let (losses, others): (Vec<&Record>, Vec<_>) =
        not_won.partition(|it| Purpose::Losses.covers(it));
    [losses, others].iter().flat_map(|games| games.iter().skip(LATEST)).map(|it| it.id).collect()
}

pub(super) fn write(folders: &Folders, game: &Record, replay: &Replay) -> Result<(), Problem> {
    let file = &folders.replays()?.join(write_id(game.id) + EXTENSION);
    let bytes = compressed_replay(replay, &game.facts())
        .map_err(io::Error::other)
        .map_err(Problem::writing(file))?;
    let _lock = Lock::folder_of(file).map_err(Problem::writing(file))?;
    slot::replace_locked(file, &bytes)
}

pub(super) fn imported_file(folders: &Folders, id: GameId) -> Result<PathBuf, Problem> {
    Ok(folders.imported()?.join(write_id(id) + EXTENSION))
}

fn find(folders: &Folders, id: GameId) -> Result<Option<PathBuf>, Problem> {
    let folder = folders.replays()?;
    let own = [EXTENSION, PLAIN].map(|extension| folder.join(write_id(id) + extension));
    Ok(own.into_iter().chain([imported_file(folders, id)?]).find(|file| file.exists()))
}

pub(super) fn read(folders: &Folders, id: GameId) -> Result<Option<Replay>, Problem> {
    let Some(file) = find(folders, id)? else { return Ok(None) };
    Ok(slot::load(&file, save::read_replay)?.map(|(replay, _)| replay))
}

/// For reading many at once. It changes nothing, and passes over one that cannot be read.
pub fn peek_at_replay(folders: &Folders, id: GameId) -> Option<(Replay, Facts)> {
    save::read_replay(&slot::read(&find(folders, id).ok()??).ok()??).ok()
}

/// The game that a kept replay's name stands for.
pub(super) fn id_in_name(file: &Path) -> Option<GameId> {
    let name = file.file_name()?.to_str()?;
    read_id(name.strip_suffix(EXTENSION).or(name.strip_suffix(PLAIN))?).ok()
}

pub(super) fn remove_imported(folders: &Folders, id: GameId) {
    // A file that stays behind is never looked at, and a new import replaces it.
    let _ = imported_file(folders, id).map(|file| files::remove(&file));
}

/// Deletes the replays that are no longer kept. A file that the history does not know stays: it is
/// the player's own, or another window has just written it.
pub(super) fn prune(folders: &Folders, history: &History) {
    let (Ok(folder), expired) = (folders.replays(), expired(history)) else { return };
    for file in files::list(&folder).unwrap_or_default() {
        if id_in_name(&file).is_some_and(|id| expired.contains(&id)) {
            // The next game tries again.
            let _ = files::remove(&file);
        }
    }
}
