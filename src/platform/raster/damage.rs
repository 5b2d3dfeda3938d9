//! Finds the parts of a window that differ between two frames.
//!
//! The window is cut into tiles, and each keeps a hash of the figures that may touch it, in
//! order. So no code that paints has to say what it changed.

use std::ops::Range;

use super::figure::Figure;
use super::{Block, Layer, Picture, overlap, pixel};

/// A tile's side in pixels: about a cell, so that a flag costs four tiles at most.
const TILE: usize = 32;

fn tiles(pixels: &Range<usize>) -> Range<usize> {
    pixels.start / TILE..pixels.end.div_ceil(TILE)
}

/// Folds `word` into `hash`. The multiplier is 2⁶⁴ over the golden ratio.
fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash.rotate_left(23) ^ word) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

fn hash(seed: u64, figure: &Figure) -> u64 {
    let pair = |x: f32, y: f32| u64::from(x.to_bits()) << 32 | u64::from(y.to_bits());
    figure.corners.iter().fold(mix(seed, figure.is_box.into()), |hash, corner| {
        let (pos, uv) = (pair(corner.pos.x, corner.pos.y), pair(corner.uv.x, corner.uv.y));
        [pos, uv, pixel::pack(corner.color).into()].into_iter().fold(hash, mix)
    })
}

/// A hash of each tile of one frame, in reading order.
pub struct Fingerprints {
    pub size: [usize; 2],
    hashes: Vec<u64>,
}

impl Fingerprints {
    pub fn of(picture: &Picture<'_>, layers: &[Layer<'_>]) -> Self {
        let [across, down] = picture.size.map(|pixels| pixels.div_ceil(TILE));
        let mut hashes = vec![u64::from(pixel::pack(picture.background)); across * down];
        for layer in layers {
            let Block { columns, rows } = &layer.clip;
            let clip = [columns.start, columns.end, rows.start, rows.end].map(|edge| edge as u64);
            let seed = clip.into_iter().fold(layer.texture.version, mix);
            for figure in layer.figures() {
                let own = hash(seed, &figure);
                for row in tiles(&figure.bounds.rows) {
                    for tile in &mut hashes[row * across..][tiles(&figure.bounds.columns)] {
                        *tile = mix(*tile, own);
                    }
                }
            }
        }
        Self { size: picture.size, hashes }
    }

    /// `earlier` is of the same size. With none, everything has changed.
    pub fn changes_since(&self, earlier: Option<&Self>) -> Damage {
        let [width, height] = self.size;
        let across = width.div_ceil(TILE);
        let mut bands = vec![Vec::<Range<usize>>::new(); height.div_ceil(TILE)];
        let differs = |&tile: &usize| earlier.is_none_or(|it| it.hashes[tile] != self.hashes[tile]);
        for tile in (0..self.hashes.len()).filter(differs) {
            let (runs, left) = (&mut bands[tile / across], tile % across * TILE);
            let right = (left + TILE).min(width);
            match runs.last_mut() {
                Some(run) if run.end == left => run.end = right,
                _ => runs.push(left..right),
            }
        }
        Damage { bands, height }
    }
}

/// The pixels that have changed.
pub struct Damage {
    /// Runs of columns, for each row of tiles.
    bands: Vec<Vec<Range<usize>>>,
    height: usize,
}

impl Damage {
    pub fn runs(&self, y: usize) -> &[Range<usize>] {
        &self.bands[y / TILE]
    }

    pub fn touches(&self, block: &Block) -> bool {
        let mut runs = self.bands[tiles(&block.rows)].iter().flatten();
        runs.any(|run| !overlap(run, &block.columns).is_empty())
    }

    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (band, runs) in self.bands.iter().enumerate() {
            let rows = band * TILE..((band + 1) * TILE).min(self.height);
            blocks
                .extend(runs.iter().cloned().map(|columns| Block { columns, rows: rows.clone() }));
        }
        blocks
    }
}
