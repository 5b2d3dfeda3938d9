//! The settings file.

use super::lock::Lock;
use super::{Folders, Problem, slot};
use crate::formats::stored::settings::{self, BadValue, Changes};
use crate::play::Settings;

/// Whatever cannot be read takes its default.
pub fn load_settings(folders: &Folders) -> (Settings, Vec<Problem>) {
    try_load(folders).unwrap_or_else(|problem| (Settings::default(), vec![problem]))
}

fn try_load(folders: &Folders) -> Result<(Settings, Vec<Problem>), Problem> {
    let file = folders.settings()?;
    let (settings, bad_values) = slot::load(&file, settings::read)?.unwrap_or_default();
    let problem = |BadValue { key, cause }| Problem::BadSetting {
        file: file.clone(),
        key: key.to_owned(),
        cause,
    };
    Ok((settings, bad_values.into_iter().map(problem).collect()))
}

/// Makes `changes` to the file as it is now, which another window or an editor may have changed.
/// Returns the notice if a damaged file had to make way.
pub(super) fn update(folders: &Folders, changes: &Changes) -> Result<Option<Problem>, Problem> {
    let file = &folders.settings()?;
    let _lock = Lock::folder_of(file).map_err(Problem::writing(file))?;
    let (text, notice) = match slot::load_locked(file, |old| settings::rewrite(old, changes)) {
        Ok(text) => (text, None),
        Err(notice @ Problem::SetAside { .. }) => (None, Some(notice)),
        Err(problem) => return Err(problem),
    };
    slot::replace_locked(file, &text.unwrap_or_else(|| settings::write_defaults_with(changes)))?;
    Ok(notice)
}
