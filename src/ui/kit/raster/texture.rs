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

    /// `length` texels from (`x`, `y`) rightward, if they all exist.
    pub fn run(&self, x: usize, y: usize, length: usize) -> Option<&[u32]> {
        let row = self.texels.get(y.checked_mul(self.width)?..)?.get(..self.width)?;
        row.get(x..)?.get(..length)
    }

    /// The colour at `place`, which is in texels.
    pub fn sample(&self, place: Vec2) -> u32 {
        let texel = |x: u32, y: u32| {
            let (x, y) = ((x as usize).min(self.width - 1), (y as usize).min(self.height - 1));
            self.texels[y * self.width + x]
        };
        if self.filter == TextureFilter::Nearest {
            return texel(place.x as u32, place.y as u32);
        }
        // In 256ths of a texel, from the centre of the first.
        let [x, y] = [place.x, place.y].map(|along| ((along - 0.5) * 256.0 + 0.5) as u32);
        let [upper, lower] = [y >> 8, (y >> 8) + 1]
            .map(|row| pixel::between(texel(x >> 8, row), texel((x >> 8) + 1, row), x as u8));
        pixel::between(upper, lower, y as u8)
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
