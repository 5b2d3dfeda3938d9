//! Options. It edits a copy of the settings, so nothing applies before OK.

use eframe::egui::{Align2, FontId, Slider, Ui, vec2};

use super::keys::KeysForm;
use super::level::LevelForm;
use super::reply::Reply;
use super::rule;
use crate::board::Level;
use crate::play::{Controls, DealRule, Settings};
use crate::session::Deal;
use crate::toolkit::dialog::{DialogContext, DialogFrame, focus_first};
use crate::toolkit::error_text;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{LANGUAGES, Language, Text, tr};
use crate::toolkit::widgets::{Emphasis, button, checkbox, describe, group, radio};
use crate::ui::wording;

pub struct OptionsForm {
    settings: Settings,
    /// `None` is the custom level.
    standard: Option<Level>,
    custom: LevelForm,
    keys: Option<KeysForm>,
    /// These may be from the command line, so they are shown but not stored unless they change.
    rule: DealRule,
    opened_on: Level,
    language_flag: Option<&'static Language>,
}

impl OptionsForm {
    pub fn new(
        settings: &Settings,
        Deal { level, rule }: Deal,
        language_flag: Option<&'static Language>,
    ) -> Self {
        let standard =
            wording::LEVELS.iter().any(|&(standard, _)| standard == level).then_some(level);
        let custom = LevelForm::new(if standard.is_some() { settings.custom } else { level });
        Self {
            settings: settings.clone(),
            standard,
            custom,
            keys: None,
            rule,
            opened_on: level,
            language_flag,
        }
    }

    pub(super) fn show(&mut self, context: &mut DialogContext<'_>) -> Option<Reply> {
        let (text, had_keys) = (context.text, self.keys.is_some());
        let accepted = DialogFrame::new(text, "options", 650.0, false)
            .enabled(!had_keys)
            .default_button(tr!(text, "ok"), true)
            .button(tr!(text, "cancel"), false)
            .show(context, |ui| {
                ui.spacing_mut().item_spacing.x = 12.0;
                ui.columns_const(|[left, right]| {
                    group(left, &tr!(text, "options-difficulty"), |ui| self.difficulty(ui, text));
                    group(left, &tr!(text, "options-general"), |ui| self.general(ui, text));
                    group(left, &tr!(text, "options-language"), |ui| self.language(ui, text));
                    group(right, &tr!(text, "options-rule"), |ui| {
                        rule::choose(ui, text, &mut self.rule);
                        rule::choose_grade(ui, text, &mut self.rule);
                    });
                    group(right, &tr!(text, "options-controls"), |ui| self.controls(ui, text));
                });
                None
            });
        // Not in the frame that opens it, whose Enter would also press its OK.
        if let Some(keys) = self.keys.as_mut().filter(|_| had_keys) {
            let accepted = keys.show(context)?;
            if let Some(keys) = self.keys.take().filter(|_| accepted) {
                self.settings.keys = keys.into_bindings();
            }
            return None;
        }
        if !accepted? {
            return Some(Reply::Close);
        }
        let level = self.standard.or_else(|| self.custom.level())?;
        if self.standard.is_none() && level != self.opened_on {
            self.settings.custom = level;
        }
        let settings = Box::new(self.settings.clone());
        let deal = Deal { level, rule: self.rule };
        Some(Reply::Options { settings, deal, language_flag: self.language_flag })
    }

    fn difficulty(&mut self, ui: &mut Ui, text: &Text) {
        ui.columns_const(|[levels, custom]| {
            for (level, id) in wording::LEVELS {
                let response = radio(levels, self.standard == Some(level), &tr!(text, id));
                let details = wording::level_details(text, level.size(), level.mine_count());
                describe(&response, &details);
                let corner = response.rect.left_bottom() + vec2(19.0, 0.0);
                let font = FontId::proportional(12.0);
                let ink = Palette::of(levels).faint;
                levels.painter().text(corner, Align2::LEFT_TOP, details, font, ink);
                levels.add_space(15.0);
                if self.standard == Some(level) {
                    focus_first(&response);
                }
                if response.clicked() {
                    self.standard = Some(level);
                }
            }
            if radio(custom, self.standard.is_none(), &tr!(text, "custom")).clicked() {
                self.standard = None;
            }
            custom.add_enabled_ui(self.standard.is_none(), |ui| self.custom.show(ui, text));
        });
    }

    fn general(&mut self, ui: &mut Ui, text: &Text) {
        let settings = &mut self.settings;
        checkbox(ui, &mut settings.animations, &tr!(text, "animations"));
        checkbox(ui, &mut settings.sounds, &tr!(text, "sounds"));
        ui.add_enabled_ui(settings.sounds, |ui| {
            ui.horizontal(|ui| {
                ui.add_space(19.0);
                let label = ui.label(tr!(text, "volume"));
                let slider = Slider::new(&mut settings.volume, Settings::VOLUMES)
                    .show_value(false)
                    .step_by(5.0);
                ui.add(slider.trailing_fill(true)).labelled_by(label.id);
            })
        });
        for (option, label) in [
            (&mut settings.tips, "tips"),
            (&mut settings.question_marks, "question-marks"),
            (&mut settings.always_continue, "always-continue"),
            (&mut settings.always_save, "always-save"),
        ] {
            checkbox(ui, option, &tr!(text, label));
        }
        ui.add_enabled_ui(self.rule != DealRule::Forgiving, |ui| {
            checkbox(ui, &mut settings.flag_win, &tr!(text, "flag-win"))
        });
    }

    fn controls(&mut self, ui: &mut Ui, text: &Text) {
        let settings = &mut self.settings;
        ui.horizontal(|ui| {
            let presets = [
                (Controls::Speed, "controls-speed", "controls-speed-note"),
                (Controls::Trackpad, "controls-trackpad", "controls-trackpad-note"),
            ];
            let is_plain = presets.iter().all(|it| !settings.has_controls(it.0));
            if checkbox(ui, &mut { is_plain }, &tr!(text, "controls-windows")).clicked() {
                for (preset, ..) in presets {
                    if settings.has_controls(preset) {
                        settings.set_controls(preset, false);
                    }
                }
            }
            for (preset, label, meaning) in presets {
                let mut is_on = settings.has_controls(preset);
                let response = checkbox(ui, &mut is_on, &tr!(text, label));
                describe(&response, &tr!(text, meaning));
                if response.on_hover_text(tr!(text, meaning)).clicked() {
                    settings.set_controls(preset, is_on);
                }
            }
        });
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
        if button(ui, &tr!(text, "keys-open"), Emphasis::Plain).clicked() {
            self.keys = Some(KeysForm::new(&settings.keys));
        }
    }

    fn language(&mut self, ui: &mut Ui, text: &Text) {
        let stored = self.settings.language.as_deref().and_then(Language::find);
        let chosen = self.language_flag.or(stored);
        if radio(ui, chosen.is_none(), &tr!(text, "language-system")).clicked() {
            self.settings.language = None;
            self.language_flag = None;
        }
        ui.horizontal_wrapped(|ui| {
            for language in &LANGUAGES {
                let has_font = language.has_font(ui.ctx());
                let name = if has_font { language.name } else { language.english_name };
                let response = ui
                    .add_enabled(has_font, |ui: &mut Ui| radio(ui, chosen == Some(language), name));
                if response
                    .on_disabled_hover_text(error_text::no_font(text, language.english_name))
                    .clicked()
                {
                    self.settings.language = Some(language.tag.to_owned());
                    self.language_flag = None;
                }
            }
        });
    }
}
