//! A reviewed game's figures: the five that lead, and the table that follows the playback.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, FontId, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::play::metrics::GameMetrics;
use crate::session::ReviewedGame;
use crate::toolkit::list::cell_text;
use crate::toolkit::palette::Palette;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::tooltip::tooltip;
use crate::toolkit::{style, widgets};
use crate::ui::wording::{percentage, ratio, seconds};

pub(super) const HEIGHT: f32 = 32.0;
const TABLE_ROW: f32 = 16.0;
/// A column of the table is at least this wide.
const TABLE_COLUMN: f32 = 165.0;

/// They share `width`.
pub(super) fn leading(ui: &mut Ui, text: &Text, review: &ReviewedGame, width: f32) {
    let (game, _) = review.metrics();
    // A figure that is not known must not read as 0.
    let unknown = if review.is_studying() { "…" } else { "?" };
    let [mistakes, forced] = match review.move_counts() {
        Some(counts) => [counts.mistakes, counts.forced_guesses].map(|count| count.to_string()),
        None => [unknown, unknown].map(str::to_owned),
    };
    let figures = [
        ("history-time", seconds(text, game.time)),
        ("figure-speed", ratio(text, game.bbbv_per_second())),
        ("figure-efficiency", percentage(game.ioe())),
        ("figure-mistakes", mistakes),
        ("figure-forced", forced),
    ];
    let palette = Palette::of(ui);
    let figures = figures.map(|(name, value)| {
        let name = tr!(text, name);
        let spoken = tr!(text, "named-value", name = &name, value = &value);
        let name = ui.painter().layout_no_wrap(name, FontId::proportional(11.0), palette.faint);
        let value = ui.painter().layout_no_wrap(value, style::bold(15.0), palette.heading);
        (name.size().x.max(value.size().x), name, value, spoken)
    });
    let spare = width - figures.iter().map(|figure| figure.0).sum::<f32>();
    let gap = (spare / figures.len() as f32).clamp(0.0, 30.0).floor();
    ui.spacing_mut().item_spacing.x = 0.0;
    for (own_width, name, value, spoken) in figures {
        let (rect, response) =
            ui.allocate_exact_size(vec2(own_width + gap, HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        ui.painter().galley(rect.min, name, palette.faint);
        ui.painter().galley(rect.min + vec2(0.0, 13.0), value, palette.heading);
    }
}

/// `game` is the game so far. Each figure's tooltip says what it means.
pub(super) fn table(ui: &mut Ui, text: &Text, review: &ReviewedGame, game: &GameMetrics) {
    let (figures, width) = (more(text, review, game), ui.available_width());
    let columns = ((width / TABLE_COLUMN) as usize).clamp(2, 5);
    let rows = figures.len().div_ceil(columns);
    let (_, table) = ui.allocate_space(vec2(width, rows as f32 * TABLE_ROW + 4.0));
    let size = vec2(width / columns as f32, TABLE_ROW);
    for (index, (name, meaning, value)) in figures.into_iter().enumerate() {
        let place = vec2((index / rows) as f32, (index % rows) as f32);
        let rect = Rect::from_min_size(table.min + place * size, size - vec2(6.0, 0.0));
        let line = tr!(text, "named-value", name = tr!(text, name), value = value);
        cell_text(ui.painter(), rect, Align::Min, &line);
        let response = ui.interact(rect, ui.unique_id().with(name), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &line));
        widgets::describe(&response, &tr!(text, meaning));
        tooltip(response, &tr!(text, meaning));
    }
}

/// The message ids of a name and its meaning, and the value.
type Figure = (&'static str, &'static str, String);

fn more(text: &Text, review: &ReviewedGame, game: &GameMetrics) -> [Figure; 10] {
    let (board, clicks, unknown) = (review.metrics().1, game.clicks, || "–".to_owned());
    let solved = tr!(text, "part-of", part = game.solved_bbbv, whole = game.bbbv);
    let by_kind = format!("{} + {} + {}", clicks.left, clicks.right, clicks.double);
    let useful = format!("{} ({})", game.effective_clicks, percentage(game.correctness()));
    let estimate = game.estimated_time().map_or_else(unknown, |time| seconds(text, time));
    let zini = review.study().map_or_else(unknown, |study| study.zini.to_string());
    [
        ("figure-bbbv-so-far", "figure-bbbv-note", solved),
        ("figure-speed", "figure-speed-note", ratio(text, game.bbbv_per_second())),
        ("figure-estimate", "figure-estimate-note", estimate),
        ("figure-clicks", "figure-clicks-note", by_kind),
        ("figure-efficiency", "figure-efficiency-note", percentage(game.ioe())),
        ("figure-useful", "figure-useful-note", useful),
        ("figure-throughput", "figure-throughput-note", ratio(text, game.throughput())),
        ("figure-zini", "figure-zini-note", zini),
        ("figure-openings", "figure-openings-note", board.openings.to_string()),
        ("figure-islands", "figure-islands-note", board.islands.to_string()),
    ]
}
