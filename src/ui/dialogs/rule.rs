//! The choice of what happens when logic runs out, for the first screen and for Options.

use eframe::egui::{RichText, Ui};

use crate::play::DealRule;
use crate::solver::Grade;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{describe, radio};
use crate::ui::wording;

/// As far as a radio button's label is from its edge.
const INDENT: f32 = 19.0;

pub fn choose(ui: &mut Ui, text: &Text, rule: &mut DealRule) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let no_guess = if rule.is_no_guess() { *rule } else { DealRule::NoGuess };
    for (choice, label, meaning) in [
        (DealRule::Ordinary, "rule-guess", "rule-guess-note"),
        (DealRule::Forgiving, "rule-forgive", "rule-forgive-note"),
        (no_guess, "no-guessing", "rule-no-guess-note"),
    ] {
        offer(ui, rule, choice, &tr!(text, label), &tr!(text, meaning));
        explain(ui, &tr!(text, meaning));
    }
}

/// It is greyed out under any rule but No guessing.
pub fn choose_grade(ui: &mut Ui, text: &Text, rule: &mut DealRule) {
    ui.add_enabled_ui(rule.is_no_guess(), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.add_space(INDENT);
            for grade in [None].into_iter().chain(Grade::ALL.map(Some)) {
                let [name, meaning] = wording::grade(text, grade);
                offer(ui, rule, DealRule::of(true, grade, false), &name, &meaning);
            }
        });
        explain(ui, &wording::grade(text, rule.grade())[1]);
    });
}

fn offer(ui: &mut Ui, rule: &mut DealRule, choice: DealRule, label: &str, meaning: &str) {
    let response = radio(ui, *rule == choice, label);
    describe(&response, meaning);
    if response.clicked() {
        *rule = choice;
    }
}

fn explain(ui: &mut Ui, meaning: &str) {
    ui.horizontal_top(|ui| {
        ui.add_space(INDENT);
        ui.vertical(|ui| ui.label(RichText::new(meaning).size(12.0).color(Palette::of(ui).faint)));
    });
    ui.add_space(3.0);
}
