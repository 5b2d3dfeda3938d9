//! The warnings that a dialog would otherwise hide.

use eframe::egui::Ui;

use crate::session::{Session, Warning};
use crate::toolkit::text::Text;
use crate::toolkit::widgets::error;
use crate::ui::wording;

pub fn show(ui: &mut Ui, text: &Text, session: &Session) {
    show_these(ui, text, session.notices().warnings());
}

/// For a dialog with figures from the history. It says why they are wrong for as long as they are.
pub fn show_beside_figures(ui: &mut Ui, text: &Text, session: &Session) {
    let lasting = session.history_problem().cloned().map(Warning::Storage);
    let others = session.notices().warnings().filter(|&it| Some(it) != lasting.as_ref());
    show_these(ui, text, lasting.iter().chain(others));
}

fn show_these<'a>(ui: &mut Ui, text: &Text, warnings: impl Iterator<Item = &'a Warning>) {
    for warning in warnings {
        error(ui, &wording::warning(text, warning));
    }
}
