use crate::board::testing::*;
use crate::board::*;

#[test]
fn the_mine_limit_leaves_room_for_the_safe_zone() {
    for mines in [0, 73, 81, 999] {
        assert_eq!(
            Level::new(9, 9, mines),
            Err(BoardError::Mines { found: mines, min: 1, max: 72 })
        );
    }
    let mut board = Board::new(Level::new(9, 9, 72).unwrap(), 5);
    assert_eq!(board.apply(reveal(4, 4)).ending(), Some(Status::Won));
}

#[test]
fn sides_are_limited() {
    assert_eq!(Level::new(4, 9, 1), Err(BoardError::Width { found: 4, min: 5, max: 255 }));
    assert_eq!(Level::new(9, 256, 1), Err(BoardError::Height { found: 256, min: 5, max: 255 }));
    assert_eq!(Size::new(0, 1), Err(BoardError::Width { found: 0, min: 1, max: 255 }));
}

#[test]
fn a_fixed_layout_is_checked() {
    let (size, left, right) = (Size::new(2, 1).unwrap(), Cell::new(0, 0), Cell::new(1, 0));
    let outside = Cell::new(2, 0);
    assert_eq!(Layout::new(size, [outside]), Err(BoardError::OffBoard(outside)));
    assert_eq!(Layout::new(size, [left, left]), Err(BoardError::Repeated(left)));
    assert_eq!(
        Layout::new(size, [left, right]),
        Err(BoardError::Mines { found: 2, min: 0, max: 1 })
    );
    assert_eq!(Layout::new(size, []).unwrap().mine_count(), 0);
}

#[test]
fn a_seed_keeps_its_layout_for_good() {
    let mines: Vec<_> = Layout::random(Level::BEGINNER, Cell::new(4, 4), 2026)
        .mines()
        .map(|mine| (mine.x(), mine.y()))
        .collect();
    assert_eq!(
        mines,
        [(6, 0), (6, 3), (8, 4), (8, 5), (7, 6), (5, 7), (6, 7), (8, 7), (2, 8), (3, 8)]
    );
}

/// Counts whole layouts, not single cells, so that mines that attract each other would show too.
#[test]
fn every_layout_outside_the_safe_zone_is_equally_likely() {
    let level = Level::new(5, 5, 2).unwrap();
    for (start, candidates) in [(Cell::new(2, 2), 16), (Cell::new(0, 0), 21), (Cell::new(4, 1), 19)]
    {
        let layouts = candidates * (candidates - 1) / 2;
        let mut counts = std::collections::BTreeMap::new();
        for seed in 0..layouts * 200 {
            let mines: Vec<_> = Layout::random(level, start, seed).mines().collect();
            assert!(mines.iter().all(|mine| !mine.touches(start)));
            *counts.entry(mines).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len() as u64, layouts);
        let chi_squared: f64 = counts.values().map(|n: &f64| (n - 200.0).powi(2) / 200.0).sum();
        let freedom = (layouts - 1) as f64;
        assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
    }
}
