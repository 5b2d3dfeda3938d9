//! The buttons and links at the foot of a dialog, a page or a panel.

use eframe::egui::{Context, Rect, Ui, UiBuilder, pos2, vec2};

use super::focus_first;
use crate::toolkit::widgets::{self, BUTTON_HEIGHT, Emphasis};

const GAP: f32 = 7.0;
/// The least room around a caption.
const TIGHT: f32 = 12.0;
const LINK_GAP: f32 = 16.0;
const LINK_ROW: f32 = 22.0;

pub struct Button<R> {
    pub label: String,
    pub emphasis: Emphasis,
    /// `None` greys the button out.
    pub reply: Option<R>,
}

pub struct Buttons<R> {
    pub buttons: Vec<Button<R>>,
    /// Each label with its reply.
    pub links: Vec<(String, R)>,
}

impl<R> Default for Buttons<R> {
    fn default() -> Self {
        Self { buttons: Vec::new(), links: Vec::new() }
    }
}

impl<R: Clone> Buttons<R> {
    pub fn default_reply(&self) -> Option<R> {
        self.buttons.iter().find(|button| button.emphasis == Emphasis::Default)?.reply.clone()
    }

    /// In one row, at their ease.
    pub fn width(&self, ctx: &Context) -> f32 {
        row_width(self.buttons.iter().map(|button| widgets::button_width(ctx, &button.label)))
    }

    pub fn height(&self, ctx: &Context, width: f32) -> f32 {
        self.places(ctx, width).last().map_or(0.0, Rect::bottom)
    }

    /// The links' places, and where the buttons' rows begin.
    fn link_places(&self, ctx: &Context, width: f32) -> (Vec<Rect>, f32) {
        let mut corner = pos2(0.0, 3.0);
        let mut places = Vec::new();
        for (label, _) in &self.links {
            let own = widgets::text_width(ctx, label).ceil();
            if corner.x > 0.0 && corner.x + own > width {
                corner = pos2(0.0, corner.y + LINK_ROW);
            }
            places.push(Rect::from_min_size(corner, vec2(own, LINK_ROW)));
            corner.x += own + LINK_GAP;
        }
        let shares_last_row = places.is_empty() || corner.x + self.width(ctx) <= width;
        (places, if shares_last_row { corner.y - 3.0 } else { corner.y + LINK_ROW })
    }

    /// At the right if there is room. Otherwise they share the width, in as many rows as it takes.
    fn places(&self, ctx: &Context, width: f32) -> Vec<Rect> {
        let (_, top) = self.link_places(ctx, width);
        let spare = width - self.width(ctx);
        let mut rows: Vec<Vec<f32>> = Vec::new();
        for Button { label, .. } in &self.buttons {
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
            let mut corner = pos2(spare.max(0.0), top + index as f32 * (BUTTON_HEIGHT + GAP));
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
        let (link_places, _) = self.link_places(ui.ctx(), area.width());
        for ((label, answer), place) in self.links.iter().zip(link_places) {
            let place = place.translate(area.min.to_vec2());
            if widgets::link(&mut ui.new_child(UiBuilder::new().max_rect(place)), label).clicked() {
                reply = Some(answer.clone());
            }
        }
        for (button, place) in self.buttons.iter().zip(self.places(ui.ctx(), area.width())) {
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
