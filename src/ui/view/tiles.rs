//! Lights the tiles pixel by pixel, so that bevels and grid lines are sharp at any size.
//!
//! Each tile is opaque and holds the grid line on its right and bottom, so a cell is one quad.

use std::cmp::Ordering;

use eframe::egui::{Color32, ColorImage};

use crate::theme::{Theme, Tiles};

const SHADE: Color32 = Color32::from_rgb(4, 10, 36);

/// Which of an open cell's neighbours stand between it and the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shadow {
    pub left: bool,
    pub above: bool,
    pub corner: bool,
}

impl Shadow {
    pub const COUNT: usize = 8;
    pub const NONE: Self = Self { left: false, above: false, corner: false };
    pub const FULL: Self = Self { left: true, above: true, corner: true };

    pub fn index(self) -> usize {
        usize::from(self.left) | usize::from(self.above) << 1 | usize::from(self.corner) << 2
    }

    pub fn from_index(index: usize) -> Self {
        Self { left: index & 1 != 0, above: index & 2 != 0, corner: index & 4 != 0 }
    }
}

/// The width of a grid line, in pixels.
pub fn line_width(side: usize) -> usize {
    (side / 28).max(1)
}

/// Calls `face` with each pixel inside the grid line and the side of that area.
fn tile(side: usize, grid: Color32, face: impl Fn(usize, usize, usize) -> Color32) -> ColorImage {
    let inside = side.saturating_sub(line_width(side));
    let pixel = |x, y| if x < inside && y < inside { face(x, y, inside) } else { grid };
    ColorImage::new([side, side], (0..side * side).map(|at| pixel(at % side, at / side)).collect())
}

pub fn cover(side: usize, colour: Color32, theme: &Theme) -> ColorImage {
    match theme.tiles {
        Tiles::Glossy => glossy_cover(side, colour, theme),
        Tiles::Bevelled => bevelled_cover(side, colour, theme),
    }
}

/// Its dark edge has the grid's colour, and takes the line's place.
fn bevelled_cover(side: usize, colour: Color32, theme: &Theme) -> ColorImage {
    let bevel = (side as f32 / 10.0).round().max(1.0) as usize;
    tile(side, theme.grid, |x, y, _| {
        let (near, far) = (x.min(y), side - 1 - x.max(y));
        match near.cmp(&far) {
            Ordering::Less if near < bevel => colour.lerp_to_gamma(Color32::WHITE, theme.gloss),
            Ordering::Greater if far < bevel => theme.grid,
            _ => colour,
        }
    })
}

fn glossy_cover(side: usize, colour: Color32, theme: &Theme) -> ColorImage {
    let bevel = (side as f32 / 19.0).max(1.0);
    tile(side, theme.grid, |x, y, inside| {
        let (across, down) = (x as f32 / inside as f32, y as f32 / inside as f32);
        let slope = 0.3 * across + 0.7 * down;
        // A window's reflection: bright at the top left, with a faint curved edge.
        let reflection = ((0.62 - down - 0.42 * across.sqrt()) * 14.0).clamp(0.0, 1.0);
        let mut light = 0.3 * (1.0 - 1.7 * slope).max(0.0) + 0.07 * reflection;
        let mut dark = 0.2 * (slope - 0.5).max(0.0);

        let edge = |depth: usize| (bevel - depth as f32).clamp(0.0, 1.0);
        let (near, far) = (x.min(y), inside - 1 - x.max(y));
        if near <= far {
            light += (1.0 - light) * 0.52 * edge(near);
        }
        if far <= near {
            dark += 0.3 * edge(far);
        }
        let from_corner = x.min(inside - 1 - x) + y.min(inside - 1 - y);
        let rounding = (bevel * 0.9 - from_corner as f32).clamp(0.0, 1.0) * 0.55;
        colour
            .lerp_to_gamma(Color32::WHITE, light * theme.gloss)
            .lerp_to_gamma(SHADE, dark)
            .lerp_to_gamma(theme.grid, rounding)
    })
}

pub fn floor(side: usize, colour: Color32, shadow: Shadow, theme: &Theme) -> ColorImage {
    let reach = side as f32 * 0.2;
    let shadow = if theme.tiles == Tiles::Glossy { shadow } else { Shadow::NONE };
    tile(side, theme.grid, |x, y, _| {
        let fade = |distance: f32| (1.0 - distance / reach).max(0.0).powi(2);
        let (x, y) = (x as f32, y as f32);
        let from = |falls: bool, distance: f32| if falls { fade(distance) } else { 0.0 };
        let sides = 1.0 - (1.0 - from(shadow.left, x)) * (1.0 - from(shadow.above, y));
        colour.lerp_to_gamma(SHADE, 0.4 * sides.max(from(shadow.corner, x.hypot(y))))
    })
}
