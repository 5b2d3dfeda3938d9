//! The board and its result for a screen reader. It tells only what the screen shows.

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{Id, Sense, Ui, Vec2, WidgetInfo};

use super::controller::{Controller, InputOwner};
use super::input::{InputRouter, Target};
use super::view::geometry::Geometry;
use super::view::marks::percent;
use super::wording;
use crate::board::Cell;
use crate::session::Ended;
use crate::toolkit::grid::Grid;
use crate::toolkit::menu::hold_focus;
use crate::toolkit::text::tr;
use crate::toolkit::{speech, widgets};

/// Builds nothing unless a screen reader is listening.
pub fn describe(
    ui: &mut Ui,
    controller: &Controller,
    input: &mut InputRouter,
    geometry: &Geometry,
) {
    input.targets.clear();
    if !speech::screen_reader_is_on(ui.ctx()) {
        return;
    }
    let Controller { session, text, .. } = controller;
    let owner = controller.input_owner();
    if session.view().pause.is_none() {
        cells(ui, controller, input, geometry);
    } else if owner != InputOwner::Dialog {
        let notice = ui.interact(geometry.board.view, Id::unique("paused"), Sense::FOCUSABLE);
        notice.widget_info(|| WidgetInfo::labeled(Role::Label, true, tr!(text, "paused")));
        if owner == InputOwner::Board {
            hold_focus(&notice);
        }
    }
    if let Some(ended) = session.view().ended {
        result(ui, controller, ended, input, geometry);
    }
    if session.view().review().is_none() {
        flag_controls(ui, controller, input, geometry);
    }
}

fn result(
    ui: &mut Ui,
    controller: &Controller,
    ended: &Ended,
    input: &mut InputRouter,
    geometry: &Geometry,
) {
    let Controller { session, text, .. } = controller;
    let (game, owner) = (session.current().game(), controller.input_owner());
    if let Some(result) = wording::result(text, game.board().status(), session.view().time()) {
        speech::live_label(ui, Id::unique(("result", game.id())), geometry.message_line, &result);
    }
    if controller.shows_result_line() && owner != InputOwner::Menu {
        let button = ui.interact(geometry.message_line, Id::unique("new game"), Sense::hover());
        button.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(text, "new-game")));
        ui.ctx().accesskit_node_builder(button.id, |node| node.add_action(Action::Click));
        input.targets.insert(button.id.accesskit_id(), Target::NewGame);
    }
    let is_untold = owner != InputOwner::Dialog && !controller.result_is_due();
    if let Some(verdict) = ended.verdict()
        && is_untold
        && session.view().panel.is_none()
    {
        let words = wording::verdict(text, verdict);
        speech::live_label(ui, Id::unique("verdict"), geometry.message_line, &words);
    }
}

fn flag_controls(
    ui: &mut Ui,
    controller: &Controller,
    input: &mut InputRouter,
    geometry: &Geometry,
) {
    let (Controller { session, text, .. }, owner) = (controller, controller.input_owner());
    // No system's adapter offers a second action on a cell, and its first is to reveal it.
    let switch = geometry.switch();
    let beside = switch.translate(Vec2::LEFT * switch.width() * 1.5);
    let mark = ui.interact(beside, Id::unique("mark"), Sense::hover());
    let is_enabled = session.view().is_playable() && owner != InputOwner::Dialog;
    mark.widget_info(|| {
        WidgetInfo::labeled(Role::Button, is_enabled, tr!(text, "mark-focused-cell"))
    });
    let switch = ui.interact(switch, Id::unique("switch"), Sense::hover());
    switch.widget_info(|| {
        WidgetInfo::selected(
            Role::CheckBox,
            is_enabled,
            session.view().is_flagging(),
            tr!(text, "flag-switch"),
        )
    });
    for (id, target) in [(mark.id, Target::MarkAtCursor), (switch.id, Target::Switch)] {
        ui.ctx().accesskit_node_builder(id, |node| node.add_action(Action::Click));
        input.targets.insert(id.accesskit_id(), target);
    }
}

fn cells(ui: &mut Ui, controller: &Controller, input: &mut InputRouter, geometry: &Geometry) {
    let Controller { session, text, .. } = controller;
    let view = session.view();
    let (board, placement) = (view.board, &geometry.board);
    let cursor = input.cursor.cell(board.size());
    let grid = Grid {
        name: &tr!(text, "minefield"),
        view: placement.view,
        size: [board.size().width(), board.size().height()],
        visible: placement.visible(),
        focus: (controller.input_owner() == InputOwner::Board).then_some([cursor.x(), cursor.y()]),
    };
    let describe = |[x, y]: [u8; 2]| {
        (placement.rect(Cell::new(x, y)), wording::cell(text, board, Cell::new(x, y)))
    };
    grid.show(ui, describe, |[x, y], response| {
        let cell = Cell::new(x, y);
        input.targets.insert(response.id.accesskit_id(), Target::Cell(cell));
        let probability =
            view.probabilities.analysis().and_then(|analysis| analysis.probability(cell));
        let probability =
            probability.map(|probability| tr!(text, "chance-of-mine", risk = percent(probability)));
        let start = (view.start == Some(cell)).then(|| tr!(text, "say-start"));
        if let Some(description) = probability.or(start) {
            widgets::describe(response, &description);
        }
    });
}
