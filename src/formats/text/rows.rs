//! Tells a board's rows from its comments and its title.
//!
//! `#` is also a cell, and some letters are too. So a line is judged by the rows around it, and
//! one that could be a row is kept, for its reader to accept or refuse.

use std::collections::BTreeSet;

use super::line::{LAYOUT, Line, POSITION};

/// Far more than a board has. These two bound the work on a huge text.
const MAX_ROWS: usize = 10_000;
const JUDGED_BYTES: usize = 4096;
pub const MINES: &str = "*xm#";
/// The safe cells that need no number.
pub const PLAIN: &str = ".o-0";

/// What the undoubted rows of a board look like.
#[derive(Clone)]
pub struct RowStyle {
    width: usize,
    is_spaced: bool,
    /// The symbols that one would expect in another row.
    familiar: String,
}

impl RowStyle {
    /// `lines` are all those of a layout.
    pub fn of_layout<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Self {
        let lines = lines.map(shortened);
        let mut rows = sample(lines.clone().filter(|line| !line.begins_with_hash()).skip(1));
        if rows.is_empty() {
            let is_whole =
                |line: &Line| line.is_all(LAYOUT) && (line.is_spaced() || !has_comment_mark(*line));
            rows = sample(lines.filter(is_whole));
            let widest = rows.iter().map(|row| row.width()).max();
            rows.retain(|row| Some(row.width()) == widest);
        }
        Self::of(&rows, usual_width(&rows))
    }

    /// `lines` are those under a position's header.
    pub fn of_position<'a>(lines: impl Iterator<Item = Line<'a>>, width: usize) -> Self {
        let rows =
            lines.map(shortened).filter(|line| !line.begins_with_hash() || line.width() == width);
        let mut style = Self::of(&sample(rows.filter(|line| line.is_all(POSITION))), width);
        style.familiar += POSITION.symbols;
        style
    }

    fn of(rows: &[Line], width: usize) -> Self {
        let used: BTreeSet<char> = rows.iter().flat_map(|row| row.symbols()).collect();
        let is_used = |symbol: char| used.contains(&symbol);
        // Editors turn three dots into one character.
        let mut familiar = String::from("*.…");
        familiar.extend(LAYOUT.symbols.chars().filter(|&symbol| is_used(symbol)));
        if familiar.contains(is_number) {
            familiar += "012345678";
        }
        // A kind of cell that no other row has may be spelled in any way.
        if !MINES.chars().any(is_used) {
            familiar += MINES;
            familiar.extend(is_used('0').then_some('1'));
        }
        if !PLAIN.chars().any(is_used) {
            familiar += PLAIN;
        }
        Self { width, is_spaced: rows.iter().all(|row| row.is_spaced()), familiar }
    }

    /// The rows among `lines`. With no `#`, only `title` may be left out, and not after a row.
    pub fn rows<'a>(
        self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
        mut title: Option<Line>,
    ) -> impl Iterator<Item = Line<'a>> + Clone {
        let mut follows_blank = false;
        lines.filter_map(move |line| {
            follows_blank |= line.follows_blank;
            let is_title = title.is_some_and(|title| title.number == line.number);
            let is_row =
                !(is_title || line.begins_with_hash()) || self.could_be_row(shortened(line));
            title = title.filter(|_| !is_row);
            is_row.then(|| Line { follows_blank: std::mem::take(&mut follows_blank), ..line })
        })
    }

    /// Whether `line` may be meant as a row, even a mistyped one.
    fn could_be_row(&self, line: Line) -> bool {
        let is_familiar = |c| self.is_familiar(c);
        let fits = line.width() == self.width;
        // Among spaced rows, `# . .` is one too, even if it has lost a space.
        let words = line.words().count();
        let is_spaced = (words > 1 && line.is_spaced()) || (words > 2 && line.width() == words + 1);
        if has_comment_mark(line) && !(self.is_spaced && is_spaced) {
            // `# ...` is a comment only if both its spacing and its `#` are unlike the rows.
            return fits && line.symbols().skip(usize::from(line.is_spaced())).all(is_familiar);
        }
        if line.is_mostly(|c| "*.".contains(c)) || self.has_row_among_words(line) {
            return true;
        }
        // Prose has several letters that are no cells; a mistyped row has few.
        let letters = line.symbols().filter(|&c| c.is_alphabetic() && !LAYOUT.contains(c));
        if count_kinds(letters) >= if fits { 3 } else { 2 } && !line.is_all(POSITION) {
            return false;
        }
        let in_other_symbols = if fits {
            line.is_all(LAYOUT)
                || line.is_all(POSITION)
                || count_kinds(line.symbols().filter(|&c| !is_familiar(c))) == 1
        } else {
            // A number or a rule of dashes is a title, unless the rows have some of it too.
            let is_title =
                line.symbols().any(is_number) || line.symbols().all(|c| "#-".contains(c));
            line.is_all(LAYOUT) && (!is_title || line.symbols().any(is_familiar))
        };
        in_other_symbols || line.is_mostly(is_familiar)
    }

    /// A row may have a label or a remark beside it, or a word in place of one cell.
    fn has_row_among_words(&self, line: Line) -> bool {
        let count_words = |length: usize, test: &dyn Fn(char) -> bool| {
            let is_match = |word: &&str| word.chars().count() == length && word.chars().all(test);
            line.words().filter(is_match).count()
        };
        // A longer number is more likely part of a title.
        count_words(self.width, &|c| self.is_familiar(c) && !matches!(c, '2'..='8')) > 0
            || (self.is_spaced && count_words(1, &|c| self.is_familiar(c)) + 1 >= self.width.max(3))
    }

    fn is_familiar(&self, c: char) -> bool {
        self.familiar.contains(c.to_ascii_lowercase())
    }
}

/// The width that the first rows agree on, so that a short first row is the one that is blamed.
pub fn usual_width(rows: &[Line]) -> usize {
    match rows {
        [_, second, third, ..] if second.width() == third.width() => second.width(),
        _ => rows.first().map_or(0, |first| first.width()),
    }
}

/// All the rows of a board, or enough to show that it has too many.
pub fn sample<'a>(rows: impl Iterator<Item = Line<'a>>) -> Vec<Line<'a>> {
    rows.take(MAX_ROWS).collect()
}

fn shortened(line: Line) -> Line {
    Line { text: &line.text[..line.text.floor_char_boundary(JUDGED_BYTES)], ..line }
}

pub fn is_number(c: char) -> bool {
    matches!(c, '1'..='8')
}

/// Whether it begins as `# note` and `## Heading` do, or is a lone `#`.
fn has_comment_mark(line: Line) -> bool {
    let mut words = line.words();
    let mark = words.next().filter(|word| word.chars().all(|c| c == '#'));
    mark.is_some_and(|mark| mark == "#" || words.next().is_some())
}

/// How many different characters there are, up to three.
fn count_kinds(characters: impl Iterator<Item = char>) -> usize {
    let mut seen = Vec::new();
    for c in characters {
        if seen.len() < 3 && !seen.contains(&c) {
            seen.push(c);
        }
    }
    seen.len()
}
