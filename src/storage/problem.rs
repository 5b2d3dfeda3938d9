//! What the player is told when a file lets them down.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("there is no home folder, so nothing is kept; name a folder with --data-dir")]
    NoHome,
    #[error("{} is damaged and was moved to {}: {cause}", file.display(), moved_to.display())]
    SetAside { file: PathBuf, moved_to: PathBuf, cause: String },
    #[error("{} was not in UTF-8 and now is; the old file is kept as {}", file.display(), copy.display())]
    NotUtf8 { file: PathBuf, copy: PathBuf },
    /// These lines of the history stay in the file, but count for nothing.
    #[error("{}: skipped {count} damaged line(s), the first at line {first}", file.display())]
    DamagedLines { file: PathBuf, first: usize, count: usize },
    #[error("{} holds data from a newer version of the game, which is left alone", file.display())]
    Newer { file: PathBuf },
    #[error("cannot read {}: {cause}", file.display())]
    CannotRead { file: PathBuf, cause: String },
    #[error("cannot write {}: {cause}", file.display())]
    CannotWrite { file: PathBuf, cause: String },
    /// The settings cannot be parsed as a whole.
    #[error("{} has a mistake, and is left as it is: {cause}", file.display())]
    Typo { file: PathBuf, cause: String },
    /// The key has its default for now.
    #[error("{}: `{key}` was ignored: {cause}", file.display())]
    BadSetting { file: PathBuf, key: String, cause: String },
}

impl Problem {
    pub(super) fn reading(file: &Path) -> impl Fn(io::Error) -> Self {
        |error| Self::CannotRead { file: file.to_owned(), cause: error.to_string() }
    }

    pub fn writing(file: &Path) -> impl Fn(io::Error) -> Self {
        |error| Self::CannotWrite { file: file.to_owned(), cause: error.to_string() }
    }
}
