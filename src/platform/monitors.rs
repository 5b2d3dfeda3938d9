//! Which screen a window is on, and where on it a new one goes.

use std::env::consts::OS;

use eframe::egui::{Pos2, Rect, Vec2, ViewportBuilder, pos2, vec2};
use winit::dpi::{LogicalPosition, LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::Window;

/// Assumed where the system will not say.
pub const USUAL_SCREEN: Rect = Rect { min: Pos2::ZERO, max: pos2(1920.0, 1080.0) };
/// Left free on a screen for the window's frame and the desktop's panels.
const DESKTOP_ALLOWANCE: Vec2 = vec2(16.0, 90.0);

/// The largest window that fits on `screen`.
pub fn largest_on(screen: Rect) -> Vec2 {
    (screen.size() - DESKTOP_ALLOWANCE).max(Vec2::splat(200.0))
}

/// The player's own `size` may take more of `screen` than the game would choose to.
pub fn kept_on(screen: Rect, size: Vec2) -> Vec2 {
    let fits = size.x <= screen.width() && size.y <= screen.height();
    if fits { size } else { size.min(largest_on(screen)) }
}

/// The place nearest to `corner` at which a window of `size` is wholly on `screen`.
pub fn corner_on(screen: Rect, corner: Pos2, size: Vec2) -> Pos2 {
    corner.min(screen.min + (largest_on(screen) - size)).max(screen.min)
}

/// One screen of the desktop. macOS lays them out in points, and the others in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Monitor {
    /// In the desktop's units.
    area: Rect,
    units_per_point: f32,
}

impl Monitor {
    /// `os` is a value of [`OS`].
    pub(super) fn new(os: &str, pixels: Rect, scale: f32) -> Self {
        if os != "macos" {
            return Self { area: pixels, units_per_point: scale };
        }
        // The menu bar and the Dock take more than the usual allowance.
        let area = pixels / scale;
        let area = Rect::from_min_max(area.min + vec2(0.0, 38.0), area.max - vec2(0.0, 30.0));
        Self { area, units_per_point: 1.0 }
    }

    fn of(handle: &MonitorHandle) -> Option<Self> {
        let (corner, size) = (handle.position(), handle.size());
        let pixels = Rect::from_min_size(
            pos2(corner.x as f32, corner.y as f32),
            vec2(size.width as f32, size.height as f32),
        );
        pixels.is_positive().then(|| Self::new(OS, pixels, handle.scale_factor() as f32))
    }

    /// In the points of a window that is on it.
    fn screen(self) -> Rect {
        self.area / self.units_per_point
    }
}

/// What a game asks of the place where its window opens.
pub struct Wish<'a> {
    /// The scale of the monitor on which the viewport's position was measured.
    pub corner_scale: Option<f32>,
    /// The window's size, given its screen.
    pub size: &'a dyn Fn(Rect) -> Vec2,
    /// What to leave free under a window of some width that has no position yet.
    pub spare_below: fn(f32) -> f32,
}

/// Where a window opens.
#[derive(Debug, PartialEq)]
pub(super) struct Opening {
    pub screen: Rect,
    /// In the desktop's units.
    pub corner: Pos2,
    pub size: Vec2,
}

/// Fits a window onto the monitor that holds `corner`, which is in the desktop's units, or else onto
/// the first.
pub(super) fn opening(monitors: &[Monitor], corner: Option<Pos2>, wish: &Wish<'_>) -> Opening {
    let holds_corner = |it: &&Monitor| corner.is_some_and(|corner| it.area.contains(corner));
    // On an edge that two share, the corner belongs to the one that begins there.
    let holding = monitors
        .iter()
        .filter(holds_corner)
        .max_by_key(|it| (it.area.min.x + it.area.min.y) as i32);
    let usual = Monitor { area: USUAL_SCREEN, units_per_point: 1.0 };
    let monitor = holding.or(monitors.first()).unwrap_or(&usual);
    let (screen, scale) = (monitor.screen(), monitor.units_per_point);
    let size = kept_on(screen, (wish.size)(screen));
    let corner = match corner.map(|corner| corner / scale) {
        Some(corner) if screen.contains_rect(Rect::from_min_size(corner, size)) => corner,
        Some(corner) => corner_on(screen, corner, size),
        None => {
            let spare = vec2(0.0, (wish.spare_below)(size.x));
            corner_on(screen, screen.center() - size / 2.0, size + spare)
        }
    };
    Opening { screen, corner: corner * scale, size }
}

/// Puts a window that is not yet shown wholly on a screen, and returns that screen.
pub fn settle(window: &Window, asked: &ViewportBuilder, wish: &Wish<'_>) -> Rect {
    let handles = window.primary_monitor().into_iter().chain(window.available_monitors());
    let monitors: Vec<_> = handles.filter_map(|handle| Monitor::of(&handle)).collect();
    let scale = if OS == "macos" { Some(1.0) } else { wish.corner_scale };
    let scale = scale.unwrap_or(window.scale_factor() as f32);
    let asked_size = asked.inner_size.unwrap_or_default();
    let Opening { screen, corner, size } =
        opening(&monitors, asked.position.map(|corner| corner * scale), wish);
    if OS == "macos" {
        window.set_outer_position(LogicalPosition::new(corner.x, corner.y));
    } else {
        // Windows shifts a window that comes to a monitor of another scale.
        for _ in 0..2 {
            window.set_outer_position(PhysicalPosition::new(corner.x.round(), corner.y.round()));
        }
    }
    if size != asked_size {
        let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    }
    screen
}

/// In points. Some systems crash on a window that is made larger than this, or never show it.
pub fn largest(events: &ActiveEventLoop) -> Vec2 {
    let sizes = events.available_monitors().map(|monitor| {
        vec2(monitor.size().width as f32, monitor.size().height as f32)
            / monitor.scale_factor() as f32
    });
    sizes.filter(|size| size.min_elem() > 0.0).reduce(Vec2::max).unwrap_or(USUAL_SCREEN.size())
}

/// The screen that the window is on now.
pub fn screen(window: &Window) -> Option<Rect> {
    let monitor = Monitor::of(&window.current_monitor()?)?;
    Some(monitor.screen())
}
