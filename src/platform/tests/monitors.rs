use eframe::egui::{Rect, pos2, vec2};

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
