//! Whole games, played by the solver.

use super::count::Counter;
use super::guess::best_guess;
use super::knowledge::{Knowledge, State};
use super::minefield::Minefield;
use super::places::Place;
use super::{Budget, SolveError};
use crate::board::{Cell, Layout, Level, Random};

/// What the rules promise about the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstClick {
    /// Neither it nor a neighbour is a mine.
    Opening,
    /// It is no mine.
    Safe,
}

/// Deals the random board for `seed`, and plays it.
pub(crate) fn wins_game(level: Level, first_click: FirstClick, seed: u64) -> bool {
    let size = level.size();
    match first_click {
        FirstClick::Opening => {
            // Far enough in for the opening to spread, and near enough to settle a corner early.
            let [x, y] = [size.width(), size.height()].map(|side| (side / 4).min(3));
            let start = Cell::new(x, y);
            wins(&Layout::random(level, start, seed), start)
        }
        FirstClick::Safe => {
            // A corner has the fewest neighbours, so it is the likeliest 0.
            let mut others: Vec<Cell> = size.cells().skip(1).collect();
            let mines = Random::new(seed).sample(&mut others, level.mine_count());
            let layout = Layout::new(size, mines.iter().copied());
            wins(&layout.expect("a level leaves safe cells"), Cell::new(0, 0))
        }
    }
}

pub(super) fn wins(layout: &Layout, start: Cell) -> bool {
    let field = Minefield::of(layout);
    let mut knowledge = Knowledge::covered(layout.size(), layout.mine_count());
    let mut counter = Counter::default();
    let mut next = knowledge.places().place(start);
    while !field.is_mine(next) {
        knowledge.settle_safe(next);
        next = match next_guess(&field, &mut knowledge, &mut counter) {
            Ok(Some(guess)) => guess,
            Ok(None) => return true,
            Err(_) => rough_guess(&knowledge),
        };
    }
    false
}

fn next_guess(
    field: &Minefield,
    knowledge: &mut Knowledge,
    counter: &mut Counter,
) -> Result<Option<Place>, SolveError> {
    let budget = Budget::default();
    let mut meter = budget.meter();
    match field.play_until_stuck(knowledge, counter, &mut meter)? {
        Some(odds) => best_guess(knowledge, &odds, counter, &mut meter),
        None => Ok(None),
    }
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
