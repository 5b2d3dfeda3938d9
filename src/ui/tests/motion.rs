use crate::board::{Action, Board, Cell, Layout, Level};
use crate::play::Millis;
use crate::ui::view::motion::*;

fn lasts(start: impl FnOnce(&mut Motion)) -> u64 {
    let mut motion = Motion::default();
    start(&mut motion);
    assert!(motion.is_moving());
    let is_over = |&now: &u64| {
        motion.advance(Millis(now));
        !motion.is_moving()
    };
    (0..10_000).find(is_over).unwrap()
}

#[test]
fn each_animation_ends_in_its_time_on_any_board() {
    assert!(lasts(|motion| motion.start_deal(Pattern::Rain)) <= 800);
    assert!(lasts(Motion::start_win) <= 2000);
    for level in [Level::BEGINNER, Level::EXPERT, Level::new(255, 255, 300).unwrap()] {
        let corner = Cell::new(0, 0);
        let layout = Layout::random(level, corner, 3);
        let mine = layout.mines().next().unwrap();
        let mut board = Board::with_layout(layout);
        let flood = board.apply(Action::Reveal(corner));
        assert!(lasts(|motion| motion.start_ripple(level.size(), corner, flood.opened())) <= 500);
        let _ = board.apply(Action::Reveal(mine));
        assert!(lasts(|motion| motion.start_loss(Chain::new(&board))) <= 2500);
    }
}

#[test]
fn every_pattern_has_all_covers_in_place_before_it_ends() {
    for pattern in Pattern::ALL {
        let (mut motion, size) = (Motion::default(), Level::EXPERT.size());
        motion.start_deal(pattern);
        motion.advance(Millis(749));
        let mut late = size.cells().filter_map(|cell| motion.arrival(cell, size));
        assert!(late.all(|(progress, _)| progress > 0.99), "{pattern:?}");
    }
}

#[test]
fn the_clicked_cells_neighbours_open_at_once() {
    let (mut motion, size) = (Motion::default(), Level::BEGINNER.size());
    motion.start_ripple(size, Cell::new(4, 4), &size.cells().collect::<Vec<_>>());
    assert_eq!([(5, 5), (8, 8)].map(|(x, y)| motion.cover_left(Cell::new(x, y))), [0.0, 1.0]);
}
