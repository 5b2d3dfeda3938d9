//! Light, fire and petals over the board.

use std::f32::consts::{PI, TAU};

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Context, Id, Mesh, Painter, Pos2, Rect, TextureOptions, Vec2, vec2};

use super::atlas::{Sheet, hazard_art};
use super::motion::scatter;
use super::scene::Scene;
use crate::board::{Cell, Tile};
use crate::play::Style;
use crate::toolkit::paint::gradient;
use crate::toolkit::svg::{self, art};

const PIXELS: usize = 96;
/// With more mines than this in view, each explosion is drawn with fewer pieces.
const CROWD: usize = 250;

#[derive(Clone, Copy)]
enum Piece {
    Glow,
    Fireball,
    Smoke,
    Ring,
    Sparkle,
    Petal,
    Refusal,
    Flag,
    Hazard,
}

fn sheet(ctx: &Context, style: Style) -> Sheet {
    let id = Id::unique(("effects", style));
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let in_order_of_piece = [
            art!("glow"),
            art!("fireball"),
            art!("smoke"),
            art!("ring"),
            art!("sparkle"),
            art!("petal"),
            art!("refusal"),
            art!("flag"),
            hazard_art(style),
        ];
        let pictures = in_order_of_piece.map(|source| svg::render(source, PIXELS));
        let sheet = Sheet::new(ctx, &pictures, TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, sheet.clone()));
        sheet
    })
}

/// A colour that is added to what lies under it.
fn light(red: u8, green: u8, blue: u8, strength: f32) -> Color32 {
    Color32::from_rgb_additive(red, green, blue).gamma_multiply(strength.clamp(0.0, 1.0))
}

fn faded(opacity: f32) -> Color32 {
    Color32::WHITE.gamma_multiply(opacity.clamp(0.0, 1.0))
}

/// Fast at first, then settling on 1.
fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Passes 1, and comes back to it.
fn overshoot(progress: f32) -> f32 {
    ease_out(progress) + 0.45 * (progress.clamp(0.0, 1.0) * PI).sin().powi(2)
}

/// Light stays on the board, but fire and petals fly out over its frame.
pub fn paint(painter: &Painter, style: Style, scene: &Scene<'_>) {
    let (motion, placement) = (scene.motion, &scene.placement);
    let has_cover = |cell| {
        !scene.board.position().is_open(cell) && motion.arrival(cell, placement.size).is_none()
    };
    let glowing = scene.hover.filter(|&cell| scene.preview.is_none() && has_cover(cell));
    if glowing.is_none() && motion.refusal().is_none() && !motion.in_finale() {
        return;
    }
    let on_board = painter.with_clip_rect(placement.view);
    let sheet = sheet(painter.ctx(), style);
    let mut canvas = Canvas { mesh: sheet.mesh(), sheet, scene };
    if let Some(cell) = glowing {
        canvas.put(Piece::Glow, cell, 2.6, light(110, 170, 200, 0.3));
    }
    if let Some((cell, _, progress)) = motion.refusal() {
        let size = 0.85 + 0.25 * (progress * TAU).sin().abs();
        canvas.put(Piece::Refusal, cell, size, faded(4.0 * (1.0 - progress)));
    }
    on_board.add(std::mem::replace(&mut canvas.mesh, canvas.sheet.mesh()));
    if let Some(row) = motion.sweep_row(placement.size) {
        sweep(&on_board, scene, row);
    }
    if motion.in_finale() {
        canvas.finale(style);
        painter.add(canvas.mesh);
    }
}

fn sweep(painter: &Painter, scene: &Scene<'_>, row: f32) {
    let (view, cell) = (scene.placement.view, scene.placement.cell);
    let front = scene.placement.origin.y + row * cell;
    let band = Rect::from_x_y_ranges(view.x_range(), front - 0.6 * cell..=front + 2.4 * cell);
    let tint = |opacity: f32| Color32::from_rgb(120, 225, 255).gamma_multiply(opacity);
    let stops = [
        (0.0, tint(0.0)),
        (0.15, tint(0.7)),
        (0.2, faded(0.95)),
        (0.27, tint(0.65)),
        (1.0, tint(0.0)),
    ];
    gradient(painter, band, &stops);
}

struct Canvas<'a> {
    mesh: Mesh,
    sheet: Sheet,
    scene: &'a Scene<'a>,
}

impl Canvas<'_> {
    /// Sizes and offsets are in cells.
    fn put(&mut self, piece: Piece, cell: Cell, size: f32, tint: Color32) {
        self.throw(piece, cell, Vec2::ZERO, size, 0.0, tint);
    }

    fn throw(
        &mut self,
        piece: Piece,
        cell: Cell,
        offset: Vec2,
        size: f32,
        angle: f32,
        tint: Color32,
    ) {
        if tint == Color32::TRANSPARENT {
            return;
        }
        let placement = &self.scene.placement;
        let centre = placement.rect(cell).center() + offset * placement.cell;
        let rect = Rect::from_center_size(Pos2::ZERO, Vec2::splat(size * placement.cell));
        self.mesh.add_rect_with_uv(rect, self.sheet.uv(piece as usize), tint);
        let turn = Rot2::from_angle(angle);
        for corner in self.mesh.vertices.iter_mut().rev().take(4) {
            corner.pos = centre + turn * corner.pos.to_vec2();
        }
    }

    fn finale(&mut self, style: Style) {
        let Scene { board, placement, motion, .. } = *self.scene;
        let is_mine =
            |&cell: &Cell| matches!(board.tile(cell), Tile::Mine | Tile::Exploded | Tile::Flag);
        let mines: Vec<_> = placement.visible_cells().filter(is_mine).collect();
        let debris = if mines.len() > CROWD { 0 } else { 7 };
        for mine in mines {
            let tile = board.tile(mine);
            let blast = motion.blast(mine).filter(|progress| (0.0..1.0).contains(progress));
            match (blast.filter(|_| tile != Tile::Flag), style) {
                (Some(progress), Style::Mines) => {
                    let might =
                        if tile == Tile::Exploded { 1.6 } else { 0.9 + 0.25 * scatter(mine, 2) };
                    self.explosion(mine, progress, might, debris);
                }
                (Some(progress), Style::Flowers) => self.bloom(mine, progress, debris),
                (None, _) => {}
            }
            if tile == Tile::Exploded && motion.blink() == Some(true) {
                self.put(Piece::Glow, mine, 2.6, light(255, 40, 20, 0.8));
            }
            if let Some(progress) = motion.disarming(mine, placement.size) {
                self.disarm(mine, progress);
            }
        }
    }

    /// Where a piece of debris has flown to.
    fn flight(mine: Cell, piece: u32, count: u32, progress: f32) -> Vec2 {
        let angle = (piece as f32 + scatter(mine, 10 + piece)) / count as f32 * TAU;
        Vec2::angled(angle) * (0.9 + 1.1 * scatter(mine, 30 + piece)) * ease_out(progress)
    }

    fn explosion(&mut self, mine: Cell, progress: f32, might: f32, sparks: u32) {
        let (spin, left) = (scatter(mine, 3) * TAU, 1.0 - progress);
        let smoke = faded(0.75 * (progress * PI).sin());
        let rise = vec2(0.0, -0.55 * progress);
        self.throw(
            Piece::Smoke,
            mine,
            rise,
            might * (1.1 + 1.3 * progress),
            spin + progress,
            smoke,
        );
        let fire = might * (0.7 + 1.5 * ease_out(progress * 2.2));
        self.throw(Piece::Fireball, mine, rise * 0.4, fire, spin, faded(2.1 - 3.4 * progress));
        if sparks > 0 {
            self.put(
                Piece::Ring,
                mine,
                might * 3.4 * ease_out(progress * 1.8),
                faded(0.6 - 1.3 * progress),
            );
            self.put(Piece::Glow, mine, might * 3.0, light(255, 200, 110, 0.9 - 3.5 * progress));
        }
        for spark in 0..sparks {
            let offset = Self::flight(mine, spark, sparks, progress) * might
                + vec2(0.0, 0.6 * progress.powi(2));
            let ember = Color32::from_rgb(255, (90.0 + 150.0 * left) as u8, 30)
                .gamma_multiply((2.0 * left).min(1.0));
            self.throw(
                Piece::Sparkle,
                mine,
                offset,
                0.12 + 0.3 * left,
                spin + 5.0 * progress,
                ember,
            );
        }
    }

    fn bloom(&mut self, flower: Cell, progress: f32, petals: u32) {
        self.put(Piece::Glow, flower, 2.4, light(255, 170, 200, 0.45 * (progress * PI).sin()));
        for petal in 0..petals.min(5) {
            let drift = Self::flight(flower, petal, 5, progress) * 0.85
                + vec2(0.35, 0.5) * progress.powi(2);
            let spin = scatter(flower, 50 + petal) * TAU + 3.0 * progress;
            self.throw(Piece::Petal, flower, drift, 0.34, spin, faded(2.2 * (1.0 - progress)));
        }
        let turn = 2.0 * (ease_out(progress) - 1.0);
        self.throw(
            Piece::Hazard,
            flower,
            Vec2::ZERO,
            overshoot(progress * 1.3),
            turn,
            Color32::WHITE,
        );
    }

    /// The mine shows, shrinks away in a glint, and its flag springs up.
    fn disarm(&mut self, mine: Cell, progress: f32) {
        self.put(Piece::Glow, mine, 2.2, light(140, 230, 255, 0.6 * (1.0 - progress)));
        let shrinking = ((progress - 0.3) / 0.3).clamp(0.0, 1.0);
        self.throw(
            Piece::Hazard,
            mine,
            Vec2::ZERO,
            1.0 - shrinking.powi(2),
            2.0 * shrinking,
            Color32::WHITE,
        );
        let rising = ((progress - 0.55) / 0.45).max(0.0);
        self.put(Piece::Flag, mine, overshoot(rising), Color32::WHITE);
        let glint = (((progress - 0.35) / 0.45).clamp(0.0, 1.0) * PI).sin();
        self.throw(Piece::Sparkle, mine, Vec2::ZERO, 1.3 * glint, 1.5 * progress, Color32::WHITE);
    }
}
