//! Exact chances, by counting every layout that fits the clues.
//!
//! The *frontier* is the unknown cells that touch a clue, and the *interior* is the others.

mod frontier;
mod graph;
mod tally;
mod weight;

use std::collections::HashSet;

use self::frontier::Frontier;
use self::graph::Graph;
use self::tally::Tally;
use self::weight::MAX_CELLS_FOR_F64;
pub(super) use self::weight::{Weight, Wide};
use super::SolveError;
use super::budget::Meter;
use super::knowledge::{Clue, Knowledge};
use super::places::{Place, Places};
use crate::board::Random;

const STEPS_PER_CLUE: usize = 40;

/// Unknown cells, and the mines left to place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rest {
    pub(super) cells: usize,
    /// `None` leaves the mine total out of the reasoning.
    pub(super) mines: Option<isize>,
}

/// The result of a count. A chance is 0 or 1 only when it is certain.
#[derive(Clone, Debug, Default)]
pub(super) struct Odds {
    pub(super) frontier: Vec<(Place, f64)>,
    pub(super) interior_cells: usize,
    /// The chance on each interior cell, if there is one.
    pub(super) interior: f64,
    pub(super) layouts: Wide,
}

impl Odds {
    /// The chance by place. It means nothing on a cell that is not unknown.
    pub(super) fn by_place(&self, places: &Places) -> Vec<f64> {
        let mut chances = vec![self.interior; places.len()];
        for &(place, chance) in &self.frontier {
            chances[place] = chance;
        }
        chances
    }

    /// Settles every cell that is certain.
    pub(super) fn settle(&self, knowledge: &mut Knowledge) {
        let settle = |knowledge: &mut Knowledge, place, chance| match chance {
            0.0 => knowledge.settle_safe(place),
            1.0 => knowledge.settle_mine(place),
            _ => {}
        };
        if self.interior_cells > 0 && (self.interior == 0.0 || self.interior == 1.0) {
            let chances = self.by_place(knowledge.places());
            for place in knowledge.unknown().collect::<Vec<_>>() {
                settle(knowledge, place, chances[place]);
            }
        } else {
            self.frontier.iter().for_each(|&(place, chance)| settle(knowledge, place, chance));
        }
    }
}

/// Working memory, kept from one count to the next.
#[derive(Debug, Default)]
pub(super) struct Counter {
    frontier: Frontier,
    graph: Graph,
    narrow: Tally<f64>,
    wide: Tally<Wide>,
    group_chances: Vec<f64>,
    odds: Odds,
}

impl Counter {
    /// Counts with every clue and the mine total. The one-number rule must have been applied.
    pub(super) fn count(
        &mut self,
        knowledge: &Knowledge,
        meter: &mut Meter,
    ) -> Result<&Odds, SolveError> {
        let rest = Rest { cells: knowledge.unknown_count(), mines: Some(knowledge.mines_left()) };
        let odds = self.count_with(knowledge.places(), knowledge.clues(), rest, meter)?;
        if odds.layouts.is_zero() {
            return Err(SolveError::MineTotal(knowledge.mine_total()));
        }
        Ok(odds)
    }

    /// Settles every certain cell. Returns the odds if none is safe.
    ///
    /// A cell that is already known to be safe makes up for a position that is too complex.
    pub(super) fn settle_all(
        &mut self,
        knowledge: &mut Knowledge,
        meter: &mut Meter,
    ) -> Result<Option<Odds>, SolveError> {
        match self.count(knowledge, meter) {
            Ok(odds) => odds.settle(knowledge),
            Err(SolveError::TooComplex) if !knowledge.safe().is_empty() => {}
            Err(error) => return Err(error),
        }
        knowledge.apply_single_numbers()?;
        Ok(knowledge.safe().is_empty().then(|| self.odds.clone()))
    }

    /// Settles every cell that the numbers alone make certain.
    pub(super) fn settle_without_total(
        &mut self,
        knowledge: &mut Knowledge,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        knowledge.prune();
        let unknown = Rest { cells: knowledge.unknown_count(), mines: None };
        self.count_with(knowledge.places(), knowledge.clues(), unknown, meter)?.settle(knowledge);
        Ok(())
    }

    /// The mines among the unknown cells in one layout, drawn with equal chances from all that fit.
    pub(super) fn draw(
        &mut self,
        knowledge: &Knowledge,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Vec<Place>, SolveError> {
        self.count(knowledge, meter)?;
        let mut by_group = vec![0; self.frontier.groups.len()];
        if knowledge.unknown_count() <= MAX_CELLS_FOR_F64 {
            self.narrow.draw(&self.graph, random, &mut by_group);
        } else {
            self.wide.draw(&self.graph, random, &mut by_group);
        }
        let mut cells = vec![Vec::new(); by_group.len()];
        self.frontier.members.iter().for_each(|it| cells[it.group].push(it.place));
        let frontier: HashSet<Place> = self.frontier.members.iter().map(|it| it.place).collect();
        cells.push(knowledge.unknown().filter(|place| !frontier.contains(place)).collect());
        by_group.push(knowledge.mines_left() as usize - by_group.iter().sum::<usize>());
        let mut mines = Vec::new();
        for (cells, count) in cells.iter_mut().zip(by_group) {
            mines.extend(random.sample(cells, count));
        }
        Ok(mines)
    }

    /// The result of the last count that succeeded.
    pub(super) fn last_odds(&self) -> &Odds {
        &self.odds
    }

    /// Counts with only these clues, none of which may need fewer than no mines.
    pub(super) fn count_with(
        &mut self,
        places: &Places,
        clues: impl Iterator<Item = Clue>,
        unknown: Rest,
        meter: &mut Meter,
    ) -> Result<&Odds, SolveError> {
        let Self { frontier, graph, group_chances: chances, odds, .. } = self;
        let built = frontier.build(places, clues);
        meter.spend((frontier.clues.len() + 1) * STEPS_PER_CLUE)?;
        built?;
        graph.build(frontier, places, meter)?;

        let interior = Rest { cells: unknown.cells - frontier.members.len(), ..unknown };
        let counted = if unknown.mines.is_some() { unknown.cells } else { frontier.members.len() };
        chances.resize(frontier.groups.len(), 0.0);
        (odds.interior, odds.layouts) = if counted <= MAX_CELLS_FOR_F64 {
            self.narrow.run(graph, interior, chances, meter)?
        } else {
            self.wide.run(graph, interior, chances, meter)?
        };
        odds.interior_cells = interior.cells;
        odds.frontier.clear();
        odds.frontier.extend(frontier.members.iter().map(|it| (it.place, chances[it.group])));
        Ok(odds)
    }
}
