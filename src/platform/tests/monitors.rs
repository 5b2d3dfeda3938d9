use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::platform::monitors::*;

#[test]
fn a_window_is_brought_back_onto_its_screen() {
    let screen = Rect::from_min_size(pos2(1920.0, 0.0), vec2(1280.0, 720.0));
    let size = vec2(972.0, 602.0);
    assert_eq!(corner_on(screen, pos2(2000.0, 10.0), size), pos2(2000.0, 10.0));
    for corner in [pos2(-5000.0, -40.0), pos2(9000.0, 9000.0)] {
        assert!(screen.contains_rect(Rect::from_min_size(corner_on(screen, corner, size), size)));
    }
}

fn opened(monitors: &[Monitor], corner: Option<Pos2>, size: Vec2) -> Opening {
    opening(monitors, corner, &Wish { corner_scale: None, size: &|_| size, spare_below: |_| 160.0 })
}

#[test]
fn a_new_window_leaves_room_under_it_for_a_panel() {
    let monitor = Monitor::new("linux", pixels(0.0, 1366.0, 768.0), 1.0);
    let Opening { screen, corner, size } = opened(&[monitor], None, vec2(342.0, 390.0));
    assert_eq!(corner_on(screen, corner, size + vec2(0.0, 160.0)), corner);
    assert_eq!(corner.x, 512.0);
}

#[test]
fn the_players_size_and_place_are_kept_as_long_as_they_are_on_the_screen() {
    let monitor = Monitor::new("linux", pixels(0.0, 1366.0, 768.0), 1.0);
    let (corner, size) = (pos2(100.0, 20.0), vec2(1200.0, 720.0));
    let kept = opened(&[monitor], Some(corner), size);
    assert_eq!((kept.corner, kept.size), (corner, size));
    let Opening { screen, corner, size } = opened(&[monitor], Some(corner), vec2(1600.0, 950.0));
    assert_eq!((corner, size), (screen.min, largest_on(screen)));
}

fn pixels(left: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(pos2(left, 0.0), vec2(width, height))
}

#[test]
fn a_window_reopens_where_it_was_among_monitors_of_different_scale() {
    let monitors = [(pixels(0.0, 3840.0, 2160.0), 2.0), (pixels(3840.0, 1920.0, 1080.0), 1.0)];
    let monitors = monitors.map(|(area, scale)| Monitor::new("windows", area, scale));
    let size = vec2(972.0, 600.0);
    for corner in [pos2(1800.0, 700.0), pos2(3840.0, 0.0), pos2(4700.0, 300.0)] {
        assert_eq!(opened(&monitors, Some(corner), size).corner, corner);
    }
    let unplugged = opened(&monitors[..1], Some(pos2(4700.0, 300.0)), size);
    assert!(unplugged.corner.x + size.x * 2.0 <= 3840.0);
}

#[test]
fn on_macos_a_tall_window_stays_between_the_menu_bar_and_the_dock() {
    const MENU_BAR: f32 = 37.0;
    const TITLE_BAR: f32 = 28.0;
    const DOCK: f32 = 90.0;
    let monitor = Monitor::new("macos", pixels(0.0, 2940.0, 1912.0), 2.0);
    let Opening { corner, size, .. } = opened(&[monitor], None, vec2(600.0, 5000.0));
    assert!(corner.y >= MENU_BAR && corner.y + TITLE_BAR + size.y <= 956.0 - DOCK);
}
