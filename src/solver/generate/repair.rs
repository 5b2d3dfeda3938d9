//! Plays a layout, and wherever logic gets stuck moves mines until it can go on.
//!
//! Only unknown cells change. The one-number rule leaves no cell unknown around its number, and the
//! two-number rule leaves only shared cells, where a change cancels out. So every earlier step
//! still holds, and one pass proves the final layout. A group step may not hold, so a Hard board
//! must be played again.

use crate::board::Random;
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::Counter;
use crate::solver::knowledge::{Clue, Knowledge, State};
use crate::solver::logic::Grade;
use crate::solver::minefield::Minefield;
use crate::solver::places::Place;

/// A repair picks among this many of the oldest clues, so that no stuck spot is left for the end,
/// when there is nothing to swap with.
const CHOICES: usize = 8;

const STEPS_PER_REPAIR: usize = 200;

/// Returns whether `field` now needs no guess. Mines move only to and from the `loose` cells.
pub(super) fn run(
    field: &mut Minefield,
    knowledge: &mut Knowledge,
    grade: Option<Grade>,
    loose: &[Place],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<bool, SolveError> {
    let mut repair = Repair { field, knowledge, random, pool: loose.to_vec() };
    let density = repair.density();
    let mut next_survey = usize::MAX;
    let (mut wants_group, mut counter) = (grade == Some(Grade::Hard), Counter::default());
    loop {
        repair.field.play_steps(repair.knowledge, grade != Some(Grade::Easy))?;
        if repair.knowledge.is_decided() {
            return Ok(true);
        }
        if wants_group {
            counter.settle_without_total(repair.knowledge, meter)?;
            wants_group = repair.knowledge.safe().is_empty();
            if !wants_group {
                continue;
            }
        }
        let frontier = repair.knowledge.clues().count();
        meter.spend(STEPS_PER_REPAIR + frontier)?;
        if repair.knowledge.unknown_count() <= next_survey {
            meter.spend(12 * repair.pool.len())?;
            if !repair.evacuate_pockets() {
                return Ok(false);
            }
            next_survey = repair.knowledge.unknown_count() - repair.pool.len() / 4;
        }
        // Filling keeps the mines from piling up ahead, but on a short frontier it could wall the
        // player in.
        let is_long = frontier >= CHOICES.max(repair.pool.len().isqrt() / 2);
        let remedies = if is_long && repair.density() > density {
            [Remedy::Fill, Remedy::Clear]
        } else {
            [Remedy::Clear, Remedy::Fill]
        };
        if !remedies.into_iter().any(|remedy| repair.unstick(remedy)) {
            return Ok(false);
        }
    }
}

/// What to do with the unknown cells around a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Remedy {
    Clear,
    Fill,
}

impl Remedy {
    fn moves(self, clue: Clue) -> i8 {
        match self {
            Self::Clear => clue.need,
            Self::Fill => clue.spare(),
        }
    }
}

struct Repair<'a> {
    field: &'a mut Minefield,
    knowledge: &'a mut Knowledge,
    random: &'a mut Random,
    /// The cells to swap with, and some that have been settled since the last survey.
    pool: Vec<Place>,
}

impl Repair<'_> {
    fn density(&self) -> f64 {
        self.knowledge.mines_left() as f64 / self.knowledge.unknown_count() as f64
    }

    /// Makes one number decisive.
    fn unstick(&mut self, remedy: Remedy) -> bool {
        let mut clues: Vec<Clue> = self.knowledge.clues().take(CHOICES).collect();
        clues.sort_by_key(|&clue| remedy.moves(clue));
        clues.into_iter().any(|clue| self.apply(remedy, clue))
    }

    fn apply(&mut self, remedy: Remedy, clue: Clue) -> bool {
        let cells: Vec<Place> = self.knowledge.places().masked(clue.place, clue.unknown).collect();
        let wants_mine = remedy == Remedy::Fill;
        cells.iter().all(|&cell| self.field.is_mine(cell) == wants_mine || self.trade(cell, &cells))
    }

    /// Swaps `cell` with a random one of the other kind, from the pool and outside `spared`.
    fn trade(&mut self, cell: Place, spared: &[Place]) -> bool {
        let (before, after) = self.pool.split_at(self.random.below(self.pool.len() + 1));
        let partner = after.iter().chain(before).copied().find(|&other| {
            self.knowledge.state(other) == State::Unknown
                && self.field.is_mine(other) != self.field.is_mine(cell)
                && !spared.contains(&other)
        });
        partner.map(|partner| self.field.swap(cell, partner, self.knowledge)).is_some()
    }

    /// No number will ever touch the cells that mines have walled in, so they must all be mines.
    /// Drops them from the pool, and moves their safe cells out.
    fn evacuate_pockets(&mut self) -> bool {
        let places = *self.knowledge.places();
        self.pool.retain(|&place| self.knowledge.state(place) == State::Unknown);
        let mut unreached = vec![false; places.len()];
        self.pool.iter().for_each(|&place| unreached[place] = true);
        let mut reached: Vec<Place> = self.knowledge.clues().map(|clue| clue.place).collect();
        while let Some(place) = reached.pop() {
            let near = places.masked(place, self.knowledge.clue(place).unknown);
            reached.extend(near.filter(|&near| std::mem::take(&mut unreached[near])));
        }
        let pockets: Vec<Place> = self.pool.extract_if(.., |place| unreached[*place]).collect();
        pockets.into_iter().all(|place| self.field.is_mine(place) || self.trade(place, &[]))
    }
}
