//! Layouts and positions as people type them.

use super::FormatError;
use crate::board::{Cell, Layout, Position, Size};

/// The characters that stand for cells in one kind of text.
#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    pub contains: fn(char) -> bool,
    pub listed: &'static str,
}

const LAYOUT: Alphabet = Alphabet { contains: |c| matches!(c, '*' | '.'), listed: "* ." };
const POSITION: Alphabet = Alphabet {
    contains: |c| matches!(c, '0'..='8' | 'H' | 'h' | 'F' | 'f' | '?'),
    listed: "0-8 H F ?",
};

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    follows_blank: bool,
}

/// Pasting from a web page or a chat brings invisible characters along; DOS ends a file with one.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut blank = false;
    text.lines().zip(1..).filter_map(move |(text, number)| {
        let content = text.trim_start_matches(is_space);
        blank |= content.is_empty();
        (!content.is_empty() && !content.starts_with('#')).then(|| Line {
            number,
            text,
            follows_blank: std::mem::take(&mut blank),
        })
    })
}

impl Line<'_> {
    /// Each character but the spaces, after its column.
    pub fn characters(self) -> impl Iterator<Item = (usize, char)> {
        (1..).zip(self.text.chars()).filter(|&(_, c)| !is_space(c))
    }

    /// Whether at least half of it is cells, so that it cannot be taken for a title.
    pub fn is_row_of(self, alphabet: Alphabet) -> bool {
        let cells = self.characters().filter(|&(_, c)| (alphabet.contains)(c)).count();
        2 * cells >= self.characters().count()
    }

    /// The width, height and mines of `30x16x99`.
    fn header(self) -> Option<[usize; 3]> {
        // The Cyrillic letter is what a Russian keyboard types.
        let mut parts = self.text.split(['x', 'X', '×', 'х', 'Х']);
        let mut number = || parts.next()?.trim_matches(is_space).parse().ok();
        let header = [number()?, number()?, number()?];
        parts.next().is_none().then_some(header)
    }

    pub fn check_characters(self, alphabet: Alphabet) -> Result<(), FormatError> {
        let (line, allowed) = (self.number, alphabet.listed);
        match self.characters().find(|&(_, c)| !(alphabet.contains)(c)) {
            Some((column, found)) => Err(FormatError::Character { line, column, found, allowed }),
            None => Ok(()),
        }
    }

    pub fn check(self, alphabet: Alphabet, width: usize) -> Result<(), FormatError> {
        self.check_characters(alphabet)?;
        let found = self.characters().count();
        if found == width {
            return Ok(());
        }
        let first_extra = self.characters().nth(width).map(|(column, _)| column);
        let end = self.characters().last().map_or(1, |(column, _)| column + 1);
        let column = first_extra.unwrap_or(end);
        Err(FormatError::RowLength { line: self.number, column, expected: width, found })
    }
}

pub(super) fn without_title(
    text: &str,
    alphabet: Alphabet,
) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_title = |line: Line| line.header().is_none() && !line.is_row_of(alphabet);
    lines(text).skip(usize::from(lines(text).next().is_some_and(is_title)))
}

pub(super) fn has_header(text: &str) -> bool {
    lines(text).take(2).any(|line| line.header().is_some())
}

pub(super) fn resembles_layout(text: &str) -> bool {
    lines(text).take(3).any(|line| line.is_row_of(LAYOUT))
}

pub(super) fn resembles_position(text: &str) -> bool {
    lines(text).take(3).any(|line| line.is_row_of(POSITION))
}

pub(super) fn read_layout(text: &str) -> Result<Layout, FormatError> {
    let rows = without_title(text, LAYOUT);
    let width = rows.clone().next().ok_or(FormatError::Unrecognised)?.characters().count();
    let size = Size::new(width, rows.clone().count())?;
    rows.clone().try_for_each(|row| row.check(LAYOUT, width))?;
    // Unless the text is double-spaced, a gap may part two boards, which must not become one.
    let later_rows = || rows.clone().skip(1);
    if let Some(row) = later_rows().find(|row| row.follows_blank)
        && !later_rows().all(|row| row.follows_blank)
    {
        let line = row.number - 1;
        return Err(FormatError::RowLength { line, column: 1, expected: width, found: 0 });
    }
    layout_of(size, rows)
}

/// The layout of checked rows that have `*` for a mine.
pub(super) fn layout_of<'a>(
    size: Size,
    rows: impl Iterator<Item = Line<'a>>,
) -> Result<Layout, FormatError> {
    let mines = cells(size, rows).filter(|&(_, c)| c == '*').map(|(cell, _)| cell);
    Ok(Layout::new(size, mines)?)
}

pub(super) fn read_position(text: &str) -> Result<Position, FormatError> {
    let mut rows = without_title(text, POSITION);
    let first = rows.next().ok_or(FormatError::Unrecognised)?;
    let [width, height, mines] =
        first.header().ok_or(FormatError::Header { line: first.number })?;
    let size = Size::new(width, height)?;
    rows.clone().try_for_each(|row| row.check(POSITION, width))?;
    let found = rows.clone().count();
    if found != height {
        let end = rows.clone().last().unwrap_or(first).number + 1;
        let line = rows.nth(height).map_or(end, |extra| extra.number);
        return Err(FormatError::RowCount { line, expected: height, found });
    }
    let open = cells(size, rows).filter_map(|(cell, c)| Some((cell, c.to_digit(10)? as u8)));
    Ok(Position::new(size, mines, open)?)
}

fn cells<'a>(
    size: Size,
    rows: impl Iterator<Item = Line<'a>>,
) -> impl Iterator<Item = (Cell, char)> {
    size.cells().zip(rows.flat_map(Line::characters).map(|(_, c)| c))
}

/// One string a row, with `*` for a mine and `.` for a safe cell.
pub fn layout_rows(layout: &Layout) -> Vec<String> {
    let size = layout.size();
    let letter = |x, y| if layout.is_mine(Cell::new(x, y)) { '*' } else { '.' };
    (0..size.height()).map(|y| (0..size.width()).map(|x| letter(x, y)).collect()).collect()
}

/// The layout as a text file, or for the clipboard.
pub fn layout_text(layout: &Layout) -> String {
    layout_rows(layout).join("\n") + "\n"
}
