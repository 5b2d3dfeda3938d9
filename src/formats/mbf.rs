//! MBF boards, and the same bytes pasted as hex text.

use super::bytes::ByteReader;
use super::text::{self, Alphabet, Line};
use super::{FileFormat, FormatError, Location};
use crate::board::Layout;

const HEX: Alphabet = Alphabet { symbols: "0123456789abcdef", listed: "0-9 a-f" };
/// The width, the height and the count of mines.
const HEADER_DIGITS: usize = 8;

/// With no magic number, the length is all that marks an MBF file.
pub(super) fn resembles(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, high, low, mines @ ..]
        if mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low])))
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, FormatError> {
    let mut reader = ByteReader::new(FileFormat::Mbf, bytes);
    let layout = reader.layout()?;
    if !reader.rest().is_empty() {
        return Err(reader.damaged(0, "it goes on after the last mine"));
    }
    Ok(layout)
}

/// The lines of hex, without comments and a title.
fn hex_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text::uncommented_lines(text);
    let is_title = |line: Line| {
        let mut letters = line.symbols().filter(|&c| c.is_alphabetic() && !HEX.contains(c));
        let is_row = line.is_mostly(|c| "*.".contains(c));
        !is_row && (letters.nth(1).is_some() || !is_mostly_hex(line))
    };
    let has_title = lines.clone().next().is_some_and(is_title);
    lines.skip(usize::from(has_title))
}

fn is_mostly_hex(line: Line) -> bool {
    line.is_mostly(|c| HEX.contains(c))
}

/// Digits can also be a layout, so hex must be sound, or look like nothing else.
pub(super) fn resembles_hex(text: &str) -> bool {
    can_only_be_hex(text) || (read_hex(text).is_ok() && !could_be_layout(text))
}

/// Whether it is in pairs of digits, or has letters that no board has, whatever its faults.
fn can_only_be_hex(text: &str) -> bool {
    let lines = hex_lines(text);
    let symbols = lines.clone().flat_map(Line::symbols);
    let first_words = lines.clone().take(1).flat_map(Line::words).take(3);
    let is_paired = first_words.filter(|word| word.len() == 2).count() == 3;
    if is_paired {
        lines.clone().all(is_mostly_hex) && !symbols.clone().any(|c| "*#.xmo-h".contains(c))
    } else {
        symbols.clone().nth(HEADER_DIGITS - 1).is_some()
            && symbols.clone().all(|c| HEX.contains(c))
            && symbols.clone().any(|c| matches!(c, 'a'..='e'))
    }
}

/// Whether the digits are set out as cells are, and are all 0 and 1 or have mines beside them.
fn could_be_layout(text: &str) -> bool {
    let lines = hex_lines(text);
    let is_grid = lines.clone().all(Line::is_spaced)
        || (lines.clone().count() > 1 && lines.clone().all(|line| line.words().count() == 1));
    let symbols = || text::layout_lines(text).flat_map(Line::symbols);
    is_grid && (symbols().all(|c| matches!(c, '0' | '1')) || !symbols().all(|c| HEX.contains(c)))
}

pub(super) fn read_hex(text: &str) -> Result<Layout, FormatError> {
    let rows = hex_lines(text);
    rows.clone().try_for_each(|row| row.check_characters(HEX))?;
    let mut digits = rows.clone().flat_map(Line::symbols).filter_map(|c| c.to_digit(16));
    let mut bytes = Vec::new();
    while let Some(high) = digits.next() {
        let Some(low) = digits.next() else {
            let line = rows.clone().last().map_or(1, |row| row.number);
            return Err(FileFormat::Mbf.damaged(Location::Line(line), "a hex digit is missing"));
        };
        bytes.push((high << 4 | low) as u8);
    }
    read(&bytes)
}

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![layout.size().width(), layout.size().height()];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.x(), mine.y()]));
    bytes
}
