//! A plot of one figure over a player's wins.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, FontId, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::play::statistics::Date;
use crate::toolkit::paint;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::ui::wording;

/// With more wins than this, each dot is the mean of several.
const MOST_DOTS: usize = 160;

pub fn show(ui: &mut Ui, text: &Text, title: &str, wins: &[(Date, f64)]) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 132.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, title));
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let area = Rect::from_min_max(rect.min + vec2(38.0, 8.0), rect.max - vec2(6.0, 20.0));
    let label = |pos: Pos2, anchor: Align2, words: String| {
        painter.text(pos, anchor, words, FontId::proportional(11.0), palette.faint);
    };
    painter.rect_filled(area, 0, palette.field);
    let (Some(first), Some(last)) = (wins.first(), wins.last()) else {
        return label(area.center(), Align2::CENTER_CENTER, tr!(text, "history-no-wins"));
    };
    label(area.left_bottom() + vec2(0.0, 3.0), Align2::LEFT_TOP, wording::date(text, first.0));
    label(area.right_bottom() + vec2(0.0, 3.0), Align2::RIGHT_TOP, wording::date(text, last.0));

    let values: Vec<_> = wins.iter().map(|&(_, value)| value).collect();
    let dots: Vec<_> = values.chunks(values.len().div_ceil(MOST_DOTS)).map(mean).collect();
    let step = round_step(dots.iter().copied().fold(0.0, f64::max) / 4.0);
    let height = |value: f64| area.bottom() - (value / (4.0 * step)) as f32 * area.height();
    for value in (0..=4).map(|line| f64::from(line) * step) {
        painter.hline(area.x_range(), height(value), paint::hairline(painter, palette.rule));
        let figure = text.decimal(((value * 100.0).round() / 100.0).to_string());
        label(pos2(area.left() - 5.0, height(value)), Align2::RIGHT_CENTER, figure);
    }
    let pos = |index: usize, value: f64| {
        pos2(area.left() + area.width() * (index as f32 + 0.5) / dots.len() as f32, height(value))
    };
    for (index, &value) in dots.iter().enumerate() {
        painter.circle_filled(pos(index, value), 2.4, palette.accent.gamma_multiply(0.7));
    }
    let reach = dots.len() / 12;
    let trend =
        |index: usize| mean(&dots[index.saturating_sub(reach)..dots.len().min(index + reach + 1)]);
    painter.line(
        (0..dots.len()).map(|index| pos(index, trend(index))).collect(),
        Stroke::new(1.8, palette.heading),
    );
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The least round number that is no less than `step`.
fn round_step(step: f64) -> f64 {
    let power = 10_f64.powf(step.max(0.01).log10().floor());
    let rounded = [1.0, 1.5, 2.0, 3.0, 5.0].into_iter().map(|it| it * power).find(|&it| it >= step);
    rounded.unwrap_or(10.0 * power)
}
