//! A plot of a player's games: each one, their running average, and the record.

use std::collections::HashSet;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Layout, Painter, Pos2, Rect, Sense, Shape, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2, remap_clamp, vec2,
};

use super::axis::Axis;
use crate::play::progress::{Progress, WINS, whole_percent};
use crate::play::record::{Ending, Record};
use crate::play::summary::{Cause, Summaries};
use crate::play::{GameId, Measure};
use crate::toolkit::paint;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{radio, small_note};
use crate::ui::wording;

const HEIGHT: f32 = 168.0;
/// How near the pointer must be to a game, in points.
const REACH: f32 = 14.0;

/// How a game ended. Each has a shape of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fate {
    Won,
    Luck,
    Mistake,
    /// It has no replay, or has yet to be judged.
    Lost,
}

impl Fate {
    fn of(game: &Record, summaries: &Summaries) -> Self {
        match (game.ending, summaries.loss(game.id).map(|loss| loss.cause)) {
            (Ending::Won, _) => Self::Won,
            (_, Some(Cause::ForcedGuess)) => Self::Luck,
            (_, Some(_)) => Self::Mistake,
            (_, None) => Self::Lost,
        }
    }

    fn shape(self, centre: Pos2, radius: f32, opacity: f32, palette: &Palette) -> Shape {
        let faded = |colour: Color32| colour.gamma_multiply(opacity);
        match self {
            Self::Won => Shape::circle_filled(centre, radius, faded(palette.accent)),
            Self::Luck => Shape::circle_stroke(centre, radius, (1.3, faded(palette.faint))),
            Self::Mistake => {
                let square = Rect::from_center_size(centre, Vec2::splat(1.8 * radius));
                Shape::rect_filled(square, 0, faded(palette.caution))
            }
            Self::Lost => Shape::circle_filled(centre, radius * 0.6, faded(palette.edge)),
        }
    }
}

pub(super) struct Plot {
    measure: Measure,
    /// Oldest first, each with its value.
    games: Vec<(Record, f64)>,
    fates: Vec<Fate>,
    /// `None` if there are no games.
    axis: Option<Axis>,
    average: Vec<f64>,
    record: Vec<f64>,
}

impl Plot {
    pub fn of(progress: &Progress, measure: Measure, summaries: &Summaries) -> Self {
        let games = progress.curve(measure, summaries);
        let values: Vec<f64> = games.iter().map(|&(_, value)| value).collect();
        Self {
            measure,
            fates: games.iter().map(|(game, _)| Fate::of(game, summaries)).collect(),
            games,
            axis: (!values.is_empty()).then(|| Axis::fitting(&values, measure)),
            average: running_average(&values),
            record: running_record(&values, measure),
        }
    }

    fn has_losses(&self) -> bool {
        matches!(self.measure, Measure::Cleared | Measure::Mistakes)
    }

    /// Returns the game that was clicked.
    pub fn show(&self, ui: &mut Ui, text: &Text, chosen: &mut Option<Measure>) -> Option<GameId> {
        ui.horizontal(|ui| {
            self.choices(ui, text, chosen);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.legend(ui, text));
        });
        let size = vec2(ui.available_width(), HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        let name = tr!(text, "plot", count = self.games.len());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let (painter, palette) = (ui.painter(), Palette::of(ui));
        let Some(axis) = &self.axis else {
            let words = tr!(text, if self.has_losses() { "plot-no-games" } else { "plot-empty" });
            let font = FontId::proportional(13.0);
            painter.rect_stroke(rect.shrink(1.0), 4, (1.0, palette.rule), StrokeKind::Inside);
            painter.text(rect.center(), Align2::CENTER_CENTER, words, font, palette.faint);
            return None;
        };
        let area = Rect::from_min_max(rect.min + vec2(40.0, 8.0), rect.max - vec2(6.0, 20.0));
        let scale = Scale { area, axis, count: self.games.len() };
        self.paint_axes(painter, text, &scale);
        let dots: Vec<_> =
            self.games.iter().enumerate().map(|(at, it)| scale.pos(at, it.1)).collect();
        self.paint_lines(painter, &scale);
        self.paint_dots(painter, &dots, axis);

        let pointer = response.hover_pos()?;
        let nearness = |index: &usize| dots[*index].distance_sq(pointer);
        let index = (0..dots.len()).min_by(|a, b| nearness(a).total_cmp(&nearness(b)))?;
        if dots[index].distance(pointer) > REACH {
            return None;
        }
        self.name_game(painter, text, index, dots[index], rect);
        let (game, _) = &self.games[index];
        response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(game.id)
    }

    fn choices(&self, ui: &mut Ui, text: &Text, chosen: &mut Option<Measure>) {
        for (measure, label) in [
            (Measure::Cleared, "plot-cleared"),
            (Measure::Mistakes, "figure-mistakes"),
            (Measure::Time, "history-time"),
            (Measure::Speed, "history-speed"),
        ] {
            if radio(ui, self.measure == measure, &tr!(text, label)).clicked() {
                *chosen = Some(measure);
            }
        }
    }

    /// From right to left.
    fn legend(&self, ui: &mut Ui, text: &Text) {
        let palette = Palette::of(ui);
        let mut key = |id: &str, shape: &dyn Fn(Pos2) -> Shape| {
            let place = small_note(ui, &tr!(text, id)).rect.left_center() - vec2(9.0, 0.0);
            ui.painter().add(shape(place));
            ui.add_space(15.0);
        };
        let line =
            |colour| move |at: Pos2| Shape::hline(at.x - 6.0..=at.x + 5.0, at.y, (2.0, colour));
        if !self.record.is_empty() {
            key("plot-record", &line(palette.success));
        }
        key("plot-average", &line(palette.heading));
        let fates =
            [("plot-mistake", Fate::Mistake), ("plot-luck", Fate::Luck), ("plot-win", Fate::Won)];
        for (id, fate) in fates {
            if self.fates.contains(&fate) {
                key(id, &|at| fate.shape(at + vec2(2.0, 0.0), 3.0, 1.0, palette));
            }
        }
    }

    fn paint_axes(&self, painter: &Painter, text: &Text, scale: &Scale) {
        let (palette, &Scale { area, axis, .. }) = (Palette::of(painter.ctx()), scale);
        let label = |pos: Pos2, anchor: Align2, words: String| {
            painter.text(pos, anchor, words, FontId::proportional(11.0), palette.faint);
        };
        if let [(first, _), _, ..] = &self.games[..] {
            let date = wording::date(text, first.date);
            label(area.left_bottom() + vec2(0.0, 6.0), Align2::LEFT_TOP, date);
        }
        if let Some((last, _)) = self.games.last() {
            let date = wording::date(text, last.date);
            label(area.right_bottom() + vec2(0.0, 6.0), Align2::RIGHT_TOP, date);
        }
        let unit = if self.measure == Measure::Cleared { "%" } else { "" };
        for value in (0..=axis.steps).map(|line| axis.low + f64::from(line) * axis.step) {
            let height = scale.pos(0, value).y;
            painter.hline(area.x_range(), height, paint::hairline(painter, palette.rule));
            let figure = text.decimal(((value * 100.0).round() / 100.0).to_string()) + unit;
            label(pos2(area.left() - 5.0, height), Align2::RIGHT_CENTER, figure);
        }
    }

    fn paint_lines(&self, painter: &Painter, scale: &Scale) {
        let palette = Palette::of(painter.ctx());
        // No more corners than there are points across.
        let stride = self.games.len().div_ceil(scale.area.width() as usize / 2 + 1);
        let thinned = |line: &[f64]| -> Vec<Pos2> {
            line.iter()
                .enumerate()
                .rev()
                .step_by(stride)
                .map(|(at, &it)| scale.pos(at, it))
                .collect()
        };
        for step in thinned(&self.record).windows(2) {
            let corner = pos2(step[0].x, step[1].y);
            painter.line_segment([step[0], corner], (1.5, palette.success));
            painter.line_segment([corner, step[1]], (1.5, palette.success));
        }
        painter.line(thinned(&self.average), Stroke::new(2.0, palette.heading));
    }

    /// A game that is off the axis is an arrowhead at its edge. Of dots that would hide each other,
    /// one is drawn.
    fn paint_dots(&self, painter: &Painter, dots: &[Pos2], axis: &Axis) {
        let palette = Palette::of(painter.ctx());
        let (radius, opacity) = if dots.len() > 600 { (1.3, 0.45) } else { (3.0, 0.9) };
        let mut taken = HashSet::new();
        for ((&dot, &fate), &(_, value)) in dots.iter().zip(&self.fates).zip(&self.games) {
            if !taken.insert(((dot.x / 2.5) as i32, (dot.y / 2.5) as i32)) {
                continue;
            }
            if (axis.low..=axis.high()).contains(&value) {
                painter.add(fate.shape(dot, radius, opacity, palette));
                continue;
            }
            let outward = if value < axis.low { 2.0 } else { -2.0 };
            let corners = [vec2(-1.3, 0.0), vec2(1.3, 0.0), vec2(0.0, outward)];
            let corners = corners.map(|corner| dot + corner * radius).to_vec();
            painter.add(Shape::convex_polygon(corners, palette.accent, Stroke::NONE));
        }
    }

    fn name_game(&self, painter: &Painter, text: &Text, index: usize, dot: Pos2, within: Rect) {
        let (palette, (game, value)) = (Palette::of(painter.ctx()), &self.games[index]);
        let figure = match self.measure {
            Measure::Cleared => {
                tr!(text, "card-cleared", share = format!("{}%", whole_percent(value / 100.0)))
            }
            Measure::Mistakes => {
                tr!(text, "named-value", name = tr!(text, "figure-mistakes"), value = *value)
            }
            Measure::Time | Measure::Speed => {
                tr!(text, "speed-value", speed = wording::ratio(text, game.speed()))
            }
        };
        let name =
            [wording::seconds(text, game.time), figure, wording::when(text, game)].join(" · ");
        let name = painter.layout_no_wrap(name, FontId::proportional(12.0), palette.text);
        let corner = (dot - vec2(name.size().x / 2.0, 27.0))
            .clamp(within.min + vec2(5.0, -20.0), within.max - name.size() - Vec2::splat(5.0));
        let plate = Rect::from_min_size(corner, name.size()).expand2(vec2(5.0, 2.0));
        painter.circle_stroke(dot, 5.5, (1.5, palette.text));
        painter.rect(plate, 3, palette.bubble, (1.0, palette.edge), StrokeKind::Inside);
        painter.galley(corner, name, palette.text);
    }
}

/// Where games and values fall on the screen.
struct Scale<'a> {
    area: Rect,
    axis: &'a Axis,
    count: usize,
}

impl Scale<'_> {
    fn pos(&self, index: usize, value: f64) -> Pos2 {
        let Self { area, axis, count } = *self;
        let values = axis.low as f32..=axis.high() as f32;
        pos2(
            area.left() + area.width() * (index as f32 + 0.5) / count as f32,
            remap_clamp(value as f32, values, area.bottom()..=area.top()),
        )
    }
}

/// At each game, the mean of the latest. That is of more games where there are many.
fn running_average(values: &[f64]) -> Vec<f64> {
    let (span, mut sum) = (WINS.max(values.len() / 50), 0.0);
    let step = |(index, &value): (usize, &f64)| {
        sum += value - index.checked_sub(span).map_or(0.0, |old| values[old]);
        sum / span.min(index + 1) as f64
    };
    values.iter().enumerate().map(step).collect()
}

/// At each game, the best so far. Mistakes have no record.
fn running_record(values: &[f64], measure: Measure) -> Vec<f64> {
    let better = match measure {
        Measure::Mistakes => return Vec::new(),
        Measure::Time => f64::min,
        Measure::Cleared | Measure::Speed => f64::max,
    };
    let mut best = values.first().copied().unwrap_or_default();
    let step = |&value: &f64| {
        best = better(best, value);
        best
    };
    values.iter().map(step).collect()
}
