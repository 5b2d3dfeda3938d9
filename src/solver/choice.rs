//! Choices that are unavoidable: nothing that could ever be opened would tell more about them.

use std::collections::BTreeSet;

use super::SolveError;
use super::budget::Meter;
use super::count::{Counter, Rest, Weight};
use super::knowledge::{Knowledge, State};
use super::places::Place;
use crate::board::Cell;

/// More than any rounding of a sum of chances. It only decides what is worth checking exactly.
const ROUNDING: f64 = 1e-6;

/// The cells of each are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The mines are on one of these sides or on the other, and both look the same from outside.
    FiftyFifty([Vec<Cell>; 2]),
    /// Sure mines and open cells seal these off, and they hold this many mines.
    Pocket { cells: Vec<Cell>, mines: usize },
}

impl Choice {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::FiftyFifty(sides) => Cell::sorted(sides.concat()),
            Self::Pocket { cells, .. } => cells.clone(),
        }
    }
}

/// A position in which every certain cell is settled.
pub(super) struct ChoiceFinder<'a, 'b> {
    pub(super) known: &'a Knowledge,
    /// By place.
    pub(super) chances: &'a [f64],
    pub(super) counter: &'a mut Counter,
    pub(super) meter: &'a mut Meter<'b>,
}

impl ChoiceFinder<'_, '_> {
    /// The unavoidable choice that an unknown cell is part of, if there is one.
    pub(super) fn find(&mut self, place: Place) -> Result<Option<Choice>, SolveError> {
        match self.fifty_fifty(place)? {
            Some(choice) => Ok(Some(choice)),
            None => self.pocket(place),
        }
    }

    fn fifty_fifty(&mut self, place: Place) -> Result<Option<Choice>, SolveError> {
        if (self.chances[place] - 0.5).abs() > ROUNDING {
            return Ok(None);
        }
        let if_mine = self.suppose(|trial| trial.settle_mine(place))?;
        let if_safe = self.suppose(|trial| trial.settle_safe(place))?;
        let side = |mine_in: &Knowledge, safe_in: &Knowledge| -> Vec<Place> {
            let safe = safe_in.safe().iter().copied();
            safe.filter(|&it| mine_in.state(it) == State::Mine).collect()
        };
        let sides = [side(&if_mine, &if_safe), side(&if_safe, &if_mine)];
        // Otherwise the mine counter would tell them apart in the end.
        let is_even = sides[0].len() == sides[1].len();
        if is_even && self.look_alike(&sides) {
            return Ok(Some(Choice::FiftyFifty(sides.map(|side| self.cells(side)))));
        }
        Ok(None)
    }

    /// All that would be certain after `settle`.
    fn suppose(&mut self, settle: impl FnOnce(&mut Knowledge)) -> Result<Knowledge, SolveError> {
        let mut trial = self.known.clone();
        settle(&mut trial);
        trial.apply_single_numbers()?;
        self.counter.count(&trial, self.meter)?.settle(&mut trial);
        Ok(trial)
    }

    /// Whether each cell around them that could show a number touches as many of one as of the other.
    fn look_alike(&self, sides: &[Vec<Place>; 2]) -> bool {
        let (places, inside) = (self.known.places(), sides.concat());
        let touching = |place: Place, side: &[Place]| {
            places.around(place).iter().filter(|near| side.contains(near)).count()
        };
        let could_show_number =
            |&place: &Place| !matches!(self.known.state(place), State::Mine | State::Margin);
        (inside.iter().flat_map(|&place| places.around(place)))
            .filter(|place| !inside.contains(place))
            .filter(could_show_number)
            .all(|place| touching(place, &sides[0]) == touching(place, &sides[1]))
    }

    fn pocket(&mut self, place: Place) -> Result<Option<Choice>, SolveError> {
        let Some(region) = self.sealed_region(place) else { return Ok(None) };
        // Where nothing at all is safe, the bulk of the board is no pocket but the game itself.
        if self.known.safe().is_empty() && 2 * region.len() > self.known.unknown_count() {
            return Ok(None);
        }
        let expected: f64 = region.iter().map(|&it| self.chances[it]).sum();
        let mines = expected.round() as usize;
        if (expected - mines as f64).abs() > ROUNDING || !self.always_holds(&region, mines)? {
            return Ok(None);
        }
        Ok(Some(Choice::Pocket { cells: self.cells(region), mines }))
    }

    /// The unknown cells that are linked to `start` by touching or by a number. It is `None` if a
    /// safe cell touches them, whose number is yet to be seen.
    fn sealed_region(&self, start: Place) -> Option<Vec<Place>> {
        let places = self.known.places();
        let (mut region, mut next) = (vec![start], 0);
        let mut is_found = vec![false; places.len()];
        is_found[start] = true;
        while let Some(&place) = region.get(next) {
            next += 1;
            for near in places.around(place) {
                let (centre, mask) = match self.known.state(near) {
                    State::Safe => return None,
                    State::Mine | State::Margin => continue,
                    State::Unknown => (place, self.known.clue(place).unknown),
                    State::Open => (near, self.known.clue(near).unknown),
                };
                for linked in places.masked(centre, mask) {
                    if !is_found[linked] {
                        is_found[linked] = true;
                        region.push(linked);
                    }
                }
            }
        }
        Some(region)
    }

    /// Whether no other count of mines fits both a sealed region and the rest of the board.
    fn always_holds(&mut self, region: &[Place], mines: usize) -> Result<bool, SolveError> {
        let (known, places) = (self.known, self.known.places());
        let members = BTreeSet::from_iter(region.iter().copied());
        let (inside, outside): (Vec<_>, Vec<_>) = known.clues().partition(|clue| {
            places.masked(clue.place, clue.unknown).any(|it| members.contains(&it))
        });
        let (left, other_cells) =
            (known.mines_left() as usize, known.unknown_count() - region.len());
        for count in left.saturating_sub(other_cells)..=left.min(region.len()) {
            let mut fits = |clues: &[_], cells, mines: usize| {
                let rest = Rest { cells, mines: Some(mines as isize) };
                let odds = self.counter.count_with(places, clues.iter().copied(), rest, self.meter);
                odds.map(|odds| !odds.layouts.is_zero())
            };
            if count != mines
                && fits(&inside, region.len(), count)?
                && fits(&outside, other_cells, left - count)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn cells(&self, mut places: Vec<Place>) -> Vec<Cell> {
        places.sort_unstable();
        places.into_iter().map(|place| self.known.places().cell(place)).collect()
    }
}
