//! A painted board as a screen reader meets it: a grid of rows of named cells.

use std::ops::Range;

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{Id, Rect, Response, Sense, Ui, UiBuilder, WidgetInfo};

use super::menu::hold_focus;

pub struct Grid<'a> {
    pub name: &'a str,
    pub view: Rect,
    /// Columns and rows.
    pub size: [u8; 2],
    /// The columns and rows that are in view.
    pub visible: [Range<u8>; 2],
    /// The cell that has the keyboard's focus.
    pub focus: Option<[u8; 2]>,
}

impl Grid<'_> {
    /// `describe` gives a cell's place and name, and `added` is told of its node.
    pub fn show(
        self,
        ui: &mut Ui,
        describe: impl Fn([u8; 2]) -> (Rect, String),
        mut added: impl FnMut([u8; 2], &Response),
    ) {
        let id = Id::unique("grid");
        let builder =
            UiBuilder::new().scope_id(id).max_rect(self.view).accessibility_role(Role::Grid);
        let mut grid = ui.new_child(builder.accessibility_label(self.name));
        grid.set_min_size(self.view.size());
        ui.ctx().accesskit_node_builder(grid.unique_id(), |node| {
            node.set_column_count(self.size[0].into());
            node.set_row_count(self.size[1].into());
        });
        let [columns, rows] = self.visible;
        for y in rows {
            let row_rect = Rect::from_x_y_ranges(
                self.view.x_range(),
                describe([columns.start, y]).0.y_range(),
            );
            let builder = UiBuilder::new()
                .scope_id(id.with(y))
                .max_rect(row_rect)
                .accessibility_role(Role::Row);
            let mut row = grid.new_child(builder);
            row.set_min_size(row_rect.size());
            for x in columns.clone() {
                let (rect, name) = describe([x, y]);
                let has_focus = self.focus == Some([x, y]);
                // Only the focused cell is a stop for Tab.
                let sense = if has_focus { Sense::FOCUSABLE } else { Sense::hover() };
                let response = row.interact(rect, id.with((x, y)), sense);
                response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, &name));
                ui.ctx().accesskit_node_builder(response.id, |node| {
                    node.set_column_index(x.into());
                    node.set_row_index(y.into());
                    node.add_action(Action::Click);
                    node.add_action(Action::Focus);
                });
                if has_focus {
                    hold_focus(&response);
                }
                added([x, y], &response);
            }
        }
    }
}
