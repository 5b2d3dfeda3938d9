//! Reads the files that a command is given.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Failure, report};
use crate::formats::{self, Details, Document, MAX_FILE_BYTES};
use crate::printable::printable_path;
use crate::storage;

const STANDARD_INPUT: &str = "-";

/// What messages and headings call `path`.
pub(super) fn name(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) {
        return "standard input".to_owned();
    }
    printable_path(path)
}

/// A failure that names the file and the cause.
pub(super) fn refuse(path: &Path, cause: impl Display) -> Failure {
    Failure::Input(format!("{}: {cause}", name(path)))
}

/// Reads a file of any known format, or standard input for `-`.
pub(super) fn read(path: &Path) -> Result<(Document, Details), Failure> {
    let bytes = read_bytes(path).map_err(|error| refuse(path, error))?;
    formats::read_with_details(&bytes, path.extension().and_then(OsStr::to_str))
        .map_err(|error| refuse(path, error))
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    if path != Path::new(STANDARD_INPUT) {
        return storage::read_limited(path);
    }
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    io::stdin().take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Hands each file to `handle`. A bad one is reported and the rest are still done.
pub(super) fn for_each(
    paths: &[PathBuf],
    mut handle: impl FnMut(&Path, Document, Details) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut result = Ok(());
    for path in paths {
        match read(path).and_then(|(document, details)| handle(path, document, details)) {
            Err(Failure::Input(problem)) => {
                report(&problem);
                result = Err(Failure::Reported);
            }
            // A closed pipe must not hide that an earlier file was bad.
            Err(failure) => return result.and(Err(failure)),
            Ok(()) => {}
        }
    }
    result
}
