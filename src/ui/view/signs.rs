//! Paints a diagram over the board, and its marks as small pictures among words.
//!
//! Each kind of mark has a shape of its own, so that none is told by hue alone.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::atlas::{Atlas, Sprite, shade};
use super::diagram::{Area, Diagram, Outline, Sign, Tone};
use super::geometry::Placement;
use super::marks::{self, DANGER, OUTLINE, SAFE};
use crate::board::{Board, Cell, Tile};
use crate::toolkit::style::{self, rgb};

const GOLD: Color32 = rgb(0xFF_C8_1E);
const SHADING: Color32 = rgb(0xFF_6A_00);
const STRIPE: Color32 = rgb(0xFF_E0_7A);
/// Stands for a covered cell among the words.
const COVER: Color32 = rgb(0x5B_84_DE);
/// They show on light and dark alike, and take white letters.
const COLOURS: [Color32; 8] = [
    rgb(0xC8_62_00),
    rgb(0xA0_3C_E0),
    rgb(0x00_8A_80),
    rgb(0xD6_24_7A),
    rgb(0x76_80_00),
    rgb(0xA8_2E_22),
    rgb(0x8C_5A_3C),
    rgb(0x68_70_7C),
];
/// Where the letters of a cell's areas go, in turn.
const CORNERS: [Align2; 4] =
    [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];

/// Past the last colour they come round again, darker each time.
pub fn colour(tone: Tone) -> Color32 {
    let rounds = (tone.0 / COLOURS.len()) as f32;
    COLOURS[tone.0 % COLOURS.len()].lerp_to_gamma(Color32::BLACK, rounds / (rounds + 1.5))
}

pub fn paint(
    diagram: &Diagram,
    painter: &Painter,
    atlas: &Atlas,
    placement: &Placement,
    board: &Board,
) {
    let brush = Brush { painter: &painter.with_clip_rect(placement.view), atlas, placement, board };
    let is_in_view = |cell: Cell| placement.rect(cell).intersects(placement.view);
    let mut areas_of: BTreeMap<Cell, Vec<&Area>> = BTreeMap::new();
    for area in &diagram.areas {
        for &cell in area.cells.iter().filter(|&&cell| is_in_view(cell)) {
            areas_of.entry(cell).or_default().push(area);
        }
    }
    brush.veil(diagram);
    for (&cell, &depth) in diagram.shading.iter().filter(|&(&cell, _)| is_in_view(cell)) {
        brush.painter.rect_filled(placement.rect(cell), 0, SHADING.gamma_multiply(0.55 * depth));
    }
    for (&cell, &sign) in &diagram.signs {
        if matches!(sign, Sign::SupposedMine | Sign::SupposedSafe) {
            brush.hide_flag(cell);
        }
    }
    for (&cell, areas) in &areas_of {
        brush.tint(cell, areas);
        if !diagram.signs.contains_key(&cell) {
            brush.restore_flag(cell);
        }
    }
    for (&cell, &sign) in diagram.signs.iter().filter(|&(&cell, _)| is_in_view(cell)) {
        brush.sign(cell, sign, areas_of.contains_key(&cell));
    }
    for (&cell, &kind) in &diagram.outlines {
        outline(brush.painter, brush.face(cell), kind);
    }
    for (&cell, areas) in &areas_of {
        brush.letters(cell, areas);
    }
    // Last, as they reach over their cell's edge.
    for (&cell, &sign) in &diagram.signs {
        if let Sign::Frame { tone, badge: Some(need) } = sign {
            brush.badge(cell, tone, need);
        }
    }
}

struct Brush<'a> {
    painter: &'a Painter,
    atlas: &'a Atlas,
    placement: &'a Placement,
    board: &'a Board,
}

impl Brush<'_> {
    /// A tile's last row and column of pixels are grid lines.
    fn face(&self, cell: Cell) -> Rect {
        let tile = self.placement.rect(cell);
        Rect::from_min_max(tile.min, tile.max - Vec2::splat(1.0))
    }

    fn sprite(&self, cell: Cell, sprite: Sprite, opacity: f32) {
        let (mut mesh, tint) = (self.atlas.mesh(), Color32::WHITE.gamma_multiply(opacity));
        self.atlas.add(&mut mesh, sprite, self.placement.rect(cell), tint);
        self.painter.add(mesh);
    }

    fn veil(&self, diagram: &Diagram) {
        if diagram.lit.is_empty() {
            return;
        }
        let floor = self.atlas.look.theme.open[0];
        // A dark veil takes more of a digit's contrast than a light one.
        let opacity = if floor.intensity() < 0.4 { 0.48 } else { 0.62 };
        let (mut veil, colour) = (self.atlas.mesh(), floor.gamma_multiply(opacity));
        for cell in self.placement.visible_cells().filter(|cell| !diagram.lit.contains(cell)) {
            self.atlas.add(&mut veil, Sprite::Solid, self.placement.rect(cell), colour);
        }
        self.painter.add(veil);
    }

    fn has_flag(&self, cell: Cell) -> bool {
        self.board.tile(cell) == Tile::Flag
    }

    fn hide_flag(&self, cell: Cell) {
        if matches!(self.board.tile(cell), Tile::Flag | Tile::Question) {
            self.sprite(cell, Sprite::Cover(shade(self.placement.size, cell)), 1.0);
        }
    }

    /// Draws the player's flag again, over what has been put on its cell.
    fn restore_flag(&self, cell: Cell) {
        if self.has_flag(cell) {
            self.sprite(cell, Sprite::Flag, 1.0);
        }
    }

    /// Each area takes an upright band of the cell.
    fn tint(&self, cell: Cell, areas: &[&Area]) {
        let face = self.face(cell);
        let width = face.width() / areas.len() as f32;
        for (index, area) in areas.iter().enumerate() {
            let corner = face.min + vec2(width * index as f32, 0.0);
            let pale = colour(area.tone).lerp_to_gamma(Color32::WHITE, 0.42);
            let band = Rect::from_min_size(corner, vec2(width, face.height()));
            self.painter.rect_filled(band, 0, pale.gamma_multiply(0.9));
        }
    }

    fn letters(&self, cell: Cell, areas: &[&Area]) {
        let face = self.face(cell);
        let side = (face.width() * 0.44).max(10.0).round();
        for (area, corner) in areas.iter().zip(CORNERS) {
            let chip = corner.align_size_within_rect(Vec2::splat(side), face);
            self.painter.rect_filled(chip, 2, colour(area.tone));
            white_text(self.painter, chip.center(), &area.letter, side * 0.86);
        }
    }

    fn badge(&self, cell: Cell, tone: Tone, need: usize) {
        let (face, view) = (self.face(cell), self.placement.view);
        let radius = (face.width() * 0.23).max(5.5);
        let centre = view.shrink(radius).clamp(face.lerp_inside([0.84, 0.84]));
        self.painter.circle(centre, radius, colour(tone), (radius / 6.0, Color32::WHITE));
        white_text(self.painter, centre, &need.to_string(), radius * 1.6);
    }

    fn sign(&self, cell: Cell, sign: Sign, has_letter: bool) {
        let (painter, face) = (self.painter, self.face(cell));
        // On a cell with something of its own to show, a disc moves to the corner.
        let (centre, radius) = match self.board.tile(cell) {
            Tile::Covered => (face.center(), face.width() * 0.33),
            _ => (face.lerp_inside([0.74, 0.74]), face.width() * 0.26),
        };
        match sign {
            Sign::Frame { tone, .. } => frame(painter, face, tone),
            Sign::Stripes => {
                stripes(painter, face);
                self.restore_flag(cell);
            }
            Sign::Dot => dot(painter, centre, face.width()),
            Sign::KnownMine if self.has_flag(cell) => {}
            Sign::KnownMine => self.sprite(cell, Sprite::Flag, 0.62),
            Sign::KnownSafe => safe_disc(painter, centre, face.width() * 0.22),
            Sign::SupposedMine => self.sprite(cell, Sprite::Hazard, 0.5),
            Sign::SupposedSafe => {
                let radius = face.width() * 0.24;
                let stroke = Stroke::new(radius / 3.5, OUTLINE.gamma_multiply(0.6));
                painter.circle_stroke(face.center(), radius, stroke);
            }
            Sign::Mine => mine_disc(painter, centre, radius),
            Sign::Safe => safe_disc(painter, centre, radius),
            Sign::WrongFlag => self.sprite(cell, Sprite::Cross, 1.0),
            Sign::Odds(chance) => {
                // The plate makes way for what is above it.
                let is_low = has_letter || self.has_flag(cell);
                painter.extend(marks::odds(painter, face, is_low, chance));
            }
        }
    }
}

/// A sign among words, whose own text holds a frame's digit. Some are only ever described.
pub fn icon(painter: &Painter, rect: Rect, sign: Sign) {
    let at = |x: f32, y: f32| rect.lerp_inside([x, y]);
    let flag = || {
        painter.rect_filled(rect, 2, COVER);
        painter.line_segment([at(0.66, 0.16), at(0.66, 0.86)], (1.5, Color32::WHITE));
        let cloth = vec![at(0.62, 0.14), at(0.62, 0.6), at(0.16, 0.37)];
        painter.add(Shape::convex_polygon(cloth, rgb(0xF0_28_28), Stroke::NONE));
    };
    match sign {
        Sign::Frame { tone, .. } => frame(painter, rect, tone),
        Sign::Stripes => {
            painter.rect_filled(rect, 0, COVER);
            stripes(painter, rect);
        }
        Sign::Dot => {
            painter.rect_filled(rect, 0, COVER);
            dot(painter, rect.center(), rect.width() * 1.4);
        }
        Sign::KnownMine => flag(),
        Sign::WrongFlag => {
            flag();
            painter.line_segment([at(0.1, 0.1), at(0.9, 0.9)], (2.0, OUTLINE));
            painter.line_segment([at(0.9, 0.1), at(0.1, 0.9)], (2.0, OUTLINE));
        }
        Sign::Mine => mine_disc(painter, rect.center(), rect.width() / 2.0),
        Sign::Safe | Sign::KnownSafe => safe_disc(painter, rect.center(), rect.width() / 2.0),
        Sign::SupposedMine | Sign::SupposedSafe | Sign::Odds(_) => {}
    }
}

pub fn outline_icon(painter: &Painter, rect: Rect, kind: Outline) {
    painter.rect_filled(rect, 0, COVER);
    outline(painter, rect.shrink(1.5), kind);
}

/// The target's is whole, and the opened cell's is four corners.
fn outline(painter: &Painter, face: Rect, kind: Outline) {
    let (width, rect) = ((face.width() / 8.5).max(2.2), face);
    let (colour, rim) = match kind {
        Outline::Opened => (rgb(0xF0_14_14), Color32::WHITE),
        Outline::Target => (GOLD, OUTLINE),
    };
    for stroke in [Stroke::new(width + 1.6, rim), Stroke::new(width, colour)] {
        if kind == Outline::Target {
            painter.rect_stroke(rect, 1, stroke, StrokeKind::Middle);
            continue;
        }
        for corner in CORNERS.map(|corner| corner.pos_in_rect(&rect)) {
            let arms = (rect.center() - corner) * 0.72;
            let path = vec![corner + vec2(arms.x, 0.0), corner, corner + vec2(0.0, arms.y)];
            painter.line(path, stroke);
        }
    }
}

fn dot(painter: &Painter, centre: Pos2, cell_side: f32) {
    painter.circle(centre, cell_side * 0.15, Color32::WHITE, (1.2, OUTLINE));
}

fn safe_disc(painter: &Painter, centre: Pos2, radius: f32) {
    painter.circle(centre, radius, SAFE, (radius / 6.0, Color32::WHITE));
    let tick = [vec2(-0.5, 0.0), vec2(-0.14, 0.4), vec2(0.52, -0.4)];
    let tick = tick.map(|it| centre + it * radius).to_vec();
    painter.line(tick, Stroke::new(radius / 3.6, Color32::WHITE));
}

fn mine_disc(painter: &Painter, centre: Pos2, radius: f32) {
    painter.circle(centre, radius, DANGER, (radius / 6.0, Color32::WHITE));
    let below = |share: f32| centre + vec2(0.0, share * radius);
    painter.line_segment([below(-0.6), below(0.16)], (radius / 3.4, Color32::WHITE));
    painter.circle_filled(below(0.5), radius / 5.6, Color32::WHITE);
}

fn stripes(painter: &Painter, rect: Rect) {
    let (painter, side) = (painter.with_clip_rect(rect), rect.width());
    for along in [0.25, 0.75, 1.25, 1.75] {
        let ends =
            [vec2(along + 0.5, -0.5), vec2(-0.5, along + 0.5)].map(|it| rect.min + it * side);
        painter.line_segment(ends, Stroke::new(side * 0.15 + 1.5, OUTLINE.gamma_multiply(0.55)));
        painter.line_segment(ends, Stroke::new(side * 0.15, STRIPE));
    }
}

fn frame(painter: &Painter, rect: Rect, tone: Tone) {
    let stroke = Stroke::new((rect.width() / 12.0).max(1.6), colour(tone));
    let (centre, radius) = (rect.center(), (rect.width() - stroke.width) / 2.0);
    let polygon = |corners: u8, radius: f32| {
        let corner =
            |it: u8| centre + Vec2::angled(f32::from(it) * TAU / f32::from(corners)) * radius;
        Shape::closed_line((0..corners).map(corner).collect(), stroke)
    };
    painter.add(match tone.0 % 4 {
        0 => Shape::rect_stroke(rect.shrink(0.5), 2, stroke, StrokeKind::Inside),
        1 => Shape::circle_stroke(centre, radius, stroke),
        2 => polygon(4, radius * 1.16),
        _ => polygon(6, radius * 1.06),
    });
}

fn white_text(painter: &Painter, centre: Pos2, text: &str, size: f32) {
    painter.text(centre, Align2::CENTER_CENTER, text, style::bold(size.round()), Color32::WHITE);
}
