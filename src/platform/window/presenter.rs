//! Puts a [`Canvas`]'s pixels in a window.

use std::num::NonZeroU32;
use std::sync::Arc;

use eframe::egui::TexturesDelta;
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use crate::platform::raster::{Block, Canvas, Picture};

pub struct Presenter {
    canvas: Canvas,
    /// Changes wait here while the window has no area.
    textures: TexturesDelta,
    surface: Surface<Arc<Window>, Arc<Window>>,
}

impl Presenter {
    pub fn new(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        let surface = Surface::new(&Context::new(window.clone())?, window.clone())?;
        Ok(Self { canvas: Canvas::default(), textures: TexturesDelta::default(), surface })
    }

    /// Has all of the next frame shown, and not only what has changed.
    pub fn show_all(&mut self) {
        self.canvas.show_all();
    }

    pub fn present(
        &mut self,
        picture: &Picture<'_>,
        textures: TexturesDelta,
    ) -> Result<(), SoftBufferError> {
        self.textures.append(textures);
        let [Some(width), Some(height)] = picture.size.map(length) else { return Ok(()) };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        let changed = self.canvas.draw(picture, &mut self.textures, &mut buffer, age);
        if changed.is_empty() {
            return Ok(());
        }
        // Showing any part would also tell Windows that no other part needs painting.
        if cfg!(windows) {
            return buffer.present();
        }
        buffer.present_with_damage(&changed.iter().filter_map(rect).collect::<Vec<_>>())
    }
}

/// egui asserts that no change to a texture is dropped unseen.
impl Drop for Presenter {
    fn drop(&mut self) {
        self.textures.clear();
    }
}

fn length(pixels: usize) -> Option<NonZeroU32> {
    NonZeroU32::new(pixels as u32)
}

fn rect(Block { columns, rows }: &Block) -> Option<softbuffer::Rect> {
    let (x, y) = (columns.start as u32, rows.start as u32);
    Some(softbuffer::Rect { x, y, width: length(columns.len())?, height: length(rows.len())? })
}
