//! How promising a position looks, beside the one in which the guess is being chosen.

use super::weights::{Feature, Weights};
use crate::solver::count::Odds;
use crate::solver::knowledge::{Knowledge, State};
use crate::solver::places::Place;

/// A game is early while more than this share of the board is unknown.
const EARLY: f64 = 0.9;

/// Where a guess lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Distance {
    Frontier,
    BesideFrontier,
    Far,
}

/// The position that others are rated against.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook<'a> {
    weights: &'a Weights,
    /// 1 in an early game, or else 0.
    early: f64,
    pub(super) doubt: f64,
    pub(super) interior_mines: f64,
}

impl<'a> Outlook<'a> {
    pub(super) fn of(knowledge: &Knowledge, odds: &Odds, weights: &'a Weights) -> Self {
        let area = knowledge.places().size().area() as f64;
        let early = f64::from(knowledge.unknown_count() as f64 > EARLY * area);
        Self { weights, early, doubt: doubt(odds), interior_mines: interior_mines(odds) }
    }

    /// A factor near 1 for what the positions after a guess do not tell about it.
    pub(super) fn rate_guess(
        self,
        knowledge: &Knowledge,
        place: Place,
        chance: f64,
        distance: Distance,
    ) -> f64 {
        let mut sum = 0.0;
        self.describe_guess(knowledge, place, chance, distance, |feature, value| {
            sum += self.weights[feature as usize] * value;
        });
        exp(sum)
    }

    /// A factor near 1 for a position whose certain cells are settled.
    pub(super) fn rate_position(self, knowledge: &Knowledge, odds: &Odds) -> f64 {
        let mut sum = 0.0;
        self.describe_position(knowledge, odds, |feature, value| {
            sum += self.weights[feature as usize] * value;
        });
        exp(sum)
    }

    /// Tells `add` each feature that the guess has, with its value.
    pub(super) fn describe_guess(
        self,
        knowledge: &Knowledge,
        place: Place,
        chance: f64,
        distance: Distance,
        mut add: impl FnMut(Feature, f64),
    ) {
        match distance {
            Distance::Frontier => {}
            Distance::BesideFrontier => add(Feature::BesideFrontier, 1.0),
            Distance::Far => {
                add(Feature::Far, 1.0);
                add(Feature::FarEarly, self.early);
            }
        }
        let around = knowledge.places().around(place);
        let is_on_edge = around.iter().any(|&near| knowledge.state(near) == State::Margin);
        add(Feature::OnEdge, f64::from(is_on_edge));
        add(Feature::UnknownNeighbours, f64::from(knowledge.unknown_around(place)));
        add(Feature::Safety, log_safety(chance));
    }

    pub(super) fn describe_position(
        self,
        knowledge: &Knowledge,
        odds: &Odds,
        mut add: impl FnMut(Feature, f64),
    ) {
        let (lowest, second) = two_lowest_chances(knowledge, odds);
        let (count, fewest) = telling_safe_cells(knowledge)
            .fold((0_usize, 8), |(count, fewest), it| {
                (count + 1, knowledge.unknown_around(it).min(fewest))
            });
        let (early, fewest) = (self.early, f64::from(fewest));
        match count {
            0 if knowledge.unknown_count() > 0 => {
                add(Feature::Stuck, 1.0);
                add(Feature::StuckEarly, early);
                add(Feature::NextSafety, log_safety(lowest));
                add(Feature::NextSafetyEarly, early * log_safety(lowest));
                add(Feature::NextRiskAboveATenth, (lowest - 0.1).max(0.0));
                add(Feature::GapToSecondGuess, second - lowest);
            }
            0 => add(Feature::ManySafe, 1.0),
            1 => {
                add(Feature::OneSafe, 1.0);
                add(Feature::OneSafeEarly, early);
                add(Feature::OneSafeLowestRisk, lowest);
                add(Feature::OneSafeNeighbours, fewest);
            }
            2.. => {
                add(if count == 2 { Feature::TwoSafe } else { Feature::ManySafe }, 1.0);
                add(if count == 2 { Feature::TwoSafeEarly } else { Feature::ManySafeEarly }, early);
                add(Feature::SeveralSafeLowestRisk, lowest);
                add(Feature::SeveralSafeNeighbours, fewest);
            }
        }
        let more_interior_mines = interior_mines(odds) - self.interior_mines;
        add(Feature::Doubt, doubt(odds) - self.doubt);
        add(Feature::InteriorMines, more_interior_mines);
        add(Feature::InteriorMinesEarly, early * more_interior_mines);
    }
}

/// How much is undecided along the frontier.
fn doubt(odds: &Odds) -> f64 {
    odds.frontier.iter().map(|&(_, chance)| chance * (1.0 - chance)).sum()
}

fn interior_mines(odds: &Odds) -> f64 {
    odds.interior_cells as f64 * odds.interior
}

/// Those of the cells that are worth a guess. Neither is above a half.
fn two_lowest_chances(knowledge: &Knowledge, odds: &Odds) -> (f64, f64) {
    if knowledge.unknown_count() == 0 {
        return (0.0, 0.0);
    }
    let mut lowest = if odds.interior_cells == 0 { 0.5 } else { odds.interior.min(0.5) };
    let mut second = lowest;
    for &(place, chance) in &odds.frontier {
        if chance < second && knowledge.state(place) == State::Unknown && !is_mute(knowledge, place)
        {
            (lowest, second) = (chance.min(lowest), chance.max(lowest));
        }
    }
    (lowest, second)
}

pub(super) fn telling_safe_cells(knowledge: &Knowledge) -> impl Iterator<Item = Place> {
    knowledge.safe().iter().copied().filter(|&place| !is_mute(knowledge, place))
}

/// A quick test for a cell whose number is known beforehand. It misses some.
pub(super) fn is_mute(knowledge: &Knowledge, place: Place) -> bool {
    let unknown = knowledge.clue(place).unknown;
    unknown == 0
        || knowledge.clues_near(place).any(|(other, overlap)| {
            unknown & !overlap.here == 0 && other.unknown & !overlap.there == 0
        })
}

// `f64::exp` and `f64::ln` may differ between systems, and the choice of a guess must not.

fn exp(power: f64) -> f64 {
    (0..6).fold((1.0 + power / 64.0).max(0.0), |root, _| root * root)
}

/// Close to `ln(1 - chance)`.
fn log_safety(chance: f64) -> f64 {
    -chance * (6.0 - chance) / (6.0 - 4.0 * chance)
}
