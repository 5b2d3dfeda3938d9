//! A speech bubble at the board's edge, for tips and warnings. Clicks pass through it.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Rect, Shadow, Shape, StrokeKind, Ui, Vec2, pos2, vec2};

use super::geometry::Geometry;
use crate::toolkit::menu::BAR_HEIGHT;
use crate::toolkit::palette::Palette;
use crate::toolkit::window_size::WindowSize;
use crate::toolkit::{paint, style};

const PADDING: Vec2 = vec2(9.0, 2.0);
const TAIL: f32 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counters {
    MayHide,
    Spare,
}

/// Draws `words` where they hide least, never over the board, and returns the bubble's place.
///
/// That is above the board if one line will do, else between the counters, else over them.
/// Only what is too long even for that, or must spare the counters, makes the window grow.
pub fn show(
    ui: &Ui,
    window_size: &mut WindowSize,
    geometry: &Geometry,
    between_counters: Rect,
    counters: Counters,
    words: &str,
) -> Rect {
    let (painter, board, window) = (ui.painter(), geometry.board.view, window_size.base());
    let palette = Palette::of(ui);
    let layout = |width: f32| {
        painter.layout(words.to_owned(), style::body(), palette.text, width - 2.0 * PADDING.x)
    };
    let height = |width: f32| layout(width).size().y + 2.0 * PADDING.y;
    let (full, gap) = ((window.x - 12.0).min(900.0), between_counters.width() - 16.0);
    let under_board = board.bottom() + TAIL + 2.0;
    let above_board = board.top() - TAIL - 2.0 - height(full);

    let (width, top) = if above_board >= BAR_HEIGHT {
        (full, above_board)
    } else if gap > 200.0 && under_board + height(gap) < window.y {
        (gap, under_board)
    } else if counters == Counters::MayHide && under_board + height(full) + 4.0 < window.y {
        (full, under_board + (window.y - under_board - height(full)).min(8.0) / 2.0)
    } else {
        let top = geometry.counters.bottom() + TAIL + 2.0;
        window_size.need(vec2(0.0, top + height(full) + 6.0));
        // Where the window cannot grow, the bubble moves up over the counters.
        (full, top.min(window_size.limit().y - height(full) - 4.0))
    };
    let text = layout(width);
    let size = text.size() + 2.0 * PADDING;
    let rect = Rect::from_min_size(pos2(board.center().x - size.x / 2.0, top), size)
        .round_to_pixels(ui.pixels_per_point());

    let (fill, edge) = (palette.bubble, paint::hairline(painter, palette.edge));
    let shadow =
        Shadow { offset: [1, 2], blur: 4, spread: 0, color: Color32::from_black_alpha(60) };
    painter.add(shadow.as_shape(rect, 5));
    painter.rect(rect, 5, fill, edge, StrokeKind::Inside);
    let (base, toward) =
        if top < board.top() { (rect.center_bottom(), 1.0) } else { (rect.center_top(), -1.0) };
    let tail = [vec2(-TAIL - 1.0, -1.0), vec2(0.0, TAIL), vec2(TAIL + 1.0, -1.0)];
    let tail = tail.map(|point| base + point * vec2(1.0, toward)).to_vec();
    painter.add(Shape::convex_polygon(tail.clone(), fill, (0.0, fill)));
    painter.line(tail, edge);
    painter.galley(rect.min + PADDING, text, palette.text);
    rect
}
