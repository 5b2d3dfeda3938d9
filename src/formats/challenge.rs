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

/// The version of the first code in `text`, and all that follows its hyphen.
fn find(text: &str) -> Option<(u64, String)> {
    // What emails and chats put into a long line: breaks, quoting marks and invisible characters.
    let is_filler = |c: char| c.is_whitespace() || ">=\u{AD}\u{200B}\u{2060}".contains(c);
    let joined: String = text.chars().filter(|&c| !is_filler(c)).collect();
    joined.match_indices(PREFIX).find_map(|(at, _)| {
        let rest = &joined[at + PREFIX.len()..];
        let (version, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        Some((version.parse().ok()?, rest.strip_prefix('-').map(str::to_owned)?))
    })
}

pub(super) fn resembles(text: &str) -> bool {
    text.contains('W') && find(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Challenge, FormatError> {
    match find(text).ok_or(FormatError::DamagedCode)? {
        (VERSION, code) => decode(code.as_bytes()).ok_or(FormatError::DamagedCode),
        (0, _) => Err(FormatError::DamagedCode),
        (found, _) => {
            Err(FormatError::Newer { format: FileFormat::Challenge, found, newest: VERSION })
        }
    }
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
