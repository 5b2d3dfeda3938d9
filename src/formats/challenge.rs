//! A challenge as a code for a chat: `MSWP1-`, then Base64.
//!
//! The bytes are the width and the height, a scrambled body, and a CRC-32 of both. The size gives
//! the code's length, so it is found whatever follows it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;

use super::{FileFormat, FormatError};
use crate::board::{Cell, Layout, Random, Size};
use crate::play::{Challenge, Millis, Terms};

const PREFIX: &str = "MSWP";
const VERSION: u64 = 1;
/// The start, the flags and the time. A bit for each cell follows.
const FIELDS: usize = 7;
/// Bounds the work on a text that is full of them.
const MOST_CODES: usize = 100;
const NO_GUESS: u8 = 1;
const HAS_TIME: u8 = 2;

pub fn challenge_code(Challenge { layout, no_guess, terms }: &Challenge) -> String {
    let (size, time) = (layout.size(), terms.time_to_beat.and_then(|it| u32::try_from(it.0).ok()));
    let flags = u8::from(*no_guess) * NO_GUESS + u8::from(time.is_some()) * HAS_TIME;
    let mut bytes = vec![size.width(), size.height(), terms.start.x(), terms.start.y(), flags];
    bytes.extend(time.unwrap_or(0).to_be_bytes());
    bytes.extend(super::bytes::mine_bits(layout));
    scramble(&mut bytes[2..]);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{PREFIX}{VERSION}-{}", BASE64.encode(bytes))
}

/// So that no run of letters shows where the board is empty. Doing it again undoes it.
fn scramble(bytes: &mut [u8]) {
    let mut random = Random::new(VERSION);
    bytes.iter_mut().for_each(|byte| *byte ^= random.next() as u8);
}

/// `text` without what emails and chats put into a long line, and with its hyphens plain.
fn joined<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let is_filler = |c: char| c.is_whitespace() || ">=\\\u{AD}\u{200B}\u{2060}".contains(c);
    let plain = |c| if matches!(c, '\u{2010}'..='\u{2015}' | '−' | '－') { '-' } else { c };
    lines.flat_map(str::chars).filter(|&c| !is_filler(c)).map(plain).collect()
}

/// The version of each code in a joined text, and all that follows its hyphen.
fn codes(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let codes = text.match_indices(PREFIX).filter_map(|(at, _)| {
        let rest = &text[at + PREFIX.len()..];
        let (version, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        Some((version.parse().ok()?, rest.strip_prefix('-')?))
    });
    codes.take(MOST_CODES)
}

pub(super) fn resembles(text: &str) -> bool {
    text.contains('W') && codes(&joined(text.lines())).next().is_some()
}

/// Reads the first intact code. One that a reply only quotes comes after the reply's own.
pub(super) fn read(text: &str) -> Result<Challenge, FormatError> {
    let unquoted = joined(text.lines().filter(|line| !line.trim_start().starts_with('>')));
    let (whole, mut error) = (joined(text.lines()), FormatError::DamagedCode);
    for (found, code) in codes(&unquoted).chain(codes(&whole)) {
        if found > VERSION {
            error = FormatError::Newer { format: FileFormat::Challenge, found, newest: VERSION };
        } else if let Some(challenge) = decode(code.as_bytes()).filter(|_| found == VERSION) {
            return Ok(challenge);
        }
    }
    Err(error)
}

fn decode(code: &[u8]) -> Option<Challenge> {
    let head = BASE64.decode(code.get(..4)?).ok()?;
    let size = Size::new(head[0].into(), head[1].into()).ok()?;
    let length = base64::encoded_len(2 + FIELDS + size.area().div_ceil(8) + 4, false)?;
    let mut bytes = BASE64.decode(code.get(..length)?).ok()?;
    let (checked, checksum) = bytes.split_last_chunk_mut()?;
    if crc32fast::hash(checked) != u32::from_be_bytes(*checksum) {
        return None;
    }
    scramble(&mut checked[2..]);
    let (&[x, y, flags, ref time @ ..], bits) = checked[2..].split_first_chunk::<FIELDS>()?;
    let layout = Layout::new(size, super::bytes::mines_in(size, bits)).ok()?;
    let start = Some(Cell::new(x, y)).filter(|&start| layout.number(start).is_some())?;
    let time_to_beat = (flags & HAS_TIME != 0).then(|| Millis(u32::from_be_bytes(*time).into()));
    let terms = Terms { start, time_to_beat, day: None };
    Some(Challenge { layout, no_guess: flags & NO_GUESS != 0, terms })
}
