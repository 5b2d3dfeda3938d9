//! Steps that one number proves, or two.

use std::collections::VecDeque;

use super::{Deduction, Reason, View};
use crate::solver::knowledge::State;
use crate::solver::places::Place;

struct Step {
    reason: Reason,
    numbers: Vec<Place>,
    cells: Vec<Place>,
}

/// If a flag is wrong, only a step that shows it will do.
pub(super) fn step(view: &View) -> Option<Deduction> {
    let distances = distances_to_safety(view);
    let is_wanted = |step: &Step| {
        view.wrong_flags.is_empty() || step.cells.iter().any(|&cell| view.is_wrong_flag(cell))
    };
    // A safe cell comes first, and then the mine that is likeliest to lead to one.
    let rank = |step: &Step| step.cells.iter().map(|&cell| distances[cell]).min();
    let best = (singles(view).filter(is_wanted).min_by_key(rank))
        .or_else(|| pairs(view).filter(is_wanted).min_by_key(rank))?;
    Some(view.deduction(best.reason, &best.numbers, &best.cells))
}

fn singles(view: &View) -> impl Iterator<Item = Step> {
    view.seen.clues().filter_map(|clue| {
        let number = view.number(clue.place);
        let reason = match (clue.need, clue.spare()) {
            (0, _) => Reason::Satisfied { number },
            (_, 0) => Reason::Full { number },
            _ => return None,
        };
        let cells = view.seen.places().masked(clue.place, clue.unknown).collect();
        Some(Step { reason, numbers: vec![clue.place], cells })
    })
}

fn pairs(view: &View) -> impl Iterator<Item = Step> {
    let places = view.seen.places();
    view.seen.clues().flat_map(move |heavy| {
        view.seen.clues_near(heavy.place).filter_map(move |(light, overlap)| {
            let (mines, safe) = heavy.outweighs(light, (overlap.here, overlap.there))?;
            let reason = Reason::Pair {
                numbers: [heavy, light].map(|clue| view.number(clue.place)),
                needs: [heavy, light].map(|clue| clue.need as u8),
            };
            let cells = places.masked(heavy.place, mines).chain(places.masked(light.place, safe));
            Some(Step { reason, numbers: vec![heavy.place, light.place], cells: cells.collect() })
        })
    })
}

/// By place, how many steps from cell to number to cell it lies from a provably safe one.
fn distances_to_safety(view: &View) -> Vec<u32> {
    let places = view.seen.places();
    let mut distances = vec![u32::MAX; places.len()];
    view.solved.safe().iter().for_each(|&place| distances[place] = 0);
    let mut queue: VecDeque<Place> = view.solved.safe().iter().copied().collect();
    while let Some(place) = queue.pop_front() {
        let is_number = view.seen.state(place) == State::Open;
        let wanted = if is_number { State::Unknown } else { State::Open };
        for near in places.around(place) {
            if view.seen.state(near) == wanted && distances[near] == u32::MAX {
                distances[near] = distances[place] + 1;
                queue.push_back(near);
            }
        }
    }
    distances
}
