//! How to play, and About.

use eframe::egui::{Color32, Ui, Vec2, vec2};

use super::picture::{self, Picture};
use super::reply::Reply;
use crate::board::Cell;
use crate::play::{BoardKey, Preview};
use crate::session::Session;
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW};
use crate::toolkit::svg::{self, art};
use crate::toolkit::text::tr;
use crate::toolkit::widgets::{heading, note, paragraph, subheading};
use crate::ui::appearance::Look;
use crate::ui::bindings::Bindings;
use crate::ui::view::atlas::Atlases;
use crate::ui::wording;

const CELL: f32 = 24.0;

pub fn how_to_play(
    context: &mut DialogContext<'_>,
    session: &Session,
    look: &Look,
    atlases: &mut Atlases,
) -> Option<Reply> {
    let text = context.text;
    let chord = Some(Preview::Chord(Cell::new(1, 1)));
    let chord_lesson =
        if session.settings().single_click_chord { "help-chord-click" } else { "help-chord" };
    let lessons = [
        ("help-open-title", "help-open", ["ooo.", "ooo*", "oo*."], None),
        ("help-flag-title", "help-flag", ["ooo.", "oooF", "ooF."], None),
        ("help-chord-title", chord_lesson, ["F..*", "oo..", "...*"], chord),
    ];
    let bindings = Bindings::new(&session.settings().keys);
    let key = |job| wording::key(text, bindings.key(job));
    DialogFrame::stretching(text, "how-to-play", 520.0, Reply::Close)
        .default_button(tr!(text, "close"), Reply::Close)
        .show(context, |ui| {
            for (title, lesson, sketch, preview) in lessons {
                ui.horizontal_top(|ui| {
                    let (_, rect) = ui.allocate_space(vec2(4.0 * CELL + 10.0, 3.0 * CELL + 12.0));
                    let picture =
                        Picture { board: &picture::board(&sketch), look, cell: CELL, preview };
                    picture.paint(ui, atlases, rect.min + vec2(2.0, 5.0));
                    ui.vertical(|ui| lesson_text(ui, &tr!(text, title), &tr!(text, lesson)));
                });
            }
            let (reveal, mark, hint) =
                (key(BoardKey::Reveal), key(BoardKey::Mark), key(BoardKey::Hint));
            let keys = tr!(
                text,
                "help-keys",
                reveal = reveal,
                mark = mark,
                hint = hint,
                pause = key(BoardKey::Pause)
            );
            lesson_text(ui, &tr!(text, "help-touch-title"), &tr!(text, "help-touch"));
            lesson_text(ui, &tr!(text, "help-keys-title"), &keys);
            let command_key = if ui.ctx().os().is_mac() { "Cmd" } else { "Ctrl" };
            paragraph(ui, &tr!(text, "help-zoom", key = command_key));
            None
        })
}

fn lesson_text(ui: &mut Ui, title: &str, lesson: &str) {
    ui.spacing_mut().item_spacing.y = 1.0;
    subheading(ui, title);
    paragraph(ui, lesson);
    ui.add_space(5.0);
}

pub fn about(context: &mut DialogContext<'_>) -> Option<Reply> {
    let text = context.text;
    DialogFrame::new(text, "about", NARROW, Reply::Close)
        .default_button(tr!(text, "ok"), Reply::Close)
        .show(context, |ui| {
            ui.horizontal(|ui| {
                let (_, rect) = ui.allocate_space(Vec2::splat(56.0));
                svg::paint(ui.painter(), "icon", art!("minesweeper"), rect, Color32::WHITE);
                ui.vertical(|ui| {
                    heading(ui, &tr!(text, "minesweeper"));
                    paragraph(ui, &tr!(text, "about-version", version = env!("CARGO_PKG_VERSION")));
                });
            });
            ui.add_space(4.0);
            note(ui, &tr!(text, "about-licence"));
            None
        })
}
