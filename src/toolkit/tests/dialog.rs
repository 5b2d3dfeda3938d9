use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::toolkit::dialog::*;

#[test]
fn a_dialog_covers_the_menu_bars_words_wholly_or_not_at_all() {
    let base = vec2(342.0, 390.0);
    let cell = Rect::from_min_size(pos2(36.0, 294.0), Vec2::splat(30.0));
    for (height, view) in (200..380).flat_map(|height| [(height, None), (height, Some(cell))]) {
        let top = corner_for(vec2(330.0, height as f32), base, base * 3.0, view).y;
        assert!(top == CLEARANCE || top >= 20.0, "{top} for a height of {height}");
    }
}

#[test]
fn a_dialog_leaves_any_cell_in_view() {
    let (size, screen) = (vec2(330.0, 300.0), vec2(1280.0, 720.0));
    for base in [vec2(342.0, 392.0), vec2(972.0, 602.0)] {
        for x in (36..base.x as i32 - 60).step_by(30) {
            for y in (55..base.y as i32 - 90).step_by(30) {
                let cell = Rect::from_min_size(pos2(x as f32, y as f32), Vec2::splat(30.0));
                let dialog = Rect::from_min_size(corner_for(size, base, screen, Some(cell)), size);
                assert!(!dialog.intersects(cell), "{cell:?}");
                assert!(Rect::from_min_size(Pos2::ZERO, screen).contains_rect(dialog));
            }
        }
    }
}
