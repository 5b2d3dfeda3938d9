//! The replays of finished games.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;

use super::lock::Lock;
use super::{Folders, Problem, files, slot};
use crate::formats::compressed_replay;
use crate::formats::stored::history::{read_id, write_id};
use crate::formats::stored::save;
use crate::play::statistics::{Ending, History, Record, Source};
use crate::play::{GameId, Replay};

/// How many of the latest games that were not won keep their replays.
pub(super) const LATEST: usize = 500;
const EXTENSION: &str = ".ron.gz";
/// Release 1 did not compress them.
const PLAIN: &str = ".ron";

/// The latest games that were not won. Those of one click are counted apart, so that restarts never
/// push out a real game.
fn latest(history: &History) -> HashSet<GameId> {
    let others = history.records().iter().rev().filter(|record| !is_for_good(record));
    let of_kind =
        |is_real| others.clone().filter(move |it| (it.clicks > 1) == is_real).take(LATEST);
    of_kind(true).chain(of_kind(false)).map(|record| record.id).collect()
}

fn is_for_good(record: &Record) -> bool {
    record.ending == Ending::Won || record.source == Source::Imported
}

/// The games whose replays are no longer kept.
pub(super) fn expired(history: &History) -> HashSet<GameId> {
    let latest = latest(history);
    let others = history.records().iter().filter(|record| !is_for_good(record));
    others.map(|record| record.id).filter(|id| !latest.contains(id)).collect()
}

pub(super) fn write(folders: &Folders, id: GameId, replay: &Replay) -> Result<(), Problem> {
    let file = &folders.replays()?.join(write_id(id) + EXTENSION);
    let bytes =
        compressed_replay(replay).map_err(io::Error::other).map_err(Problem::writing(file))?;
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
    find(folders, id)?.map_or(Ok(None), |file| slot::load(&file, save::read_replay))
}

/// For reading many at once. It changes nothing, and passes over one that cannot be read.
pub fn peek_at_replay(folders: &Folders, id: GameId) -> Option<Replay> {
    save::read_replay(&slot::read(&find(folders, id).ok()??).ok()??).ok()
}

/// Deletes the replays that are no longer kept. A file that the history does not know stays: it is
/// the player's own, or another window has just written it.
pub(super) fn prune(folders: &Folders, history: &History) {
    let (Ok(folder), expired) = (folders.replays(), expired(history)) else { return };
    for file in files::list(&folder).unwrap_or_default() {
        let name = file.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let id = name.strip_suffix(EXTENSION).or(name.strip_suffix(PLAIN));
        if id.and_then(|id| read_id(id).ok()).is_some_and(|id| expired.contains(&id)) {
            // The next game tries again.
            let _ = files::remove(&file);
        }
    }
}
