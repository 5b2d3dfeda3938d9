//! The board and its result for a screen reader. It tells only what the screen shows.

use eframe::egui::accesskit::{Action, CustomAction, Role};
use eframe::egui::{Id, Rect, Sense, Ui, WidgetInfo};

use super::input::{Hands, Target};
use super::kit::grid::Grid;
use super::kit::menu::hold_focus;
use super::kit::speech;
use super::kit::text::tr;
use super::session::Session;
use super::view::geometry::Geometry;
use super::view::marks::percent;
use super::wording;
use crate::board::Cell;

/// Builds nothing unless a reader is listening.
pub fn describe(
    ui: &mut Ui,
    session: &Session,
    hands: &mut Hands,
    geometry: &Geometry,
    mine_badge: Rect,
) {
    hands.targets.clear();
    if !speech::reader_is_on(ui.ctx()) {
        return;
    }
    let (text, game) = (session.text(), session.game());
    if session.pause().is_none() {
        cells(ui, session, hands, geometry);
    } else if session.dialog.is_none() {
        let notice = ui.interact(geometry.board.view, Id::unique("paused"), Sense::FOCUSABLE);
        notice.widget_info(|| WidgetInfo::labeled(Role::Label, true, tr!(text, "paused")));
        if !hands.menu.is_open() {
            hold_focus(&notice);
        }
    }
    if session.review().is_some() {
        return;
    }
    if let Some(result) = wording::result(text, game.board().status(), session.time()) {
        speech::live_label(ui, Id::unique(("result", game.id())), geometry.message_line, &result);
    }
    // AT-SPI offers one action on a node, and a cell's is to reveal it.
    let mark = ui.interact(mine_badge, Id::unique("mark"), Sense::hover());
    mark.widget_info(|| {
        WidgetInfo::labeled(Role::Button, session.is_playable(), tr!(text, "mark-focused-cell"))
    });
    ui.ctx().accesskit_node_builder(mark.id, |node| node.add_action(Action::Click));
    hands.targets.insert(mark.id.accesskit_id(), Target::MarkAtCursor);
}

fn cells(ui: &mut Ui, session: &Session, hands: &mut Hands, geometry: &Geometry) {
    let (text, board, placement) = (session.text(), session.board(), &geometry.board);
    let is_in_front =
        session.dialog.is_none() && session.review().is_none() && !hands.menu.is_open();
    let cursor = hands.cursor(session);
    let grid = Grid {
        name: &tr!(text, "minefield"),
        view: placement.view,
        size: [board.size().width(), board.size().height()],
        visible: placement.visible(),
        focus: is_in_front.then_some([cursor.x(), cursor.y()]),
    };
    let mark = tr!(text, "key-mark");
    let describe = |[x, y]: [u8; 2]| {
        (placement.rect(Cell::new(x, y)), wording::cell(text, board, Cell::new(x, y)))
    };
    grid.show(ui, describe, |[x, y], response| {
        let cell = Cell::new(x, y);
        hands.targets.insert(response.id.accesskit_id(), Target::Cell(cell));
        let chance = session.chances().and_then(|analysis| analysis.probability(cell));
        let chance = chance.map(|chance| tr!(text, "chance-of-mine", risk = percent(chance)));
        response.ctx.accesskit_node_builder(response.id, |node| {
            node.add_action(Action::ShowContextMenu);
            node.add_action(Action::CustomAction);
            node.set_custom_actions([CustomAction { id: 0, description: mark.as_str().into() }]);
            chance.inspect(|chance| node.set_description(chance.as_str()));
        });
    });
}
