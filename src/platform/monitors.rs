//! Which screen a window is on, and where on it a new one goes.

use eframe::egui::{Pos2, Rect, Vec2, ViewportBuilder, pos2, vec2};
use winit::dpi::{LogicalPosition, LogicalSize};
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

/// The place nearest to `corner` at which a window of `size` is wholly on `screen`.
pub fn corner_on(screen: Rect, corner: Pos2, size: Vec2) -> Pos2 {
    corner.min(screen.min + (largest_on(screen) - size)).max(screen.min)
}

/// Puts a window that is not yet shown wholly on a screen, and returns that screen.
pub fn settle(window: &Window, asked: &ViewportBuilder) -> Rect {
    let (size, corner) = (asked.inner_size.unwrap_or_default(), asked.position);
    let holds_corner = |screen: &Rect| corner.is_some_and(|corner| screen.contains(corner));
    let screen = (window.available_monitors().map(|monitor| area(window, &monitor)))
        .find(holds_corner)
        .or_else(|| window.primary_monitor().map(|monitor| area(window, &monitor)))
        .or_else(|| window.available_monitors().next().map(|monitor| area(window, &monitor)))
        .filter(Rect::is_positive)
        .unwrap_or(USUAL_SCREEN);
    let fitting = size.min(largest_on(screen));
    if fitting != size {
        let _ = window.request_inner_size(LogicalSize::new(fitting.x, fitting.y));
    }
    let on_screen = corner_on(screen, corner.unwrap_or(screen.center() - fitting / 2.0), fitting);
    if Some(on_screen) != corner {
        window.set_outer_position(LogicalPosition::new(on_screen.x, on_screen.y));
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
    Some(area(window, &window.current_monitor()?)).filter(Rect::is_positive)
}

fn area(window: &Window, monitor: &MonitorHandle) -> Rect {
    let (corner, size) = (monitor.position(), monitor.size());
    let pixels = Rect::from_min_size(
        pos2(corner.x as f32, corner.y as f32),
        vec2(size.width as f32, size.height as f32),
    );
    pixels / window.scale_factor() as f32
}
