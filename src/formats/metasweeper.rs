//! Recognises Metasweeper's sets of replays and its board files, so as to refuse them by name.

use super::bytes::ByteReader;
use super::{FileFormat, FormatError, evf, text};

pub(super) fn resembles_evfs(bytes: &[u8]) -> bool {
    bytes.first() == Some(&0) && first_replay(bytes).is_ok_and(evf::resembles)
}

/// A set has a version and the length of its checksums, then each replay's name, length and bytes.
fn first_replay(bytes: &[u8]) -> Result<&[u8], FormatError> {
    let mut reader = ByteReader::new(FileFormat::Evfs, bytes);
    reader.skip(3)?;
    reader.skip_texts(1)?;
    let length = u32::from_be_bytes(reader.array()?);
    reader.take(length as usize)
}

pub(super) fn resembles_board(text: &str) -> bool {
    text::lines(text).next().is_some_and(|line| line.text.contains("# MINESWEEPER-BOARD"))
}
