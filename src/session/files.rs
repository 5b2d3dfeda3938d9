//! Boards and replays that come from a file or the clipboard.

use std::io;

use crate::board::Layout;
use crate::formats::{self, Document, FormatError};
use crate::play::Replay;
use crate::play::statistics::Date;

/// A layout to play, or a replay to review.
#[derive(Clone, Debug)]
pub enum GameFile {
    Layout(Layout),
    Replay(Replay, Origin),
}

/// What is known of where a replay came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub file_name: Option<String>,
    pub date: Option<Date>,
}

/// Why a file cannot be played or reviewed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    #[error("{cause}")]
    Io { kind: io::ErrorKind, cause: String },
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("a position does not say where the mines are; try `minesweeper-cli analyze`")]
    Position,
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Io { kind: error.kind(), cause: error.to_string() }
    }
}

impl GameFile {
    pub fn parse(bytes: &[u8], extension: Option<&str>, origin: Origin) -> Result<Self, OpenError> {
        match formats::read(bytes, extension)? {
            Document::Layout(layout) => Ok(Self::Layout(layout)),
            Document::Replay(replay) => Ok(Self::Replay(replay, origin)),
            Document::Position(_) => Err(OpenError::Position),
        }
    }

    pub fn layout(&self) -> &Layout {
        match self {
            Self::Layout(layout) | Self::Replay(Replay { layout, .. }, _) => layout,
        }
    }
}
