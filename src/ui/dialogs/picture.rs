//! Small boards in dialogs, drawn by the same code as the real one.

use eframe::egui::{Pos2, Ui};

use crate::board::{Action, Board, Cell, Layout, Mark, Size};
use crate::play::Preview;
use crate::play::lessons::Lesson;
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

/// A lesson's idea, as a hint would draw it.
///
/// `O` is a number that it reads, `o` any other, `s` is proved safe and `m` a mine. `F` is a known
/// mine. The others come in pairs, of a mine and a safe cell: `x` and `?` are striped, `A` and `a`
/// are an even chance, and `*` and `.` are beside the point.
pub fn of_lesson(lesson: Lesson) -> (Board, Diagram) {
    let (size, cells) = read(match lesson {
        Lesson::Pattern(Pattern::OneNumber) => &["ooFs.", "ooOs*"],
        Lesson::Pattern(Pattern::OneOne) => &["?xs.*", "OOooo"],
        Lesson::Pattern(Pattern::OneTwo) => &["*s?xm*", "ooOOoo"],
        Lesson::Pattern(Pattern::OneTwoOne) => &["smsms", "oOOOo"],
        Lesson::Pattern(Pattern::OneTwoTwoOne) => &["ssmmss", "oOOOOo"],
        Lesson::Pattern(Pattern::Hole) => &["*sss.", ".xO?*", "ooOoo"],
        Lesson::Pattern(Pattern::Triangle) => &["sss", "?Ox", "?Oo", "moo"],
        Lesson::Pattern(Pattern::Corner) => &["sx?m", "oOO?", "ooOx", "ooos"],
        Lesson::Pattern(Pattern::Chain) => &["oxs?o", "O?OxO"],
        Lesson::Pattern(Pattern::MineCount) => &["x?ss", "O?ss"],
        Lesson::Chording => &[".sss*", "ooOs.", "ooFs."],
        Lesson::KnownMines => &["?xs.*", "OOooo", "FFooo"],
        Lesson::SafeOrGuess => &["*..*.", "ooo.*", "ooo*."],
        Lesson::FiftyFifties => &["Aooo", "aooo", "FFoo"],
        Lesson::Mixed => &[".**.*.", "oooooo"],
        Lesson::Sprint => &["*.*..*", "oooooo"],
    });
    let layout = Layout::new(size, cells(b"mx*FA")).expect("a sketch has a safe cell");
    let (open, mut diagram) = (cells(b"Oo"), Diagram::default());
    for (cell, tone) in cells(b"O").iter().zip(0..) {
        diagram.add(Sign::Frame { tone: Tone(tone), badge: None }, [cell]);
    }
    diagram.add(Sign::Stripes, &cells(b"x?"));
    diagram.add(Sign::KnownMine, &cells(b"F"));
    diagram.add(Sign::Mine, &cells(b"m"));
    diagram.add(Sign::Safe, &cells(b"s"));
    diagram.add(Sign::Odds(0.5), &cells(b"Aa"));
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
