//! The wholly covered board as one picture, so that a block of covers is one quad.
//!
//! Where OpenGL runs in software, it shades the pixels along each triangle's edges twice, which
//! with a quad for each cell is a third of a frame.

use std::collections::HashMap;
use std::ops::Range;

use eframe::egui::{Color32, ColorImage, Context, Mesh, Rect, TextureHandle, TextureOptions};

use super::geometry::Placement;
use crate::board::{Cell, Size};

/// Every graphics card takes a texture of this side. A larger board does without.
const MOST_PIXELS: usize = 2048;

pub struct Blanket(TextureHandle);

impl Blanket {
    /// `cover` gives each cell's picture, `side` pixels wide.
    pub fn new<'a>(
        ctx: &Context,
        size: Size,
        side: usize,
        cover: impl Fn(Cell) -> &'a ColorImage,
    ) -> Option<Self> {
        let [width, height] = [size.width(), size.height()].map(|cells| usize::from(cells) * side);
        if width.max(height) > MOST_PIXELS {
            return None;
        }
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..size.height() {
            let covers: Vec<_> = (0..size.width()).map(|x| cover(Cell::new(x, y))).collect();
            for line in 0..side {
                covers
                    .iter()
                    .for_each(|it| pixels.extend_from_slice(&it.pixels()[line * side..][..side]));
            }
        }
        let picture = ColorImage::new([width, height], pixels);
        Some(Self(ctx.load_texture("blanket", picture, TextureOptions::NEAREST)))
    }

    /// Shows the blanket on `cells`, which are in reading order.
    pub fn mesh(&self, placement: &Placement, cells: &[Cell]) -> Mesh {
        let mut mesh = Mesh::with_texture(self.0.id());
        let whole = placement.whole();
        for [columns, rows] in blocks(cells) {
            let first = placement.rect(Cell::new(columns.start, rows.start));
            let rect = first.union(placement.rect(Cell::new(columns.end - 1, rows.end - 1)));
            let [min, max] =
                [rect.min, rect.max].map(|it| ((it - whole.min) / whole.size()).to_pos2());
            mesh.add_rect_with_uv(rect, Rect::from_min_max(min, max), Color32::WHITE);
        }
        mesh
    }
}

/// Joins cells into runs along each row, and equal runs down the board.
fn blocks(cells: &[Cell]) -> Vec<[Range<u8>; 2]> {
    let mut blocks: Vec<[Range<u8>; 2]> = Vec::new();
    let mut latest: HashMap<Range<u8>, usize> = HashMap::new();
    for run in cells.chunk_by(|left, right| left.y() == right.y() && left.x() + 1 == right.x()) {
        let (columns, y) = (run[0].x()..run[run.len() - 1].x() + 1, run[0].y());
        match latest.get(&columns).filter(|&&above| blocks[above][1].end == y) {
            Some(&above) => blocks[above][1].end += 1,
            None => {
                latest.insert(columns.clone(), blocks.len());
                blocks.push([columns, y..y + 1]);
            }
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Level, Random};

    #[test]
    fn the_blocks_hold_exactly_the_cells_that_were_given() {
        let size = Level::EXPERT.size();
        assert_eq!(blocks(&size.cells().collect::<Vec<_>>()), [[0..30, 0..16]]);
        for gaps in 2..40 {
            let mut random = Random::new(gaps as u64);
            let cells: Vec<_> = size.cells().filter(|_| random.below(gaps) > 0).collect();
            let within = |[columns, rows]: [Range<u8>; 2]| {
                rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
            };
            let mut covered: Vec<_> = blocks(&cells).into_iter().flat_map(within).collect();
            covered.sort();
            assert_eq!(covered, cells);
        }
    }
}
