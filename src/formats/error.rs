//! Why a file cannot be read. The caller knows the file's name and adds it.

use std::fmt;

use super::{FileFormat, MAX_EVENTS, MAX_FILE_BYTES};
use crate::board::BoardError;
use crate::printable::excerpt;

/// Lines, columns and events count from 1. Text taken from a file holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the replay has more than the limit of {MAX_EVENTS} events")]
    TooManyEvents,
    #[error("the file is empty")]
    Empty,
    #[error("this is no layout, position or replay in a known format")]
    Unrecognised,
    #[error("Minesweeper Clone's MVF replays are not supported")]
    Mvf,
    #[error("this is {format} version {found}; the newest that can be read is {newest}")]
    Newer { format: FileFormat, found: u64, newest: u64 },
    /// `rule` is named as the file's format names it.
    #[error("the game was played under a rule that is not supported: {rule}")]
    Rule { rule: String },
    #[error("the {format} file is truncated: it ends too soon")]
    Truncated { format: FileFormat },
    /// `detail` is English, and too technical to be worth translating.
    #[error("the {format} file is damaged at {location}: {detail}")]
    Damaged { format: FileFormat, location: Location, detail: String },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("line {line}, column {column}: unknown character {found:?}; expected one of {allowed}")]
    Character { line: usize, column: usize, found: char, allowed: &'static str },
    #[error("line {line}, column {column}: the row has {found} cells, not {expected}")]
    RowLength { line: usize, column: usize, expected: usize, found: usize },
    #[error("line {line}, column 1: the board has {found} rows, but its header says {expected}")]
    RowCount { line: usize, expected: usize, found: usize },
    #[error("line {line}, column 1: a position begins with width x height x mines, as in 30x16x99")]
    Header { line: usize },
}

/// Where in a file the damage is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// From 0, as a hex editor counts.
    Byte(usize),
    Line(usize),
    Row(usize),
    Event(usize),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Byte(offset) => write!(f, "byte {offset}"),
            Self::Line(line) => write!(f, "line {line}"),
            Self::Row(row) => write!(f, "row {row}"),
            Self::Event(event) => write!(f, "event {event}"),
        }
    }
}

impl FileFormat {
    pub(super) fn damaged(self, location: Location, detail: &str) -> FormatError {
        FormatError::Damaged { format: self, location, detail: excerpt(detail) }
    }
}
