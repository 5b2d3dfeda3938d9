//! Export: to a file in which format, or to the clipboard?

use eframe::egui::{FontId, Response, Ui, vec2};

use super::reply::Reply;
use crate::formats::FileFormat;
use crate::session::Command;
use crate::toolkit::dialog::{DialogContext, DialogFrame, FULL, focus_first};
use crate::toolkit::palette::Palette;
use crate::toolkit::style;
use crate::toolkit::text::tr;
use crate::toolkit::widgets::card;

pub fn show(context: &mut DialogContext<'_>) -> Option<Reply> {
    let text = context.text;
    let files = FileFormat::writable().map(|format| {
        let id = if format.writes_replay() { "export-replay" } else { "export-board" };
        let label = tr!(text, id, extension = format.extension());
        (label, tr!(text, "export-note", extension = format.extension()), Command::Export(format))
    });
    let clipboard = (tr!(text, "copy-board"), tr!(text, "copy-board-note"), Command::CopyBoard);
    DialogFrame::stretching(text, "export-title", FULL, Reply::Close)
        .button(tr!(text, "cancel"), Reply::Close)
        .show(context, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut chosen = None;
            for (label, note, command) in files.chain([clipboard]) {
                let response = choice(ui, &label, &note);
                focus_first(&response);
                if response.clicked() {
                    chosen = Some(Reply::Run(command));
                }
            }
            chosen
        })
}

/// It is lower than a command link, so that all seven fit over Beginner.
fn choice(ui: &mut Ui, label: &str, note: &str) -> Response {
    let (palette, margin) = (Palette::of(ui), vec2(8.0, 4.0));
    let width = ui.available_width() - 2.0 * margin.x;
    let title = ui.painter().layout(label.to_owned(), style::bold(13.0), palette.heading, width);
    let detail =
        ui.painter().layout(note.to_owned(), FontId::proportional(12.0), palette.faint, width);
    let response = card(ui, title.size().y + detail.size().y + 2.0 * margin.y, label, note);
    let corner = response.rect.min + margin;
    ui.painter().galley(corner + vec2(0.0, title.size().y), detail, palette.faint);
    ui.painter().galley(corner, title, palette.heading);
    response
}
