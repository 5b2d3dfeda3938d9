//! MBF boards, and the same bytes pasted as hex text.

use super::bytes::ByteReader;
use super::text::{self, Alphabet, Line};
use super::{FileFormat, FormatError, Location};
use crate::board::Layout;

const HEX: Alphabet = Alphabet { contains: |c| c.is_ascii_hexdigit(), listed: "0-9 a-f" };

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

pub(super) fn resembles_hex(text: &str) -> bool {
    let rows = text::without_title(text, HEX);
    // A position that has lost its header is mostly hex digits too.
    let has_covered_cell = |row: Line| row.characters().any(|(_, c)| matches!(c, 'H' | 'h'));
    rows.clone().next().is_some_and(|row| row.is_row_of(HEX)) && !rows.clone().any(has_covered_cell)
}

pub(super) fn read_hex(text: &str) -> Result<Layout, FormatError> {
    let rows = text::without_title(text, HEX);
    rows.clone().try_for_each(|row| row.check_characters(HEX))?;
    let mut digits = rows.clone().flat_map(Line::characters).filter_map(|(_, c)| c.to_digit(16));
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
