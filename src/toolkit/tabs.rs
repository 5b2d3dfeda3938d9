//! A row of tabs, one of which is chosen.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, EventFilter, FocusDirection, Id, Key, Modifiers, Rect, Sense, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::palette::Palette;
use super::{paint, style, widgets};

const HEIGHT: f32 = 26.0;
const PADDING: f32 = 10.0;

/// The Tab key stops only at the chosen one, where the arrows choose another. Ctrl+Tab works anywhere.
pub fn tabs(ui: &mut Ui, labels: &[String], chosen: &mut usize) {
    let id = |index: usize| Id::unique(("tab", index));
    if let Some(step) = step_by_keys(ui, id(*chosen)) {
        *chosen = (*chosen as isize + step).rem_euclid(labels.len() as isize) as usize;
        ui.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.request_focus(id(*chosen));
        });
    }
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let ui = ui.new_child(UiBuilder::new().max_rect(row).accessibility_role(Role::TabList));
    let (painter, palette) = (ui.painter(), Palette::of(&ui));
    painter.hline(row.x_range(), row.bottom(), paint::hairline(painter, palette.rule));
    let words: f32 = labels.iter().map(|label| widgets::text_width(ui.ctx(), label)).sum();
    let padding = ((row.width() - words) / labels.len() as f32).min(2.0 * PADDING);
    let (mut left, shown) = (row.left(), *chosen);
    for (index, label) in labels.iter().enumerate() {
        let width = (widgets::text_width(ui.ctx(), label) + padding).floor();
        let rect = Rect::from_x_y_ranges(left..=left + width, row.y_range());
        let is_chosen = index == shown;
        let sense = if is_chosen { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, id(index), sense);
        if is_chosen {
            painter.rect_filled(rect.with_min_y(rect.bottom() - 3.0), 0, palette.accent);
        } else if response.hovered() {
            painter.rect_filled(rect, 0, palette.hover);
        }
        let ink = if is_chosen { palette.heading } else { palette.text };
        painter.text(
            rect.center() - vec2(0.0, 1.0),
            Align2::CENTER_CENTER,
            label,
            style::body(),
            ink,
        );
        widgets::show_focus(
            &ui,
            &response,
            rect.shrink2(vec2(3.0, 4.0)).translate(vec2(0.0, -1.0)),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Tab, ui.is_enabled(), label));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_chosen));
        if response.clicked() {
            *chosen = index;
            response.request_focus();
            ui.ctx().request_repaint();
        }
        left += width;
    }
}

fn step_by_keys(ui: &Ui, chosen: Id) -> Option<isize> {
    if !ui.is_enabled() {
        return None;
    }
    let mut keys = vec![
        (Modifiers::CTRL | Modifiers::SHIFT, Key::Tab, -1),
        (Modifiers::CTRL, Key::Tab, 1),
        (Modifiers::CTRL, Key::PageUp, -1),
        (Modifiers::CTRL, Key::PageDown, 1),
    ];
    if ui.memory(|memory| memory.has_focus(chosen)) {
        let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(chosen, arrows));
        keys.extend([(Modifiers::NONE, Key::ArrowLeft, -1), (Modifiers::NONE, Key::ArrowRight, 1)]);
    }
    let is_pressed =
        |&(modifiers, key, _): &_| ui.input_mut(|input| input.consume_key(modifiers, key));
    keys.into_iter().find(is_pressed).map(|(.., step)| step)
}
