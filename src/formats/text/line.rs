//! The lines of a typed text, and the cells on them. Nothing here knows what a cell means.

use crate::board::{Cell, Size};
use crate::formats::{FormatError, TextFault};

/// The characters that stand for cells in one kind of text.
#[derive(Clone, Copy)]
pub struct Alphabet {
    /// In lower case.
    pub symbols: &'static str,
    /// How a message lists them.
    pub listed: &'static str,
}

pub const LAYOUT: Alphabet = Alphabet { symbols: "*xm#.o-012345678", listed: "* x m # . o - 0-8" };
pub const POSITION: Alphabet = Alphabet { symbols: "012345678hf?#.", listed: "0-8 H F ? # ." };
/// A spreadsheet writes semicolons where the decimal mark is a comma.
pub const COMMAS: [char; 3] = [',', ';', '，'];

impl Alphabet {
    pub fn contains(self, c: char) -> bool {
        self.symbols.contains(c.to_ascii_lowercase())
    }
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub follows_blank: bool,
}

/// Pasting from a web page or a chat brings invisible characters along; DOS ends a file with one.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// In a chat, a fence may share its line with a row. A spreadsheet may quote each cell.
fn is_separator(c: char) -> bool {
    is_space(c) || COMMAS.contains(&c) || matches!(c, '`' | '"')
}

/// Markdown's fence, which may name a language.
fn is_fence(content: &str) -> bool {
    let language = content.trim_start_matches(['`', '~']).trim_start();
    let is_word = || {
        let is_cell = |c| LAYOUT.contains(c) || POSITION.contains(c);
        language.chars().all(char::is_alphanumeric) && !language.chars().all(is_cell)
    };
    (content.starts_with("```") || content.starts_with("~~~")) && (language.is_empty() || is_word())
}

/// A fence counts as a blank line, and so does a spreadsheet's empty row.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut was_blank = false;
    text.lines().zip(1..).filter_map(move |(text, number)| {
        let content = text.trim_matches(is_space);
        let is_blank = content.chars().all(is_separator) || is_fence(content);
        let follows_blank = std::mem::replace(&mut was_blank, is_blank);
        (!is_blank).then_some(Line { number, text, follows_blank })
    })
}

/// For the places where `#` is never a cell.
pub fn uncommented_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !line.begins_with_hash())
}

/// Each cell of rows that were checked against `size`, with its symbol in lower case.
pub fn cells(size: Size, rows: &[Line]) -> Vec<(Cell, char)> {
    size.cells().zip(rows.iter().flat_map(|row| row.symbols())).collect()
}

/// A fault at the place where one of those cells was typed.
pub fn fault_at(rows: &[Line], cell: Cell, fault: TextFault) -> FormatError {
    let row = rows[usize::from(cell.y())];
    row.fault(row.column_of(cell.x().into()), fault)
}

impl<'a> Line<'a> {
    /// Each character but the separators, after its column.
    pub fn characters(self) -> impl Iterator<Item = (usize, char)> + Clone {
        let (is_decimal, mut was_separator) = (self.is_decimal(), true);
        (1..).zip(self.text.chars()).filter(move |&(_, c)| {
            let begins_word = std::mem::replace(&mut was_separator, is_separator(c));
            !is_separator(c) && (begins_word || !is_decimal)
        })
    }

    /// Whether it is a row of whole numbers as data tools write them: `0.0,1.0` or `1.00e+00`.
    fn is_decimal(self) -> bool {
        let is_whole = |word: &str| {
            let digits = word.trim_end_matches("e+00").trim_end_matches("E+00");
            let (units, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
            word.len() > 2
                && matches!(units.as_bytes(), [b'0'..=b'8'])
                && fraction.starts_with('0')
                && fraction.trim_matches('0').is_empty()
        };
        self.words().all(is_whole) && self.words().nth(1).is_some()
    }

    /// Whether it has several long numbers among words of other lengths, as a table of results has.
    pub fn is_table_row(self) -> bool {
        let is_long_number =
            |word: &&str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_digit());
        let first_length = self.words().next().map(str::len);
        self.words().filter(is_long_number).nth(1).is_some()
            && self.words().any(|word| Some(word.len()) != first_length)
    }

    /// The same characters, in lower case.
    pub fn symbols(self) -> impl Iterator<Item = char> + Clone {
        self.characters().map(|(_, c)| c.to_ascii_lowercase())
    }

    /// What the separators part.
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    pub fn width(self) -> usize {
        self.characters().count()
    }

    pub fn begins_with_hash(self) -> bool {
        self.symbols().next() == Some('#')
    }

    /// Whether each character stands alone.
    pub fn is_spaced(self) -> bool {
        self.words().count() == self.width()
    }

    pub fn is_all(self, alphabet: Alphabet) -> bool {
        self.symbols().all(|c| alphabet.contains(c))
    }

    /// Whether at least half of its symbols pass `test`.
    pub fn is_mostly(self, test: impl Fn(char) -> bool) -> bool {
        2 * self.symbols().filter(|&c| test(c)).count() >= self.width()
    }

    /// The width, height and mines of `30x16x99`.
    pub fn header(self) -> Option<[usize; 3]> {
        // The Cyrillic letter is what a Russian keyboard types.
        let mut parts = self.text.split(['x', 'X', '×', 'х', 'Х']);
        let mut number = || parts.next()?.trim_matches(is_separator).parse().ok();
        let header = [number()?, number()?, number()?];
        parts.next().is_none().then_some(header)
    }

    pub fn fault(self, column: usize, fault: TextFault) -> FormatError {
        FormatError::Text { line: self.number, column, fault }
    }

    /// The column of the cell at `index`, or the one just past the last cell.
    pub fn column_of(self, index: usize) -> usize {
        let end = || self.characters().last().map_or(1, |(column, _)| column + 1);
        self.characters().nth(index).map_or_else(end, |(column, _)| column)
    }

    pub fn check_characters(self, alphabet: Alphabet) -> Result<(), FormatError> {
        let allowed = alphabet.listed;
        match self.characters().find(|&(_, c)| !alphabet.contains(c)) {
            Some((column, found)) => {
                Err(self.fault(column, TextFault::Character { found, allowed }))
            }
            None => Ok(()),
        }
    }

    pub fn check(self, alphabet: Alphabet, expected: usize) -> Result<(), FormatError> {
        self.check_characters(alphabet)?;
        let found = self.width();
        if found != expected {
            let fault = TextFault::RowLength { expected, found };
            return Err(self.fault(self.column_of(expected), fault));
        }
        Ok(())
    }
}
