//! A proof or a verdict, drawn over the board.
//!
//! Each kind of mark has a shape of its own, so that none is told by hue alone.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::atlas::{Atlas, Sprite};
use super::geometry::Placement;
use super::marks::{DANGER, OUTLINE, SAFE};
use crate::board::{Board, Cell, Tile};
use crate::toolkit::style::{self, rgb};

const DOUBT: Color32 = rgb(0xA8_5A_00);
const STRIPE: Color32 = rgb(0xFF_D2_4D);
/// They show on light and dark alike, and take white letters.
const COLOURS: [Color32; 4] = [rgb(0xC8_62_00), rgb(0xA0_3C_E0), rgb(0x00_8A_80), rgb(0xD6_24_7A)];

/// One of a few colours, each with a shape of frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone(pub usize);

impl Tone {
    pub fn colour(self) -> Color32 {
        COLOURS[self.0 % COLOURS.len()]
    }
}

/// What is drawn on a cell. A later one lies over an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The cell that the player opened.
    Opened,
    /// In no number's colour if the cells are shared.
    Stripes(Option<Tone>),
    Frame(Tone),
    /// A mine that the proof leans on.
    KnownMine,
    KnownSafe,
    SupposedMine,
    /// A cell of the area with this letter.
    Area(char, Tone),
    WrongFlag,
    Mine,
    Safe,
    Guess,
}

#[derive(Clone, Debug, Default)]
pub struct Diagram {
    /// All other cells are dimmed, unless this is empty.
    pub lit: BTreeSet<Cell>,
    pub signs: Vec<(Cell, Sign)>,
}

impl Diagram {
    pub fn add<'a>(&mut self, sign: Sign, cells: impl IntoIterator<Item = &'a Cell>) {
        for &cell in cells {
            self.signs.push((cell, sign));
            self.lit.insert(cell);
        }
    }

    pub fn paint(&self, painter: &Painter, atlas: &Atlas, placement: &Placement, board: &Board) {
        let painter = &painter.with_clip_rect(placement.view);
        if !self.lit.is_empty() {
            let floor = atlas.look.theme.open[0];
            // A dark veil takes more of a digit's contrast than a light one.
            let opacity = if floor.intensity() < 0.4 { 0.48 } else { 0.62 };
            let (mut veil, colour) = (atlas.mesh(), floor.gamma_multiply(opacity));
            for cell in placement.visible_cells().filter(|cell| !self.lit.contains(cell)) {
                atlas.add(&mut veil, Sprite::Solid, placement.rect(cell), colour);
            }
            painter.add(veil);
        }
        for &(cell, sign) in &self.signs {
            let rect = placement.rect(cell);
            if rect.intersects(placement.view) {
                paint_sign(painter, atlas, rect, board.tile(cell), sign);
            }
        }
    }
}

fn paint_sign(painter: &Painter, atlas: &Atlas, tile_rect: Rect, tile: Tile, sign: Sign) {
    let sprite = |sprite, opacity| {
        let mut mesh = atlas.mesh();
        atlas.add(&mut mesh, sprite, tile_rect, Color32::WHITE.gamma_multiply(opacity));
        painter.add(mesh);
    };
    // A tile's last row and column of pixels are grid lines.
    let rect = Rect::from_min_max(tile_rect.min, tile_rect.max - Vec2::splat(1.0));
    // On a cell with something of its own to show, a badge moves to the corner.
    let (centre, radius) = match tile {
        Tile::Covered if sign != Sign::KnownSafe => (rect.center(), rect.width() * 0.33),
        Tile::Covered => (rect.center(), rect.width() * 0.2),
        _ => (rect.lerp_inside([0.74, 0.74]), rect.width() * 0.26),
    };
    let rim = Stroke::new(radius / 6.0, Color32::WHITE);
    match sign {
        Sign::Opened => sprite(Sprite::Hit, 1.0),
        Sign::Stripes(tone) => stripes(painter, rect, tone.map_or(STRIPE, Tone::colour)),
        Sign::Frame(tone) => frame(painter, rect, tone),
        Sign::KnownMine if tile == Tile::Flag => {}
        Sign::KnownMine => sprite(Sprite::Flag, 0.62),
        Sign::SupposedMine => sprite(Sprite::Hazard, 0.85),
        Sign::Area(name, tone) => {
            let edge = Stroke::new((rect.width() / 12.0).round(), tone.colour());
            painter.rect_stroke(rect, 0, edge, StrokeKind::Inside);
            let side = (rect.width() * 0.5).max(11.0).round();
            let label = Rect::from_min_size(rect.min, Vec2::splat(side));
            painter.rect_filled(label, 2, tone.colour());
            white_text(painter, label.center(), name, side * 0.82);
        }
        Sign::WrongFlag => sprite(Sprite::Cross, 1.0),
        Sign::Safe | Sign::KnownSafe => {
            painter.circle(centre, radius, SAFE, rim);
            let tick = [vec2(-0.5, 0.0), vec2(-0.14, 0.4), vec2(0.52, -0.4)];
            let tick = tick.map(|it| centre + it * radius).to_vec();
            painter.line(tick, Stroke::new(radius / 3.6, Color32::WHITE));
        }
        Sign::Mine | Sign::Guess => {
            let (mark, fill) = if sign == Sign::Mine { ('!', DANGER) } else { ('?', DOUBT) };
            painter.circle(centre, radius, fill, rim);
            white_text(painter, centre, mark, radius * 1.55);
        }
    }
}

fn stripes(painter: &Painter, rect: Rect, colour: Color32) {
    let (painter, side) = (painter.with_clip_rect(rect), rect.width());
    for along in [0.25, 0.75, 1.25, 1.75] {
        let ends =
            [vec2(along + 0.5, -0.5), vec2(-0.5, along + 0.5)].map(|it| rect.min + it * side);
        painter.line_segment(ends, Stroke::new(side * 0.15 + 1.5, OUTLINE.gamma_multiply(0.35)));
        painter.line_segment(ends, Stroke::new(side * 0.15, colour));
    }
}

/// The frame around a number, on the board and in the words.
pub fn frame(painter: &Painter, rect: Rect, tone: Tone) {
    let stroke = Stroke::new((rect.width() / 11.0).max(1.6), tone.colour());
    let (centre, radius) = (rect.center(), (rect.width() - stroke.width) / 2.0);
    let polygon = |corners: u8, radius: f32| {
        let corner =
            |it: u8| centre + Vec2::angled(f32::from(it) * TAU / f32::from(corners)) * radius;
        Shape::closed_line((0..corners).map(corner).collect(), stroke)
    };
    painter.add(match tone.0 % COLOURS.len() {
        0 => Shape::rect_stroke(rect.shrink(0.5), 2, stroke, StrokeKind::Inside),
        1 => Shape::circle_stroke(centre, radius, stroke),
        2 => polygon(4, radius * 1.16),
        _ => polygon(6, radius * 1.06),
    });
}

fn white_text(painter: &Painter, centre: Pos2, text: char, size: f32) {
    painter.text(centre, Align2::CENTER_CENTER, text, style::bold(size.round()), Color32::WHITE);
}
