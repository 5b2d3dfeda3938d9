//! The list from which Progress's board is chosen.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Id, Response, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use crate::play::progress::Shelf;
use crate::toolkit::dialog::{DialogContext, DialogFrame, FULL, focus_first};
use crate::toolkit::list::{List, cell_text};
use crate::toolkit::palette::Palette;
use crate::toolkit::style;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{self, BUTTON_HEIGHT, Emphasis};
use crate::ui::wording;

const MOST_ROWS: usize = 10;

fn name(text: &Text, shelf: Shelf) -> String {
    let level = wording::category(text, shelf.board);
    if shelf.is_daily { tr!(text, "boards-daily", level = level) } else { level }
}

/// Names the board that shows, and opens the list.
pub(super) fn button(ui: &mut Ui, text: &Text, shelf: Shelf) -> Response {
    let name = name(text, shelf);
    let width = widgets::button_width(ui.ctx(), &name).max(140.0) + 20.0;
    let (rect, response) = ui.allocate_exact_size(vec2(width, BUTTON_HEIGHT), Sense::click());
    widgets::paint_button(ui, &response, Emphasis::Plain, &name);
    let spoken = tr!(text, "named-value", name = tr!(text, "board"), value = &name);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &spoken));
    let (painter, ink) = (ui.painter(), Palette::of(ui).text);
    painter.text(
        rect.left_center() + vec2(10.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        style::body(),
        ink,
    );
    let tip = rect.right_center() + vec2(-13.0, 2.5);
    let corners = vec![tip, tip + vec2(-4.0, -4.5), tip + vec2(4.0, -4.5)];
    painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
    response
}

/// Returns whether the row at `selected` is wanted, once the player has answered.
pub(super) fn show(
    context: &mut DialogContext<'_>,
    shelves: &[Shelf],
    selected: &mut usize,
) -> Option<bool> {
    let text = context.text;
    DialogFrame::new(text, "board", FULL, false)
        .default_button(tr!(text, "ok"), true)
        .button(tr!(text, "cancel"), false)
        .show(context, |ui| {
            let (before, rows) = (*selected, shelves.len());
            let (id, title) = (Id::unique("boards"), tr!(text, "board"));
            let list = List { id, name: &title, rows, rows_in_view: rows.min(MOST_ROWS), selected };
            let chosen = list.show(ui, |painter, row, rect| {
                let name = name(text, shelves[row]);
                cell_text(painter, rect, Align::Min, &name);
                name
            })?;
            if before == *selected {
                focus_first(&chosen);
            }
            chosen.clicked().then_some(true)
        })
}
