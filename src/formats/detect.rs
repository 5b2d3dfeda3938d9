//! Tells a file's format from its content, and failing that from its extension.

use super::ron_version::leading_version;
use super::{
    Details, Document, FileFormat, FormatError, MAX_FILE_BYTES, avf, challenge, decode_text, evf,
    gzip, mbf, metasweeper, rawvf, rmv, text,
};

/// Only this much is decoded to find out whether a file is text at all.
const SAMPLE_BYTES: usize = 1 << 20;
const MVF_MAGIC: &[u8] = &[0x11, 0x4D];

/// Reads a file of any known format.
///
/// `extension`, without its dot, only picks the reader that explains an unrecognisable file.
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Document, FormatError> {
    read_with_details(bytes, extension).map(|(document, _)| document)
}

/// As [`read`], with what else the file says.
pub fn read_with_details(
    bytes: &[u8],
    extension: Option<&str>,
) -> Result<(Document, Details), FormatError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    // MBF can begin with any bytes, but nothing else passes for a whole sound one.
    if let Ok(layout) = mbf::read(bytes) {
        return Ok((Document::Layout(layout), Details::default()));
    }
    // Anything may be called `.txt` or `.board`.
    let named = extension.and_then(FileFormat::with_extension);
    let named = named.filter(|it| !matches!(it, FileFormat::Text | FileFormat::MetasweeperBoard));
    match binary_format(bytes) {
        Some(format) => format.read(bytes),
        None => other_format(bytes, named)?.read(bytes),
    }
}

/// Whether a file that begins with `head` is worth reading whole in search of a game.
pub fn may_hold_replay(head: &[u8]) -> bool {
    match binary_format(head) {
        Some(FileFormat::Gzip) => gzip::holds_ours(head),
        Some(_) => true,
        None => {
            let text = decode_text(head);
            leading_version(&text).is_some() || rawvf::resembles(&text)
        }
    }
}

fn binary_format(bytes: &[u8]) -> Option<FileFormat> {
    if rmv::resembles(bytes) {
        Some(FileFormat::Rmv)
    } else if gzip::resembles(bytes) {
        Some(FileFormat::Gzip)
    } else if metasweeper::resembles_evfs(bytes) {
        Some(FileFormat::Evfs)
    } else if evf::resembles(bytes) {
        Some(FileFormat::Evf)
    } else if bytes.starts_with(MVF_MAGIC) {
        Some(FileFormat::Mvf)
    } else {
        avf::resembles(bytes).then_some(FileFormat::Avf)
    }
}

/// The format of a text, or of a binary file that has lost its marks.
fn other_format(bytes: &[u8], named: Option<FileFormat>) -> Result<FileFormat, FormatError> {
    let sample = decode_text(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    if bytes.len() <= SAMPLE_BYTES && sample.trim().is_empty() {
        return Err(FormatError::Empty);
    }
    let is_binary = sample.contains(|c: char| c.is_control() && !text::is_space(c));
    let format = match text_format(&sample) {
        // A stray line of a binary file can look like a row, but not like these.
        Some(format @ (FileFormat::Ron | FileFormat::Rawvf)) => Some(format),
        found if is_binary => named.or(mbf::resembles(bytes).then_some(FileFormat::Mbf)).or(found),
        // Calling any text a damaged binary file would mislead.
        found => found.or(named.filter(|format| {
            !matches!(
                format,
                FileFormat::Avf
                    | FileFormat::Evf
                    | FileFormat::Evfs
                    | FileFormat::Mbf
                    | FileFormat::Gzip
            )
        })),
    };
    format.ok_or(FormatError::Unrecognised)
}

fn text_format(text: &str) -> Option<FileFormat> {
    if leading_version(text).is_some() {
        Some(FileFormat::Ron)
    } else if rawvf::resembles(text) {
        Some(FileFormat::Rawvf)
    } else if challenge::resembles(text) {
        Some(FileFormat::Challenge)
    } else if mbf::resembles_hex(text) {
        Some(FileFormat::MbfHex)
    } else if text::read_layout(text).is_ok() {
        Some(FileFormat::Text)
    } else if metasweeper::resembles_board(text) {
        Some(FileFormat::MetasweeperBoard)
    } else if text::resembles_position(text) {
        Some(FileFormat::Position)
    } else {
        text::resembles_layout(text).then_some(FileFormat::Text)
    }
}
