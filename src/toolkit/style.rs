//! Fonts, and the colours of menus and dialogs, which stay light under every theme.

use std::sync::Arc;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, vec2,
};

pub const INK: Color32 = rgb(0x14_16_1C);
pub const FAINT_INK: Color32 = rgb(0x55_5D_6B);
pub const DISABLED_INK: Color32 = rgb(0x8B_90_99);
pub const HEADING_INK: Color32 = rgb(0x12_38_96);
pub const ERROR_INK: Color32 = rgb(0xB3_14_14);
pub const ACCENT: Color32 = rgb(0x3C_7F_B1);
pub const RULE: Color32 = rgb(0xD5_DC_E5);
pub const CONTROL_EDGE: Color32 = rgb(0x85_8A_92);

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
    });
    ctx.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, body());
        style.text_styles.insert(TextStyle::Button, body());
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 4.0);
        style.spacing.interact_size = vec2(20.0, 20.0);
        style.spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::solid() };
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(INK);
        visuals.extreme_bg_color = Color32::WHITE;
        visuals.selection.bg_fill = rgb(0xAD_D6_FF);
        visuals.selection.stroke = Stroke::new(1.0, HEADING_INK);
        visuals.text_cursor.stroke = Stroke::new(1.0, INK);
        let widgets = &mut visuals.widgets;
        for (state, edge) in [
            (&mut widgets.inactive, CONTROL_EDGE),
            (&mut widgets.hovered, ACCENT),
            (&mut widgets.active, ACCENT),
        ] {
            state.bg_stroke = Stroke::new(1.0, edge);
            state.bg_fill = rgb(0xC5_CE_DC);
            state.fg_stroke = Stroke::new(1.0, CONTROL_EDGE);
            state.corner_radius = 2.into();
            state.expansion = 0.0;
        }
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
