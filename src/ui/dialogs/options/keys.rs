//! Giving the board's jobs to other keys.

use std::collections::BTreeMap;

use eframe::egui::{Align, Context, Event, FocusDirection, Key, Layout, Ui, vec2};

use crate::play::BoardKey;
use crate::toolkit::dialog::{DialogContext, DialogFrame, FULL};
use crate::toolkit::speech;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{BUTTON_HEIGHT, Emphasis, error, note, sized_button};
use crate::ui::bindings::{self, Bindings};
use crate::ui::wording;

pub struct KeysForm {
    bindings: Bindings,
    /// The job that the next key will get.
    listening: Option<BoardKey>,
    refused: Option<Key>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressed {
    Defaults,
    Ok,
    Cancel,
}

impl KeysForm {
    pub fn new(changed: &BTreeMap<BoardKey, String>) -> Self {
        Self { bindings: Bindings::new(changed), listening: None, refused: None }
    }

    pub fn into_bindings(self) -> BTreeMap<BoardKey, String> {
        self.bindings.changed()
    }

    /// Answers whether the changes are accepted.
    pub fn show(&mut self, context: &mut DialogContext<'_>) -> Option<bool> {
        self.listen(context.ctx);
        let text = context.text;
        let pressed = DialogFrame::new(text, "keys-title", FULL, Pressed::Cancel)
            .button(tr!(text, "keys-defaults"), Pressed::Defaults)
            .default_button(tr!(text, "ok"), Pressed::Ok)
            .button(tr!(text, "cancel"), Pressed::Cancel)
            .show(context, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for job in BoardKey::ALL {
                    self.row(ui, text, job);
                }
                let line = match self.refused {
                    Some(key) => error(ui, &tr!(text, "keys-reserved", key = key.name())),
                    None => note(ui, &tr!(text, "keys-note")),
                };
                speech::make_live(&line);
                None
            })?;
        if pressed == Pressed::Defaults {
            *self = Self::new(&BTreeMap::new());
            return None;
        }
        Some(pressed == Pressed::Ok)
    }

    /// Takes the key before the dialog can read it as Enter, Esc or an arrow.
    fn listen(&mut self, ctx: &Context) {
        let Some(job) = self.listening else { return };
        let pressed = ctx.input_mut(|input| {
            let presses = input
                .events
                .extract_if(.., |event| matches!(event, Event::Key { pressed: true, .. }));
            presses.last()
        });
        let Some(Event::Key { key, repeat: false, .. }) = pressed else { return };
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        self.listening = None;
        self.refused = (key != Key::Escape && bindings::is_reserved(key)).then_some(key);
        if !bindings::is_reserved(key) {
            self.bindings.bind(job, key);
        }
    }

    fn row(&mut self, ui: &mut Ui, text: &Text, job: BoardKey) {
        let name = tr!(text, label(job));
        let key = match self.listening == Some(job) {
            true => tr!(text, "keys-press"),
            false => wording::key(text, self.bindings.key(job)),
        };
        let line = vec2(ui.available_width(), BUTTON_HEIGHT);
        ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), |ui| {
            let response = sized_button(ui, &key, Emphasis::Plain, 120.0)
                .accessible_name(format!("{name}: {key}"));
            if response.clicked() {
                self.listening = Some(job);
                self.refused = None;
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(name));
        });
    }
}

fn label(job: BoardKey) -> &'static str {
    match job {
        BoardKey::Up => "key-up",
        BoardKey::Down => "key-down",
        BoardKey::Left => "key-left",
        BoardKey::Right => "key-right",
        BoardKey::Reveal => "key-reveal",
        BoardKey::Mark => "key-mark",
        BoardKey::NextNumber => "key-next-number",
        BoardKey::Describe => "key-describe",
        BoardKey::Pause => "pause",
        BoardKey::Hint => "hint",
    }
}
