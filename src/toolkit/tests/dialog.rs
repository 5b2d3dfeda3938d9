use eframe::egui::{Pos2, Rangef, Rect, Vec2, pos2, vec2};

use crate::toolkit::dialog::GameArea;
use crate::toolkit::dialog::place::Room;
use crate::toolkit::menu::BAR_HEIGHT;

const BEGINNER: Vec2 = vec2(342.0, 390.0);
const EXPERT: Vec2 = vec2(972.0, 600.0);
const LARGEST: Vec2 = vec2(1350.0, 678.0);

fn room(base: Vec2, limits: [Vec2; 2]) -> Room {
    let board = Rect::from_min_max(pos2(36.0, 54.0), (base - vec2(36.0, 66.0)).to_pos2());
    let counters = Rect::from_x_y_ranges(board.x_range(), base.y - 49.0..=base.y - 17.0);
    let between_counters = Rangef::new(board.left() + 132.0, board.right() - 132.0);
    Room {
        game: GameArea { board, counters, between_counters },
        base,
        page: None,
        least_page: base,
        limits,
    }
}

#[test]
fn a_dialog_floats_only_under_the_menu_bar_and_with_more_than_a_sliver_of_board_in_view() {
    let room = room(BEGINNER, [LARGEST; 2]);
    let floats = |height: f32| room.floating(vec2(328.0, height), None);
    assert!(floats(180.0).is_some_and(|rect| rect.top() > BAR_HEIGHT));
    assert_eq!([floats(270.0), floats(400.0)], [None, None]);
}

#[test]
fn a_dialog_or_its_panel_leaves_any_cell_in_view() {
    for (base, most) in [(BEGINNER, LARGEST), (EXPERT, LARGEST), (EXPERT, EXPERT)] {
        let room = room(base, [most; 2]);
        for x in (36..base.x as i32 - 60).step_by(30) {
            for y in (54..base.y as i32 - 90).step_by(30) {
                let cell = Rect::from_min_size(pos2(x as f32, y as f32), Vec2::splat(30.0));
                let floating = room.floating(vec2(370.0, 290.0), Some(cell));
                for rect in floating.into_iter().chain([room.panel(Some(cell), |_| 200.0)]) {
                    assert!(!rect.intersects(cell), "{cell:?}");
                    assert!(Rect::from_min_size(Pos2::ZERO, most).contains_rect(rect));
                }
            }
        }
    }
}

#[test]
fn a_panel_takes_the_first_place_that_needs_no_move_of_the_window() {
    let place = |base, in_place| {
        let room = room(base, [in_place, LARGEST]);
        (room.panel(None, |_| 135.0), room.game)
    };
    let (below, game) = place(BEGINNER, LARGEST);
    assert!(below.top() > game.counters.bottom() && below.width() == BEGINNER.x);
    let (beside, game) = place(BEGINNER, vec2(700.0, 400.0));
    assert!(beside.left() > game.board.right() && beside.bottom() == BEGINNER.y);
    let (between, game) = place(EXPERT, vec2(1150.0, 678.0));
    assert!(between.top() > game.board.bottom() && between.x_range() == game.between_counters);
    assert_eq!(place(BEGINNER, BEGINNER).0, below);
}
