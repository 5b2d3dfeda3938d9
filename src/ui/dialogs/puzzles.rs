//! The page of puzzles: the player's own mistakes, and each pattern with its picture and its lesson.

use eframe::egui::text::LayoutJob;
use eframe::egui::{FontId, Rect, TextFormat, Ui, vec2};

use super::picture::{self, Picture};
use super::reply::Reply;
use super::warnings;
use crate::session::{Command, PuzzleSet, Session};
use crate::solver::Pattern;
use crate::toolkit::dialog::{DialogContext, DialogFrame};
use crate::toolkit::palette::Palette;
use crate::toolkit::style;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{card, command_link};
use crate::ui::appearance::Look;
use crate::ui::view::atlas::Atlases;
use crate::ui::view::geometry::extent;
use crate::ui::wording;

const CELL: f32 = 20.0;
/// The widest picture has six cells.
const PICTURE: f32 = 6.0 * CELL;
const MARGIN: f32 = 7.0;

fn start(set: PuzzleSet) -> Reply {
    Reply::Run(Command::Puzzles(set))
}

pub fn show(
    context: &mut DialogContext<'_>,
    session: &Session,
    look: &Look,
    atlases: &mut Atlases,
) -> Option<Reply> {
    let (text, weakest) = (context.text, session.training().scores().weakest());
    let label = tr!(text, "puzzle-start", pattern = wording::pattern_name(text, weakest));
    DialogFrame::page(text, "puzzles", vec2(888.0, 630.0), Reply::Close)
        .default_button(label, start(PuzzleSet::Pattern(weakest)))
        .button(tr!(text, "close"), Reply::Close)
        .show(context, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
            let mut chosen = mistakes(ui, text, session).then_some(PuzzleSet::Mistakes);
            for pair in Pattern::ALL.chunks(2) {
                ui.columns(2, |columns| {
                    for (ui, &pattern) in columns.iter_mut().zip(pair) {
                        if entry(ui, text, session, pattern, look, atlases) {
                            chosen = Some(PuzzleSet::Pattern(pattern));
                        }
                    }
                });
            }
            warnings::show(ui, text, session);
            chosen.map(start)
        })
}

/// Returns whether it was pressed.
fn mistakes(ui: &mut Ui, text: &Text, session: &Session) -> bool {
    let (count, name) = (session.training().mistakes().len(), tr!(text, "your-mistakes"));
    let (label, id) = match count {
        0 if session.training().is_judging() => (name, "mistakes-judging"),
        0 => (name, "mistakes-none"),
        _ => (format!("{name} ({count})"), "mistakes-note"),
    };
    ui.add_enabled(count > 0, |ui: &mut Ui| command_link(ui, &label, &tr!(text, id))).clicked()
}

/// Returns whether it was pressed.
fn entry(
    ui: &mut Ui,
    text: &Text,
    session: &Session,
    pattern: Pattern,
    look: &Look,
    atlases: &mut Atlases,
) -> bool {
    let (palette, (right, tried)) = (Palette::of(ui), session.training().scores().of(pattern));
    let (name, lesson) = (wording::pattern_name(text, pattern), wording::lesson(text, pattern));
    let score = tr!(text, "puzzle-score", right = right, tried = tried);
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - PICTURE - 3.0 * MARGIN;
    job.append(&name, 0.0, TextFormat::simple(style::bold(14.0), palette.heading));
    job.append(&score, 10.0, TextFormat::simple(FontId::proportional(12.0), palette.faint));
    job.append(&format!("\n{lesson}"), 0.0, TextFormat::simple(style::body(), palette.text));
    let words = ui.painter().layout_job(job);

    let (board, diagram) = picture::of_pattern(pattern);
    let size = extent(board.size()) * CELL;
    let height = words.size().y.max(size.y) + 2.0 * MARGIN;
    let response = card(ui, height, &format!("{name}, {score}"), &lesson);
    let inside = response.rect.shrink(MARGIN);
    let room = Rect::from_min_size(inside.min, vec2(PICTURE, size.y));
    let picture = Picture { board: &board, look, cell: CELL, preview: None };
    picture.paint_with(ui, atlases, room.center() - size / 2.0, &diagram);
    ui.painter().galley(room.right_top() + vec2(MARGIN + 3.0, -3.0), words, palette.text);
    response.clicked()
}
