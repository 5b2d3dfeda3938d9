//! The question of which imported games to remove.

use crate::play::GameId;
use crate::play::history::History;
use crate::play::record::Record;
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW};
use crate::toolkit::text::tr;
use crate::toolkit::widgets::{note, radio};
use crate::ui::wording;

#[derive(Default)]
pub(super) struct RemoveForm {
    takes_all: bool,
}

impl RemoveForm {
    /// Returns the games to remove, which are none after Cancel.
    pub(super) fn show(
        &mut self,
        context: &mut DialogContext<'_>,
        history: &History,
        selected: Option<Record>,
    ) -> Option<Vec<GameId>> {
        let text = context.text;
        let is_confirmed = DialogFrame::new(text, "remove-title", NARROW, false)
            .button(tr!(text, "remove"), true)
            .default_button(tr!(text, "cancel"), false)
            .show(context, |ui| {
                if let Some(game) = &selected {
                    let time = wording::seconds(text, game.time);
                    let label =
                        tr!(text, "remove-one", date = wording::when(text, game), time = time);
                    self.takes_all &= !radio(ui, !self.takes_all, &label).clicked();
                }
                let label = tr!(text, "remove-all", count = history.imported().len());
                self.takes_all |= radio(ui, self.takes_all || selected.is_none(), &label).clicked();
                ui.add_space(6.0);
                note(ui, &tr!(text, "remove-note"));
                None
            })?;
        if !is_confirmed {
            return Some(Vec::new());
        }
        Some(match selected {
            Some(game) if !self.takes_all => vec![game.id],
            _ => history.imported().map(|game| game.id).collect(),
        })
    }
}
