//! The four figures at the top of Progress.

use eframe::egui::accesskit::Role;
use eframe::egui::{FontId, Sense, Ui, WidgetInfo, vec2};
use jiff::civil::Date;

use crate::play::Measure;
use crate::play::progress::{self, Progress, Trend, whole_percent};
use crate::play::record::Record;
use crate::play::summary::Summaries;
use crate::toolkit::palette::Palette;
use crate::toolkit::style;
use crate::toolkit::text::{Text, tr};
use crate::ui::wording;

/// A name, a value and a line about it.
pub(super) type Card = [String; 3];

const NO_VALUE: &str = "–";

/// Until there is a win to time, they say how far the games get and what ends them.
pub(super) fn of(
    text: &Text,
    progress: &Progress,
    summaries: &Summaries,
    today: Date,
) -> [Card; 4] {
    if progress.wins.is_empty() {
        before_first_win(text, progress, summaries)
    } else {
        of_wins(text, progress, today)
    }
}

fn before_first_win(text: &Text, progress: &Progress, summaries: &Summaries) -> [Card; 4] {
    let percent = |value: f64| format!("{}%", whole_percent(value / 100.0));
    let cleared = progress.curve(Measure::Cleared, summaries);
    let [furthest, date] = match cleared.iter().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((game, value)) => {
            [tr!(text, "card-cleared", share = percent(*value)), wording::date(text, game.date)]
        }
        None => [NO_VALUE.to_owned(), tr!(text, "card-no-games")],
    };
    let lately = Trend::of(&cleared);
    let mistakes = Trend::of(&progress.curve(Measure::Mistakes, summaries));
    let tenths = |value: f64| text.decimal(format!("{value:.1}"));
    let [luck, rest] = match progress.lost_to_luck(summaries) {
        (_, 0) => [NO_VALUE.to_owned(), String::new()],
        (part, whole) => [
            tr!(text, "card-of-the-last", part = part, whole = whole),
            tr!(text, "card-rest", count = whole - part),
        ],
    };
    [
        [tr!(text, "card-furthest"), furthest, date],
        [
            tr!(text, "card-lately", count = lately.map_or(0, |it| it.games)),
            lately.map_or(NO_VALUE.to_owned(), |it| {
                tr!(text, "card-cleared", share = percent(it.mean))
            }),
            change(text, lately, percent),
        ],
        [
            tr!(text, "card-mistakes"),
            mistakes.map_or(NO_VALUE.to_owned(), |it| tenths(it.mean)),
            change(text, mistakes, tenths),
        ],
        [tr!(text, "card-luck"), luck, rest],
    ]
}

/// "up from 38%"
fn change(text: &Text, trend: Option<Trend>, spell: impl Fn(f64) -> String) -> String {
    let Some(Trend { mean, before: Some(before), .. }) = trend else { return String::new() };
    if spell(mean) == spell(before) {
        return tr!(text, "trend-as-before");
    }
    tr!(text, if mean > before { "trend-up" } else { "trend-down" }, before = spell(before))
}

fn of_wins(text: &Text, progress: &Progress, today: Date) -> [Card; 4] {
    let of_best = |best: Option<&Record>, value: &dyn Fn(&Record) -> String| match best {
        Some(best) => [value(best), wording::date(text, best.date)],
        None => [NO_VALUE.to_owned(), tr!(text, "no-best-times")],
    };
    let speed = |win: &Record| wording::ratio(text, win.speed());
    let trend = |change: f64| {
        let id = match change {
            ..-0.005 => "trend-faster",
            0.005.. => "trend-slower",
            _ => "trend-level",
        };
        tr!(text, id, change = wording::percentage(Some(change.abs())))
    };
    let ((won, played), today) = (progress.recent_score(), progress.score_on(today));
    let rate = wording::percentage((100 * won).checked_div(played).map(|it| it as f64 / 100.0));
    [
        (
            tr!(text, "card-best"),
            of_best(progress.best_time(), &|it| wording::seconds(text, it.time)),
        ),
        (
            tr!(text, "card-average", count = progress.wins.len().min(progress::WINS)),
            [
                progress.average().map_or(NO_VALUE.to_owned(), |time| wording::seconds(text, time)),
                progress.trend().map_or_else(|| tr!(text, "trend-none"), trend),
            ],
        ),
        (tr!(text, "card-speed"), of_best(progress.best_speed(), &speed)),
        (
            tr!(text, "card-rate", count = played),
            [rate, tr!(text, "card-today", part = today.0, whole = today.1)],
        ),
    ]
    .map(|(name, [value, line])| [name, value, line])
}

pub(super) fn show(ui: &mut Ui, lines @ [name, value, line]: &Card) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 60.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, lines.join(", ").trim_end_matches(", "))
    });
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    painter.rect_filled(rect, 4, palette.hover);
    let small = FontId::proportional(11.0);
    for (words, top, font, ink) in [
        (name, 4.0, small.clone(), palette.faint),
        (value, 18.0, style::bold(17.0), palette.heading),
        (line, 41.0, small, palette.faint),
    ] {
        painter.galley(
            rect.min + vec2(9.0, top),
            painter.layout_no_wrap(words.clone(), font, ink),
            ink,
        );
    }
}
