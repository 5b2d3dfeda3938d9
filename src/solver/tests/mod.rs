//! The solver beside slow and plain methods that share no code with it.

mod analysis;
mod draw;
mod exercise;
mod generate;
mod grades;
mod guess;
mod judge;
mod oracle;
mod patterns;
mod proof;

use crate::board::{Cell, Layout, Position, Random, Size};

/// A position drawn with digits and `H`.
fn position(mines: usize, rows: &[&str]) -> Position {
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let digit = |cell: Cell| {
        char::from(rows[usize::from(cell.y())].as_bytes()[usize::from(cell.x())]).to_digit(10)
    };
    Position::new(size, mines, size.cells().filter_map(|cell| Some((cell, digit(cell)? as u8))))
        .unwrap()
}

fn random_layout(size: Size, mines: usize, random: &mut Random) -> Layout {
    let mut cells: Vec<Cell> = size.cells().collect();
    Layout::new(size, random.sample(&mut cells, mines).iter().copied()).unwrap()
}

/// What `layout` shows with the safe cells open that `is_open` picks.
fn showing(layout: &Layout, mut is_open: impl FnMut(Cell) -> bool) -> Position {
    let open = layout.size().cells().filter(|&cell| is_open(cell));
    let numbers = open.filter_map(|cell| Some((cell, layout.number(cell)?)));
    Position::new(layout.size(), layout.mine_count(), numbers).unwrap()
}

/// Up to 6 × 4 cells, with numbers scattered over them.
fn small_position(random: &mut Random) -> Position {
    let size = Size::new(1 + random.below(6), 1 + random.below(4)).unwrap();
    let layout = random_layout(size, random.below(size.area().div_ceil(2)), random);
    let share = 2 + random.below(5);
    showing(&layout, |_| random.below(8) < share)
}

fn covered(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| !position.is_open(cell)).collect()
}
