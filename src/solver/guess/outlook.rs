//! How promising a position looks, beside the one in which the guess is being chosen.
//!
//! The weights come from a regression of wins on these features in Expert self-play. Each adds to
//! the logarithm of the chance to win, so 0.01 is worth about 1% of it.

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
pub(super) struct Outlook {
    /// 1 in an early game, or else 0.
    early: f64,
    doubt: f64,
    interior_mines: f64,
}

impl Outlook {
    pub(super) fn of(knowledge: &Knowledge, odds: &Odds) -> Self {
        let area = knowledge.places().size().area() as f64;
        let early = f64::from(knowledge.unknown_count() as f64 > EARLY * area);
        Self { early, doubt: doubt(odds), interior_mines: interior_mines(odds) }
    }

    /// A factor near 1 for what the positions after a guess do not tell about it.
    pub(super) fn rate_guess(
        self,
        knowledge: &Knowledge,
        place: Place,
        chance: f64,
        distance: Distance,
    ) -> f64 {
        let around = knowledge.places().around(place);
        let is_on_edge = around.iter().any(|&near| knowledge.state(near) == State::Margin);
        let by_distance = match distance {
            Distance::Frontier => 0.0,
            Distance::BesideFrontier => 0.0104,
            Distance::Far => 0.0472 + 0.0222 * self.early,
        };
        exp(by_distance
            + 0.0104 * f64::from(is_on_edge)
            + 0.00825 * f64::from(knowledge.unknown_around(place))
            + 0.216 * log_safety(chance))
    }

    /// A factor near 1 for a position whose certain cells are settled.
    pub(super) fn rate_position(self, knowledge: &Knowledge, odds: &Odds) -> f64 {
        let (lowest, second) = two_lowest_chances(knowledge, odds);
        let (count, fewest) = telling_safe_cells(knowledge).fold((0, 8), |(count, fewest), it| {
            (count + 1, knowledge.unknown_around(it).min(fewest))
        });
        let (early, fewest) = (self.early, f64::from(fewest));
        let next_move = match count {
            0 if knowledge.unknown_count() > 0 => {
                -0.0218 - 0.0266 * early
                    + (1.518 + 0.22 * early) * log_safety(lowest)
                    + 0.664 * (lowest - 0.1).max(0.0)
                    - 0.576 * (second - lowest)
            }
            0 => 0.0238,
            1 => 0.0136 - 0.0443 * early - 0.642 * lowest - 0.0086 * fewest,
            2 => -0.0111 - 0.0236 * early - 0.241 * lowest - 0.00506 * fewest,
            _ => 0.0238 - 0.0213 * early - 0.241 * lowest - 0.00506 * fewest,
        };
        exp(next_move - 0.0424 * (doubt(odds) - self.doubt)
            + (0.0194 * early - 0.005) * (interior_mines(odds) - self.interior_mines))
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
