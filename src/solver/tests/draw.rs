use std::collections::BTreeMap;

use super::oracle::Evidence;
use super::{covered, random_layout, showing, small_position};
use crate::board::{Cell, Random, Size};
use crate::solver::{Budget, Given, draw_layout};

#[test]
fn on_small_positions_every_layout_that_fits_is_drawn_equally_often_and_no_other() {
    const EACH: usize = 60;
    let (mut random, budget) = (Random::new(16), Budget::default());
    let (mut squares, mut freedom) = (0.0, 0);
    for _ in 0..1200 {
        let position = small_position(&mut random);
        let (cells, mut layouts) = (covered(&position), Evidence::all(&position).layouts());
        if cells.is_empty() || layouts.len() > 60 {
            continue;
        }
        let (cell, is_mine) = ([cells[random.below(cells.len())]], random.below(2) == 0);
        let given = if is_mine { Given::Mine(cell[0]) } else { Given::Safe(&cell) };
        layouts.retain(|mines| mines.contains(&cell[0]) == is_mine);
        let mut draw = || draw_layout(&position, given, random.next(), &budget).unwrap();
        assert_eq!(draw().is_none(), layouts.is_empty(), "{position:?} {given:?}");

        let mut counts: BTreeMap<Vec<Cell>, f64> =
            layouts.into_iter().map(|it| (it, 0.0)).collect();
        for _ in 0..EACH * counts.len() {
            let mines: Vec<_> = draw().unwrap().mines().collect();
            *counts.get_mut(&mines).expect("it fits") += 1.0;
        }
        squares += counts.values().map(|it| (it - EACH as f64).powi(2) / EACH as f64).sum::<f64>();
        freedom += counts.len().saturating_sub(1);
    }
    // Chi-squared, within four standard deviations.
    assert!(freedom > 1000, "{freedom}");
    let spread = 4.0 * (2.0 * freedom as f64).sqrt();
    assert!((squares - freedom as f64).abs() < spread, "{squares} for {freedom}");
}

#[test]
fn a_board_with_too_many_layouts_for_a_float_is_drawn_too() {
    let mut random = Random::new(1);
    let layout = random_layout(Size::new(60, 60).unwrap(), 700, &mut random);
    let position = showing(&layout, |cell| cell.y() % 20 == 0);
    let drawn = draw_layout(&position, Given::Safe(&[]), 1, &Budget::default()).unwrap().unwrap();
    assert_ne!(drawn, layout);
    assert_eq!(showing(&drawn, |cell| position.is_open(cell)), position);
}
