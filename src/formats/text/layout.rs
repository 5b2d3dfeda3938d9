//! A layout as text: one line a row, in any of the usual spellings.

use super::line::{COMMAS, LAYOUT, Line, cells, fault_at, lines, uncommented_lines};
use super::rows::{MINES, PLAIN, RowStyle, is_number, sample, usual_width};
use crate::board::{Cell, Layout, Size};
use crate::formats::{FormatError, TextFault};

/// Whether a text that is no sound layout was still meant as one.
pub fn resembles_layout(text: &str) -> bool {
    let is_row = |line: Line| line.is_all(LAYOUT) || line.is_mostly(|c| "*.".contains(c));
    let is_nearly_row =
        |line: &Line| line.is_mostly(|c| LAYOUT.contains(c)) && !line.is_table_row();
    let widths: Vec<_> = lines(text).take(5).filter(is_nearly_row).map(Line::width).collect();
    uncommented_lines(text).take(3).any(is_row) || widths.windows(2).any(|two| two[0] == two[1])
}

/// Every line that a layout would take for a row.
pub fn layout_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let title = uncommented_lines(text).next().filter(|line| line.header().is_none());
    RowStyle::of_layout(lines(text)).rows(lines(text), title)
}

pub fn read_layout(text: &str) -> Result<Layout, FormatError> {
    let mut rows = sample(layout_lines(text));
    let has_size_line = rows.split_first().is_some_and(|(first, rest)| states_size(*first, rest));
    rows.drain(..usize::from(has_size_line));

    if rows.is_empty() {
        return Err(FormatError::Unrecognised);
    }
    let width = usual_width(&rows);
    let size = Size::new(width.max(1), rows.len())?;
    rows.iter().try_for_each(|row| row.check_characters(LAYOUT))?;
    check_blanks(&rows)?;
    rows.iter().try_for_each(|row| row.check(LAYOUT, width))?;
    check_gaps(&rows)?;
    layout_of(size, &rows)
}

fn uses(rows: &[Line], test: impl Fn(char) -> bool) -> bool {
    rows.iter().flat_map(|row| row.symbols()).any(test)
}

/// Whether `line` is a title such as `4 5` or `5x4` that is true of `rows`, in either order.
fn states_size(line: Line, rows: &[Line]) -> bool {
    let width = usual_width(rows);
    let could_be_numbers = || {
        line.width() == width
            && (uses(rows, is_number) || !uses(rows, |c| c != '0' && PLAIN.contains(c)))
    };
    let numbers = line.words().flat_map(|word| word.splitn(2, ['x', 'X']));
    let sides: Vec<_> = numbers.take(3).map(|number| number.parse().ok()).collect();
    let size = [Some(width), Some(rows.len())];
    (sides == size || sides.iter().rev().eq(&size)) && !could_be_numbers()
}

/// Where nothing else stands for an empty cell, a space or an empty field may be meant as one.
fn check_blanks(rows: &[Line]) -> Result<(), FormatError> {
    if uses(rows, |c| PLAIN.contains(c)) {
        return Ok(());
    }
    let has_blank = |row: &&Line| {
        let columns: Vec<_> = row.characters().map(|(column, _)| column).collect();
        let is_even = columns.windows(3).all(|three| three[0] + three[2] == 2 * three[1]);
        !is_even || row.text.split(COMMAS).any(|field| field.trim().trim_matches('"').is_empty())
    };
    let only_mines = rows.first().filter(|_| !uses(rows, is_number));
    match rows.iter().find(has_blank).or(only_mines) {
        Some(row) => Err(row.fault(1, TextFault::BlankCell)),
        None => Ok(()),
    }
}

/// Unless the text is double-spaced, a gap may part two boards, which must not become one.
fn check_gaps(rows: &[Line]) -> Result<(), FormatError> {
    let later_rows = || rows.iter().skip(1);
    match later_rows().find(|row| row.follows_blank) {
        Some(row) if !later_rows().all(|row| row.follows_blank) => {
            Err(row.fault(1, TextFault::Gap))
        }
        _ => Ok(()),
    }
}

/// The layout of rows that fit `size`.
fn layout_of(size: Size, rows: &[Line]) -> Result<Layout, FormatError> {
    let cells = cells(size, rows);
    let is_binary = !uses(rows, |c| !matches!(c, '0' | '1'));
    let mine_symbols = if is_binary { "1" } else { MINES };
    let mines = cells.iter().filter(|&&(_, c)| mine_symbols.contains(c));
    let layout = Layout::new(size, mines.map(|&(cell, _)| cell))?;

    if !is_binary && uses(rows, is_number) {
        for &(cell, c) in &cells {
            if let (Some(found), Some(mines)) = (c.to_digit(10), layout.number(cell))
                && found != u32::from(mines)
            {
                return Err(fault_at(rows, cell, TextFault::WrongNumber { found, mines }));
            }
        }
    }
    // A second symbol for mines may mean a flag or a covered cell.
    check_one_symbol(rows, &cells, MINES)?;
    // One for safe cells may mean a mine if there is no other, or a border if it keeps to itself.
    let mixes = |row: &Line| PLAIN.chars().filter(|&c| row.symbols().any(|it| it == c)).count() > 1;
    if layout.mine_count() == 0 || !rows.iter().any(mixes) {
        check_one_symbol(rows, &cells, PLAIN)?;
    }
    Ok(layout)
}

fn check_one_symbol(rows: &[Line], cells: &[(Cell, char)], kind: &str) -> Result<(), FormatError> {
    let mut of_kind = cells.iter().filter(|&&(_, c)| kind.contains(c));
    let Some(&(_, first)) = of_kind.next() else { return Ok(()) };
    match of_kind.find(|&&(_, c)| c != first) {
        Some(&(cell, second)) => Err(fault_at(rows, cell, TextFault::TwoSymbols { first, second })),
        None => Ok(()),
    }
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
