//! Boards drawn as text, for tests throughout the crate.

use super::{Action, Board, Cell, Layout, Mark, Size, Tile};

/// A lone mine in the middle.
pub(crate) const RING: &[&str] = &["...", ".*.", "..."];
/// One row, with a mine at its end.
pub(crate) const STRIP: &[&str] = &["....*"];

pub(crate) fn layout(rows: &[&str]) -> Layout {
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let is_mine = |cell: &Cell| rows[cell.y() as usize].as_bytes()[cell.x() as usize] == b'*';
    Layout::new(size, size.cells().filter(is_mine)).unwrap()
}

pub(crate) fn board(rows: &[&str]) -> Board {
    Board::with_layout(layout(rows))
}

/// Its top row has a safe cell, which only four numbers that are linked in a ring can prove.
pub(crate) fn four_linked_numbers() -> Board {
    let mut board = board(&["...*..", "***.*.", "..*...", ".*.*..", ".**.*.", "...*.."]);
    let kept = [(2, 0), (3, 2), (2, 3)].map(|(x, y)| Cell::new(x, y));
    for cell in covered(&board, false).into_iter().filter(|cell| !kept.contains(cell)) {
        let _ = board.apply(Action::Reveal(cell));
    }
    board
}

pub(crate) fn reveal(x: u8, y: u8) -> Action {
    Action::Reveal(Cell::new(x, y))
}

pub(crate) fn chord(x: u8, y: u8) -> Action {
    Action::Chord(Cell::new(x, y))
}

pub(crate) fn flag(x: u8, y: u8) -> Action {
    Action::Mark(Cell::new(x, y), Mark::Flag)
}

/// Covered cells that hold a mine, or that do not.
pub(crate) fn covered(board: &Board, mines: bool) -> Vec<Cell> {
    let is_wanted =
        |&cell: &Cell| board.can_open(cell) && board.layout().unwrap().is_mine(cell) == mines;
    board.size().cells().filter(is_wanted).collect()
}

/// The board as the player sees it: `H`, `F`, `?`, digits, `*` a mine, `!` hit, `X` a wrong flag.
pub(crate) fn picture(board: &Board) -> Vec<String> {
    let letter = |x, y| match board.tile(Cell::new(x, y)) {
        Tile::Covered => 'H',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Mine => '*',
        Tile::Exploded => '!',
        Tile::WrongFlag => 'X',
    };
    let size = board.size();
    (0..size.height()).map(|y| (0..size.width()).map(|x| letter(x, y)).collect()).collect()
}
