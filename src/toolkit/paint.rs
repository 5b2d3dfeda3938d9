//! Gradients and glossy boxes that land on whole pixels.

use eframe::egui::emath::GuiRounding;
use eframe::egui::epaint::{RectShape, TessellationOptions, Tessellator};
use eframe::egui::{Color32, Mesh, Painter, Rect, Stroke, StrokeKind, lerp, pos2};

use super::palette::{Face, Palette};
use super::style::rgb;

/// The colour at `along`, from 0 to 1, of a gradient through evenly spaced `stops`.
pub fn blend(stops: &[Color32], along: f32) -> Color32 {
    let last = stops.len().saturating_sub(1);
    let offset = along.clamp(0.0, 1.0) * last as f32;
    let stop = |index: usize| stops.get(index.min(last)).copied().unwrap_or_default();
    stop(offset as usize).lerp_to_gamma(stop(offset as usize + 1), offset.fract())
}

/// Fills `rect` from top to bottom through `stops`, each a place from 0 to 1 and a colour.
pub fn gradient(painter: &Painter, rect: Rect, stops: &[(f32, Color32)]) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let mut mesh = Mesh::default();
    for (row, &(offset, colour)) in (0..).zip(stops) {
        let y = lerp(rect.y_range(), offset);
        mesh.colored_vertex(pos2(rect.left(), y), colour);
        mesh.colored_vertex(pos2(rect.right(), y), colour);
        if row > 0 {
            mesh.add_triangle(2 * row - 2, 2 * row - 1, 2 * row);
            mesh.add_triangle(2 * row - 1, 2 * row, 2 * row + 1);
        }
    }
    painter.add(mesh);
}

/// The thinnest line that is still whole pixels wide.
pub fn hairline(painter: &Painter, colour: Color32) -> Stroke {
    let scale = painter.pixels_per_point();
    Stroke::new(scale.floor().max(1.0) / scale, colour)
}

/// A rounded box with a gradient, an edge and a highlight inside the edge.
pub fn glossy_box(painter: &Painter, rect: Rect, stops: &[(f32, Color32)], edge: Color32) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let line = hairline(painter, edge);
    let inside = rect.shrink(line.width);
    gradient(painter, inside, stops);
    let highlight = hairline(painter, Palette::of(painter.ctx()).shine);
    painter.rect_stroke(inside, 2, highlight, StrokeKind::Inside);
    painter.rect_stroke(rect, 3, line, StrokeKind::Inside);
}

/// The stops of a face's gradient.
pub fn stops(face: Face) -> [(f32, Color32); 4] {
    let [top, above_middle, below_middle, bottom] = face.fill;
    [(0.0, top), (0.5, above_middle), (0.5, below_middle), (1.0, bottom)]
}

pub fn face(painter: &Painter, rect: Rect, face: Face) {
    glossy_box(painter, rect, &stops(face), face.edge);
}

/// The box behind a menu entry or list row that is pointed at or chosen.
pub fn highlight(painter: &Painter, rect: Rect) {
    face(painter, rect, Palette::of(painter.ctx()).highlight);
}

/// The dark, rounded plate that a counter or a status is written on in `ink`.
pub fn plate(painter: &Painter, rect: Rect, radius: f32, colours: &[Color32], ink: Color32) {
    let mut mesh = Mesh::default();
    Tessellator::new(
        painter.pixels_per_point(),
        TessellationOptions::default(),
        [1, 1],
        Vec::new(),
    )
    .tessellate_rect(&RectShape::filled(rect, radius, Color32::WHITE), &mut mesh);
    for vertex in &mut mesh.vertices {
        let colour = blend(colours, (vertex.pos.y - rect.top()) / rect.height());
        vertex.color = colour.gamma_multiply_u8(vertex.color.a());
    }
    painter.add(mesh);
    painter.rect_stroke(
        rect,
        radius,
        hairline(painter, ink.gamma_multiply(0.7)),
        StrokeKind::Outside,
    );
    painter.rect_stroke(
        rect,
        radius,
        hairline(painter, Color32::from_black_alpha(60)),
        StrokeKind::Inside,
    );
}

/// The keyboard's cursor: a bright frame between dark ones, which shows on any colour.
pub fn cursor(painter: &Painter, rect: Rect, colour: Color32) {
    let width = (rect.width() / 12.0).round().max(2.0);
    painter.rect_stroke(rect, 2, Stroke::new(width + 2.0, rgb(0x0A_0C_14)), StrokeKind::Middle);
    painter.rect_stroke(rect, 2, Stroke::new(width, colour), StrokeKind::Middle);
}
