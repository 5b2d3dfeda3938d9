//! More figures: every measure of the game in review, each with what it means.

use eframe::egui::{RichText, Ui};

use super::reply::Reply;
use crate::session::{ReviewedGame, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame, WIDE};
use crate::toolkit::palette::Palette;
use crate::toolkit::style;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::note;
use crate::ui::wording::{percentage, ratio, seconds};

pub fn show(context: &mut DialogContext<'_>, session: &Session) -> Option<Reply> {
    let Some(review) = session.view().review() else { return Some(Reply::Close) };
    let text = context.text;
    let frame = DialogFrame::stretching(text, "more-figures", 560.0, Reply::Close);
    frame.default_button(tr!(text, "close"), Reply::Close).show(context, |ui| {
        ui.spacing_mut().item_spacing = eframe::egui::vec2(20.0, 1.0);
        let across = if ui.available_width() < WIDE { 1 } else { 2 };
        for row in figures(text, review).chunks(across) {
            ui.columns(across, |columns| {
                columns.iter_mut().zip(row).for_each(|(ui, figure)| explain(ui, text, figure));
            });
            ui.add_space(7.0);
        }
        None
    })
}

/// The message ids of a name and its meaning, and the value.
type Figure = (&'static str, &'static str, String);

fn figures(text: &Text, review: &ReviewedGame) -> [Figure; 10] {
    let (game, board) = review.metrics();
    let (clicks, unknown) = (game.clicks, || "–".to_owned());
    let solved = tr!(text, "part-of", part = game.solved_bbbv, whole = game.bbbv);
    let by_kind = format!("{} + {} + {}", clicks.left, clicks.right, clicks.double);
    let estimate = game.estimated_time().map_or_else(unknown, |time| seconds(text, time));
    [
        ("figure-bbbv", "figure-bbbv-note", solved),
        ("figure-speed", "figure-speed-note", ratio(text, game.bbbv_per_second())),
        ("figure-clicks", "figure-clicks-note", by_kind),
        ("figure-efficiency", "figure-efficiency-note", percentage(game.ioe())),
        (
            "figure-useful",
            "figure-useful-note",
            format!("{} ({})", game.effective_clicks, percentage(game.correctness())),
        ),
        ("figure-throughput", "figure-throughput-note", ratio(text, game.throughput())),
        (
            "figure-zini",
            "figure-zini-note",
            review.zini().map_or_else(unknown, |it| it.to_string()),
        ),
        ("figure-estimate", "figure-estimate-note", estimate),
        ("figure-openings", "figure-openings-note", board.openings.to_string()),
        ("figure-islands", "figure-islands-note", board.islands.to_string()),
    ]
}

fn explain(ui: &mut Ui, text: &Text, &(name, meaning, ref value): &Figure) {
    let line = tr!(text, "named-value", name = tr!(text, name), value = value);
    ui.vertical(|ui| {
        ui.label(RichText::new(line).font(style::bold(13.0)).color(Palette::of(ui).text));
        note(ui, &tr!(text, meaning));
    });
}
