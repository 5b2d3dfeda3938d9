//! The question of which imported games to remove.

use crate::play::GameId;
use crate::play::history::History;
use crate::play::record::Record;
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW, links};
use crate::toolkit::text::tr;
use crate::toolkit::widgets::paragraph;
use crate::ui::wording;

/// Returns the games to remove, which are none after Cancel.
pub(super) fn ask(
    context: &mut DialogContext<'_>,
    history: &History,
    selected: Option<Record>,
) -> Option<Vec<GameId>> {
    let text = context.text;
    let one = selected.map(|game| {
        let about =
            format!("{} · {}", wording::when(text, &game), wording::seconds(text, game.time));
        (tr!(text, "remove-one"), about, vec![game.id])
    });
    let all: Vec<_> = history.imported().map(|game| game.id).collect();
    let all = (tr!(text, "remove-all", count = all.len()), String::new(), all);
    DialogFrame::new(text, "remove-title", NARROW, Vec::new())
        .default_button(tr!(text, "cancel"), Vec::new())
        .show(context, |ui| {
            paragraph(ui, &tr!(text, "remove-note"));
            links(ui, one.into_iter().chain([all]))
        })
}
