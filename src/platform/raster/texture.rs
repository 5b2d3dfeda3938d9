//! The pictures that meshes are drawn from.

use std::collections::HashMap;

use eframe::egui::epaint::ImageDelta;
use eframe::egui::{ImageData, TextureFilter, TextureId, TexturesDelta, Vec2, vec2};

use super::pixel;

/// Its edges are clamped, and it has one filter and no mipmaps: the games ask for no more.
pub struct Texture {
    /// Differs between textures, and after each change to one.
    pub version: u64,
    width: usize,
    height: usize,
    filter: TextureFilter,
    texels: Vec<u32>,
}

impl Texture {
    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    pub fn row(&self, y: usize) -> &[u32] {
        &self.texels[y * self.width..][..self.width]
    }

    /// Fills `colours` with those at `coordinates`, which are in 65,536ths of a texel.
    #[inline]
    pub fn sample(&self, coordinates: impl Iterator<Item = (i32, i32)>, colours: &mut [u32]) {
        const HALF: i32 = 1 << 15;
        let (last_column, last_row) = (self.width - 1, self.height - 1);
        let whole = |coordinate: i32, last: usize| ((coordinate >> 16).max(0) as usize).min(last);
        let texel = |x: usize, y: usize| self.texels[y * self.width + x];
        let pairs = colours.iter_mut().zip(coordinates);
        if self.filter == TextureFilter::Nearest {
            return pairs.for_each(|(colour, (u, v))| {
                *colour = texel(whole(u, last_column), whole(v, last_row));
            });
        }
        for (colour, (u, v)) in pairs {
            // From the centre of the first texel, and rounded to a 256th.
            let (u, v) = (u.max(HALF) - HALF + 128, v.max(HALF) - HALF + 128);
            let (left, top) = (whole(u, last_column), whole(v, last_row));
            let (right, bottom) = ((left + 1).min(last_column), (top + 1).min(last_row));
            let four = [
                [texel(left, top), texel(right, top)],
                [texel(left, bottom), texel(right, bottom)],
            ];
            *colour = pixel::among(four, (u >> 8) as u8, (v >> 8) as u8);
        }
    }
}

#[derive(Default)]
pub struct Textures {
    loaded: HashMap<TextureId, Texture>,
    changes: u64,
}

impl Textures {
    pub fn get(&self, id: TextureId) -> Option<&Texture> {
        self.loaded.get(&id).filter(|texture| !texture.texels.is_empty())
    }

    /// Takes the new and changed pictures out of `delta`.
    pub fn load(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in delta.set.drain() {
            changes.iter().for_each(|change| self.apply(id, change));
        }
    }

    /// Takes the rest of `delta`, once the frame that came with it is drawn.
    pub fn free(&mut self, delta: &mut TexturesDelta) {
        for id in delta.free.drain() {
            self.loaded.remove(&id);
        }
    }

    fn apply(&mut self, id: TextureId, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        let [width, height] = image.resolution();
        let texels: Vec<_> = image.pixels().iter().copied().map(pixel::pack).collect();
        self.changes += 1;
        let (version, filter) = (self.changes, change.options.magnification);
        let Some([left, top]) = change.pos else {
            self.loaded.insert(id, Texture { version, width, height, filter, texels });
            return;
        };
        let Some(texture) = self.loaded.get_mut(&id) else { return };
        texture.version = version;
        for (y, row) in (top..).zip(texels.chunks_exact(width.max(1))) {
            texture.texels[y * texture.width + left..][..width].copy_from_slice(row);
        }
    }
}
