//! What is drawn on the board for the player's guidance: the cursor, probabilities and paths.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::geometry::Placement;
use crate::board::{Board, Cell, Tile};
use crate::solver::Analysis;
use crate::toolkit::paint::{self, blend};
use crate::toolkit::style::{self, rgb};

pub(super) const OUTLINE: Color32 = rgb(0x0A_0C_14);
pub(super) const SAFE: Color32 = rgb(0x0E_8A_3C);
pub(super) const DANGER: Color32 = rgb(0xC8_1A_12);

pub fn cursor(painter: &Painter, placement: &Placement, cell: Cell, colour: Color32) {
    paint::cursor(
        &painter.with_clip_rect(placement.view.expand(4.0)),
        placement.rect(cell),
        colour,
    );
}

/// A probability in whole percent, where 0 and 100 are kept for certainty.
pub fn percent(probability: f64) -> String {
    match (probability * 100.0).round() {
        0.0 if probability > 0.0 => "<1".to_owned(),
        100.0 if probability < 1.0 => ">99".to_owned(),
        rounded => format!("{rounded:.0}"),
    }
}

/// Writes its chance of a mine on each covered cell beside a number. The others all share one.
pub fn probabilities(
    painter: &Painter,
    placement: &Placement,
    board: &Board,
    analysis: &Analysis,
    is_taken: impl Fn(Cell) -> bool,
) {
    let painter = painter.with_clip_rect(placement.view);
    let (mut plates, mut figures) = (Vec::new(), Vec::new());
    for cell in placement.visible_cells() {
        let Some(chance) = analysis.probability(cell) else { continue };
        let tile = board.tile(cell);
        // A flag that is certainly right says it all.
        let is_told = is_taken(cell) || (tile == Tile::Flag && chance == 1.0);
        if board.position().is_edge(cell) && !is_told {
            let face = placement.rect(cell).translate(vec2(-0.5, -0.5));
            let [plate, figure] = odds(&painter, face, tile == Tile::Flag, chance);
            plates.push(plate);
            figures.push(figure);
        }
    }
    painter.extend(plates);
    painter.extend(figures);
}

/// A plate, and a cell's chance of a mine to go on it.
pub(super) fn odds(painter: &Painter, face: Rect, is_low: bool, chance: f64) -> [Shape; 2] {
    const RISKS: [Color32; 4] =
        [rgb(0xF4_FB_EE), rgb(0xFF_E9_9A), rgb(0xFF_B4_78), rgb(0xFF_8F_80)];
    let centre = if is_low { face.lerp_inside([0.5, 0.74]) } else { face.center() };
    let (fill, ink) = match chance {
        0.0 => (SAFE, Color32::WHITE),
        1.0 => (rgb(0x5A_08_08), Color32::WHITE),
        _ => (blend(&RISKS, chance as f32), OUTLINE),
    };
    let plate = Rect::from_center_size(centre, face.size() * vec2(0.82, 0.5));
    let font = style::bold((face.width() * 0.4).round().max(8.0));
    let figure = painter.layout_no_wrap(percent(chance), font, ink);
    [
        Shape::rect_filled(plate, 2, fill.gamma_multiply(0.92)),
        Shape::galley(centre - figure.size() / 2.0, figure, ink),
    ]
}

/// A replayed pointer with the path that led to it, oldest place first.
pub fn pointer(painter: &Painter, placement: &Placement, path: &[Pos2]) {
    let painter = painter.with_clip_rect(placement.view.expand(12.0));
    for (index, step) in path.windows(2).enumerate() {
        let freshness = (index + 1) as f32 / path.len() as f32;
        painter.line_segment(
            [step[0], step[1]],
            Stroke::new(2.2, rgb(0xE0_1E_8C).gamma_multiply(freshness)),
        );
    }
    let Some(&tip) = path.last() else { return };
    let arrow = [vec2(0.0, 0.0), vec2(11.0, 11.0), vec2(4.6, 11.6), vec2(0.0, 16.0)];
    painter.add(Shape::convex_polygon(
        arrow.map(|it| tip + it).to_vec(),
        Color32::WHITE,
        (1.2, OUTLINE),
    ));
}
