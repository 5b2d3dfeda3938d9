//! Every tile and symbol of one look, drawn at one cell size into one texture.

use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};

use super::geometry::{Placement, extent};
use super::tiles::{self, Shadow};
use crate::board::{Cell, Size};
use crate::play::Style;
use crate::toolkit::paint::blend;
use crate::toolkit::svg::{self, art};
use crate::ui::appearance::Look;

/// The board's gradient is baked into this many covers: a tint could only darken the gloss.
const SHADES: usize = 40;
const COLUMNS: usize = 8;
/// Keeps the texture within 2048 pixels, which every graphics card takes.
const MOST_PIXELS: usize = 254;
const DIGITS: [&str; 8] = [
    art!("digit-1"),
    art!("digit-2"),
    art!("digit-3"),
    art!("digit-4"),
    art!("digit-5"),
    art!("digit-6"),
    art!("digit-7"),
    art!("digit-8"),
];

#[derive(Clone, Copy, Debug)]
pub enum Sprite {
    /// Plain white, for flat colour in the same mesh.
    Solid,
    Sunk,
    Hit,
    Burst,
    Flag,
    Question,
    Cross,
    /// A mine or a flower.
    Hazard,
    /// White, from 1 to 8.
    Digit(u8),
    Floor(Shadow),
    /// From 0 to 1 along the board's gradient.
    Cover(f32),
}

impl Sprite {
    /// [`Atlas::new`] draws them in this order.
    fn index(self) -> usize {
        match self {
            Self::Solid => 0,
            Self::Sunk => 1,
            Self::Hit => 2,
            Self::Burst => 3,
            Self::Flag => 4,
            Self::Question => 5,
            Self::Cross => 6,
            Self::Hazard => 7,
            Self::Digit(number) => 7 + usize::from(number),
            Self::Floor(shadow) => 16 + shadow.index(),
            Self::Cover(along) => 24 + ((along * SHADES as f32) as usize).min(SHADES - 1),
        }
    }
}

/// A cell's place along the board's gradient, from 0 at the top left to 1.
pub fn shade(size: Size, cell: Cell) -> f32 {
    let lean = vec2(1.0, 0.8);
    let offset = vec2(cell.x().into(), cell.y().into()) * lean;
    let along = offset.length() / ((extent(size) - Vec2::splat(1.0)) * lean).length().max(1.0);
    along * (1.25 - 0.25 * along)
}

pub fn hazard_art(style: Style) -> &'static str {
    match style {
        Style::Mines => art!("mine"),
        Style::Flowers => art!("flower"),
    }
}

/// Square pictures of one size, packed into a texture.
#[derive(Clone)]
pub struct Sheet {
    texture: TextureHandle,
    uvs: Vec<Rect>,
}

impl Sheet {
    pub fn new(ctx: &Context, pictures: &[ColorImage], options: TextureOptions) -> Self {
        let side = pictures.first().map_or(1, ColorImage::width);
        // Each picture's edge is repeated around it, so that scaling never blends two of them.
        let pitch = side + 2;
        let size = [COLUMNS * pitch, pictures.len().div_ceil(COLUMNS) * pitch];
        let mut sheet = ColorImage::filled(size, Color32::TRANSPARENT);
        let mut uvs = Vec::new();
        for (index, picture) in pictures.iter().enumerate() {
            let (left, top) = (index % COLUMNS * pitch, index / COLUMNS * pitch);
            let inside = |index: usize| index.clamp(1, side) - 1;
            for (x, y) in (0..pitch).flat_map(|y| (0..pitch).map(move |x| (x, y))) {
                sheet[(left + x, top + y)] = picture[(inside(x), inside(y))];
            }
            let uv =
                |x: usize, y: usize| pos2(x as f32 / size[0] as f32, y as f32 / size[1] as f32);
            uvs.push(Rect::from_min_max(
                uv(left + 1, top + 1),
                uv(left + 1 + side, top + 1 + side),
            ));
        }
        Self { texture: ctx.load_texture("sprites", sheet, options), uvs }
    }

    pub fn mesh(&self) -> Mesh {
        Mesh::with_texture(self.texture.id())
    }

    pub fn uv(&self, index: usize) -> Rect {
        self.uvs[index]
    }
}

pub struct Atlas {
    pub look: Look,
    pixels: usize,
    sheet: Sheet,
    /// The colour that floors are baked in. Tints darken it along the gradient.
    lightest_floor: Color32,
}

impl Atlas {
    fn new(ctx: &Context, look: &Look, pixels: usize) -> Self {
        let (theme, side) = (&*look.theme, pixels.clamp(1, MOST_PIXELS));
        let most = |channel: usize| theme.open.iter().map(|it| it[channel]).max().unwrap_or(0);
        let lightest_floor = Color32::from_rgb(most(0), most(1), most(2));
        let sunk = blend(&theme.open, 0.5).lerp_to_gamma(blend(&theme.covered, 0.5), 0.3);
        let mut pictures = vec![
            ColorImage::filled([side, side], Color32::WHITE),
            tiles::floor(side, sunk, Shadow::FULL, theme),
            tiles::floor(side, theme.hit, Shadow::FULL, theme),
        ];
        let symbols =
            [art!("burst"), art!("flag"), art!("question"), art!("cross"), hazard_art(look.style)];
        pictures.extend(symbols.into_iter().chain(DIGITS).map(|source| svg::render(source, side)));
        let floor = |index| tiles::floor(side, lightest_floor, Shadow::from_index(index), theme);
        pictures.extend((0..Shadow::COUNT).map(floor));
        let colour = |index: usize| blend(&theme.covered, index as f32 / (SHADES - 1) as f32);
        pictures.extend((0..SHADES).map(|index| tiles::cover(side, colour(index), theme)));

        // Unfiltered sampling is cheaper, and exact where texels lie on pixels.
        let options = if side == pixels { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
        Self {
            look: look.clone(),
            pixels,
            sheet: Sheet::new(ctx, &pictures, options),
            lightest_floor,
        }
    }

    pub fn mesh(&self) -> Mesh {
        self.sheet.mesh()
    }

    pub fn add(&self, mesh: &mut Mesh, sprite: Sprite, rect: Rect, tint: Color32) {
        mesh.add_rect_with_uv(rect, self.sheet.uv(sprite.index()), tint);
    }

    /// Adds a rectangle with each corner's colour taken from `colour_at`.
    pub fn add_shaded(&self, mesh: &mut Mesh, rect: Rect, colour_at: impl Fn(Vec2) -> Color32) {
        let solid = self.sheet.uv(Sprite::Solid.index()).center();
        mesh.add_rect_with_uv(rect, Rect::from_pos(solid), Color32::WHITE);
        for corner in mesh.vertices.iter_mut().rev().take(4) {
            corner.color = colour_at(corner.pos.to_vec2());
        }
    }

    /// The tint that gives a floor its colour at `along` the board's gradient.
    pub fn floor_tint(&self, along: f32) -> Color32 {
        let wanted = blend(&self.look.theme.open, along);
        let ratio = |channel: usize| {
            let scaled = u32::from(wanted[channel]) * 255;
            scaled
                .checked_div(self.lightest_floor[channel].into())
                .map_or(255, |it| it.min(255) as u8)
        };
        Color32::from_rgb(ratio(0), ratio(1), ratio(2))
    }
}

/// The atlases in use: the board's, and those of any pictures in a dialog.
#[derive(Default)]
pub struct Atlases(Vec<(Atlas, u64)>);

impl Atlases {
    pub fn get(&mut self, ctx: &Context, look: &Look, board: &Placement) -> &Atlas {
        let pixels = (board.cell * ctx.pixels_per_point()).round() as usize;
        let frame = ctx.cumulative_frame_nr();
        self.0.retain(|&(_, last_used)| last_used + 1 >= frame);
        let fits = |atlas: &Atlas| (atlas.pixels, &atlas.look) == (pixels, look);
        let index = self.0.iter().position(|(atlas, _)| fits(atlas)).unwrap_or_else(|| {
            self.0.push((Atlas::new(ctx, look, pixels), frame));
            self.0.len() - 1
        });
        self.0[index].1 = frame;
        &self.0[index].0
    }
}
