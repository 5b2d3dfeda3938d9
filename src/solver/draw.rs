//! One of the layouts that fit a position, each equally likely.

use super::count::Counter;
use super::knowledge::{Knowledge, State};
use super::{Budget, SolveError};
use crate::board::{Cell, Layout, Position, Random};

/// What a drawn layout must have, besides the position's numbers.
#[derive(Clone, Copy, Debug)]
pub enum Given<'a> {
    Safe(&'a [Cell]),
    Mine(Cell),
}

/// Returns `None` if no layout fits both `position` and `given`.
pub fn draw_layout(
    position: &Position,
    given: Given<'_>,
    seed: u64,
    budget: &Budget,
) -> Result<Option<Layout>, SolveError> {
    let (mut meter, mut counter) = (budget.meter(), Counter::default());
    let mut known = Knowledge::deduced_from(position, &mut meter)?;
    let places = *known.places();
    let (cells, is_mine) = match &given {
        Given::Safe(cells) => (*cells, false),
        Given::Mine(cell) => (std::slice::from_ref(cell), true),
    };
    for place in cells.iter().map(|&cell| places.place(cell)) {
        match known.state(place) {
            State::Unknown if is_mine => known.settle_mine(place),
            State::Unknown => known.settle_safe(place),
            state if (state == State::Mine) == is_mine => {}
            _ => return Ok(None),
        }
    }
    let random = &mut Random::new(seed);
    match known.apply_single_numbers().and_then(|()| counter.draw(&known, random, &mut meter)) {
        Ok(drawn) => {
            let settled = places.all().filter(|&place| known.state(place) == State::Mine);
            Ok(Layout::new(position.size(), settled.chain(drawn).map(|it| places.cell(it))).ok())
        }
        Err(SolveError::Contradiction(_) | SolveError::MineTotal(_)) => Ok(None),
        Err(error) => Err(error),
    }
}
