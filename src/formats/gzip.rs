//! Our replay, compressed as it is kept.

use std::io::{ErrorKind, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::recorder::Recording;
use super::ron_version::leading_version;
use super::{FileFormat, FormatError, Location, MAX_FILE_BYTES, decode_text, replay_ron};
use crate::play::Replay;
use crate::play::record::Facts;

pub(super) fn resembles(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1F, 0x8B])
}

/// Whether what is packed in a file that begins with `head` is one of our RON files.
pub(super) fn holds_ours(head: &[u8]) -> bool {
    let mut text = Vec::new();
    // The rest of the file is missing, so this may well end in an error.
    let _ = GzDecoder::new(head).take(head.len() as u64).read_to_end(&mut text);
    leading_version(&decode_text(&text)).is_some()
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, FormatError> {
    let (format, mut text) = (FileFormat::Gzip, Vec::new());
    match GzDecoder::new(bytes).take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut text) {
        Ok(length) if length > MAX_FILE_BYTES => Err(FormatError::TooLarge),
        Ok(_) => replay_ron::read(&decode_text(&text)),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
            Err(FormatError::Truncated { format })
        }
        Err(error) => Err(format.damaged(Location::Byte(0), &error.to_string())),
    }
}

/// Fails if the replay is too long to be read back.
pub fn compressed_replay(replay: &Replay, facts: &Facts) -> Result<Vec<u8>, FormatError> {
    let text = replay_ron::compact_ron(replay, facts);
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    if text.len() > MAX_FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    Ok(encoder
        .write_all(text.as_bytes())
        .and_then(|()| encoder.finish())
        .expect("a Vec takes any write"))
}
