//! Boards and replays that come from a file or the clipboard.

use std::io;

use crate::board::{Cell, Layout};
use crate::formats::{self, Details, Document, FormatError};
use crate::play::{Challenge, Replay};

/// A layout or a challenge to play, or a replay to review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameFile {
    /// With a safe cell to begin at, if the file names one.
    Layout(Layout, Option<Cell>),
    Challenge(Challenge),
    Replay(Replay, Origin),
}

/// What is known of where a replay came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub file_name: Option<String>,
    pub details: Details,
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
    /// `origin` is given what the file says of itself.
    pub fn parse(
        bytes: &[u8],
        extension: Option<&str>,
        origin: impl FnOnce(Details) -> Origin,
    ) -> Result<Self, OpenError> {
        let (document, details) = formats::read_with_details(bytes, extension)?;
        match document {
            Document::Layout(layout) => Ok(Self::Layout(layout, details.start)),
            Document::Challenge(challenge) => Ok(Self::Challenge(challenge)),
            Document::Replay(replay) => Ok(Self::Replay(replay, origin(details))),
            Document::Position(_) => Err(OpenError::Position),
        }
    }

    pub fn layout(&self) -> &Layout {
        match self {
            Self::Layout(layout, _)
            | Self::Challenge(Challenge { layout, .. })
            | Self::Replay(Replay { layout, .. }, _) => layout,
        }
    }
}
