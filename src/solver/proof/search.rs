//! Takes the easiest steps until one reaches the goal, and then keeps only those that it needs.

use std::collections::BTreeSet;

use super::step::{Reason, Step};
use super::worksheet::{Goal, STEPS_PER_NUMBER, Worksheet};
use super::{Proof, group, patterns};
use crate::board::{Cell, Position};
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::Counter;
use crate::solver::knowledge::{Knowledge, State};

/// For dropping needless steps, which can be broken off.
const PRUNING_STEPS: u64 = 2_000_000;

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
    // The lowest is the easiest to see.
    let full_number = |mine: Cell| {
        let is_full = |&it: &Cell| position.is_open(it) && blank.number(Some(it)).is_decided();
        position.size().neighbours(mine).filter(is_full).min_by_key(|&it| position.number(it))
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
