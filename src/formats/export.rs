//! Writes a layout or a replay in the format that an extension names.

use super::{Document, FormatError, evf, layout_text, mbf, rawvf, read, replay_ron};
use crate::board::WinRule;
use crate::play::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    Ron,
    Evf,
    Rawvf,
    Mbf,
    Text,
}

impl ExportFormat {
    pub const ALL: [Self; 5] = [Self::Ron, Self::Evf, Self::Rawvf, Self::Mbf, Self::Text];

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Evf => "evf",
            Self::Rawvf => "rawvf",
            Self::Mbf => "mbf",
            Self::Text => "txt",
        }
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }
}

/// Why a document cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("a position does not say where the mines are, so it cannot be converted")]
    NoLayout,
    #[error("a layout holds no game; write it as .txt or .mbf")]
    NoGame,
    #[error("the game was won by flagging every mine, which only .ron can hold")]
    WonByFlags,
    #[error("the game is too long for this format")]
    TooLong,
    #[error("this format would change the game's result; write it as .ron")]
    ChangesResult,
}

/// The bytes of `document` as a file. MBF and text keep only a replay's layout.
pub fn write(format: ExportFormat, document: &Document) -> Result<Vec<u8>, ExportError> {
    let (layout, replay) = match document {
        Document::Position(_) => return Err(ExportError::NoLayout),
        Document::Layout(layout) => (layout, Err(ExportError::NoGame)),
        Document::Replay(replay) => (&replay.layout, Ok(replay)),
    };
    let bytes = match format {
        ExportFormat::Text => return Ok(layout_text(layout).into_bytes()),
        ExportFormat::Mbf => return Ok(mbf::write(layout)),
        ExportFormat::Ron => replay_ron(replay?).into_bytes(),
        ExportFormat::Rawvf => rawvf::write(replay?),
        ExportFormat::Evf if replay?.duration() > evf::MAX_TIME => {
            return Err(ExportError::TooLong);
        }
        ExportFormat::Evf => evf::write(replay?),
    };
    check_copy(replay?, &bytes).map(|()| bytes)
}

/// Reads the bytes back, which is the one sure way to know that they hold the same game.
fn check_copy(replay: &Replay, bytes: &[u8]) -> Result<(), ExportError> {
    let copy = match read(bytes, None) {
        Ok(Document::Replay(copy)) => copy,
        Err(FormatError::TooLarge | FormatError::TooManyEvents) => {
            return Err(ExportError::TooLong);
        }
        _ => return Err(ExportError::ChangesResult),
    };
    let (board, copied) = (replay.final_board(), copy.final_board());
    let same_play = copy.layout == replay.layout
        && copied.position() == board.position()
        && copied.exploded() == board.exploded()
        && copy.duration() == replay.duration();
    if same_play && copied.status() == board.status() {
        Ok(())
    } else if same_play && replay.win_rule == WinRule::OpenOrFlag {
        Err(ExportError::WonByFlags)
    } else {
        Err(ExportError::ChangesResult)
    }
}
