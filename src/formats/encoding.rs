//! Turns bytes into text, whichever editor saved them.

use std::borrow::Cow;

/// Decodes UTF-8, or what a byte-order mark names, and makes every line end with LF.
///
/// Bytes of other code pages become U+FFFD, which does no harm in a title or a player's name.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}
