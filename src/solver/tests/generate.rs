use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::oracle::{Evidence, chance};
use super::{covered, showing};
use crate::board::testing::layout;
use crate::board::{Cell, Layout, Level, Position, Random};
use crate::solver::{Budget, GenerateError, no_guess_layout};

/// A slow player who opens only what it has proved safe, and shares no code with the solver.
struct Checker<'a> {
    layout: &'a Layout,
    open: BTreeSet<Cell>,
    mines: BTreeSet<Cell>,
}

impl Checker<'_> {
    fn finishes(layout: &Layout, start: Cell) -> bool {
        let mut checker = Checker { layout, open: [start].into(), mines: BTreeSet::new() };
        while checker.open.len() + layout.mine_count() < layout.size().area() {
            assert!(checker.open.iter().all(|&cell| !layout.is_mine(cell)));
            let position = showing(layout, |cell| checker.open.contains(&cell));
            if !(0..5).any(|reach| checker.try_each_number(&position, reach))
                && !checker.try_everything(&position)
            {
                return false;
            }
        }
        true
    }

    fn is_undecided(&self, cell: Cell) -> bool {
        !self.open.contains(&cell) && !self.mines.contains(&cell)
    }

    fn live_numbers(&self) -> Vec<Cell> {
        let size = self.layout.size();
        let is_live = |&cell: &Cell| size.neighbours(cell).any(|near| self.is_undecided(near));
        self.open.iter().copied().filter(is_live).collect()
    }

    /// Reasons from each number alone, with each other nearby, or with all within `reach`.
    fn try_each_number(&mut self, position: &Position, reach: u8) -> bool {
        let live = self.live_numbers();
        let mut progress = false;
        for &number in &live {
            let within = |reach: u8| {
                live.iter().copied().filter(move |it| {
                    it.x().abs_diff(number.x()) <= reach && it.y().abs_diff(number.y()) <= reach
                })
            };
            let sets: Vec<Vec<Cell>> = match reach {
                1 => within(2).filter(|&it| it > number).map(|it| vec![number, it]).collect(),
                _ => vec![within(reach).collect()],
            };
            for numbers in sets {
                progress |= self.learn(position, numbers, false);
            }
        }
        progress
    }

    fn try_everything(&mut self, position: &Position) -> bool {
        let covered = covered(position).len();
        let few_are_left = covered - self.mines.len() < 40 || covered - position.mine_count() < 3;
        self.learn(position, self.live_numbers(), few_are_left)
            || self.mines.len() == position.mine_count() && self.learn(position, Vec::new(), true)
    }

    fn learn(&mut self, position: &Position, numbers: Vec<Cell>, uses_total: bool) -> bool {
        let in_reach = |cell: &Cell| uses_total || numbers.iter().any(|it| it.touches(*cell));
        let (known_mines, mut cells): (Vec<Cell>, Vec<Cell>) =
            covered(position).into_iter().filter(in_reach).partition(|it| self.mines.contains(it));
        cells.retain(|&cell| self.is_undecided(cell));
        let layouts = Evidence { position, numbers, known_mines, uses_total }.layouts();
        cells.into_iter().fold(false, |progress, cell| match chance(&layouts, cell) {
            0.0 => self.open.insert(cell),
            1.0 => self.mines.insert(cell),
            _ => progress,
        })
    }
}

fn assert_needs_no_guess(level: Level, start: Cell, seed: u64) {
    let layout = no_guess_layout(level, start, seed, &Budget::default()).unwrap();
    assert_eq!((layout.size(), layout.mine_count()), (level.size(), level.mine_count()));
    assert_eq!(layout.number(start), Some(0));
    assert!(Checker::finishes(&layout, start), "{level:?} from {start}, seed {seed}");
}

#[test]
fn another_solver_finishes_the_boards_from_any_start() {
    let mut random = Random::new(7);
    for (width, height, mines, boards) in [
        (9, 9, 10, 40),
        (16, 16, 40, 10),
        (30, 16, 99, 4),
        (30, 16, 170, 6),
        (30, 16, 240, 3),
        (30, 16, 400, 2),
        (9, 9, 71, 10),
        (9, 9, 35, 40),
        (5, 40, 70, 10),
    ] {
        let level = Level::new(width, height, mines).unwrap();
        for seed in 0..boards {
            assert_needs_no_guess(level, level.size().cell_at(random.below(width * height)), seed);
        }
    }
}

#[test]
fn every_mine_count_works_on_a_small_board() {
    for mines in 1..=27 {
        for start in [Cell::new(2, 3), Cell::new(0, 3)] {
            assert_needs_no_guess(Level::new(6, 6, mines).unwrap(), start, 1);
        }
    }
}

#[test]
fn a_thousand_dense_boards_never_fail() {
    let level = Level::new(30, 16, 170).unwrap();
    for seed in 0..1000 {
        let start = level.size().cell_at(seed % level.size().area());
        assert!(no_guess_layout(level, start, seed as u64, &Budget::default()).is_ok(), "{seed}");
    }
}

#[test]
fn the_largest_board_is_dealt_however_dense() {
    for mines in [1, 13_000, 33_000, 65_016] {
        let level = Level::new(255, 255, mines).unwrap();
        let layout = no_guess_layout(level, Cell::new(100, 100), 1, &Budget::default());
        assert_eq!(layout.map(|layout| layout.mine_count()), Ok(mines));
    }
}

#[test]
fn every_fair_layout_is_equally_likely() {
    let (level, start) = (Level::new(5, 5, 2).unwrap(), Cell::new(0, 0));
    let far: Vec<Cell> = level.size().cells().filter(|cell| !cell.touches(start)).collect();
    let pairs = far.iter().flat_map(|&a| far.iter().map(move |&b| vec![a, b]));
    let mut times: BTreeMap<Vec<Cell>, f64> = (pairs.filter(|pair| pair[0] < pair[1]))
        .filter(|pair| Checker::finishes(&Layout::new(level.size(), pair.clone()).unwrap(), start))
        .map(|pair| (pair, 0.0))
        .collect();
    assert!(times.len() < 21 * 20 / 2, "the checker refuses some");
    for seed in 0..50 * times.len() as u64 {
        let layout = no_guess_layout(level, start, seed, &Budget::default()).unwrap();
        *times.get_mut(&layout.mines().collect::<Vec<_>>()).unwrap() += 1.0;
    }
    let chi_squared: f64 = times.values().map(|seen| (seen - 50.0).powi(2) / 50.0).sum();
    let freedom = times.len() as f64;
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} for {freedom}");
    assert!(times.values().all(|&seen| seen > 0.0));
}

#[test]
fn a_smaller_budget_gives_the_same_layout_or_none() {
    for level in [Level::EXPERT, Level::new(30, 16, 170).unwrap()] {
        let deal = |budget| no_guess_layout(level, Cell::new(3, 3), 9, &budget);
        let full = deal(Budget::default());
        assert_eq!(deal(Budget::steps(0)), Err(GenerateError::NotFound));
        for steps in (10..24).map(|power| 1 << power) {
            let layout = deal(Budget::steps(steps));
            assert!(layout == full || layout == Err(GenerateError::NotFound));
        }
    }
}

#[test]
fn a_seed_gives_the_same_layout_on_every_system() {
    let deal = |mines| {
        no_guess_layout(Level::new(7, 5, mines).unwrap(), Cell::new(1, 1), 1, &Budget::default())
    };
    assert_eq!(deal(6), Ok(layout(&[".......", "...*...", "...*...", ".....*.", "***...."])));
    assert_eq!(deal(20), Ok(layout(&["...****", "...****", ".....**", "*...***", "***.***"])));
}

#[test]
fn failures_say_why() {
    let (level, start) = (Level::BEGINNER, Cell::new(9, 0));
    let off_board = no_guess_layout(level, start, 1, &Budget::default());
    assert_eq!(off_board, Err(GenerateError::OffBoard(start)));

    let cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(
        no_guess_layout(level, Cell::new(0, 0), 1, &cancelled),
        Err(GenerateError::Cancelled)
    );
}
