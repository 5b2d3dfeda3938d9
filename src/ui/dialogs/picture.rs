//! Small boards in dialogs, drawn by the same code as the real one.

use eframe::egui::{Pos2, Ui};

use crate::board::{Action, Board, Cell, Layout, Mark, Size};
use crate::play::Preview;
use crate::ui::appearance::Look;
use crate::ui::view::atlas::Atlases;
use crate::ui::view::board;
use crate::ui::view::geometry::Placement;
use crate::ui::view::motion::Motion;
use crate::ui::view::scene::Scene;

/// Plays out a sketch: `o` is opened, `.` covered, `*` a mine, `F` a flagged mine, `!` one hit.
pub fn board(rows: &[&str]) -> Board {
    let size = Size::new(rows[0].len(), rows.len()).expect("a sketch is small");
    let letter = |cell: Cell| rows[usize::from(cell.y())].as_bytes()[usize::from(cell.x())];
    let cells =
        |letters: &'static [u8]| size.cells().filter(move |&cell| letters.contains(&letter(cell)));
    let mut board =
        Board::with_layout(Layout::new(size, cells(b"*F!")).expect("a sketch has a safe cell"));
    let flags = cells(b"F").map(|cell| Action::Mark(cell, Mark::Flag));
    for action in flags.chain(cells(b"o").chain(cells(b"!")).map(Action::Reveal)) {
        let _ = board.apply(action);
    }
    board
}

pub struct Picture<'a> {
    pub board: &'a Board,
    pub look: &'a Look,
    pub cell: f32,
    pub preview: Option<Preview>,
}

impl Picture<'_> {
    pub fn paint(&self, ui: &Ui, atlases: &mut Atlases, corner: Pos2) {
        let placement = Placement::at(corner, self.board.size(), self.cell, ui.pixels_per_point());
        let scene = Scene {
            board: self.board,
            placement,
            motion: &Motion::default(),
            hover: None,
            preview: self.preview,
        };
        board::paint(ui.painter(), atlases.get(ui.ctx(), self.look, &placement), &scene);
    }
}
