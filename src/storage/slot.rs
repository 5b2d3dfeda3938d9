//! One file that holds one value and is replaced whole.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lock::Lock;
use super::{Folders, Problem, files};
use crate::formats::stored::{StoredError, envelope};

/// A versioned RON file in the data folder, which one window has to itself.
#[derive(Debug)]
pub struct Slot {
    file: Result<PathBuf, Problem>,
    /// `None` in a folder that cannot be written, where no window can harm another's file.
    _lock: Option<Lock>,
}

impl Slot {
    /// Returns `None` if another window has it.
    pub fn take(folders: &Folders, name: &str) -> Option<Self> {
        let file = folders.in_data(name);
        let lock = file.as_ref().ok().and_then(|file| {
            let _folder = Lock::folder_of(file).ok()?;
            Lock::try_take(&file.with_extension("lock")).ok()
        });
        (!matches!(lock, Some(None))).then(|| Self { file, _lock: lock.flatten() })
    }

    /// Whether any window has ever had it.
    pub fn was_used(folders: &Folders, name: &str) -> bool {
        folders
            .in_data(name)
            .is_ok_and(|file| file.exists() || file.with_extension("lock").exists())
    }

    /// Waits for the disk, and returns `None` if nothing was stored. A damaged file is set aside,
    /// and so is one that `T` refuses through `#[serde(try_from)]`.
    pub fn load<T: DeserializeOwned>(&self, version: u64) -> Result<Option<T>, Problem> {
        load(&self.file.clone()?, |bytes| envelope::read(version, bytes))
    }

    /// `value`, a schema of plain values, as this file's next content.
    pub fn update<T: Serialize>(&self, version: u64, value: &T) -> SlotUpdate {
        SlotUpdate { file: self.file.clone(), version, text: envelope::write(version, value) }
    }
}

/// A slot's next content, for [`Store::save_slot`](super::Store::save_slot).
#[derive(Debug)]
pub struct SlotUpdate {
    file: Result<PathBuf, Problem>,
    version: u64,
    text: String,
}

impl SlotUpdate {
    pub(super) fn file(&self) -> Option<PathBuf> {
        self.file.clone().ok()
    }

    pub(super) fn write(&self) -> Result<(), Problem> {
        replace_unless_newer(&self.file.clone()?, self.version, &self.text)
    }
}

pub(super) fn replace_unless_newer(file: &Path, version: u64, text: &str) -> Result<(), Problem> {
    let _lock = Lock::folder_of(file).map_err(Problem::writing(file))?;
    if read(file)?.is_some_and(|old| envelope::is_newer(version, &old)) {
        return Err(Problem::Newer { file: file.to_owned() });
    }
    replace_locked(file, text.as_bytes())
}

/// Reads a file without its folder's lock, which is taken only to set damage aside.
pub(super) fn load<T>(
    file: &Path,
    parse: impl Fn(&[u8]) -> Result<T, StoredError>,
) -> Result<Option<T>, Problem> {
    match read(file)?.map(|bytes| parse(&bytes)).transpose() {
        Ok(value) => Ok(value),
        Err(StoredError::Newer) => Err(Problem::Newer { file: file.to_owned() }),
        Err(StoredError::Damaged(cause)) => {
            let _lock = Lock::folder_of(file)
                .map_err(|_| Problem::CannotRead { file: file.to_owned(), cause })?;
            // Another window may have put a good file there meanwhile.
            load_locked(file, parse)
        }
    }
}

/// Like [`load`], for a caller that holds the folder's lock.
pub(super) fn load_locked<T>(
    file: &Path,
    parse: impl Fn(&[u8]) -> Result<T, StoredError>,
) -> Result<Option<T>, Problem> {
    read(file)?.map(|bytes| parse(&bytes)).transpose().map_err(|error| {
        let file = file.to_owned();
        match error {
            StoredError::Newer => Problem::Newer { file },
            StoredError::Damaged(cause) => match files::set_aside(&file) {
                Ok(moved_to) => Problem::SetAside { file, moved_to, cause },
                Err(_) => Problem::CannotRead { file, cause },
            },
        }
    })
}

/// Replaces a file for a caller that holds the folder's lock, and clears up after killed writers.
pub(super) fn replace_locked(file: &Path, bytes: &[u8]) -> Result<(), Problem> {
    if let Some(folder) = file.parent() {
        files::remove_drafts(folder);
    }
    // What is too large to read back must not replace what can be.
    files::within_limit(bytes.len() as u64)
        .and_then(|()| files::write_atomically(file, bytes))
        .map_err(Problem::writing(file))
}

pub(super) fn read(file: &Path) -> Result<Option<Vec<u8>>, Problem> {
    files::if_present(files::read_plain(file)).map_err(Problem::reading(file))
}
