//! Feeds input to menus and dialogs one step a frame.
//!
//! egui's widgets see at most one click in a frame, and a dialog exists only from the frame after
//! the key that opens it. The board needs no pacing, and gets every event at once.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Key, Pos2};

use super::menu::BAR_HEIGHT;
use crate::play::Millis;

#[derive(Default)]
pub struct Pacer {
    waiting: VecDeque<Event>,
    /// Whether the last frame took a step, which a new dialog needs a frame to settle after.
    stepped: bool,
}

impl Pacer {
    /// Leaves this frame's share in `events`, and keeps the rest for the next.
    pub fn pace(&mut self, ctx: &Context, events: &mut Vec<Event>, widgets_are_open: bool) {
        self.waiting.extend(events.drain(..));
        if !(std::mem::take(&mut self.stepped) && widgets_are_open) {
            let step = self.waiting.iter().position(|event| is_step(event, widgets_are_open));
            self.stepped = step.is_some();
            events.extend(self.waiting.drain(..step.map_or(self.waiting.len(), |step| step + 1)));
        }
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }
}

fn is_step(event: &Event, widgets_are_open: bool) -> bool {
    match *event {
        Event::PointerButton { pos, pressed: true, .. } => pos.y < BAR_HEIGHT,
        Event::PointerButton { .. } | Event::AccessKitActionRequest(_) => widgets_are_open,
        Event::Key { key, pressed: true, modifiers, .. } => {
            let opens = matches!(key, Key::F1 | Key::F4 | Key::F5 | Key::F7 | Key::F10);
            widgets_are_open || opens || modifiers.alt
        }
        _ => false,
    }
}

/// A double click on a dialog closes it with its first half. This keeps the second off the board.
#[derive(Debug, Default)]
pub struct SecondHalf(Option<(Millis, Pos2)>);

impl SecondHalf {
    const WITHIN: Millis = Millis(300);
    const NEARER_THAN: f32 = 4.0;

    /// Notes a click on something in front of the board.
    pub fn expect(&mut self, now: Millis, place: Pos2) {
        self.0 = Some((now, place));
    }

    pub fn is(&mut self, now: Millis, press: Pos2) -> bool {
        let first = self.0.take();
        first.is_some_and(|(at, place)| {
            now - at < Self::WITHIN && place.distance(press) < Self::NEARER_THAN
        })
    }
}
