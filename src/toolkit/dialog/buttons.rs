//! The row of buttons at the foot of a dialog, a page or a panel.

use eframe::egui::{Context, Rect, Ui, UiBuilder, pos2, vec2};

use super::focus_first;
use crate::toolkit::widgets::{self, BUTTON_HEIGHT, Emphasis};

const GAP: f32 = 7.0;
/// The least room around a caption.
const TIGHT: f32 = 12.0;

pub struct Button<R> {
    pub label: String,
    pub emphasis: Emphasis,
    /// `None` greys the button out.
    pub reply: Option<R>,
}

pub struct Buttons<R>(pub Vec<Button<R>>);

impl<R: Clone> Buttons<R> {
    pub fn default_reply(&self) -> Option<R> {
        self.0.iter().find(|button| button.emphasis == Emphasis::Default)?.reply.clone()
    }

    /// In one row, at their ease.
    pub fn width(&self, ctx: &Context) -> f32 {
        row_width(self.0.iter().map(|button| widgets::button_width(ctx, &button.label)))
    }

    pub fn height(&self, ctx: &Context, width: f32) -> f32 {
        self.places(ctx, width).last().map_or(0.0, Rect::bottom)
    }

    /// At the right if there is room. Otherwise they share the width, in as many rows as it takes.
    fn places(&self, ctx: &Context, width: f32) -> Vec<Rect> {
        let spare = width - self.width(ctx);
        let mut rows: Vec<Vec<f32>> = Vec::new();
        for Button { label, .. } in &self.0 {
            let own = match spare >= 0.0 {
                true => widgets::button_width(ctx, label),
                false => widgets::text_width(ctx, label) + TIGHT,
            };
            match rows.last_mut() {
                Some(row) if row_width(row.iter().copied().chain([own])) <= width => row.push(own),
                _ => rows.push(vec![own]),
            }
        }
        let mut places = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let mut corner = pos2(spare.max(0.0), index as f32 * (BUTTON_HEIGHT + GAP));
            let share = (width - corner.x - row_width(row.iter().copied())) / row.len() as f32;
            for own in row {
                places.push(Rect::from_min_size(corner, vec2(own + share, BUTTON_HEIGHT)));
                corner.x += own + share + GAP;
            }
        }
        places
    }

    pub fn show(&self, ui: &mut Ui, area: Rect) -> Option<R> {
        let mut reply = None;
        for (button, place) in self.0.iter().zip(self.places(ui.ctx(), area.width())) {
            let place = place.translate(area.min.to_vec2());
            let add = |ui: &mut Ui| {
                widgets::sized_button(ui, &button.label, button.emphasis, place.width())
            };
            let mut ui = ui.new_child(UiBuilder::new().max_rect(place));
            let response = ui.add_enabled(button.reply.is_some(), add);
            if button.emphasis == Emphasis::Default {
                focus_first(&response);
            }
            if response.clicked() {
                reply.clone_from(&button.reply);
            }
        }
        reply
    }
}

fn row_width(widths: impl Iterator<Item = f32>) -> f32 {
    widths.map(|width| width + GAP).sum::<f32>() - GAP
}
