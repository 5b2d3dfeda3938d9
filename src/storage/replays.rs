//! The replays of finished games: the latest, and those of best times.

use std::collections::HashSet;
use std::path::PathBuf;

use super::lock::Lock;
use super::{Folders, Problem, files, slot};
use crate::formats::replay_ron;
use crate::formats::stored::history::{read_id, write_id};
use crate::formats::stored::save;
use crate::play::statistics::History;
use crate::play::{GameId, Replay};

/// How many of the latest games keep their replays.
pub(super) const LATEST: usize = 500;

/// The games whose replays are kept.
pub(super) fn kept(history: &History) -> HashSet<GameId> {
    let latest = history.records().iter().rev().take(LATEST).map(|record| record.id);
    latest.chain(history.best_games()).collect()
}

pub(super) fn write(folders: &Folders, id: GameId, replay: &Replay) -> Result<(), Problem> {
    let file = &file(folders, id)?;
    let text = replay_ron(replay);
    let _lock = Lock::folder_of(file).map_err(Problem::writing(file))?;
    slot::replace_locked(file, text.as_bytes())
}

pub(super) fn read(folders: &Folders, id: GameId) -> Result<Option<Replay>, Problem> {
    slot::load(&file(folders, id)?, save::read_replay)
}

/// For reading many at once. It changes nothing, and passes over one that cannot be read.
pub fn peek_at_replay(folders: &Folders, id: GameId) -> Option<Replay> {
    save::read_replay(&slot::read(&file(folders, id).ok()?).ok()??).ok()
}

/// Deletes the replays that are no longer kept. A file that the history does not know stays: it is
/// the player's own, or another window has just written it.
pub(super) fn prune(folders: &Folders, history: &History) {
    let Ok(folder) = folders.replays() else { return };
    let kept = kept(history);
    for file in files::list_ron(&folder).unwrap_or_default() {
        let id = file.file_stem().and_then(|stem| read_id(stem.to_str()?).ok());
        if id.is_some_and(|id| history.contains(id) && !kept.contains(&id)) {
            // The next game tries again.
            let _ = files::remove(&file);
        }
    }
}

fn file(folders: &Folders, id: GameId) -> Result<PathBuf, Problem> {
    Ok(folders.replays()?.join(write_id(id) + ".ron"))
}
