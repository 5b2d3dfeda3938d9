//! The window's size and place: its own, and what it grows to while a page or a panel needs more.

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
    /// What this frame needs of a window whose top left corner stays put.
    needed: Vec2,
    /// What this frame's page needs. For that the window grows about its centre.
    page: Option<Vec2>,
    /// The size that was last asked for or accepted.
    target: Vec2,
    asked_at: Option<f64>,
    /// Where the window is, or has been asked to go. Wayland tells no window that.
    corner: Option<Pos2>,
    /// How far that is from where it belongs at its base size.
    displaced_by: Vec2,
    /// The size, while the window is maximised. `base` waits for it to be restored.
    filled: Option<Vec2>,
    /// The size, if the window manager has refused to change it.
    fixed: Option<Vec2>,
    /// The size that the player has given the page that is showing.
    resized_page: Option<Vec2>,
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
            page: None,
            target: size,
            asked_at: Some(0.0),
            corner: None,
            displaced_by: Vec2::ZERO,
            filled: None,
            fixed: None,
            resized_page: None,
            overdue: None,
            resized_from: None,
            seen: size,
        }
    }

    pub fn set_screen(&mut self, screen: Rect) {
        self.screen = screen;
    }

    /// The largest window that fits on its screen.
    pub fn largest(&self) -> Vec2 {
        largest_on(self.screen)
    }

    pub fn base(&self) -> Vec2 {
        self.filled.unwrap_or(self.base)
    }

    /// The base size of the window when it is not maximised.
    pub fn restored(&self) -> Vec2 {
        self.base
    }

    /// The size of the page that this frame has shown so far.
    pub fn page(&self) -> Option<Vec2> {
        self.page.map(|page| self.resized_page.unwrap_or(page))
    }

    /// The window that a page has to fill, however little it holds.
    pub fn least_page(&self) -> Vec2 {
        let grown = self.needed.max(self.page.unwrap_or_default()).min(self.limit());
        self.resized_page.unwrap_or(self.base().max(grown))
    }

    /// The most that the window can grow to.
    pub fn limit(&self) -> Vec2 {
        self.filled.or(self.fixed).or(self.resized_page).unwrap_or(self.largest().max(self.base))
    }

    /// The most that it can grow to without moving.
    pub fn limit_in_place(&self) -> Vec2 {
        let inset = self.home().map_or(Vec2::ZERO, |home| home - self.screen.min);
        (self.largest() - inset).max(self.base()).min(self.limit())
    }

    fn home(&self) -> Option<Pos2> {
        self.corner.map(|corner| corner - self.displaced_by)
    }

    pub fn is_maximised(&self) -> bool {
        self.filled.is_some()
    }

    pub fn can_grow(&self) -> bool {
        self.filled.or(self.fixed).is_none()
    }

    /// Whether the window has its own size and place, as opposed to a grown or forced one.
    pub fn is_at_base(&self) -> bool {
        self.can_grow() && self.asked_at.is_none() && same(self.target, self.base)
    }

    /// Asks for at least this much, for this frame.
    pub fn need(&mut self, size: Vec2) {
        self.needed = self.needed.max(size.ceil());
    }

    pub fn need_page(&mut self, size: Vec2) {
        self.page = Some(size.ceil().max(self.page.unwrap_or_default()));
    }

    /// Gives the game a new size, about the old one's centre and within the screen. If it can, it
    /// leaves `spare_below` free for a panel.
    pub fn set_base(&mut self, size: Vec2, spare_below: f32) {
        let size = self.fixed.unwrap_or(size.min(self.largest()));
        if let Some(home) = self.home().filter(|_| !same(size, self.base)) {
            let centred = home + (self.base - size) / 2.0;
            self.displaced_by +=
                home - corner_on(self.screen, centred, size + vec2(0.0, spare_below));
        }
        self.base = size;
    }

    /// Takes note of the window's size. Returns whether the player has changed the game's.
    pub fn begin_frame(&mut self, ctx: &Context) -> bool {
        let size = ctx.content_rect().size();
        let changed = !same(size, std::mem::replace(&mut self.seen, size));
        let (now, filled, outer) = ctx.input(|input| {
            let window = input.viewport();
            let filled = window.maximized == Some(true) || window.fullscreen == Some(true);
            (input.time, filled, window.outer_rect)
        });
        self.needed = Vec2::ZERO;
        let had_page = self.page.take().is_some();
        self.resized_from.take_if(|(_, at)| now - *at >= RESIZE_GAP);
        let resized_from = self.resized_from.map(|(base, _)| base);
        if std::mem::replace(&mut self.filled, filled.then_some(size)).is_some() || filled {
            // macOS grows a window step by step, and only then says that it is maximised.
            self.base = resized_from.unwrap_or(self.base);
            (self.resized_from, self.resized_page) = (None, None);
            // Whatever size the window is restored to, it is asked for the right one.
            self.target = Vec2::ZERO;
            self.asked_at = None;
            return false;
        }
        if self.asked_at.is_none() || self.corner.is_none() {
            self.corner = outer.map(|outer| outer.min);
        }
        match self.asked_at {
            Some(_) if same(size, self.target) => self.asked_at = None,
            Some(asked_at) if now - asked_at > RESIZE_TIMEOUT => {
                self.overdue = Some((self.target, self.base));
                (self.base, self.target) = (size, size);
                (self.fixed, self.asked_at) = (Some(size), None);
            }
            Some(_) => ctx.request_repaint_after_secs(RESIZE_TIMEOUT as f32 / 4.0),
            None if changed => {
                let growth = std::mem::replace(&mut self.target, size) - self.base;
                self.fixed = None;
                match self.overdue.take().filter(|&(target, _)| same(size, target)) {
                    Some((_, base)) => self.base = base,
                    None if had_page => self.resized_page = Some(size),
                    None => {
                        self.resized_from = Some((resized_from.unwrap_or(self.base), now));
                        self.base = (size - growth).max(size / 3.0);
                        return true;
                    }
                }
            }
            None => {}
        }
        false
    }

    /// Resizes the window if this frame wanted another size.
    pub fn end_frame(&mut self, ctx: &Context) {
        if self.page.is_none() && self.resized_page.take().is_some() {
            return ctx.request_repaint();
        }
        let page = self.page().unwrap_or(self.base);
        let size = page.max(self.needed.min(self.limit()));
        if same(size, self.target) || self.filled.is_some() || ctx.will_discard() {
            return;
        }
        // A panel must not pull at the edge that the player is dragging.
        if self.resized_from.is_some() && self.page.is_none() && self.needed != Vec2::ZERO {
            return ctx.request_repaint_after_secs(RESIZE_GAP as f32);
        }
        self.target = size;
        self.asked_at = Some(ctx.input(|input| input.time));
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));

        let Some(home) = self.home() else { return };
        let moved = match same(size, self.base) {
            true => home,
            false => corner_on(self.screen, home - ((page - self.base) / 2.0).round(), size),
        };
        self.displaced_by = moved - home;
        if self.corner.replace(moved) != Some(moved) {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(moved));
        }
    }
}

/// Sizes are rounded to whole pixels on their way through the window manager.
fn same(a: Vec2, b: Vec2) -> bool {
    (a - b).abs().max_elem() <= 1.0
}
