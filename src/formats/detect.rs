//! Tells a file's format from its content, and failing that from its extension.

use super::{
    Document, FormatError, MAX_FILE_BYTES, avf, decode_text, evf, mbf, rawvf, replay_ron, rmv, text,
};

/// Only this much is decoded to find out whether a file is text at all.
const SAMPLE_BYTES: usize = 1 << 20;
const MVF_MAGIC: &[u8] = &[0x11, 0x4D];

/// The extensions of the files that can be read, for a file dialog.
pub const EXTENSIONS: [&str; 9] =
    ["ron", "avf", "evf", "rmv", "rawvf", "mbf", "abf", "txt", "mine"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Avf,
    Evf,
    Rmv,
    Mvf,
    Mbf,
    Rawvf,
    Ron,
    Hex,
    Layout,
    Position,
}

/// Reads a file of any known format.
///
/// `extension`, without its dot, only decides which reader explains a file that is past recognising.
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Document, FormatError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    // MBF can begin with any bytes, but nothing else passes for a whole sound one.
    if let Ok(layout) = mbf::read(bytes) {
        return Ok(Document::Layout(layout));
    }
    let kind = match binary_kind(bytes) {
        Some(kind) => kind,
        None => other_kind(bytes, extension.and_then(kind_named))?,
    };
    match kind {
        Kind::Avf => avf::read(bytes).map(Document::Replay),
        Kind::Evf => evf::read(bytes).map(Document::Replay),
        Kind::Rmv => rmv::read(bytes).map(Document::Replay),
        Kind::Mvf => Err(FormatError::Mvf),
        Kind::Mbf => mbf::read(bytes).map(Document::Layout),
        Kind::Rawvf => rawvf::read(&decode_text(bytes)).map(Document::Replay),
        Kind::Ron => replay_ron::read(&decode_text(bytes)).map(Document::Replay),
        Kind::Hex => mbf::read_hex(&decode_text(bytes)).map(Document::Layout),
        Kind::Layout => text::read_layout(&decode_text(bytes)).map(Document::Layout),
        Kind::Position => text::read_position(&decode_text(bytes)).map(Document::Position),
    }
}

fn binary_kind(bytes: &[u8]) -> Option<Kind> {
    if rmv::resembles(bytes) {
        Some(Kind::Rmv)
    } else if evf::resembles(bytes) {
        Some(Kind::Evf)
    } else if bytes.starts_with(MVF_MAGIC) {
        Some(Kind::Mvf)
    } else {
        avf::resembles(bytes).then_some(Kind::Avf)
    }
}

/// The kind of a text, or of a binary file that has lost its marks.
fn other_kind(bytes: &[u8], named: Option<Kind>) -> Result<Kind, FormatError> {
    let sample = decode_text(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    if bytes.len() <= SAMPLE_BYTES && sample.trim().is_empty() {
        return Err(FormatError::Empty);
    }
    let is_binary = sample.contains(|c: char| c.is_control() && !text::is_space(c));
    let kind = match text_kind(&sample) {
        // A stray line of a binary file can look like a row, but not like these.
        Some(kind @ (Kind::Ron | Kind::Rawvf)) => Some(kind),
        found if is_binary => named.or(mbf::resembles(bytes).then_some(Kind::Mbf)).or(found),
        Some(Kind::Hex) if named == Some(Kind::Position) && mbf::read_hex(&sample).is_err() => {
            named
        }
        // Calling any text a damaged binary file would mislead.
        found => found.or(named.filter(|kind| !matches!(kind, Kind::Avf | Kind::Evf | Kind::Mbf))),
    };
    kind.ok_or(FormatError::Unrecognised)
}

fn text_kind(text: &str) -> Option<Kind> {
    if replay_ron::version(text).is_some() {
        Some(Kind::Ron)
    } else if rawvf::resembles(text) {
        Some(Kind::Rawvf)
    } else if text::has_header(text) {
        Some(Kind::Position)
    } else if text::resembles_layout(text) {
        Some(Kind::Layout)
    } else if mbf::resembles_hex(text) {
        Some(Kind::Hex)
    } else {
        text::resembles_position(text).then_some(Kind::Position)
    }
}

fn kind_named(extension: &str) -> Option<Kind> {
    Some(match extension.to_ascii_lowercase().as_str() {
        "avf" => Kind::Avf,
        "evf" => Kind::Evf,
        "rmv" => Kind::Rmv,
        "mvf" => Kind::Mvf,
        "mbf" | "abf" => Kind::Mbf,
        "rawvf" => Kind::Rawvf,
        "ron" => Kind::Ron,
        "mine" => Kind::Position,
        _ => return None,
    })
}
