//! A list box with one chosen row. Only the rows in view are built, so it may be very long.

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, EventFilter, FocusDirection, Frame, Id, Key, Modifiers, Painter, Rect, Response,
    ScrollArea, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::palette::Palette;
use super::{paint, style, widgets};

pub const ROW_HEIGHT: f32 = 22.0;

pub struct List<'a> {
    pub id: Id,
    pub name: &'a str,
    pub rows: usize,
    pub rows_in_view: usize,
    pub selected: &'a mut usize,
}

impl List<'_> {
    /// `draw` paints a row and returns its accessible name. Returns the chosen row's response.
    pub fn show(
        self,
        ui: &mut Ui,
        mut draw: impl FnMut(&Painter, usize, Rect) -> String,
    ) -> Option<Response> {
        let height = self.rows_in_view as f32 * ROW_HEIGHT;
        let before = *self.selected;
        *self.selected = self.chosen_by_keys(ui).min(self.rows.saturating_sub(1));
        let mut area = ScrollArea::vertical()
            .id_salt(self.id)
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        if *self.selected != before {
            let top = *self.selected as f32 * ROW_HEIGHT;
            let offset: f32 = ui.data(|data| data.get_temp(self.id)).unwrap_or_default();
            area = area.vertical_scroll_offset(offset.clamp(top + ROW_HEIGHT - height, top));
            ui.memory_mut(|memory| memory.request_focus(self.id.with(*self.selected)));
        }

        let builder =
            UiBuilder::new().accessibility_role(Role::ListBox).accessibility_label(self.name);
        let frame = Frame::NONE.stroke(Stroke::new(1.0, Palette::of(ui).edge)).inner_margin(1);
        let (id, selected, mut chosen) = (self.id, self.selected, None);
        ui.scope_builder(builder, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let scrolled = frame.show(ui, |ui| {
                area.show_rows(ui, ROW_HEIGHT, self.rows, |ui, rows| {
                    for index in rows {
                        let response = row(ui, id.with(index), index == *selected);
                        let name = draw(ui.painter(), index, response.rect.shrink2(vec2(6.0, 0.0)));
                        response
                            .widget_info(|| WidgetInfo::labeled(Role::ListBoxOption, true, &name));
                        ui.ctx().accesskit_node_builder(response.id, |it| {
                            it.set_selected(index == *selected)
                        });
                        if response.clicked() {
                            *selected = index;
                            response.request_focus();
                        }
                        chosen = (index == *selected).then_some(response).or(chosen.take());
                    }
                })
            });
            ui.data_mut(|data| data.insert_temp(id, scrolled.inner.state.clamped_offset().y));
        });
        chosen
    }

    fn chosen_by_keys(&self, ui: &Ui) -> usize {
        let (selected, row) = (*self.selected, self.id.with(*self.selected));
        if !ui.memory(|memory| memory.has_focus(row)) {
            return selected;
        }
        let arrows = EventFilter { vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(row, arrows));
        let page = self.rows_in_view as isize;
        let steps = [
            (Key::ArrowUp, -1),
            (Key::ArrowDown, 1),
            (Key::PageUp, -page),
            (Key::PageDown, page),
            (Key::Home, isize::MIN),
            (Key::End, isize::MAX),
        ];
        let pressed = |&(key, _): &(Key, isize)| {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
        };
        let Some((_, step)) = steps.into_iter().find(pressed) else { return selected };
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        selected.saturating_add_signed(step)
    }
}

/// Tab stops only at the chosen row.
fn row(ui: &mut Ui, id: Id, is_chosen: bool) -> Response {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, id, if is_chosen { Sense::click() } else { Sense::CLICK });
    if is_chosen {
        paint::highlight(ui.painter(), rect);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 3, Palette::of(ui).hover);
    }
    widgets::show_focus(ui, &response, rect.shrink(1.0));
    response
}

/// One line of a table, in smaller type if it would not fit. Returns where it is.
pub fn cell_text(painter: &Painter, rect: Rect, align: Align, text: &str) -> Rect {
    let ink = Palette::of(painter.ctx()).text;
    let mut job = LayoutJob::simple_singleline(text.to_owned(), style::body(), ink);
    let natural = painter.layout_job(job.clone()).size().x;
    let font = &mut job.sections[0].format.font_id;
    font.size = (font.size * (rect.width() / natural).min(1.0)).floor().max(10.0);
    job.wrap = TextWrapping::truncate_at_width(rect.width() + 2.0);
    let galley = painter.layout_job(job);
    let aligned = Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
    painter.galley(aligned.min, galley, ink);
    aligned
}
