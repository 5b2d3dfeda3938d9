//! Draws egui's meshes on the processor, and only where they differ from the last frame's.
//!
//! It gives the picture that egui's OpenGL painter gives, and knows nothing of windows.

mod damage;
mod figure;
pub(super) mod pixel;
mod shader;
mod texture;

use std::collections::VecDeque;
use std::ops::Range;

use damage::{Damage, Fingerprints};
use eframe::egui::epaint::Primitive;
use eframe::egui::{ClippedPrimitive, Color32, Mesh, TexturesDelta};
use figure::Figure;
use shader::Shader;
use texture::{Texture, Textures};

/// Wayland takes turns between two buffers, and no other system keeps more.
const OLDEST_BUFFER: usize = 2;

/// A rectangle of whole pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Block {
    fn is_empty(&self) -> bool {
        self.columns.is_empty() || self.rows.is_empty()
    }
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// What one frame shows.
pub struct Picture<'a> {
    /// Width and height, in pixels.
    pub size: [usize; 2],
    pub pixels_per_point: f32,
    /// The colour under everything.
    pub background: Color32,
    pub primitives: &'a [ClippedPrimitive],
}

/// A mesh with all that is needed to draw it.
struct Layer<'a> {
    mesh: &'a Mesh,
    texture: &'a Texture,
    clip: Block,
    pixels_per_point: f32,
}

impl Layer<'_> {
    fn figures(&self) -> impl Iterator<Item = Figure> {
        figure::figures(self.mesh, self.pixels_per_point, &self.clip)
    }
}

#[derive(Default)]
pub struct Canvas {
    textures: Textures,
    /// The latest frames that were drawn, newest first.
    drawn: VecDeque<Fingerprints>,
    is_window_lost: bool,
}

impl Canvas {
    /// Has all of the next frame shown, as the system has lost the window's pixels. The buffers
    /// still have theirs, so no more is drawn for it.
    pub fn show_all(&mut self) {
        self.is_window_lost = true;
    }

    /// Draws into `pixels`, which are `0x00RRGGBB` and hold the frame that was drawn `age` frames
    /// ago, or anything if that is 0.
    ///
    /// Returns what differs from the last frame. If nothing does, this does not count as a frame.
    pub fn draw(
        &mut self,
        picture: &Picture<'_>,
        textures: &mut TexturesDelta,
        pixels: &mut [u32],
        age: u8,
    ) -> Vec<Block> {
        self.textures.load(textures);
        let layers = layers(picture, &self.textures);
        let prints = Fingerprints::of(picture, &layers);
        self.drawn.retain(|earlier| earlier.size == picture.size);
        let is_lost = std::mem::take(&mut self.is_window_lost);
        let changed = prints.changes_since(self.drawn.front().filter(|_| !is_lost)).blocks();
        if !changed.is_empty() {
            let held = usize::from(age).checked_sub(1).and_then(|index| self.drawn.get(index));
            repair(picture, &layers, &prints.changes_since(held), pixels);
            self.drawn.push_front(prints);
            self.drawn.truncate(OLDEST_BUFFER);
        }
        self.textures.free(textures);
        changed
    }
}

fn layers<'a>(picture: &Picture<'a>, textures: &'a Textures) -> Vec<Layer<'a>> {
    let Picture { size: [width, height], pixels_per_point, .. } = *picture;
    let edge = |points: f32, most: usize| ((points * pixels_per_point).round() as usize).min(most);
    let layer = |ClippedPrimitive { clip_rect, primitive }: &'a ClippedPrimitive| {
        let Primitive::Mesh(mesh) = primitive else { return None };
        let clip = Block {
            columns: edge(clip_rect.left(), width)..edge(clip_rect.right(), width),
            rows: edge(clip_rect.top(), height)..edge(clip_rect.bottom(), height),
        };
        Some(Layer { mesh, texture: textures.get(mesh.texture_id)?, clip, pixels_per_point })
    };
    picture.primitives.iter().filter_map(layer).collect()
}

/// Draws the damaged part of the picture afresh.
fn repair(picture: &Picture<'_>, layers: &[Layer<'_>], damage: &Damage, pixels: &mut [u32]) {
    let [width, _] = picture.size;
    let background = pixel::over(pixel::pack(picture.background), 0);
    for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
        damage.runs(y).iter().for_each(|run| row[run.clone()].fill(background));
    }
    let mut scratch = vec![0; width];
    for layer in layers {
        for figure in layer.figures().filter(|figure| damage.touches(&figure.bounds)) {
            let Some(shader) = Shader::new(&figure, layer.texture) else { continue };
            for (y, span) in figure.spans() {
                let parts = damage.runs(y).iter().map(|run| overlap(run, &span));
                for part in parts.filter(|part| !part.is_empty()) {
                    let colours = &mut scratch[..part.len()];
                    shader.shade(colours, part.start, y);
                    pixel::lay(colours, &mut pixels[y * width..][part]);
                }
            }
        }
    }
}
