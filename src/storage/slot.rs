//! One file that holds one value and is replaced whole.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lock::Lock;
use super::{Folders, Problem, files};
use crate::formats::stored::{StoredError, envelope};

/// A versioned RON file in the data folder.
#[derive(Clone, Debug)]
pub struct Slot {
    file: Result<PathBuf, Problem>,
}

impl Slot {
    pub fn open(folders: &Folders, name: &str) -> Self {
        Self { file: folders.in_data(name) }
    }

    /// Waits for the disk, and returns `None` if nothing was stored. A damaged file is set aside,
    /// and so is one that `T` refuses through `#[serde(try_from)]`.
    pub fn load<T: DeserializeOwned>(&self, version: u64) -> Result<Option<T>, Problem> {
        load(&self.file.clone()?, |bytes| envelope::read(version, bytes))
    }

    /// `value` as this file's next content.
    pub fn update<T: Serialize>(&self, version: u64, value: &T) -> Result<SlotUpdate, Problem> {
        let file = self.file.clone()?;
        let text = envelope::write(version, value).map_err(io::Error::other);
        Ok(SlotUpdate { text: text.map_err(Problem::writing(&file))?, file, version })
    }
}

/// A slot's next content, for [`Store::save_slot`](super::Store::save_slot).
#[derive(Debug)]
pub struct SlotUpdate {
    pub(super) file: PathBuf,
    version: u64,
    text: String,
}

impl SlotUpdate {
    /// Refuses to replace a newer version's file.
    pub(super) fn write(&self) -> Result<(), Problem> {
        let file = &self.file;
        let _lock = Lock::folder_of(file).map_err(Problem::writing(file))?;
        if read(file)?.is_some_and(|old| envelope::is_newer(self.version, &old)) {
            return Err(Problem::Newer { file: file.clone() });
        }
        replace_locked(file, &self.text)
    }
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
pub(super) fn replace_locked(file: &Path, text: &str) -> Result<(), Problem> {
    if let Some(folder) = file.parent() {
        files::remove_drafts(folder);
    }
    // What is too large to read back must not replace what can be.
    files::within_limit(text.len() as u64)
        .and_then(|()| files::write_atomically(file, text.as_bytes()))
        .map_err(Problem::writing(file))
}

pub(super) fn remove(file: &Path) -> Result<(), Problem> {
    files::if_present(fs::remove_file(file)).map(drop).map_err(Problem::writing(file))
}

fn read(file: &Path) -> Result<Option<Vec<u8>>, Problem> {
    files::if_present(files::read_plain(file)).map_err(Problem::reading(file))
}
