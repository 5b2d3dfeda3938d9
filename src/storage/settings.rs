//! The settings file. It is the player's, so it is written only when they change an option, and is
//! never moved: it may be a link.

use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{Folders, Problem, files, slot};
use crate::formats::stored::StoredError;
use crate::formats::stored::settings::{self, BadValue, Changes};
use crate::play::Settings;

/// What the player has changed, and the settings that the window now runs with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    pub(super) changes: Changes,
    pub running: Settings,
}

/// Whatever cannot be read takes its default.
pub fn load_settings(folders: &Folders) -> (Settings, Vec<Problem>) {
    try_load(folders).unwrap_or_else(|problem| (Settings::default(), vec![problem]))
}

fn try_load(folders: &Folders) -> Result<(Settings, Vec<Problem>), Problem> {
    let file = folders.settings()?;
    let bytes = slot::read(&file)?.unwrap_or_default();
    match settings::read(&bytes) {
        Ok((settings, bad_values)) => {
            let problem =
                |BadValue { key, cause }| Problem::BadSetting { file: file.clone(), key, cause };
            Ok((settings, bad_values.into_iter().map(problem).collect()))
        }
        Err(StoredError::Newer) => Err(Problem::Newer { file }),
        Err(StoredError::Damaged(cause)) => {
            Ok((settings::read_sound_lines(&bytes), vec![Problem::Typo { file, cause }]))
        }
    }
}

/// Fails if the file, as it is now, cannot be parsed.
pub(super) fn check_for_typo(folders: &Folders) -> Result<(), Problem> {
    let (_, problems) = load_settings(folders);
    problems.into_iter().find(|it| matches!(it, Problem::Typo { .. })).map_or(Ok(()), Err)
}

/// Changes the file as it is now, which another window or an editor may have changed too.
/// Returns the notice if some of it could not be kept, so that it had to be copied aside.
pub(super) fn update(folders: &Folders, update: &Update) -> Result<Option<Problem>, Problem> {
    let file = &folders.settings()?;
    let _lock = Lock::folder_of(file).map_err(Problem::writing(file))?;
    let afresh = || slot::replace_locked(file, settings::write(&update.running).as_bytes());
    let Some(old) = slot::read(file)? else { return afresh().map(|()| None) };
    match settings::rewrite(&old, &update.changes) {
        Ok(new) if str::from_utf8(&old).is_err() => {
            let replace = || slot::replace_locked(file, &new);
            let copy = copy_aside(file, &old, replace)?;
            Ok(Some(Problem::NotUtf8 { file: file.clone(), copy }))
        }
        Ok(new) => slot::replace_locked(file, &new).map(|()| None),
        Err(StoredError::Newer) => Err(Problem::Newer { file: file.clone() }),
        Err(StoredError::Damaged(cause)) => {
            let moved_to = copy_aside(file, &old, afresh)?;
            Ok(Some(Problem::SetAside { file: file.clone(), moved_to, cause }))
        }
    }
}

/// Returns the copy's path.
fn copy_aside(
    file: &Path,
    old: &[u8],
    replace: impl FnOnce() -> Result<(), Problem>,
) -> Result<PathBuf, Problem> {
    let copy = files::name_for_damaged(file).map_err(Problem::writing(file))?;
    slot::replace_locked(&copy, old)?;
    if let Err(problem) = replace() {
        // Or each retry would leave another.
        let _ = files::remove(&copy);
        return Err(problem);
    }
    Ok(copy)
}
