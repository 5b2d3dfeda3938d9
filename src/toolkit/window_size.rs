//! The window's size: its base size, and what it grows to while a dialog or menu needs more.

use eframe::egui::{Context, Pos2, Rect, Vec2, ViewportCommand, vec2};

use crate::platform::monitors::{corner_on, largest_on};

/// How long a window manager is given to carry out a resize, in seconds.
const RESIZE_TIMEOUT: f64 = 0.6;
/// Resizes this close together, in seconds, are one movement.
const RESIZE_GAP: f64 = 0.2;

#[derive(Debug)]
pub struct WindowSize {
    screen: Rect,
    /// The size that the game is laid out in.
    base: Vec2,
    /// What this frame's dialog or menu needs.
    needed: Vec2,
    /// The size that was last asked for or accepted.
    target: Vec2,
    asked_at: Option<f64>,
    /// Where the window stood before it had to move to stay on the screen while grown.
    displaced_from: Option<Pos2>,
    /// The size, while the window is maximised. `base` waits for it to be restored.
    filled: Option<Vec2>,
    /// The size, if the window manager has refused to change it.
    fixed: Option<Vec2>,
    /// The height of a panel under the game, which is no part of `base`.
    panel: f32,
    /// The size and the base of a request that was given up on, in case it was only slow.
    overdue: Option<(Vec2, Vec2)>,
    /// The base from before the latest run of resizes, and when the last of them came.
    resized_from: Option<(Vec2, f64)>,
    seen: Vec2,
}

impl WindowSize {
    pub fn new(size: Vec2, screen: Rect) -> Self {
        Self {
            screen,
            base: size,
            needed: Vec2::ZERO,
            target: size,
            asked_at: Some(0.0),
            displaced_from: None,
            filled: None,
            fixed: None,
            panel: 0.0,
            overdue: None,
            resized_from: None,
            seen: size,
        }
    }

    pub fn set_screen(&mut self, screen: Rect) {
        self.screen = screen;
    }

    pub fn base(&self) -> Vec2 {
        self.filled.unwrap_or(self.base)
    }

    /// The most that the window can grow to.
    pub fn limit(&self) -> Vec2 {
        self.filled.or(self.fixed).unwrap_or(largest_on(self.screen).max(self.base))
    }

    pub fn is_maximised(&self) -> bool {
        self.filled.is_some()
    }

    /// Whether the window has its own size and place, as opposed to a grown or forced one.
    pub fn is_at_base(&self) -> bool {
        self.filled.or(self.fixed).is_none()
            && self.asked_at.is_none()
            && same(self.target, self.base)
    }

    /// Asks for at least this much, for this frame.
    pub fn need(&mut self, size: Vec2) {
        self.needed = self.needed.max(size.ceil());
    }

    /// Makes room for a panel under the game, for this frame. Returns the game's share.
    pub fn need_panel(&mut self, size: Vec2) -> Vec2 {
        let whole = vec2(self.base().x.max(size.x), self.base().y + size.y).min(self.limit());
        self.need(whole);
        self.panel = size.y;
        whole - vec2(0.0, size.y)
    }

    /// Gives the game a new size, within the screen.
    pub fn set_base(&mut self, size: Vec2) {
        self.displaced_from = None;
        self.base = self.fixed.unwrap_or(size.min(largest_on(self.screen)));
    }

    /// Takes note of the window's size. Returns whether the player has changed it.
    pub fn begin_frame(&mut self, ctx: &Context) -> bool {
        let size = ctx.content_rect().size();
        let changed = !same(size, std::mem::replace(&mut self.seen, size));
        let (now, filled) = ctx.input(|input| {
            let window = input.viewport();
            (input.time, window.maximized == Some(true) || window.fullscreen == Some(true))
        });
        self.needed = Vec2::ZERO;
        let panel = std::mem::take(&mut self.panel);
        let resized_from = self.resized_from.filter(|(_, at)| now - at < RESIZE_GAP).map(|it| it.0);
        if std::mem::replace(&mut self.filled, filled.then_some(size)).is_some() || filled {
            // macOS grows a window step by step, and only then says that it is maximised.
            self.base = resized_from.unwrap_or(self.base);
            self.resized_from = None;
            // Whatever size the window is restored to, it is asked for the right one.
            self.target = Vec2::ZERO;
            self.asked_at = None;
            return false;
        }
        match self.asked_at {
            Some(_) if same(size, self.target) => self.asked_at = None,
            Some(asked_at) if now - asked_at > RESIZE_TIMEOUT => {
                let overdue = Some((self.target, self.base));
                self.accept(size, Some(size));
                self.overdue = overdue;
            }
            Some(_) => ctx.request_repaint_after_secs(RESIZE_TIMEOUT as f32 / 4.0),
            None if changed => {
                let overdue = self.overdue.filter(|&(target, _)| same(size, target));
                let before = resized_from.unwrap_or(self.base);
                self.accept(size, None);
                self.resized_from = Some((before, now));
                self.base = overdue.map_or(size - vec2(0.0, panel), |(_, base)| base);
                return overdue.is_none();
            }
            None => {}
        }
        false
    }

    fn accept(&mut self, size: Vec2, fixed: Option<Vec2>) {
        *self = Self { asked_at: None, fixed, ..Self::new(size, self.screen) };
    }

    /// Resizes the window if this frame wanted another size.
    pub fn end_frame(&mut self, ctx: &Context) {
        let size = self.base.max(self.needed.min(self.limit()));
        if same(size, self.target) || self.filled.is_some() || ctx.will_discard() {
            return;
        }
        self.target = size;
        self.asked_at = Some(ctx.input(|input| input.time));
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));

        // Wayland tells no window where it is.
        let Some(corner) = ctx.input(|input| input.viewport().outer_rect).map(|it| it.min) else {
            return;
        };
        let rightful = self.displaced_from.take().unwrap_or(corner);
        let moved = corner_on(self.screen, rightful, size);
        if moved != rightful && !same(size, self.base) {
            self.displaced_from = Some(rightful);
        }
        if moved != corner {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(moved));
        }
    }
}

/// Sizes are rounded to whole pixels on their way through the window manager.
fn same(a: Vec2, b: Vec2) -> bool {
    (a - b).abs().max_elem() <= 1.0
}
