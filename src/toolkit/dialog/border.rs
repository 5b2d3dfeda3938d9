//! What is drawn around and behind a dialog's contents.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Id, Painter, Rect, Response, Sense, Shadow, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::toolkit::palette::{Face, Palette};
use crate::toolkit::{paint, style};

/// Of a floating dialog's border.
pub const WIDTH: f32 = 6.0;
pub const TITLE_HEIGHT: f32 = 28.0;
const CLOSE: Face = Face::new([0xE9_B0_A6, 0xD9_82_73, 0xBE_42_2D, 0xCF_6F_55], 0x5B_1F_20);
const HOVERED_CLOSE: Face = Face::new([0xF7_B5_A8, 0xF0_84_70, 0xD6_2E_12, 0xF0_74_3C], 0x5B_1F_20);

/// Returns what is inside the border and under the title.
pub fn floating(painter: &Painter, rect: Rect, title: &str) -> Rect {
    let inside = rect.shrink(WIDTH).with_min_y(rect.top() + TITLE_HEIGHT);
    let palette = Palette::of(painter.ctx());
    let shadow =
        Shadow { offset: [0, 3], blur: 14, spread: 1, color: Color32::from_black_alpha(95) };
    painter.add(shadow.as_shape(rect, 6));
    painter.rect_filled(rect, 6, palette.title_bar.fill[3]);
    let title_bar = rect.shrink(2.0).with_max_y(inside.top());
    paint::gradient(painter, title_bar, &paint::stops(palette.title_bar));
    let edge = paint::hairline(painter, palette.title_bar.edge);
    let shine = paint::hairline(painter, palette.shine);
    painter.rect_stroke(rect.shrink(edge.width), 5, shine, StrokeKind::Inside);
    painter.rect_stroke(rect, 6, edge, StrokeKind::Inside);
    let inner_edge = paint::hairline(painter, palette.edge);
    painter.rect(inside, 0, palette.surface, inner_edge, StrokeKind::Outside);
    let start = pos2(inside.left() + 4.0, title_bar.center().y - 1.0);
    painter.text(start, Align2::LEFT_CENTER, title, style::body(), palette.text);
    inside
}

/// The ground of a page or a panel, which is returned. It reaches to the window's edges, whatever
/// size that has come to.
pub fn sheet(painter: &Painter, rect: Rect) -> Rect {
    let (palette, window) = (Palette::of(painter.ctx()), painter.ctx().content_rect());
    let ground = Rect::from_min_max(rect.min, rect.max.max(window.max));
    let edge = paint::hairline(painter, palette.menu_bar.edge);
    painter.rect(ground, 0, palette.surface, edge, StrokeKind::Outside);
    rect
}

/// The band behind the buttons.
pub fn footer(painter: &Painter, band: Rect) {
    let palette = Palette::of(painter.ctx());
    painter.rect_filled(band, 0, palette.footer);
    painter.hline(band.x_range(), band.top(), paint::hairline(painter, palette.rule));
}

pub fn close_button(ui: &Ui, dialog: Id, frame: Rect, name: &str) -> Response {
    let rect = Rect::from_min_size(frame.right_top() + vec2(-WIDTH - 44.0, 0.0), vec2(44.0, 19.0));
    // Not a stop for Tab, since Esc does the same.
    let response = ui.interact(rect, dialog.with("close"), Sense::CLICK);
    paint::face(ui.painter(), rect, if response.hovered() { HOVERED_CLOSE } else { CLOSE });
    for stroke in [Stroke::new(4.0, CLOSE.edge), Stroke::new(2.4, Color32::WHITE)] {
        let reach = 2.6 + stroke.width / 3.0;
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            ui.painter().line_segment([rect.center() - arm, rect.center() + arm], stroke);
        }
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
}
