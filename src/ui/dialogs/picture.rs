//! Small boards in dialogs, drawn by the same code as the real one.

use eframe::egui::{Pos2, Ui};

use crate::board::{Action, Board, Cell, Layout, Mark, Size};
use crate::play::Preview;
use crate::solver::Pattern;
use crate::ui::appearance::Look;
use crate::ui::view::atlas::Atlases;
use crate::ui::view::diagram::{Diagram, Sign, Tone};
use crate::ui::view::geometry::Placement;
use crate::ui::view::motion::Motion;
use crate::ui::view::scene::Scene;
use crate::ui::view::{board, signs};

/// The size of a sketch, and the cells that have any of some letters.
fn read<'a>(rows: &'a [&str]) -> (Size, impl Fn(&[u8]) -> Vec<Cell> + 'a) {
    let size = Size::new(rows[0].len(), rows.len()).expect("a sketch is small");
    let letter = |cell: Cell| rows[usize::from(cell.y())].as_bytes()[usize::from(cell.x())];
    (size, move |letters| size.cells().filter(|&cell| letters.contains(&letter(cell))).collect())
}

/// A pattern as a hint would draw it.
///
/// `O` is a number that it reads, `o` any other, `s` is proved safe and `m` a mine. `x` and `?` are
/// striped, and `*` and `.` beside the point, each a mine and a safe cell. `F` is a known mine.
pub fn of_pattern(pattern: Pattern) -> (Board, Diagram) {
    let (size, cells) = read(match pattern {
        Pattern::OneNumber => &["ooFs.", "ooOs*"],
        Pattern::OneOne => &["?xs.*", "OOooo"],
        Pattern::OneTwo => &["*s?xm*", "ooOOoo"],
        Pattern::OneTwoOne => &["smsms", "oOOOo"],
        Pattern::OneTwoTwoOne => &["ssmmss", "oOOOOo"],
        Pattern::Hole => &["*sss.", ".xO?*", "ooOoo"],
        Pattern::Triangle => &["sss", "?Ox", "?Oo", "moo"],
        Pattern::Corner => &["sx?m", "oOO?", "ooOx", "ooos"],
        Pattern::Chain => &["oxs?o", "O?OxO"],
        Pattern::MineCount => &["x?ss", "O?ss"],
    });
    let layout = Layout::new(size, cells(b"mx*F")).expect("a sketch has a safe cell");
    let (open, mut diagram) = (cells(b"Oo"), Diagram::default());
    for (cell, tone) in cells(b"O").iter().zip(0..) {
        diagram.add(Sign::Frame { tone: Tone(tone), badge: None }, [cell]);
    }
    diagram.add(Sign::Stripes, &cells(b"x?"));
    diagram.add(Sign::KnownMine, &cells(b"F"));
    diagram.add(Sign::Mine, &cells(b"m"));
    diagram.add(Sign::Safe, &cells(b"s"));
    (Board::showing(layout, |cell| open.contains(&cell)), diagram)
}

/// Plays out a sketch: `o` is opened, `.` covered, `*` a mine, `F` a flagged mine, `!` one hit.
pub fn board(rows: &[&str]) -> Board {
    let (size, cells) = read(rows);
    let cells = |letters: &[u8]| cells(letters).into_iter();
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
        self.paint_with(ui, atlases, corner, &Diagram::default());
    }

    pub fn paint_with(&self, ui: &Ui, atlases: &mut Atlases, corner: Pos2, diagram: &Diagram) {
        let placement = Placement::at(corner, self.board.size(), self.cell, ui.pixels_per_point());
        let scene = Scene {
            board: self.board,
            placement,
            motion: &Motion::default(),
            hover: None,
            preview: self.preview,
        };
        let atlas = atlases.get(ui.ctx(), self.look, &placement);
        board::paint(ui.painter(), atlas, &scene);
        signs::paint(diagram, ui.painter(), atlas, &placement, self.board);
    }
}
