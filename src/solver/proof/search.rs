//! Takes the easiest steps until one reaches the goal, and then keeps only those that it needs.

use std::collections::BTreeSet;

use super::step::{Number, Reason, Step};
use super::{Proof, group, patterns};
use crate::board::{Cell, Position};
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::Counter;
use crate::solver::knowledge::{Knowledge, State};
use crate::solver::places::Place;

const STEPS_PER_NUMBER: usize = 100;
/// For dropping needless steps, which can be broken off.
const PRUNING_STEPS: u64 = 2_000_000;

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
    position: &'a Position,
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

    fn apply(&mut self, step: &Step) {
        let places = *self.known.places();
        step.safe.iter().for_each(|&cell| self.known.settle_safe(places.place(cell)));
        step.mines.iter().for_each(|&cell| self.known.settle_mine(places.place(cell)));
    }

    fn singles(&self) -> Vec<Step> {
        let decided = self.known.clues().filter(|clue| clue.need == 0 || clue.spare() == 0);
        let total = self.known.is_decided().then(|| self.number(None));
        let numbers = decided.map(|clue| self.number_at(clue.place)).chain(total);
        numbers.filter_map(patterns::single).collect()
    }

    /// Lines come first, so that they win ties.
    fn pairs(&self) -> Vec<Step> {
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
    fn repeat(&self, step: &Step, meter: &mut Meter) -> Result<Option<Step>, SolveError> {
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

pub(super) fn prove(
    position: &Position,
    goal: &Goal,
    counter: &mut Counter,
    meter: &mut Meter,
) -> Result<Proof, SolveError> {
    let blank = Worksheet { position, known: Knowledge::of(position) };
    let full: Vec<_> = blank.known.clues().filter(|clue| clue.spare() == 0).collect();
    let (mut start, places) = (blank.clone(), blank.known.places());
    for clue in &full {
        for mine in places.masked(clue.place, start.known.clue(clue.place).unknown) {
            start.known.settle_mine(mine);
        }
    }
    start.known.prune();
    let full_number = |mine: Cell| {
        let is_full = |&it: &Cell| position.is_open(it) && blank.number(Some(it)).is_decided();
        position.size().neighbours(mine).find(is_full)
    };
    let is_settled = |&cell: &Cell| start.known.state(places.place(cell)) == State::Mine;
    let steps = match goal.cells.iter().copied().find(is_settled) {
        Some(mine) => Vec::from_iter(patterns::single(blank.number(full_number(mine)))),
        None => shortest(&start, goal, counter, meter)?,
    };
    let cell = steps.last().and_then(|step| goal.nearest_in(step)).ok_or(SolveError::TooComplex)?;
    let leaned_on = steps.iter().flat_map(Step::known).filter(is_settled);
    Ok(Proof { cell, full_numbers: Cell::sorted(leaned_on.filter_map(full_number)), steps })
}

fn shortest(
    start: &Worksheet,
    goal: &Goal,
    counter: &mut Counter,
    meter: &mut Meter,
) -> Result<Vec<Step>, SolveError> {
    let (mut sheet, mut taken) = (start.clone(), Vec::new());
    loop {
        meter.spend(sheet.known.clues().count() * STEPS_PER_NUMBER)?;
        let mut found = sheet.singles();
        if found.is_empty() {
            found = sheet.pairs();
        }
        if found.is_empty() {
            found.push(group::step(&sheet, goal, counter, meter)?);
        }
        let mut best = None;
        for (step, cell) in found.iter().filter_map(|it| Some((it, goal.nearest_in(it)?))) {
            meter.spend(taken.len() * STEPS_PER_NUMBER)?;
            let steps = leading_to(step, &taken);
            let is_line = step.reason == Reason::Line;
            let rank = (steps.len(), goal.distance(cell), !is_line, step.known().count());
            if best.as_ref().is_none_or(|(lowest, _)| rank < *lowest) {
                best = Some((rank, steps));
            }
        }
        if let Some((_, steps)) = best {
            let mut steps = steps.into_iter().cloned().collect();
            meter.attempt(PRUNING_STEPS, |meter| prune(start, goal, &mut steps, meter))?;
            meter.attempt(PRUNING_STEPS, |meter| merge(start, goal, &mut steps, counter, meter))?;
            return Ok(steps);
        }
        for step in &found {
            // One that now reaches the goal is ranked with its rivals in the next round.
            if let Some(step) =
                sheet.repeat(step, meter)?.filter(|it| goal.nearest_in(it).is_none())
            {
                sheet.apply(&step);
                taken.push(step);
            }
        }
    }
}

/// `last`, after those of `taken` that it leans on.
fn leading_to<'a>(last: &'a Step, taken: &'a [Step]) -> Vec<&'a Step> {
    let mut steps = vec![last];
    let mut wanted: BTreeSet<Cell> = last.known().collect();
    for step in taken.iter().rev() {
        if step.proved().any(|cell| wanted.contains(&cell)) {
            wanted.extend(step.known());
            steps.push(step);
        }
    }
    steps.reverse();
    steps
}

/// Drops each step without which the others still reach the goal.
fn prune(
    start: &Worksheet,
    goal: &Goal,
    steps: &mut Vec<Step>,
    meter: &mut Meter,
) -> Result<(), SolveError> {
    for dropped in (0..steps.len() - 1).rev() {
        meter.spend(start.position.size().area())?;
        let (mut sheet, mut rest) = (start.clone(), Vec::new());
        for step in steps[..dropped].iter().chain(&steps[dropped + 1..]) {
            let Some(step) = sheet.repeat(step, meter)? else { break };
            sheet.apply(&step);
            rest.push(step);
        }
        if rest.len() == steps.len() - 1 && goal.nearest_in(&rest[rest.len() - 1]).is_some() {
            *steps = rest;
        }
    }
    Ok(())
}

/// A group can often do without the steps before it, by taking in fewer numbers than they read.
fn merge(
    start: &Worksheet,
    goal: &Goal,
    steps: &mut Vec<Step>,
    counter: &mut Counter,
    meter: &mut Meter,
) -> Result<(), SolveError> {
    let [_, .., last] = &steps[..] else { return Ok(()) };
    if last.tier() >= super::Tier::Group {
        let merged = group::step(start, goal, counter, meter)?;
        let read: usize = steps.iter().map(|step| step.numbers.len()).sum();
        let is_plain = merged.reason != Reason::Exhaustive && merged.numbers.len() < read;
        if is_plain && merged.tier() == last.tier() && goal.nearest_in(&merged).is_some() {
            *steps = vec![merged];
        }
    }
    Ok(())
}
