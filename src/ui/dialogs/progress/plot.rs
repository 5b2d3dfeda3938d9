//! A plot of a player's wins: each one, their running average, and the record.

use std::collections::HashSet;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Align2, CursorIcon, FontId, Layout, Painter, Pos2, Rect, Sense, Shape, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2, remap_clamp, vec2,
};

use crate::play::GameId;
use crate::play::progress::WINS;
use crate::play::record::Record;
use crate::toolkit::paint;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{note, radio};
use crate::ui::wording;

const HEIGHT: f32 = 168.0;
/// How near the pointer must be to a win, in points.
const REACH: f32 = 14.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Time,
    Speed,
}

/// The values that the lines across the plot stand for.
#[derive(Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub step: f64,
    pub steps: u32,
}

impl Axis {
    /// It takes in the best value, and leaves out those that are far worse than many others.
    pub fn fitting(values: &[f64], measure: Measure) -> Self {
        let mut sorted = values.to_vec();
        sorted.sort_unstable_by(f64::total_cmp);
        let [least, lower, upper, most] =
            [0, 1, 3, 4].map(|it| sorted[(sorted.len() - 1) * it / 4]);
        let reach =
            if values.len() < WINS { most } else { (2.0 * (upper - lower)).max(0.1 * upper) };
        let usual =
            || sorted.iter().copied().filter(|it| (lower - reach..=upper + reach).contains(it));
        let (low, high) = match measure {
            Measure::Time => (least, usual().next_back().unwrap_or(most)),
            Measure::Speed => (usual().next().unwrap_or(least), most),
        };
        let wanted = ((high - low).max(0.1 * high) / 6.0).max(0.01);
        let power = 10_f64.powf(wanted.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|it| it * power)
            .into_iter()
            .find(|&it| it >= wanted)
            .unwrap_or(10.0 * power);
        let low = (low / step - 0.001).floor().max(0.0) * step;
        Self { low, step, steps: (((high - low) / step + 0.001).ceil() as u32).max(2) }
    }

    pub fn high(&self) -> f64 {
        self.low + self.step * f64::from(self.steps)
    }
}

/// Returns the win that was clicked.
pub fn show(ui: &mut Ui, text: &Text, measure: &mut Measure, wins: &[Record]) -> Option<GameId> {
    ui.horizontal(|ui| choices_and_legend(ui, text, measure));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, tr!(text, "plot", count = wins.len()))
    });
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let area = Rect::from_min_max(rect.min + vec2(40.0, 8.0), rect.max - vec2(6.0, 18.0));
    let label = |pos: Pos2, anchor: Align2, words: String| {
        painter.text(pos, anchor, words, FontId::proportional(11.0), palette.faint);
    };
    let (Some(first), Some(last)) = (wins.first(), wins.last()) else {
        painter.rect_stroke(rect.shrink(1.0), 4, (1.0, palette.rule), StrokeKind::Inside);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            tr!(text, "plot-empty"),
            FontId::proportional(13.0),
            palette.faint,
        );
        return None;
    };
    if wins.len() > 1 {
        label(
            area.left_bottom() + vec2(0.0, 4.0),
            Align2::LEFT_TOP,
            wording::date(text, first.date),
        );
    }
    label(area.right_bottom() + vec2(0.0, 4.0), Align2::RIGHT_TOP, wording::date(text, last.date));

    let value = |win: &Record| match measure {
        Measure::Time => win.time.seconds(),
        Measure::Speed => win.speed().unwrap_or(0.0),
    };
    let values: Vec<_> = wins.iter().map(value).collect();
    let axis = Axis::fitting(&values, *measure);
    let height = |value: f64| {
        remap_clamp(value as f32, axis.low as f32..=axis.high() as f32, area.bottom()..=area.top())
    };
    for value in (0..=axis.steps).map(|line| axis.low + f64::from(line) * axis.step) {
        painter.hline(area.x_range(), height(value), paint::hairline(painter, palette.rule));
        let figure = text.decimal(((value * 100.0).round() / 100.0).to_string());
        label(pos2(area.left() - 5.0, height(value)), Align2::RIGHT_CENTER, figure);
    }
    let pos = |(index, value): (usize, f64)| {
        pos2(area.left() + area.width() * (index as f32 + 0.5) / wins.len() as f32, height(value))
    };
    let dots: Vec<_> = values.iter().copied().enumerate().map(pos).collect();
    let [average, record] = lines(&values, *measure);
    paint_dots(painter, &dots, area);
    // No more corners than there are points across.
    let stride = wins.len().div_ceil(area.width() as usize / 2 + 1);
    let thinned = |line: Vec<f64>| {
        line.into_iter().enumerate().rev().step_by(stride).map(pos).collect::<Vec<_>>()
    };
    let steps = thinned(record)
        .windows(2)
        .flat_map(|it| [it[0], pos2(it[0].x, it[1].y), it[1]])
        .collect::<Vec<_>>();
    painter.extend(
        steps.windows(2).map(|it| Shape::line_segment([it[0], it[1]], (1.5, palette.success))),
    );
    painter.line(thinned(average), Stroke::new(2.0, palette.heading));

    let pointer = response.hover_pos()?;
    let (dot, win) = dots
        .iter()
        .zip(wins)
        .min_by(|a, b| a.0.distance_sq(pointer).total_cmp(&b.0.distance_sq(pointer)))?;
    if dot.distance(pointer) > REACH {
        return None;
    }
    painter.circle(*dot, 4.5, palette.accent, (1.5, palette.text));
    let speed = tr!(text, "speed-value", speed = wording::ratio(text, win.speed()));
    let name = [wording::seconds(text, win.time), speed, wording::when(text, win)].join(" · ");
    let name = painter.layout_no_wrap(name, FontId::proportional(12.0), palette.text);
    let corner = (*dot - vec2(name.size().x / 2.0, 27.0))
        .clamp(rect.min + vec2(5.0, -20.0), rect.max - name.size() - Vec2::splat(5.0));
    let plate = Rect::from_min_size(corner, name.size()).expand2(vec2(5.0, 2.0));
    painter.rect(plate, 3, palette.bubble, (1.0, palette.edge), StrokeKind::Inside);
    painter.galley(corner, name, palette.text);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(win.id)
}

fn choices_and_legend(ui: &mut Ui, text: &Text, measure: &mut Measure) {
    for (choice, label) in [(Measure::Time, "history-time"), (Measure::Speed, "history-speed")] {
        if radio(ui, *measure == choice, &tr!(text, label)).clicked() {
            *measure = choice;
        }
    }
    let palette = Palette::of(ui);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        for (id, colour, is_line) in [
            ("plot-record", palette.success, true),
            ("plot-average", palette.heading, true),
            ("plot-win", palette.accent, false),
        ] {
            let key = note(ui, &tr!(text, id)).rect.left_center() - vec2(9.0, 0.0);
            match is_line {
                true => ui.painter().hline(key.x - 6.0..=key.x + 5.0, key.y, (2.0, colour)),
                false => ui.painter().circle_filled(key + vec2(2.0, 0.0), 2.6, colour),
            };
            ui.add_space(20.0);
        }
    });
}

/// A win that is off the axis is an arrowhead at its edge. Of dots that would hide each other, one
/// is drawn.
fn paint_dots(painter: &Painter, dots: &[Pos2], area: Rect) {
    let accent = Palette::of(painter.ctx()).accent;
    let (radius, opacity) = if dots.len() > 600 { (1.3, 0.45) } else { (3.0, 0.8) };
    let mut taken = HashSet::new();
    for &dot in dots.iter().filter(|dot| taken.insert(((dot.x / 2.5) as i32, (dot.y / 2.5) as i32)))
    {
        let outward = f32::from(dot.y >= area.bottom()) - f32::from(dot.y <= area.top());
        let colour = accent.gamma_multiply(opacity);
        let corners =
            [vec2(-1.3, 0.0), vec2(1.3, 0.0), vec2(0.0, 2.0 * outward)].map(|it| dot + it * radius);
        painter.add(match outward {
            0.0 => Shape::circle_filled(dot, radius, colour),
            _ => Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE),
        });
    }
}

/// At each win, the mean of the latest, and the best so far. The mean is of more where there are many.
fn lines(values: &[f64], measure: Measure) -> [Vec<f64>; 2] {
    let (span, mut sum, mut best) = (WINS.max(values.len() / 50), 0.0, values[0]);
    let step = |(index, &value): (usize, &f64)| {
        sum += value - index.checked_sub(span).map_or(0.0, |old| values[old]);
        best = if measure == Measure::Time { best.min(value) } else { best.max(value) };
        (sum / span.min(index + 1) as f64, best)
    };
    <(Vec<_>, Vec<_>)>::from_iter(values.iter().enumerate().map(step)).into()
}
