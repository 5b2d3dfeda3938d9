//! Feeds input to menus and dialogs one step a frame.
//!
//! egui's widgets see at most one click in a frame, and a dialog exists only from the frame after
//! the key that opens it. The board needs no pacing, and gets every event at once.

use std::collections::VecDeque;

use eframe::egui::{Context, Event};

use super::menu;

#[derive(Default)]
pub struct Pacer {
    waiting: VecDeque<Event>,
    /// Whether the last frame took a step, which a new dialog needs a frame to settle after.
    stepped: bool,
}

impl Pacer {
    /// Leaves this frame's share in `events`, and keeps the rest for the next.
    ///
    /// `may_open_dialog` tells which of the game's own events can.
    pub fn pace(
        &mut self,
        ctx: &Context,
        events: &mut Vec<Event>,
        widgets_are_open: bool,
        may_open_dialog: impl Fn(&Event) -> bool,
    ) {
        self.waiting.extend(events.drain(..));
        if !(std::mem::take(&mut self.stepped) && widgets_are_open) {
            let step = self.waiting.iter().position(|event| {
                menu::may_open(event) || may_open_dialog(event) || (widgets_are_open && acts(event))
            });
            self.stepped = step.is_some();
            events.extend(self.waiting.drain(..step.map_or(self.waiting.len(), |step| step + 1)));
        }
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }
}

/// Whether a widget would act on it.
fn acts(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { pressed: false, .. }
            | Event::Key { pressed: true, .. }
            | Event::AccessKitActionRequest(_)
    )
}
