//! Bytes to values and back: our versioned RON, text that people type, and the community's files.
//!
//! Nothing here touches a file, and no input makes it panic.

mod avf;
mod bytes;
mod challenge;
mod details;
mod detect;
mod encoding;
mod error;
mod evf;
mod export;
mod game_mode;
mod gzip;
mod mbf;
mod metasweeper;
mod mouse_events;
mod rawvf;
mod recorder;
mod replay_ron;
mod replay_v1;
mod rmv;
mod ron_version;
pub mod stored;
mod table;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod text;

pub use challenge::challenge_code;
pub use details::{Details, When};
pub use detect::{may_hold_replay, read, read_with_details};
pub use encoding::decode_text;
pub use error::{FormatError, Location, TextFault};
pub use export::{ExportError, write};
use game_mode::GameMode;
pub use gzip::compressed_replay;
pub use replay_ron::replay_ron;
pub use replay_v1::ReplayV1;
pub use table::FileFormat;
pub use text::{layout_rows, layout_text};

use crate::board::{Layout, Position};
use crate::play::{Challenge, Replay};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 32 << 20;
/// The most events in a replay, which bounds the memory that a file can claim.
const MAX_EVENTS: usize = 2_000_000;
/// How an export names its source.
const PROGRAM: &str = concat!("Minesweeper in Rust ", env!("CARGO_PKG_VERSION"));

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    Layout(Layout),
    Position(Position),
    Replay(Replay),
    Challenge(Challenge),
}
