//! Options, in four tabs. It edits a copy of the settings, so nothing applies before OK.

mod controls;
mod keys;
mod rules;

use eframe::egui::{Frame, Margin, Slider, Ui};

use self::keys::KeysForm;
use super::level::LevelForm;
use super::reply::Reply;
use crate::board::Level;
use crate::play::{DealRule, Settings};
use crate::session::Deal;
use crate::toolkit::dialog::{DialogContext, DialogFrame, FULL, focus_first};
use crate::toolkit::error_text;
use crate::toolkit::tabs::tabs;
use crate::toolkit::text::{LANGUAGES, Language, Text, tr};
use crate::toolkit::tooltip::tooltip;
use crate::toolkit::widgets::{checkbox, describe, radio, small_note};
use crate::ui::wording;

/// As far as a radio button's label is from its edge.
const INDENT: f32 = 19.0;
/// Every tab is given this much, so that OK stays put.
const TAB_HEIGHT: f32 = 285.0;

#[derive(Clone, Copy)]
enum Tab {
    Game,
    Rules,
    Controls,
    Language,
}

/// Each with its message id.
const TABS: [(Tab, &str); 4] = [
    (Tab::Game, "menu-game"),
    (Tab::Rules, "options-rules"),
    (Tab::Controls, "options-controls"),
    (Tab::Language, "options-language"),
];

pub struct OptionsForm {
    /// An index into [`TABS`].
    tab: usize,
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
            tab: 0,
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
        let accepted = DialogFrame::new(text, "options", FULL, false)
            .enabled(!had_keys)
            .default_button(tr!(text, "ok"), true)
            .button(tr!(text, "cancel"), false)
            .show(context, |ui| {
                tabs(ui, &TABS.map(|(_, label)| tr!(text, label)), &mut self.tab);
                ui.push_id(self.tab, |ui| self.show_tab(ui, text));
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
        let Some(level) = self.standard.or_else(|| self.custom.level()) else {
            // The Game tab says what is out of range.
            self.tab = 0;
            context.ctx.request_repaint();
            return None;
        };
        if self.standard.is_none() && level != self.opened_on {
            self.settings.custom = level;
        }
        let settings = Box::new(self.settings.clone());
        let deal = Deal { level, rule: self.rule };
        Some(Reply::Options { settings, deal, language_flag: self.language_flag })
    }

    fn show_tab(&mut self, ui: &mut Ui, text: &Text) {
        ui.set_min_height(TAB_HEIGHT);
        match TABS[self.tab].0 {
            Tab::Game => {
                self.levels(ui, text);
                ui.separator();
                general(ui, text, &mut self.settings);
            }
            Tab::Rules => rules::show(ui, text, &mut self.rule, &mut self.settings.flag_win),
            Tab::Controls => {
                ui.spacing_mut().item_spacing.y = 3.0;
                if controls::show(ui, text, &mut self.settings) {
                    self.keys = Some(KeysForm::new(&self.settings.keys));
                }
            }
            Tab::Language => self.language(ui, text),
        }
    }

    fn levels(&mut self, ui: &mut Ui, text: &Text) {
        ui.columns_const(|[levels, custom]| {
            levels.spacing_mut().item_spacing.y = 0.0;
            for (level, id) in wording::LEVELS {
                let response = radio(levels, self.standard == Some(level), &tr!(text, id));
                let details = wording::level_details(text, level.size(), level.mine_count());
                describe(&response, &details);
                explain(levels, &details);
                levels.add_space(6.0);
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
            indented(custom, |ui| {
                ui.add_enabled_ui(self.standard.is_none(), |ui| self.custom.show_boxes(ui, text));
            });
        });
        if self.standard.is_none() {
            self.custom.show_error(ui, text);
        }
    }

    fn language(&mut self, ui: &mut Ui, text: &Text) {
        ui.spacing_mut().item_spacing.y = 8.0;
        let stored = self.settings.language.as_deref().and_then(Language::find);
        let chosen = self.language_flag.or(stored);
        if radio(ui, chosen.is_none(), &tr!(text, "language-system")).clicked() {
            self.settings.language = None;
            self.language_flag = None;
        }
        for language in &LANGUAGES {
            let has_font = language.has_font(ui.ctx());
            let name = if has_font { language.name } else { language.english_name };
            let add = |ui: &mut Ui| radio(ui, chosen == Some(language), name);
            if ui.add_enabled(has_font, add).clicked() {
                self.settings.language = Some(language.tag.to_owned());
                self.language_flag = None;
            }
            if !has_font {
                explain(ui, &error_text::no_font(text, name));
            }
        }
    }
}

fn general(ui: &mut Ui, text: &Text, settings: &mut Settings) {
    checkbox(ui, &mut settings.animations, &tr!(text, "animations"));
    ui.horizontal_top(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        checkbox(ui, &mut settings.sounds, &tr!(text, "sounds"));
        ui.add_space(12.0);
        let slider = Slider::new(&mut settings.volume, Settings::VOLUMES);
        let slider = slider.show_value(false).step_by(5.0).trailing_fill(true);
        let name = tr!(text, "volume");
        tooltip(ui.add_enabled(settings.sounds, slider).accessible_name(&name), &name);
    });
    for (option, label) in [
        (&mut settings.tips, "tips"),
        (&mut settings.question_marks, "question-marks"),
        (&mut settings.always_continue, "always-continue"),
        (&mut settings.always_save, "always-save"),
    ] {
        checkbox(ui, option, &tr!(text, label));
    }
}

/// Says under a radio button or a checkbox what it means.
fn explain(ui: &mut Ui, meaning: &str) {
    indented(ui, |ui| {
        small_note(ui, meaning);
    });
}

fn indented(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::NONE.inner_margin(Margin { left: INDENT as i8, ..Margin::ZERO }).show(ui, |ui| {
        ui.vertical(contents);
    });
}
