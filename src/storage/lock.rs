//! Locks between windows. The system frees a lock when its process dies, so none goes stale.
//!
//! A lock is always on an empty file of its own: a rename would replace a locked data file, and on
//! Windows a locked file cannot be read.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// A window that was suspended in the middle of a write must not hang the others.
const PATIENCE: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_millis(1);

#[derive(Debug)]
pub(super) struct Lock(File);

impl Lock {
    /// Returns `None` if someone else holds it.
    pub(super) fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let created = File::options().write(true).create(true).truncate(false).open(path);
        // In a read-only folder an existing lock file still serves.
        let file = created.or_else(|error| File::open(path).map_err(|_| error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network drives have no locks. Saving without one beats never saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self(file))),
        }
    }

    /// Waits for the lock that every writer in `folder` takes, creating the folder if need be.
    pub(super) fn folder(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })?;
        let path = folder.join(".lock");
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            if let Some(lock) = Self::try_take(&path)? {
                return Ok(lock);
            }
            thread::sleep(RETRY);
        }
        Err(io::Error::new(ErrorKind::TimedOut, "another window is holding its folder's lock"))
    }

    pub(super) fn folder_of(file: &Path) -> io::Result<Self> {
        Self::folder(file.parent().unwrap_or(Path::new(".")))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone frees it late on Windows, and on Unix while a new child shares the handle.
        let _ = self.0.unlock();
    }
}
