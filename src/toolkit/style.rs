//! Fonts and spacing.

use std::num::NonZeroUsize;
use std::sync::Arc;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, TextStyle, Theme, vec2,
};

pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn body() -> FontId {
    FontId::proportional(13.0)
}

pub fn heading() -> FontId {
    FontId::proportional(16.0)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Call this before the first frame.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(Theme::Light);
    ctx.options_mut(|options| {
        // Ctrl and +/- would scale the whole window; the board has a zoom of its own.
        options.zoom_with_keyboard = false;
        // The title bar belongs to the desktop, which may be dark.
        options.sync_window_theme = false;
        // A dialog is measured, and again if it turns out to need a scroll bar.
        options.max_passes = NonZeroUsize::new(4).unwrap_or(options.max_passes);
    });
    ctx.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, body());
        style.text_styles.insert(TextStyle::Button, body());
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 4.0);
        style.spacing.interact_size = vec2(20.0, 20.0);
        style.spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::solid() };
    });
}

/// Noto Sans is embedded, so that text takes the same room on every system.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, family, bytes) in [
        ("regular", FontFamily::Proportional, notosans::REGULAR_TTF),
        ("bold", bold(0.0).family, notosans::BOLD_TTF),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    fonts
}
