//! Carries bytes that are no UTF-8, such as a comment in Windows-1251, through an edit unchanged.

/// Each such byte stands as this character plus its value. Unicode leaves them to private use.
const FIRST_STAND_IN: u32 = 0x10_FE00;

pub(super) fn escape(bytes: &[u8]) -> Vec<u8> {
    // This is UTF-16, all of which is understood.
    if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, ..] | [_, 0, ..]) {
        return bytes.to_vec();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        let stand_in = |&byte: &u8| char::from_u32(FIRST_STAND_IN + u32::from(byte));
        text.extend(chunk.invalid().iter().filter_map(stand_in));
    }
    text.into_bytes()
}

pub(super) fn restore(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for letter in text.chars() {
        match u8::try_from(u32::from(letter).wrapping_sub(FIRST_STAND_IN)) {
            Ok(byte) if !byte.is_ascii() => bytes.push(byte),
            _ => bytes.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}
