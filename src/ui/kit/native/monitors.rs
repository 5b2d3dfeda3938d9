//! Which screen a window is on, and where on it a new one goes.

use eframe::egui::{Pos2, Rect, Vec2, ViewportBuilder, pos2, vec2};
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::Window;

use crate::ui::kit::room;

/// Assumed where the system will not say.
pub const USUAL_SCREEN: Rect = Rect { min: Pos2::ZERO, max: pos2(1920.0, 1080.0) };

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
    let fitting = size.min(room::largest_on(screen));
    if fitting != size {
        let _ = window.request_inner_size(LogicalSize::new(fitting.x, fitting.y));
    }
    let place = room::corner_on(screen, corner.unwrap_or(screen.center() - fitting / 2.0), fitting);
    if Some(place) != corner {
        window.set_outer_position(LogicalPosition::new(place.x, place.y));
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
