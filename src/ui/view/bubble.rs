//! A speech bubble at the board's edge, for tips and warnings. Clicks pass through it.

use eframe::egui::emath::GuiRounding;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, Rect, Shadow, Shape, StrokeKind, Ui, Vec2, pos2, vec2};

use super::geometry::Geometry;
use crate::toolkit::menu::BAR_HEIGHT;
use crate::toolkit::palette::Palette;
use crate::toolkit::{paint, style};

const PADDING: Vec2 = vec2(9.0, 3.0);
const TAIL: f32 = 5.0;
const LINE_HEIGHT: f32 = 15.0;

/// Draws `words` where they hide least, and returns the bubble's place.
///
/// That is above the board if they fit there, else between the counters, else over them. Only what
/// is too long even for that reaches up over the board.
pub fn show(ui: &Ui, geometry: &Geometry, between_counters: Rect, words: &str) -> Rect {
    let (painter, board, window) = (ui.painter(), geometry.board.view, geometry.game);
    let palette = Palette::of(ui);
    let layout = |width: f32| {
        let mut job = LayoutJob::simple(words.to_owned(), style::body(), palette.text, width);
        job.wrap.max_width -= 2.0 * PADDING.x;
        job.sections[0].format.line_height = Some(LINE_HEIGHT);
        painter.layout_job(job)
    };
    let height = |width: f32| layout(width).size().y + 2.0 * PADDING.y;
    let (full, gap) = ((window.x - 12.0).min(900.0), between_counters.width() - 16.0);
    let under_board = board.bottom() + TAIL + 2.0;
    let above_board = board.top() - TAIL - height(full);

    let (width, top) = if above_board >= BAR_HEIGHT - 2.0 {
        (full, above_board.max(BAR_HEIGHT + 1.0))
    } else if gap > 200.0 && under_board + height(gap) < window.y {
        (gap, under_board)
    } else {
        (full, under_board.min(window.y - height(full) - 3.0))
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
    // Close lines leave the letters low in their rows.
    painter.galley(rect.min + PADDING - vec2(0.0, 1.5), text, palette.text);
    rect
}
