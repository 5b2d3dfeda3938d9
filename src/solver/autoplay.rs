//! Whole games, played by the solver.

use super::budget::Meter;
use super::count::{Counter, Odds};
use super::guess::best_guess;
#[cfg(feature = "unstable-internals")]
use super::guess::samples::{Sample, Sampler};
use super::guess::weights::{self, Weights};
use super::knowledge::{Knowledge, State};
use super::minefield::Minefield;
use super::places::Place;
use super::{Budget, SolveError};
use crate::board::{Cell, Layout, Level, Random};

/// What the rules promise about the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstClick {
    /// Neither it nor a neighbour is a mine.
    Opening,
    /// It is no mine.
    Safe,
}

/// Deals the random board for `seed`, and plays it.
pub(crate) fn wins_game(level: Level, first_click: FirstClick, seed: u64) -> bool {
    let (layout, start) = deal(level, first_click, seed);
    wins(&layout, start, &weights::fitted(level.mine_count()))
}

/// The random board for `seed`, and the cell to open first.
pub fn deal(level: Level, first_click: FirstClick, seed: u64) -> (Layout, Cell) {
    let size = level.size();
    match first_click {
        FirstClick::Opening => {
            // Far enough in for the opening to spread, and near enough to settle a corner early.
            let [x, y] = [size.width(), size.height()].map(|side| (side / 4).min(3));
            let start = Cell::new(x, y);
            (Layout::random(level, start, seed), start)
        }
        FirstClick::Safe => {
            // A corner has the fewest neighbours, so it is the likeliest 0.
            let mut others: Vec<Cell> = size.cells().skip(1).collect();
            let mines = Random::new(seed).sample(&mut others, level.mine_count());
            let layout = Layout::new(size, mines.iter().copied());
            (layout.expect("a level leaves safe cells"), Cell::new(0, 0))
        }
    }
}

pub fn wins(layout: &Layout, start: Cell, weights: &Weights) -> bool {
    play(&Minefield::of(layout), layout, start, |knowledge, odds, counter, meter| {
        best_guess(knowledge, odds, weights, counter, meter)
    })
}

/// Plays one game to fit the weights to. Returns its samples, and whether it was won.
#[cfg(feature = "unstable-internals")]
pub fn self_play(
    layout: &Layout,
    start: Cell,
    weights: &Weights,
    seed: u64,
) -> (Vec<Sample>, bool) {
    let field = Minefield::of(layout);
    let mut sampler = Sampler::new(&field, weights, seed);
    let is_won = play(&field, layout, start, |knowledge, odds, counter, meter| {
        sampler.guess(knowledge, odds, counter, meter)
    });
    (sampler.samples, is_won)
}

/// Plays with `guess` choosing each guess. Returns whether the game was won.
fn play(
    field: &Minefield,
    layout: &Layout,
    start: Cell,
    mut guess: impl FnMut(
        &Knowledge,
        &Odds,
        &mut Counter,
        &mut Meter,
    ) -> Result<Option<Place>, SolveError>,
) -> bool {
    let mut knowledge = Knowledge::covered(layout.size(), layout.mine_count());
    let (mut counter, budget) = (Counter::default(), Budget::default());
    let mut next = knowledge.places().place(start);
    while !field.is_mine(next) {
        knowledge.settle_safe(next);
        let mut meter = budget.meter();
        let chosen = match field.play_until_stuck(&mut knowledge, &mut counter, &mut meter) {
            Ok(Some(odds)) => guess(&knowledge, &odds, &mut counter, &mut meter),
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        };
        next = match chosen {
            Ok(Some(place)) => place,
            Ok(None) => return true,
            Err(_) => rough_guess(&knowledge),
        };
    }
    false
}

/// For a position that is too complex: the cell whose most alarming number is least so.
fn rough_guess(knowledge: &Knowledge) -> Place {
    let density = knowledge.mines_left() as f64 / knowledge.unknown_count() as f64;
    let risk = |place: Place| {
        let numbers = knowledge.places().around(place).into_iter();
        (numbers.filter(|&near| knowledge.state(near) == State::Open))
            .map(|near| knowledge.clue(near))
            .map(|clue| f64::from(clue.need) / f64::from(clue.unknown.count_ones()))
            .reduce(f64::max)
            .unwrap_or(density)
    };
    let safest = knowledge.unknown().min_by(|&a, &b| risk(a).total_cmp(&risk(b)));
    safest.expect("only a position with unknown cells is counted")
}
