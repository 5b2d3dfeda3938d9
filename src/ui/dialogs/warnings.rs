//! The warnings that a dialog would otherwise hide.

use eframe::egui::Ui;

use crate::session::Session;
use crate::toolkit::style;
use crate::toolkit::text::Text;
use crate::toolkit::widgets::paragraph;
use crate::ui::wording;

pub fn show(ui: &mut Ui, text: &Text, session: &Session) {
    if let Some(warnings) = wording::warnings(text, session) {
        paragraph(ui, &warnings, style::ERROR_INK);
    }
}
