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
    #[error(
        "it is not a board or a replay; a board is one line a row, with * for a mine and . for a safe cell"
    )]
    Unrecognised,
    #[error("{0} files are not supported")]
    Unsupported(FileFormat),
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
    #[error("the challenge's code is damaged or cut short; ask for it again")]
    DamagedCode,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("line {line}, column {column}: {fault}")]
    Text { line: usize, column: usize, fault: TextFault },
}

/// What is wrong at one place of a typed board. Each message says what to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextFault {
    #[error("unknown character {found:?}; expected one of {allowed}")]
    Character { found: char, allowed: &'static str },
    #[error("the row has {found} cells, not {expected}; make all rows equally long")]
    RowLength { expected: usize, found: usize },
    #[error("the board has {found} rows, but its header says {expected}")]
    RowCount { expected: usize, found: usize },
    #[error("a blank line parts this row from those above; remove it, or keep one board to a file")]
    Gap,
    #[error("a safe cell is written as a dot, and is never left blank")]
    BlankCell,
    #[error(
        "{first:?} and {second:?} could mean different things; \
         write every mine as * and every safe cell as a dot"
    )]
    TwoSymbols { first: char, second: char },
    #[error(
        "the number is {found}, but the count of mines around it is {mines}; \
         correct it, or if this is a position, begin with width x height x mines"
    )]
    WrongNumber { found: u32, mines: u8 },
    #[error("a position begins with width x height x mines, as in 30x16x99")]
    NoHeader,
    #[error(
        "a dot could be empty or covered here; write 0 for an empty cell and H for a covered one"
    )]
    DotInPosition,
    #[error("a position shows no mines; write H, or remove the header if this is a layout")]
    MineInPosition,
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
