//! How hard a board is: the hardest step that comes up when it is always played by the easiest.

use super::budget::Meter;
use super::count::Counter;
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

/// How hard a board that needs no guess is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One number at a time finishes it.
    Easy,
    /// It needs pairs of numbers, and no more.
    Medium,
    /// It needs a group.
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The hardest tier that may come up.
    pub(super) fn limit(self) -> Tier {
        match self {
            Self::Easy => Tier::Single,
            Self::Medium => Tier::Pair,
            Self::Hard => Tier::Count,
        }
    }

    pub(super) fn fits(self, logic: Logic) -> bool {
        match self {
            Self::Easy | Self::Medium => logic.tier == Some(self.limit()),
            Self::Hard => logic.tier.is_some() && logic.needs_group,
        }
    }
}

/// Plays `layout` from `start`, which must be a safe cell of it.
pub fn logic(layout: &Layout, start: Cell, budget: &Budget) -> Result<Logic, SolveError> {
    let mut known = Knowledge::covered(layout.size(), layout.mine_count());
    known.settle_safe(known.places().place(start));
    play(
        &Minefield::of(layout),
        &mut known,
        Tier::Count,
        &mut Counter::default(),
        &mut budget.meter(),
    )
}

/// With a `limit` of one number or two, a board that needs more has no tier.
pub(super) fn play(
    field: &Minefield,
    known: &mut Knowledge,
    limit: Tier,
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
        } else if limit >= Tier::Pair && known.apply_a_pair() {
            tier = tier.max(Tier::Pair);
        } else if limit <= Tier::Pair {
            return Ok(Logic { tier: None, needs_group });
        } else {
            counter.settle_without_total(known, meter)?;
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
