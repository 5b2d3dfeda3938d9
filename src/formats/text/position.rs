//! A position as text: a header such as `30x16x99`, then one line a row.

use super::line::{Line, POSITION, cells, fault_at, lines, uncommented_lines};
use super::rows::{RowStyle, sample};
use crate::board::{Position, Size};
use crate::formats::{FormatError, TextFault};

/// Whether a text that is no sound layout was meant as a position, with or without its header.
pub fn resembles_position(text: &str) -> bool {
    let top: Vec<Line> = uncommented_lines(text).take(3).collect();
    // `1x2x1` is also a row of numbers and mines.
    let is_header = |(index, line): (usize, &Line)| {
        let is_row = top.get(index + 1).is_some_and(|next| next.width() == line.width());
        line.header().is_some_and(|[width, ..]| !is_row || width == line.width())
    };
    // A question mark among dots is more likely a slip in a layout.
    let has_covered_cell = |line: Line| {
        let has = |symbols: &str| line.symbols().any(|c| symbols.contains(c));
        line.is_all(POSITION) && (has("h") || (has("f?") && !has(".")))
    };
    let rows = sample(uncommented_lines(text).skip(usize::from(top.len() > 1)));
    top.iter().take(2).enumerate().any(is_header)
        || (rows.iter().all(|row| row.is_mostly(|c| POSITION.contains(c)))
            && !rows.iter().flat_map(|row| row.symbols()).any(|c| "*xm".contains(c))
            && top.into_iter().chain(rows).any(has_covered_cell))
}

pub fn read_position(text: &str) -> Result<Position, FormatError> {
    let (header, [width, height, mines]) = find_header(text)?;
    let size = Size::new(width, height)?;
    let below = lines(text).skip_while(|line| line.number <= header.number);
    let rows = sample(RowStyle::of_position(below.clone(), width).rows(below, None));
    for row in &rows {
        if let Some((column, _)) = row.characters().find(|&(_, c)| c == '*') {
            return Err(row.fault(column, TextFault::MineInPosition));
        }
        row.check(POSITION, width)?;
    }
    if rows.len() != height {
        let end = rows.last().unwrap_or(&header).number + 1;
        let line = rows.get(height).map_or(end, |extra| extra.number);
        let fault = TextFault::RowCount { expected: height, found: rows.len() };
        return Err(FormatError::Text { line, column: 1, fault });
    }

    let cells = cells(size, &rows);
    // Beside another symbol for covered cells, a dot often stands for 0.
    if let Some(&(dot, _)) = cells.iter().find(|&&(_, c)| c == '.')
        && cells.iter().any(|&(_, c)| "h?#".contains(c))
    {
        return Err(fault_at(&rows, dot, TextFault::DotInPosition));
    }
    let open = cells.into_iter().filter_map(|(cell, c)| Some((cell, c.to_digit(10)? as u8)));
    Ok(Position::new(size, mines, open)?)
}

/// The header's line and numbers. Above it there may be comments and a title, but no row.
fn find_header(text: &str) -> Result<(Line<'_>, [usize; 3]), FormatError> {
    let first = uncommented_lines(text).next().ok_or(FormatError::Unrecognised)?;
    let header = uncommented_lines(text).take(2).find_map(|line| Some((line, line.header()?)));
    let is_row = |width| first.is_all(POSITION) && first.width() == width;
    header.filter(|&(_, [width, ..])| !is_row(width)).ok_or(first.fault(1, TextFault::NoHeader))
}
