//! The colours of menus, dialogs and panels.

use eframe::egui::{Color32, Context, Id, Stroke, Visuals};

use super::style::rgb;

/// Which palette a theme asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
    #[default]
    Light,
    Dark,
    HighContrast,
}

/// A glossy box: its upper half from top to middle, its lower half from middle to bottom, and its
/// edge.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub fill: [Color32; 4],
    pub edge: Color32,
}

impl Face {
    pub const fn new([a, b, c, d]: [u32; 4], edge: u32) -> Self {
        Self { fill: [rgb(a), rgb(b), rgb(c), rgb(d)], edge: rgb(edge) }
    }

    const fn flat(fill: u32, edge: u32) -> Self {
        Self::new([fill; 4], edge)
    }
}

#[derive(Debug)]
pub struct Palette {
    pub text: Color32,
    pub faint: Color32,
    pub heading: Color32,
    pub link: Color32,
    pub error: Color32,
    pub success: Color32,
    pub caution: Color32,
    pub disabled: Color32,

    /// The body of a dialog, a page or a panel.
    pub surface: Color32,
    /// Behind a dialog's buttons, and a menu's entries.
    pub footer: Color32,
    /// Inside a text box, a checkbox or a plot.
    pub field: Color32,
    pub hover: Color32,
    pub bubble: Color32,

    pub rule: Color32,
    pub edge: Color32,
    pub accent: Color32,
    /// The light inside a glossy box's edge.
    pub shine: Color32,

    pub menu_bar: Face,
    pub title_bar: Face,
    /// Behind an entry or a row that is pointed at or chosen.
    pub highlight: Face,
    pub button: Face,
    pub default_button: Face,
    pub hovered_button: Face,
    pub pressed_button: Face,
}

const LIGHT: Palette = Palette {
    text: rgb(0x14_16_1C),
    faint: rgb(0x55_5D_6B),
    heading: rgb(0x12_38_96),
    link: rgb(0x00_5A_C8),
    error: rgb(0xB3_14_14),
    success: rgb(0x1C_6B_07),
    caution: rgb(0x94_4E_00),
    disabled: rgb(0x8B_90_99),
    surface: Color32::WHITE,
    footer: rgb(0xF0_F0_F0),
    field: rgb(0xF6_F8_FB),
    hover: rgb(0xEF_F5_FC),
    bubble: rgb(0xFF_FF_F0),
    rule: rgb(0xD5_DA_E2),
    edge: rgb(0x85_8A_92),
    accent: rgb(0x3C_7F_D0),
    shine: Color32::from_rgba_premultiplied(150, 150, 150, 150),
    menu_bar: Face::new([0xFF_FF_FF, 0xE7_EB_F6, 0xE5_EA_F6, 0xD9_E0_F1], 0xB6_BC_CC),
    title_bar: Face::new([0xDD_E9_F7, 0xC3_D7_EE, 0xC3_D7_EE, 0xBA_D1_EA], 0x3A_47_59),
    highlight: Face::new([0xEC_F4_FD, 0xDC_EB_FB, 0xDC_EB_FB, 0xCD_E2_FA], 0x8F_B4_E0),
    button: Face::new([0xF4_F4_F4, 0xEB_EB_EB, 0xDD_DD_DD, 0xCF_CF_CF], 0x70_70_70),
    default_button: Face::new([0xF1_F6_F9, 0xE6_F0_F5, 0xD2_E4_EE, 0xC0_D9_E6], 0x3C_7F_B1),
    hovered_button: Face::new([0xEA_F6_FD, 0xD9_F0_FC, 0xBE_E6_FD, 0xA7_D9_F5], 0x3C_7F_B1),
    pressed_button: Face::new([0xE5_F4_FC, 0xC4_E5_F6, 0x98_D1_EF, 0x68_B3_DB], 0x2C_62_8B),
};

const DARK: Palette = Palette {
    text: rgb(0xEC_EF_F5),
    faint: rgb(0xB4_BC_CB),
    heading: rgb(0x9C_C4_FF),
    link: rgb(0x8A_BE_FF),
    error: rgb(0xFF_9D_92),
    success: rgb(0x84_DC_7A),
    caution: rgb(0xF2_B0_5E),
    disabled: rgb(0x78_80_8E),
    surface: rgb(0x27_2B_35),
    footer: rgb(0x1E_22_2A),
    field: rgb(0x17_1A_21),
    hover: rgb(0x31_38_46),
    bubble: rgb(0x38_3F_4E),
    rule: rgb(0x45_4C_5B),
    edge: rgb(0x7C_85_96),
    accent: rgb(0x5E_9D_F0),
    shine: Color32::from_rgba_premultiplied(22, 22, 22, 22),
    menu_bar: Face::new([0x35_3B_48, 0x2A_2F_3A, 0x29_2E_38, 0x22_26_2F], 0x0E_10_15),
    title_bar: Face::new([0x4A_56_70, 0x3C_47_5E, 0x3C_47_5E, 0x37_41_57], 0x7C_85_96),
    highlight: Face::new([0x34_47_68, 0x2F_42_63, 0x2F_42_63, 0x2A_3C_5C], 0x5B_7F_B8),
    button: Face::new([0x4B_52_61, 0x42_49_57, 0x38_3E_4B, 0x32_37_43], 0x7C_85_96),
    default_button: Face::new([0x43_55_74, 0x3A_4B_69, 0x30_40_5D, 0x2B_39_54], 0x5E_9D_F0),
    hovered_button: Face::new([0x49_61_8C, 0x40_58_82, 0x35_4C_75, 0x30_45_6C], 0x8A_BE_FF),
    pressed_button: Face::new([0x25_34_50, 0x25_34_50, 0x2B_3E_62, 0x30_47_72], 0x5E_9D_F0),
};

const HIGH_CONTRAST: Palette = Palette {
    text: Color32::WHITE,
    faint: rgb(0xE4_E4_E4),
    heading: rgb(0xFF_F2_00),
    link: rgb(0x7F_E0_FF),
    error: rgb(0xFF_B4_AC),
    success: rgb(0x4C_F0_4C),
    caution: rgb(0xFF_C2_3D),
    disabled: rgb(0x96_96_96),
    surface: Color32::BLACK,
    footer: Color32::BLACK,
    field: Color32::BLACK,
    hover: rgb(0x26_26_26),
    bubble: Color32::BLACK,
    rule: rgb(0xB0_B0_B0),
    edge: Color32::WHITE,
    accent: rgb(0x3F_F2_E6),
    shine: Color32::TRANSPARENT,
    menu_bar: Face::flat(0x00_00_00, 0xFF_FF_FF),
    title_bar: Face::flat(0x00_1E_78, 0xFF_FF_FF),
    highlight: Face::flat(0x00_1E_78, 0x3F_F2_E6),
    button: Face::flat(0x00_00_00, 0xFF_FF_FF),
    default_button: Face::flat(0x00_1E_78, 0x3F_F2_E6),
    hovered_button: Face::flat(0x00_1E_78, 0xFF_F2_00),
    pressed_button: Face::flat(0x3A_3A_3A, 0xFF_F2_00),
};

impl Scheme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// Makes this the window's, also for egui's own widgets. Call it before anything is drawn.
    pub fn apply(self, ctx: &Context) {
        if Self::in_use(ctx) != Some(self) {
            ctx.data_mut(|data| data.insert_temp(Id::unique("scheme"), self));
            ctx.all_styles_mut(|style| self.palette().colour(&mut style.visuals));
            // The frame's root was made with the old style.
            ctx.request_discard("the colours changed");
        }
    }

    fn in_use(ctx: &Context) -> Option<Self> {
        ctx.data(|data| data.get_temp(Id::unique("scheme")))
    }
}

impl Palette {
    /// The window's.
    pub fn of(ctx: &Context) -> &'static Self {
        Scheme::in_use(ctx).unwrap_or_default().palette()
    }

    fn colour(&self, visuals: &mut Visuals) {
        visuals.override_text_color = Some(self.text);
        visuals.extreme_bg_color = self.field;
        visuals.window_fill = self.bubble;
        visuals.window_stroke = Stroke::new(1.0, self.edge);
        visuals.selection.bg_fill = self.accent.lerp_to_gamma(self.field, 0.6);
        visuals.selection.stroke = Stroke::new(1.0, self.text);
        visuals.text_cursor.stroke = Stroke::new(1.0, self.text);
        let widgets = &mut visuals.widgets;
        for (state, edge) in [
            (&mut widgets.inactive, self.edge),
            (&mut widgets.hovered, self.accent),
            (&mut widgets.active, self.accent),
        ] {
            state.bg_stroke = Stroke::new(1.0, edge);
            state.bg_fill = self.rule;
            state.fg_stroke = Stroke::new(1.0, self.edge);
            state.corner_radius = 2.into();
            state.expansion = 0.0;
        }
    }
}
