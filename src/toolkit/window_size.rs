//! The window's size and place. They are the player's, except while a panel or a page needs more.

use eframe::egui::{Context, Pos2, Rect, Vec2, ViewportCommand, vec2};

use super::window_manager::{Change, WindowManager, same_size};
use crate::platform::monitors::{corner_on, largest_on};

/// Every dialog fits a window of this size.
pub const DIALOG_WINDOW: Vec2 = vec2(400.0, 460.0);
/// With less room than this under it, the window does not grow for a panel at all.
const LEAST_GROWTH: f32 = 40.0;

/// From these widths on, a panel is lower and has more in each row.
pub const MEDIUM_PANEL: f32 = 500.0;
pub const WIDE_PANEL: f32 = 700.0;

/// It depends on the width alone, so that the board makes way for a panel only once.
pub fn panel_height(width: f32) -> f32 {
    match width {
        ..MEDIUM_PANEL => 216.0,
        ..WIDE_PANEL => 176.0,
        _ => 144.0,
    }
}

/// Why the window is larger than the player's size just now.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Growth {
    None,
    Panel,
    /// A page needs this much. So may a dialog or a menu, in a window that was made small.
    Page(Vec2),
}

#[derive(Debug)]
pub struct WindowSize {
    pub screen: Rect,
    manager: WindowManager,
    /// The player's size, which a maximised window is restored to.
    own: Vec2,
    growth: Growth,
    /// Where the window is, or has been asked to go. Wayland tells no window that.
    corner: Option<Pos2>,
    /// From there to the player's place.
    way_home: Vec2,
    /// Where the last change of size put the window, and the centre that the screen's edge may have
    /// kept it from.
    placed: Option<(Rect, Pos2)>,
    has_panel: bool,
    /// The window knows its monitor but not its place on it, and so cannot move to make room.
    is_placeless: bool,
    /// The most that this frame has needed so far.
    needed: Vec2,
}

impl WindowSize {
    pub fn new(size: Vec2, screen: Rect) -> Self {
        Self {
            screen,
            manager: WindowManager::new(size),
            own: size,
            growth: Growth::None,
            corner: None,
            way_home: Vec2::ZERO,
            placed: None,
            has_panel: false,
            is_placeless: false,
            needed: Vec2::ZERO,
        }
    }

    pub fn own(&self) -> Vec2 {
        self.own
    }

    /// The player's place, which the window comes back to after a page.
    pub fn home(&self) -> Option<Pos2> {
        self.corner.map(|corner| corner + self.way_home)
    }

    pub fn is_maximised(&self) -> bool {
        self.manager.is_maximised()
    }

    /// The size with nothing added for a panel or a page.
    pub fn base(&self) -> Vec2 {
        if self.manager.obliges() { self.own } else { self.manager.size() }
    }

    /// The most that the window can grow to.
    pub fn limit(&self) -> Vec2 {
        if self.manager.obliges() { largest_on(self.screen).max(self.own) } else { self.base() }
    }

    /// What the game is laid out in: all of the base size that no panel takes.
    pub fn game(&self) -> Vec2 {
        let bottom = if self.has_panel { self.panel().top() } else { f32::INFINITY };
        vec2(self.base().x, self.base().y.min(bottom))
    }

    pub fn panel(&self) -> Rect {
        let size = self.manager.size();
        let height = panel_height(size.x).min(size.y * 0.6);
        Rect::from_x_y_ranges(0.0..=size.x, size.y - height..=size.y)
    }

    /// Gives the player's size a new value, about the centre that they chose and within the screen.
    pub fn set_own(&mut self, ctx: &Context, size: Vec2) {
        if let Some(home) = self.home().filter(|_| !same_size(size, self.own)) {
            let old = Rect::from_min_size(home, self.own);
            let is_untouched = |(placed, _): &(Rect, Pos2)| {
                same_size(placed.min.to_vec2(), home.to_vec2()) && placed.size() == self.own
            };
            let chosen = self.placed.filter(is_untouched).map_or(old.center(), |(_, it)| it);
            let corner = corner_on(self.screen, (chosen - size / 2.0).round(), size);
            self.way_home += corner - home;
            self.placed = Some((Rect::from_min_size(corner, size), chosen));
        }
        self.own = size;
        self.resize(ctx);
    }

    /// Call it before the game is laid out.
    pub fn set_panel(&mut self, ctx: &Context, has_panel: bool) {
        self.has_panel = has_panel;
        if !matches!(self.growth, Growth::Page(_)) {
            self.end_frame(ctx);
        }
    }

    /// Asks for at least this much, for this frame. Returns the size that the window will have.
    pub fn need(&mut self, size: Vec2) -> Vec2 {
        self.needed = self.needed.max(size);
        let growth = self.wanted_growth();
        let will_change = growth != self.growth && self.manager.obliges();
        if will_change { self.size_for(growth) } else { self.manager.size() }
    }

    /// What this frame has asked for so far, as far as the window can give it.
    pub fn needed(&self) -> Vec2 {
        self.needed.min(self.limit())
    }

    /// Returns whether the player has changed their size. Resizing a page does not.
    pub fn begin_frame(&mut self, ctx: &Context) -> bool {
        self.needed = Vec2::ZERO;
        self.is_placeless = ctx.input(|input| {
            input.viewport().monitor_size.is_some() && input.viewport().outer_rect.is_none()
        });
        match self.manager.read(ctx) {
            Some(Change::ResizedBy(change)) if !matches!(self.growth, Growth::Page(_)) => {
                self.own = (self.own + change).max(Vec2::splat(100.0));
                return !self.is_maximised();
            }
            Some(Change::Restored) => self.resize(ctx),
            None if self.manager.is_settled() => {
                self.corner = ctx.input(|input| input.viewport().outer_rect).map(|it| it.min);
            }
            Some(Change::ResizedBy(_)) | None => {}
        }
        false
    }

    /// Grows the window for what this frame has needed, or takes it back.
    pub fn end_frame(&mut self, ctx: &Context) {
        if self.growth != self.wanted_growth() && !ctx.will_discard() {
            self.growth = self.wanted_growth();
            self.resize(ctx);
        }
    }

    fn wanted_growth(&self) -> Growth {
        if (self.needed - self.own).max_elem() > 0.0 {
            Growth::Page(self.needed)
        } else if self.has_panel {
            Growth::Panel
        } else {
            Growth::None
        }
    }

    fn size_for(&self, growth: Growth) -> Vec2 {
        let largest = largest_on(self.screen);
        match growth {
            Growth::None => self.own,
            Growth::Panel => {
                let spare = largest - self.own;
                let inset = self.home().map_or(spare / 2.0, |home| home - self.screen.min);
                let room = (spare - inset).floor();
                let width = DIALOG_WINDOW.x.min(self.own.x + room.x).max(self.own.x);
                let below = if room.y < LEAST_GROWTH { 0.0 } else { room.y };
                vec2(width, self.own.y + below.min(panel_height(width)))
            }
            Growth::Page(needed) => {
                let under = if self.has_panel { Growth::Panel } else { Growth::None };
                // Such a window is most likely in the middle, and can only grow to the right and down.
                let most = if self.is_placeless { (self.own + largest) / 2.0 } else { largest };
                needed.min(most.floor()).max(self.size_for(under))
            }
        }
    }

    fn resize(&mut self, ctx: &Context) {
        if self.is_maximised() {
            return;
        }
        let size = self.size_for(self.growth);
        let is_resized = self.manager.ask_for(ctx, size);
        let Some(home) = self.home() else { return };
        let corner = match self.growth {
            Growth::Page(_) if size != self.own => corner_on(self.screen, home, size),
            _ => home,
        };
        self.way_home = home - corner;
        // A Mac resizes about the bottom left corner, which would move the board.
        let has_slipped = is_resized && ctx.os().is_mac();
        if self.corner.replace(corner) != Some(corner) || has_slipped {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(corner));
        }
    }
}
