//! Writes a layout or a replay in one of the formats that can be written.

use super::table::Writer;
use super::{Details, Document, FileFormat, FormatError, challenge_code, read};
use crate::board::WinRule;
use crate::play::{Challenge, Replay};

/// Why a document cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("{0} files can only be read")]
    ReadOnly(FileFormat),
    #[error("a position does not say where the mines are, so it cannot be converted")]
    NoLayout,
    #[error("a layout holds no game; write it as .txt, .mbf or .challenge")]
    NoGame,
    #[error("the game was won by flagging every mine, which only .ron can hold")]
    WonByFlags,
    #[error("the game is too long for this format")]
    TooLong,
    #[error("this format would change the game's result; write it as .ron")]
    ChangesResult,
}

/// The bytes of `document` as a file. MBF and text keep only a replay's layout.
pub fn write(
    format: FileFormat,
    document: &Document,
    details: &Details,
) -> Result<Vec<u8>, ExportError> {
    let (layout, replay) = match document {
        Document::Position(_) => return Err(ExportError::NoLayout),
        Document::Layout(layout) => (layout, Err(ExportError::NoGame)),
        Document::Challenge(challenge) => (&challenge.layout, Err(ExportError::NoGame)),
        Document::Replay(replay) => (&replay.layout, Ok(replay)),
    };
    match format.writer().ok_or(ExportError::ReadOnly(format))? {
        Writer::Layout(write) => Ok(write(layout)),
        Writer::Challenge => {
            let challenge = match document {
                Document::Challenge(challenge) => challenge.clone(),
                Document::Replay(replay) => Challenge::of(replay, &details.facts),
                _ => Challenge::new(layout.clone(), details.start),
            };
            Ok((challenge_code(&challenge) + "\n").into_bytes())
        }
        Writer::Replay(write) => {
            let replay = replay?;
            let bytes = write(replay, details).ok_or(ExportError::TooLong)?;
            check_copy(replay, &bytes)?;
            Ok(bytes)
        }
    }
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
