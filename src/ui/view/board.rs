//! Paints the cells that are in view as one mesh.

use eframe::egui::{Color32, Mesh, Painter, Rect, Vec2};

use super::atlas::{Atlas, Sprite};
use super::effects;
use super::geometry::Placement;
use super::scene::Scene;
use super::tiles::{self, Shadow};
use crate::board::{Cell, Tile};

pub fn paint(painter: &Painter, atlas: &Atlas, scene: &Scene<'_>) {
    paint_border(painter, atlas, &scene.placement);
    let mut brush = Brush { atlas, scene, mesh: atlas.mesh(), in_flight: atlas.mesh() };
    for cell in scene.placement.visible_cells() {
        brush.cell(cell);
    }
    brush.flash();
    brush.mesh.append(brush.in_flight);
    painter.with_clip_rect(scene.placement.view).add(brush.mesh);
    effects::paint(painter, atlas.look.style, scene);
}

/// The tiles hold their right and bottom lines, so the border is that much thinner there.
fn paint_border(painter: &Painter, atlas: &Atlas, placement: &Placement) {
    let scale = painter.pixels_per_point();
    let line = tiles::line_width((placement.cell * scale).round() as usize) as f32 / scale;
    let inside = placement.view;
    let outside =
        Rect::from_min_max(inside.min - Vec2::splat(2.0 * line), inside.max + Vec2::splat(line));
    let lit = Rect::from_min_max(outside.min, outside.max + Vec2::splat(line));
    let shine = Color32::from_white_alpha((130.0 * atlas.look.theme.gloss.powi(3)) as u8);
    let mut mesh = atlas.mesh();
    for (outer, inner, colour) in [(lit, outside, shine), (outside, inside, atlas.look.theme.grid)]
    {
        for strip in around(outer, inner) {
            atlas.add(&mut mesh, Sprite::Solid, strip, colour);
        }
    }
    painter.add(mesh);
}

/// The four strips of `outer` that `inner` leaves bare.
pub fn around(outer: Rect, inner: Rect) -> [Rect; 4] {
    let middle = Rect::from_x_y_ranges(outer.x_range(), inner.y_range());
    [
        outer.with_max_y(inner.top()),
        outer.with_min_y(inner.bottom()),
        middle.with_max_x(inner.left()),
        middle.with_min_x(inner.right()),
    ]
}

struct Brush<'a> {
    atlas: &'a Atlas,
    scene: &'a Scene<'a>,
    mesh: Mesh,
    /// Covers that are being dealt pass over all the rest.
    in_flight: Mesh,
}

impl Brush<'_> {
    fn stamp(&mut self, sprite: Sprite, cell: Cell, tint: Color32) {
        self.atlas.add(&mut self.mesh, sprite, self.scene.placement.rect(cell), tint);
    }

    fn plain(&mut self, sprite: Sprite, cell: Cell) {
        self.stamp(sprite, cell, Color32::WHITE);
    }

    fn floor(&mut self, cell: Cell, shadow: Shadow) {
        self.stamp(Sprite::Floor(shadow), cell, self.atlas.floor_tint(self.scene.shade(cell)));
    }

    fn cell(&mut self, cell: Cell) {
        let (scene, motion) = (self.scene, self.scene.motion);
        match scene.board.tile(cell) {
            Tile::Open(number) => self.open(cell, number),
            Tile::Covered => self.cover(cell),
            Tile::Question => self.cover_with(cell, &[Sprite::Question]),
            // The win's light shows the mine in the flag's place.
            Tile::Flag if motion.disarming(cell, scene.placement.size).is_some() => {
                self.cover(cell)
            }
            Tile::Flag => self.cover_with(cell, &[Sprite::Flag]),
            Tile::WrongFlag => self.cover_with(cell, &[Sprite::Flag, Sprite::Cross]),
            Tile::Mine => {
                self.floor(cell, scene.shadow(cell, self.atlas.look.style));
                match scene.blooming(cell, self.atlas.look.style) {
                    // The cover gives way to the flower, which the effects draw as it grows.
                    Some(progress) => {
                        let cover_left = (1.0 - 3.0 * progress).clamp(0.0, 1.0);
                        let tint = Color32::WHITE.gamma_multiply(cover_left);
                        self.stamp(Sprite::Cover(scene.shade(cell)), cell, tint);
                    }
                    None => self.plain(Sprite::Hazard, cell),
                }
            }
            Tile::Exploded => {
                match motion.blink() {
                    Some(false) => self.floor(cell, Shadow::FULL),
                    _ => self.plain(Sprite::Hit, cell),
                }
                // The burst marks the hit mine for those who cannot see the red.
                if motion.blink().is_none() {
                    self.plain(Sprite::Burst, cell);
                }
                self.plain(Sprite::Hazard, cell);
            }
        }
    }

    fn open(&mut self, cell: Cell, number: u8) {
        let cover_left = self.scene.motion.cover_left(cell);
        if cover_left < 1.0 {
            self.floor(cell, self.scene.shadow(cell, self.atlas.look.style));
            if let Some(index) = number.checked_sub(1) {
                self.stamp(
                    Sprite::Digit(number),
                    cell,
                    self.atlas.look.theme.digits[usize::from(index)],
                );
            }
        }
        if cover_left > 0.0 {
            self.stamp(
                Sprite::Cover(self.scene.shade(cell)),
                cell,
                Color32::WHITE.gamma_multiply(cover_left),
            );
            let crest = 1.0 - (2.0 * cover_left - 1.0).abs();
            self.light(cell, 0.4 * crest);
        }
    }

    fn cover(&mut self, cell: Cell) {
        let (scene, sprite) = (self.scene, Sprite::Cover(self.scene.shade(cell)));
        if scene.is_sunk(cell) {
            self.plain(Sprite::Sunk, cell);
        } else if let Some((progress, from)) = scene.motion.arrival(cell, scene.placement.size) {
            self.floor(cell, Shadow::NONE);
            let left = (1.0 - progress).powi(3);
            let rect = scene.placement.rect(cell).translate(from * left * scene.placement.cell);
            let tint = Color32::WHITE.gamma_multiply((progress * 3.0).min(1.0));
            if progress > 0.0 {
                self.atlas.add(
                    &mut self.in_flight,
                    sprite,
                    rect.scale_from_center(1.0 + 0.5 * left),
                    tint,
                );
            }
        } else {
            self.plain(sprite, cell);
            if scene.hover == Some(cell) {
                self.light(cell, 0.42);
            }
        }
    }

    fn cover_with(&mut self, cell: Cell, symbols: &[Sprite]) {
        self.cover(cell);
        for &symbol in symbols {
            self.plain(symbol, cell);
        }
    }

    fn light(&mut self, cell: Cell, strength: f32) {
        if strength > 0.0 {
            self.stamp(
                Sprite::Solid,
                cell,
                Color32::from_rgb(225, 245, 255).gamma_multiply(strength),
            );
        }
    }

    /// Lights the covered neighbours of a chord that was refused.
    fn flash(&mut self) {
        let Some((cell, brightness, _)) = self.scene.motion.refusal() else { return };
        for near in self.scene.placement.size.neighbours(cell) {
            if self.scene.board.can_open(near) {
                self.light(near, 0.6 * brightness);
            }
        }
    }
}
