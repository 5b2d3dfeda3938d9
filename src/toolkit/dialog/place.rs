//! Where a floating dialog goes.

use eframe::egui::{Rangef, Rect, Vec2, pos2, vec2};

use crate::toolkit::menu::BAR_HEIGHT;
use crate::toolkit::window_size::{DIALOG_WINDOW, WindowSize};

/// Kept clear around a dialog.
const CLEARANCE: f32 = 4.0;
/// What a window has that a dialog cannot use.
const AROUND: Vec2 = vec2(2.0 * CLEARANCE, BAR_HEIGHT + 2.0 * CLEARANCE);
/// How far below the middle a dialog that is anchored by its buttons ends.
const BUTTONS_BELOW_MIDDLE: f32 = 136.0;

/// What stays in one place, however tall the dialog is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Middle,
    Buttons,
}

/// The greatest of `widths` that the window has room for, or else the least that the screen has.
pub fn width(window: &WindowSize, widths: Rangef) -> f32 {
    widths.clamp(window.base().x - AROUND.x).min(window.limit().x - AROUND.x)
}

/// Only a window that is smaller than [`DIALOG_WINDOW`] grows. A dialog too tall for that scrolls.
pub fn floating(window: &mut WindowSize, size: Vec2, anchor: Anchor) -> Rect {
    let most = window.base().max(DIALOG_WINDOW).min(window.limit()) - AROUND;
    let size = vec2(size.x, size.y.min(most.y));
    window.need(size + AROUND);
    let corner = window.base().max(window.needed()).to_pos2();
    let room = Rect::from_min_max(pos2(0.0, BAR_HEIGHT), corner).shrink(CLEARANCE);
    let top = match anchor {
        Anchor::Middle => room.center().y - size.y / 2.0,
        Anchor::Buttons => (room.center().y + BUTTONS_BELOW_MIDDLE).min(room.bottom()) - size.y,
    };
    Rect::from_min_size(pos2(room.center().x - size.x / 2.0, top.max(room.top())), size)
}
