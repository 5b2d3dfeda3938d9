//! A proof under way: what it is heading for, what it has settled, and the steps that are open to it.

use super::patterns;
use super::step::{Number, Reason, Step};
use crate::board::{Cell, Position};
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::knowledge::{Knowledge, State};
use crate::solver::places::Place;

pub(super) const STEPS_PER_NUMBER: usize = 100;

/// Cells that are certain. It is enough to prove one.
pub(super) struct Goal {
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    pub(super) near: Option<Cell>,
}

impl Goal {
    pub(super) fn distance(&self, cell: Cell) -> u32 {
        self.near.map_or(0, |near| near.distance(cell))
    }

    pub(super) fn nearest_in(&self, step: &Step) -> Option<Cell> {
        let reached = step.proved().filter(|cell| self.cells.binary_search(cell).is_ok());
        reached.min_by_key(|&cell| self.distance(cell))
    }
}

/// A position with the cells that have been proved so far.
#[derive(Clone)]
pub(super) struct Worksheet<'a> {
    pub(super) position: &'a Position,
    pub(super) known: Knowledge,
}

impl Worksheet<'_> {
    /// The number on `cell`, or the mine total.
    pub(super) fn number(&self, cell: Option<Cell>) -> Number {
        let (size, places) = (self.position.size(), self.known.places());
        let (need, cells): (_, Vec<_>) = match cell {
            Some(cell) => {
                (self.known.clue(places.place(cell)).need.into(), size.neighbours(cell).collect())
            }
            None => (self.known.mines_left(), size.cells().collect()),
        };
        let those = |state| {
            let matching = cells.iter().filter(|&&it| self.known.state(places.place(it)) == state);
            matching.copied().collect()
        };
        Number {
            cell,
            need: need as usize,
            unknown: those(State::Unknown),
            known_mines: those(State::Mine),
            known_safe: those(State::Safe),
        }
    }

    pub(super) fn number_at(&self, place: Place) -> Number {
        self.number(Some(self.known.places().cell(place)))
    }

    pub(super) fn apply(&mut self, step: &Step) {
        let places = *self.known.places();
        step.safe.iter().for_each(|&cell| self.known.settle_safe(places.place(cell)));
        step.mines.iter().for_each(|&cell| self.known.settle_mine(places.place(cell)));
    }

    pub(super) fn singles(&self) -> Vec<Step> {
        let decided = self.known.clues().filter(|clue| clue.need == 0 || clue.spare() == 0);
        let total = self.known.is_decided().then(|| self.number(None));
        let numbers = decided.map(|clue| self.number_at(clue.place)).chain(total);
        numbers.filter_map(patterns::single).collect()
    }

    /// Lines come first, so that they win ties.
    pub(super) fn pairs(&self) -> Vec<Step> {
        let (known, mut lines, mut pairs) = (&self.known, Vec::new(), Vec::new());
        for clue in known.clues() {
            for (other, overlap) in known.clues_near(clue.place) {
                if clue.outweighs(other, (overlap.here, overlap.there)).is_some() {
                    let numbers = [clue, other].map(|it| self.number_at(it.place));
                    pairs.extend(patterns::compare(numbers.into(), 1));
                }
            }
            for (direction, length) in [((1, 0), 3), ((0, 1), 3), ((1, 0), 4), ((0, 1), 4)] {
                let next = |&place: &Place| Some(known.places().step(place, direction));
                let line = std::iter::successors(Some(clue.place), next).take(length);
                let line = line.take_while(|&place| known.state(place) == State::Open);
                if clue.need == 1 && line.clone().map(|it| known.clue(it).need).eq(needs(length)) {
                    lines.extend(patterns::line(line.map(|it| self.number_at(it)).collect()));
                }
            }
        }
        lines.into_iter().chain(pairs).collect()
    }

    /// The step that the same numbers give in the same way, now that other cells are settled.
    pub(super) fn repeat(
        &self,
        step: &Step,
        meter: &mut Meter,
    ) -> Result<Option<Step>, SolveError> {
        let numbers: Vec<_> = step.numbers.iter().map(|number| self.number(number.cell)).collect();
        meter.spend(numbers.len() * STEPS_PER_NUMBER + step.known().count())?;
        Ok(match step.reason {
            _ if numbers == step.numbers => Some(step.clone()),
            Reason::Complete | Reason::Full => {
                numbers.into_iter().next().and_then(patterns::single)
            }
            Reason::Compare { needy } => patterns::compare(numbers, needy),
            Reason::Line => patterns::line(numbers),
            Reason::Links(_) | Reason::Suppose { .. } | Reason::Exhaustive => None,
        })
    }
}

/// What the numbers of a 1-2-1 or a 1-2-2-1 need.
fn needs(length: usize) -> impl Iterator<Item = i8> {
    (0..length).map(move |index| if index == 0 || index == length - 1 { 1 } else { 2 })
}
