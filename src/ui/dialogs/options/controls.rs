//! The Controls tab: the presets, and the options that they are made of.

use eframe::egui::Ui;

use super::explain;
use crate::play::{Controls, Settings};
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{Emphasis, button, checkbox, describe};

/// Each with the message ids of its name and its meaning.
const PRESETS: [(Controls, &str, &str); 2] = [
    (Controls::Speed, "controls-speed", "controls-speed-note"),
    (Controls::Trackpad, "controls-trackpad", "controls-trackpad-note"),
];

/// Returns whether Change keys was pressed.
pub fn show(ui: &mut Ui, text: &Text, settings: &mut Settings) -> bool {
    ui.scope(|ui| presets(ui, text, settings));
    ui.separator();
    for (option, label) in [
        (&mut settings.end_dialogs, "end-dialogs"),
        (&mut settings.confirm_new_game, "confirm-new-game"),
        (&mut settings.confirm_hint, "confirm-hint"),
        (&mut settings.clock_hundredths, "clock-hundredths"),
        (&mut settings.single_click_chord, "single-click-chord"),
        (&mut settings.keys_follow_pointer, "keys-follow-pointer"),
    ] {
        checkbox(ui, option, &tr!(text, label));
    }
    ui.add_space(2.0);
    button(ui, &tr!(text, "keys-open"), Emphasis::Plain).clicked()
}

fn presets(ui: &mut Ui, text: &Text, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut is_plain = PRESETS.iter().all(|&(preset, ..)| !settings.has_controls(preset));
    if checkbox(ui, &mut is_plain, &tr!(text, "controls-windows")).clicked() {
        for (preset, ..) in PRESETS {
            if settings.has_controls(preset) {
                settings.set_controls(preset, false);
            }
        }
    }
    for (preset, label, meaning) in PRESETS {
        ui.add_space(3.0);
        let mut is_on = settings.has_controls(preset);
        let response = checkbox(ui, &mut is_on, &tr!(text, label));
        describe(&response, &tr!(text, meaning));
        explain(ui, &tr!(text, meaning));
        if response.clicked() {
            settings.set_controls(preset, is_on);
        }
    }
}
