//! One bar for a game's time, split by where it went.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, CursorIcon, FontId, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use crate::play::Millis;
use crate::play::review::TimeParts;
use crate::toolkit::style::rgb;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets;
use crate::ui::wording::rough_seconds;

pub(super) const HEIGHT: f32 = 17.0;

/// It is a button. A part is labelled as fully as it has room for, and the tooltip has them all.
pub(super) fn show(ui: &mut Ui, text: &Text, time: &TimeParts, width: f32) -> Response {
    let (bar, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    let (mut left, mut labels) = (bar.left(), Vec::new());
    for (id, part, colour) in [
        ("part-ordinary", time.ordinary(), rgb(0xC3_D3_EE)),
        ("part-jumps", time.jumps, rgb(0xF4_BE_56)),
        ("part-patterns", time.patterns(), rgb(0xC9_A6_F0)),
        ("part-guesses", time.guesses, rgb(0xA9_B2_BE)),
        ("part-pauses", time.pauses, rgb(0x8F_D6_B4)),
    ] {
        if part == Millis::ZERO {
            continue;
        }
        let right = left + width * part.0 as f32 / time.whole.0 as f32;
        let rect = Rect::from_x_y_ranges(left..=(right - 1.0).max(left + 1.0), bar.y_range());
        ui.painter().rect_filled(rect, 2, colour);
        let (name, seconds) = (tr!(text, id), rough_seconds(text, part));
        let label = format!("{name} {seconds}");
        write_first_that_fits(ui, rect, [label.clone(), name]);
        labels.push((colour, label));
        left = right;
    }
    let spoken = Vec::from_iter(labels.iter().map(|(_, label)| label.as_str()));
    let name =
        tr!(text, "named-value", name = tr!(text, "where-seconds-went"), value = spoken.join(", "));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    widgets::show_focus(ui, &response, bar.expand(1.0));
    widgets::take_enter(&response);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui_at_pointer(|ui| key(ui, &labels))
}

fn key(ui: &mut Ui, labels: &[(Color32, String)]) {
    for (colour, label) in labels {
        ui.horizontal(|ui| {
            let (_, swatch) = ui.allocate_space(vec2(12.0, 12.0));
            ui.painter().rect_filled(swatch, 2, *colour);
            ui.label(label);
        });
    }
}

fn write_first_that_fits(ui: &Ui, rect: Rect, labels: [String; 2]) {
    let (font, ink) = (FontId::proportional(11.0), Color32::BLACK);
    let mut galleys =
        labels.map(|it| ui.painter().layout_no_wrap(it, font.clone(), ink)).into_iter();
    if let Some(galley) = galleys.find(|galley| galley.size().x + 4.0 <= rect.width()) {
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
    }
}
