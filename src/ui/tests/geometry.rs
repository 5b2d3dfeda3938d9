use eframe::egui::{Vec2, vec2};

use crate::board::{Cell, Level, Size};
use crate::ui::view::geometry::*;

#[test]
fn every_pixel_belongs_to_the_cell_that_is_drawn_on_it() {
    let size = Level::EXPERT.size();
    for scale in [1.0, 1.25, 1.5, 1.75, 2.0] {
        let window = window_for(size, 30.0);
        let board =
            Geometry::new(size, window, scale, fitting_cell(size, window, scale), Vec2::ZERO).board;
        assert!(board.cell > 29.0 && board.view == board.whole());
        for cell in size.cells() {
            let pixels = board.rect(cell) * scale;
            assert!((pixels.min - pixels.min.round()).length() < 0.01);
            for pixel in [pixels.min.round(), pixels.max.round() - Vec2::splat(1.0)] {
                assert_eq!(board.point(pixel / scale).cell(size), Some(cell), "at {scale}");
            }
        }
    }
}

#[test]
fn a_cell_that_is_scrolled_under_the_frame_cannot_be_clicked() {
    let size = Size::new(255, 255).unwrap();
    let board = Geometry::new(size, vec2(800.0, 600.0), 1.0, 20.0, vec2(400.0, 200.0)).board;
    assert_eq!(board.point(board.view.min).cell(size), Some(Cell::new(20, 10)));
    assert_eq!(board.point(board.view.min - vec2(1.0, 0.0)).cell(size), None);
    assert!(board.visible_cells().count() < 40 * 27);
}
