//! Export: which format?

use super::reply::Reply;
use crate::formats::FileFormat;
use crate::session::Command;
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW, links};
use crate::toolkit::text::tr;

pub fn show(context: &mut DialogContext<'_>) -> Option<Reply> {
    let text = context.text;
    let choices = FileFormat::writable().map(|format| {
        let id = if format.writes_replay() { "export-replay" } else { "export-board" };
        let label = tr!(text, id, extension = format.extension());
        (
            label,
            tr!(text, "export-note", extension = format.extension()),
            Reply::Run(Command::Export(format)),
        )
    });
    DialogFrame::new(text, "export-title", NARROW, Reply::Close)
        .button(tr!(text, "cancel"), Reply::Close)
        .show(context, |ui| links(ui, choices))
}
