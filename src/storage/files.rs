//! Reading, replacing, appending to and setting aside one file.

use std::env::consts::OS;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::quirks::{cannot_sync, retry_while_held};
use crate::entropy::fresh_seed;
use crate::formats::MAX_FILE_BYTES;

pub(super) const LIMIT: u64 = MAX_FILE_BYTES as u64;
/// Ends the name of a file that is still being written.
const DRAFT: &str = ".minesweeper-draft";

/// Reads a whole file, unless it is over 32 MiB.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    // Windows would call this "access denied".
    if path.is_dir() {
        return Err(is_a_folder());
    }
    let file = retry_while_held(OS, || File::open(path))?;
    let length = file.metadata()?.len();
    within_limit(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    // Pipes and devices give no length, and may never end.
    file.take(LIMIT + 1).read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64)?;
    Ok(bytes)
}

/// Like [`read_limited`], for files that nobody asked for by name: a pipe would hang the launch.
pub(super) fn read_plain(path: &Path) -> io::Result<Vec<u8>> {
    require_plain(path)?;
    read_limited(path)
}

/// The first bytes of a plain file. Reading no more leaves a cloud folder's files in the cloud.
pub(super) fn read_head(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    require_plain(path)?;
    let mut head = Vec::new();
    retry_while_held(OS, || File::open(path))?.take(length).read_to_end(&mut head)?;
    Ok(head)
}

pub(super) fn require_plain(path: &Path) -> io::Result<()> {
    match fs::metadata(path)? {
        found if found.is_file() => Ok(()),
        found if found.is_dir() => Err(is_a_folder()),
        _ => Err(io::Error::other("it is not a plain file")),
    }
}

pub(super) fn within_limit(length: u64) -> io::Result<()> {
    if length > LIMIT {
        let message = format!("the file is over the limit of {} MiB", LIMIT >> 20);
        return Err(io::Error::new(ErrorKind::FileTooLarge, message));
    }
    Ok(())
}

fn is_a_folder() -> io::Error {
    io::Error::new(ErrorKind::IsADirectory, "it is a folder, not a file")
}

/// Replaces a file so that a crash or a full disk leaves either all the old bytes or all the new.
///
/// A link is followed, permissions are kept, and a file marked read-only is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link to a file that is yet to be made has no canonical path.
    let target_of_link = |_| fs::read_link(path).map(|target| path.with_file_name(target));
    let path = fs::canonicalize(path).or_else(target_of_link).unwrap_or_else(|_| path.to_owned());
    let permissions = match fs::metadata(&path) {
        Ok(old) if old.is_dir() => return Err(is_a_folder()),
        // A rename would put a plain file in the place of a pipe or a device.
        Ok(old) if !old.is_file() => return fs::write(&path, bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(old) => Some(old.permissions()),
        Err(_) => None,
    };
    let draft = path.with_file_name(format!("{:016x}{DRAFT}", fresh_seed()));
    let replaced = write_synced(&draft, bytes, permissions)
        .and_then(|()| retry_while_held(OS, || fs::rename(&draft, &path)));
    match replaced {
        Ok(()) => sync_folder_of(&path),
        Err(_) => drop(fs::remove_file(&draft)),
    }
    replaced
}

/// Writes a file that nothing refers to yet. It is sure to be whole only after [`sync_batch`].
pub(super) fn write_in_batch(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Only Linux can sync many files in one call, and a file that is replaced must not be lost.
    if OS != "linux" || path.exists() {
        return write_atomically(path, bytes);
    }
    fs::write(path, bytes).inspect_err(|_| drop(fs::remove_file(path)))
}

#[cfg(target_os = "linux")]
pub(super) fn sync_batch(folder: &Path) -> io::Result<()> {
    Ok(rustix::fs::syncfs(File::open(folder)?)?)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn sync_batch(_: &Path) -> io::Result<()> {
    Ok(())
}

fn write_synced(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    if let Some(permissions) = permissions {
        // FAT and some network drives have none to set.
        let _ = file.set_permissions(permissions);
    }
    file.write_all(bytes)?;
    sync(&file)
}

/// Not in append mode, in which Windows would not let a failed write be cut off again.
pub(super) fn open_to_append(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    retry_while_held(OS, || options.open(path))
}

/// Adds all of `text` to the file's end, and then runs `confirm`. If either fails, nothing is added.
pub(super) fn append(
    mut file: &File,
    text: &str,
    confirm: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    let end = file.seek(SeekFrom::End(0))?;
    let appended = file.write_all(text.as_bytes()).and_then(|()| confirm(file));
    if appended.is_err() {
        let _ = file.set_len(end);
    }
    appended
}

/// Waits until the file's bytes would survive a power cut, where the disk can tell.
pub(super) fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if cannot_sync(OS, &error) { Ok(()) } else { Err(error) })
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    if_present(retry_while_held(OS, || fs::remove_file(path))).map(drop)
}

/// Makes a new name survive a power cut, where the system can: Windows opens no folder this way.
pub(super) fn sync_folder_of(path: &Path) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    if let Ok(folder) = File::open(folder.unwrap_or(Path::new("."))) {
        let _ = folder.sync_all();
    }
}

/// What `folder` holds, sorted by name. A missing folder holds nothing.
pub(super) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let Some(entries) = if_present(fs::read_dir(folder))? else { return Ok(Vec::new()) };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

/// The `.ron` files in `folder`, less hidden ones, such as the `._NAME` that macOS adds to a copy.
pub(super) fn list_ron(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = list(folder)?;
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
            && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
    });
    Ok(paths)
}

pub(super) fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Removes what killed writers left in `folder`. The caller holds the lock that its writers take.
pub(super) fn remove_drafts(folder: &Path) {
    for path in list(folder).unwrap_or_default() {
        if path.to_string_lossy().ends_with(DRAFT) {
            let _ = fs::remove_file(path);
        }
    }
}

/// Renames a damaged file to `NAME.damaged-N`.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let moved_to = name_for_damaged(path)?;
    retry_while_held(OS, || fs::rename(path, &moved_to))?;
    Ok(moved_to)
}

/// `NAME.damaged-N`, with the first N that is free.
pub(super) fn name_for_damaged(path: &Path) -> io::Result<PathBuf> {
    (1..u32::MAX)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|candidate| candidate.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists.into())
}
