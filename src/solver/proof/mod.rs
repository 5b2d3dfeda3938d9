//! The easiest and shortest proof that a cell is safe or a mine, as data to be worded and drawn.
//!
//! Flags are never evidence.

mod group;
mod links;
mod page;
mod patterns;
mod search;
mod step;
mod suppose;
mod worksheet;

pub use page::Page;
#[cfg(test)]
pub use step::Link;
pub use step::{Bound, Number, Pattern, Reason, Step, Tier};

use std::collections::BTreeSet;

use super::budget::Meter;
use super::count::Counter;
use super::knowledge::{Knowledge, State};
use super::{Budget, SolveError};
use crate::board::{Cell, Position};

/// Steps that end on `cell`. Each leans only on earlier ones, and on mines that one number proves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub cell: Cell,
    pub steps: Vec<Step>,
    /// The numbers that prove those mines, by touching no other covered cell.
    pub full_numbers: Vec<Cell>,
}

impl Proof {
    pub fn last_step(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The last of its hardest steps, which gives it its tier and its name.
    pub fn key_step(&self) -> &Step {
        self.steps.iter().max_by_key(|step| step.tier()).unwrap_or(self.last_step())
    }

    pub fn pattern(&self) -> Pattern {
        self.key_step().pattern
    }

    pub fn uses_total(&self) -> bool {
        self.steps.iter().any(Step::uses_total)
    }

    pub fn pages(&self) -> Vec<Page<'_>> {
        self.steps.iter().flat_map(Page::all_of).collect()
    }

    /// The cells of `position` to look at for it.
    pub fn place(&self, position: &Position) -> BTreeSet<Cell> {
        let mut place = BTreeSet::from_iter(self.last_step().proved());
        for number in self.steps.iter().flat_map(|step| &step.numbers) {
            if let Some(cell) = number.cell {
                place.insert(cell);
                place.extend(number.unknown.iter().chain(&number.known_mines));
            }
        }
        if !self.uses_total() {
            // With all of their mines, or they would seem to lack some.
            place.extend(self.full_numbers.iter().flat_map(|&it| position.covered_neighbours(it)));
            place.extend(&self.full_numbers);
        }
        place
    }

    /// Every open cell that it reads, in reading order.
    pub fn numbers(&self) -> Vec<Cell> {
        let read = self.steps.iter().flat_map(|step| &step.numbers).filter_map(|it| it.cell);
        Cell::sorted(read.chain(self.full_numbers.iter().copied()))
    }
}

/// Proves things about one position, which it has checked for contradictions.
pub struct Prover<'a> {
    position: &'a Position,
    /// All that is certain, or all that is known to be if the position is too complex to count.
    solved: Knowledge,
    counter: Counter,
    meter: Meter<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, budget: &'a Budget) -> Result<Self, SolveError> {
        let (mut meter, mut counter) = (budget.meter(), Counter::default());
        let mut solved = Knowledge::deduced_from(position, &mut meter)?;
        counter.settle_all(&mut solved, &mut meter)?;
        Ok(Self { position, solved, counter, meter })
    }

    pub fn safe_count(&self) -> usize {
        self.solved.safe().len()
    }

    /// That some cell is safe. Of equally short proofs it is the one nearest to `near`.
    pub fn any_safe(&mut self, near: Option<Cell>) -> Result<Option<Proof>, SolveError> {
        let safe = self.solved.safe().iter().map(|&place| self.solved.places().cell(place));
        self.one_of(Cell::sorted(safe), near)
    }

    /// That `cell` is safe, or that it is a mine, if either is certain.
    pub fn cell(&mut self, cell: Cell) -> Result<Option<Proof>, SolveError> {
        let is_certain = matches!(self.state(cell), State::Safe | State::Mine);
        self.one_of(Vec::from_iter(is_certain.then_some(cell)), None)
    }

    /// That one of `cells` is safe.
    pub fn safe_among(&mut self, cells: &[Cell]) -> Result<Option<Proof>, SolveError> {
        let safe = cells.iter().copied().filter(|&cell| self.state(cell) == State::Safe);
        self.one_of(Cell::sorted(safe), None)
    }

    fn state(&self, cell: Cell) -> State {
        if !self.position.size().contains(cell) {
            return State::Margin;
        }
        self.solved.state(self.solved.places().place(cell))
    }

    fn one_of(
        &mut self,
        cells: Vec<Cell>,
        near: Option<Cell>,
    ) -> Result<Option<Proof>, SolveError> {
        if cells.is_empty() {
            return Ok(None);
        }
        let goal = worksheet::Goal { cells, near };
        search::prove(self.position, &goal, &mut self.counter, &mut self.meter).map(Some)
    }
}
