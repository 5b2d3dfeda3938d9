//! The versioned files of the data folder.
//!
//! Each has schema types of its own, which are frozen: a change to a live type must not change
//! what an old file means.

/// Converts both ways between a live enum and a schema's copy of it.
macro_rules! mirror {
    ($live:ident, $schema:ident: $($variant:ident),+) => {
        mirror!($live => $schema: $($variant),+);
        mirror!($schema => $live: $($variant),+);
    };
    ($from:ident => $to:ident: $($variant:ident),+) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                match value {
                    $($from::$variant => Self::$variant),+
                }
            }
        }
    };
}

pub mod envelope;
pub(super) mod facts;
mod grade;
pub mod history;
pub mod memory;
pub mod puzzles;
pub mod save;
pub mod settings;
pub mod summaries;

use std::cmp::Ordering;

use crate::printable::excerpt;

/// Why a stored file, or a line of the history, was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error("it was written by a newer version of the game")]
    Newer,
    /// The cause, with its line and column where it has them.
    #[error("{0}")]
    Damaged(String),
}

impl StoredError {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(excerpt(&cause.to_string()))
    }
}

impl From<ron::error::SpannedError> for StoredError {
    fn from(error: ron::error::SpannedError) -> Self {
        let end = error.span.end;
        Self::damaged(format!("line {}, column {}: {}", end.line, end.col, error.code))
    }
}

fn check_version(found: u64, current: u64) -> Result<(), StoredError> {
    match found.cmp(&current) {
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(StoredError::Newer),
        Ordering::Less => Err(StoredError::damaged(format!("there is no version {found}"))),
    }
}
