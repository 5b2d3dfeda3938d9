//! The Rules tab: what happens when logic runs out, and how a game is won.

use eframe::egui::Ui;

use super::{INDENT, explain};
use crate::play::DealRule;
use crate::solver::Grade;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{checkbox, describe, group, radio};
use crate::ui::wording;

pub fn show(ui: &mut Ui, text: &Text, rule: &mut DealRule, flag_win: &mut bool) {
    group(ui, &tr!(text, "options-rule"), |ui| {
        choose_rule(ui, text, rule);
        ui.add_enabled_ui(rule.is_no_guess(), |ui| choose_grade(ui, text, rule));
    });
    ui.add_enabled_ui(*rule != DealRule::Forgiving, |ui| {
        checkbox(ui, flag_win, &tr!(text, "flag-win"))
    });
}

fn choose_rule(ui: &mut Ui, text: &Text, rule: &mut DealRule) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let no_guess = if rule.is_no_guess() { *rule } else { DealRule::NoGuess };
    for (choice, label, meaning) in [
        (DealRule::Ordinary, "rule-guess", "rule-guess-note"),
        (DealRule::Forgiving, "rule-forgive", "rule-forgive-note"),
        (no_guess, "no-guessing", "rule-no-guess-note"),
    ] {
        offer(ui, rule, choice, &tr!(text, label), &tr!(text, meaning));
        explain(ui, &tr!(text, meaning));
        ui.add_space(6.0);
    }
}

fn choose_grade(ui: &mut Ui, text: &Text, rule: &mut DealRule) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.add_space(INDENT);
        for grade in [None].into_iter().chain(Grade::ALL.map(Some)) {
            let [name, meaning] = wording::grade(text, grade);
            offer(ui, rule, DealRule::of(true, grade, false), &name, &meaning);
        }
    });
    explain(ui, &wording::grade(text, rule.grade())[1]);
}

fn offer(ui: &mut Ui, rule: &mut DealRule, choice: DealRule, label: &str, meaning: &str) {
    let response = radio(ui, *rule == choice, label);
    describe(&response, meaning);
    if response.clicked() {
        *rule = choice;
    }
}
