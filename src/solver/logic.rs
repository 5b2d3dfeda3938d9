//! How hard a board is: the hardest step that comes up when it is always played by the easiest.

use super::budget::Meter;
use super::count::{Counter, Rest};
use super::knowledge::Knowledge;
use super::minefield::Minefield;
use super::proof::Tier;
use super::{Budget, SolveError};
use crate::board::{Cell, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Logic {
    /// `None` if a guess is forced.
    pub tier: Option<Tier>,
    /// Whether a step of [`Tier::Group`] comes up.
    pub needs_group: bool,
}

/// Plays `layout` from `start`, which must be a safe cell of it.
pub fn logic(layout: &Layout, start: Cell, budget: &Budget) -> Result<Logic, SolveError> {
    let mut known = Knowledge::covered(layout.size(), layout.mine_count());
    known.settle_safe(known.places().place(start));
    play(&Minefield::of(layout), &mut known, &mut Counter::default(), &mut budget.meter())
}

pub(super) fn play(
    field: &Minefield,
    known: &mut Knowledge,
    counter: &mut Counter,
    meter: &mut Meter,
) -> Result<Logic, SolveError> {
    let (mut hardest, mut needs_group) = (Tier::Single, false);
    // What has been needed since a cell was last opened.
    let mut tier = Tier::Single;
    loop {
        known.apply_single_numbers()?;
        if !known.safe().is_empty() || known.is_decided() {
            hardest = hardest.max(tier);
            needs_group |= std::mem::replace(&mut tier, Tier::Single) == Tier::Group;
            if known.is_decided() {
                return Ok(Logic { tier: Some(hardest), needs_group });
            }
            known.open_safe(|place| field.number(place));
        } else if known.apply_a_pair() {
            tier = tier.max(Tier::Pair);
        } else {
            known.prune();
            let cells = known.unknown_count();
            let without_total = Rest { cells, mines: None };
            counter.count_with(known.places(), known.clues(), without_total, meter)?.settle(known);
            tier = Tier::Group;
            if known.safe().is_empty() && !known.is_decided() {
                known.apply_single_numbers()?;
                if counter.settle_all(known, meter)?.is_some() {
                    return Ok(Logic { tier: None, needs_group });
                }
                tier = Tier::Count;
            }
        }
    }
}
