//! Turns the embedded SVG art into pixels at exactly the size that it is shown.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Color32, ColorImage, IconData, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2,
};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

/// The source of `assets/art/NAME.svg`.
macro_rules! art {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $name, ".svg"))
    };
}
pub(crate) use art;

/// Draws square art `side` pixels wide.
pub fn render(source: &str, side: usize) -> ColorImage {
    let side = side.max(1);
    let tree = Tree::from_str(source, &Options::default(), &Default::default());
    debug_assert!(tree.is_ok(), "embedded art is valid");
    let (Ok(tree), Some(mut pixmap)) = (tree, Pixmap::new(side as u32, side as u32)) else {
        return ColorImage::filled([side, side], Color32::TRANSPARENT);
    };
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    ColorImage::from_rgba_premultiplied([side, side], pixmap.data())
}

/// Shows the art in a square. It is drawn again only when the square's size changes.
pub fn paint(painter: &Painter, name: &'static str, source: &str, rect: Rect, tint: Color32) {
    let (ctx, rect) = (painter.ctx(), rect.round_to_pixels(painter.pixels_per_point()));
    let side = (rect.width() * ctx.pixels_per_point()).round().clamp(1.0, 1024.0) as usize;
    let id = Id::unique(("svg", name));
    let kept = ctx.data(|data| data.get_temp::<TextureHandle>(id));
    let texture =
        kept.filter(|texture| texture.resolution() == [side, side]).unwrap_or_else(|| {
            let texture = ctx.load_texture(name, render(source, side), TextureOptions::LINEAR);
            ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        });
    painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
}

pub fn window_icon(source: &str) -> IconData {
    // The Dock shows it large; elsewhere a small one keeps the launch quick.
    let side = if cfg!(target_os = "macos") { 256 } else { 64 };
    let rgba =
        render(source, side).pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: side as u32, height: side as u32 }
}
