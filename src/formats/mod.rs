//! Bytes to values and back: our versioned RON, text that people type, and the community's files.
//!
//! Nothing here touches a file, and no input makes it panic.

mod encoding;
mod error;
mod replay_ron;
mod replay_v1;
pub mod stored;
mod text;

use std::fmt;

pub use encoding::decode_text;
pub use error::{FormatError, Place};
pub use replay_ron::replay_ron;
pub use replay_v1::ReplayV1;
pub use text::{layout_rows, layout_text};

use crate::board::{Layout, Position};
use crate::play::Replay;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 32 << 20;
/// The most events in a replay, which bounds the memory that a file can claim.
const MAX_EVENTS: usize = 2_000_000;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    Layout(Layout),
    Position(Position),
    Replay(Replay),
}

/// A format that messages name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Ron,
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ron => "RON",
        })
    }
}

/// Reads a file of any known format. Content decides; `extension` has no dot.
pub fn read(bytes: &[u8], _extension: Option<&str>) -> Result<Document, FormatError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    let text = decode_text(bytes);
    if text.trim().is_empty() {
        Err(FormatError::Empty)
    } else if replay_ron::version(&text).is_some() {
        replay_ron::read(&text).map(Document::Replay)
    } else if text::has_header(&text) {
        text::read_position(&text).map(Document::Position)
    } else if text::resembles_layout(&text) {
        text::read_layout(&text).map(Document::Layout)
    } else if text::resembles_position(&text) {
        text::read_position(&text).map(Document::Position)
    } else {
        Err(FormatError::Unrecognised)
    }
}
