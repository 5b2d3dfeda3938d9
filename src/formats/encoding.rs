//! Turns bytes into text, whichever editor saved them.

use std::borrow::Cow;

/// Decodes UTF-8 or UTF-16, drops a byte-order mark, and makes every line end with LF.
///
/// Bytes of other code pages become U+FFFD, which does no harm in a title or a player's name.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => utf16(bytes, u16::from_be_bytes).into(),
        _ => String::from_utf8_lossy(bytes),
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)))
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
