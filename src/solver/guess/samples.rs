//! Guesses for self-play, with a note of what the weights are fitted to.

use super::lookahead::Lookahead;
use super::weights::{FITTED, Weights};
use super::{endgame_guess, rated_guess};
use crate::board::Random;
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::{Counter, Odds};
use crate::solver::knowledge::Knowledge;
use crate::solver::minefield::Minefield;
use crate::solver::places::Place;

/// One guess in this many is any of the shortlist, so that the fit sees second-best guesses too.
const EXPLORING: usize = 4;

/// A guess that the weights had a say in, and that was safe.
#[derive(Clone, Debug)]
pub struct Sample {
    /// Those of the guess, and of the position after it.
    pub features: Weights,
    /// What the chance to win is known to be multiplied by, as the guess settled fifty-fifties.
    pub credit: f64,
    /// The rest is of the position before it.
    pub unknown_share: f64,
    pub mine_density: f64,
    pub doubt: f64,
    pub interior_mines: f64,
}

/// Chooses the guesses of one game, and notes a sample of each.
pub(in crate::solver) struct Sampler<'a> {
    field: &'a Minefield,
    weights: &'a Weights,
    random: Random,
    pub(in crate::solver) samples: Vec<Sample>,
}

impl<'a> Sampler<'a> {
    pub(in crate::solver) fn new(field: &'a Minefield, weights: &'a Weights, seed: u64) -> Self {
        Self { field, weights, random: Random::new(!seed), samples: Vec::new() }
    }

    pub(in crate::solver) fn guess(
        &mut self,
        knowledge: &Knowledge,
        odds: &Odds,
        counter: &mut Counter,
        meter: &mut Meter,
    ) -> Result<Option<Place>, SolveError> {
        if let Some(place) = endgame_guess(knowledge, odds, meter)? {
            return Ok(Some(place));
        }
        let best = rated_guess(knowledge, odds, self.weights, counter, meter)?;
        let chances = odds.by_place(knowledge.places());
        let mut lookahead = Lookahead::new(knowledge, odds, counter, self.weights);
        let (stakes, free) = lookahead.stakes(&chances, meter)?;
        let candidates = lookahead.candidates(&chances, |place| stakes[place]);
        let chosen = match candidates.iter().position(|it| Some(it.place) == best) {
            Some(_) if free.is_some() => return Ok(best),
            Some(_) if self.random.below(EXPLORING) == 0 => self.random.below(candidates.len()),
            Some(index) => index,
            None => return Ok(best),
        };
        let (place, merit) = (candidates[chosen].place, candidates[chosen].merit);
        if self.field.is_mine(place) {
            return Ok(Some(place));
        }

        let (outlook, distance) = (lookahead.outlook, lookahead.distances()[place]);
        let mut features = [0.0; FITTED.len()];
        let mut note = |feature, value| features[feature as usize] = value;
        outlook.describe_guess(knowledge, place, chances[place], distance, &mut note);
        let mut after = knowledge.clone();
        after.open(place, self.field.number(place));
        after.apply_single_numbers()?;
        let odds_after = Counter::default().count(&after, meter)?.clone();
        odds_after.settle(&mut after);
        outlook.describe_position(&after, &odds_after, &mut note);

        let unknown = knowledge.unknown_count() as f64;
        self.samples.push(Sample {
            features,
            credit: merit / (1.0 - chances[place]),
            unknown_share: unknown / knowledge.places().size().area() as f64,
            mine_density: knowledge.mines_left() as f64 / unknown,
            doubt: outlook.doubt,
            interior_mines: outlook.interior_mines,
        });
        Ok(Some(place))
    }
}
