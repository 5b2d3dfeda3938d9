//! Rates a guess by what each number that it might show would leave to play next.

use super::outlook::{Distance, Outlook, is_mute, telling_safe_cells};
use super::twins;
use super::weights::Weights;
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::{Counter, Odds};
use crate::solver::knowledge::{Knowledge, State};
use crate::solver::places::Place;

/// A guess is looked at if its merit is at least this share of the highest.
const SHORTLIST: f64 = 0.9;
/// How much of a fifty-fifty's risk is forgiven.
const CREDIT: f64 = 0.95;
/// This many of the best guesses get a look one move further, if their score is close.
const FINALISTS: usize = 3;
const CLOSE: f64 = 0.985;
/// That look passes over a number that is less likely than this.
const RARE: f64 = 0.02;
/// It tries this many guesses where there is no safe cell.
const REPLIES: usize = 3;
/// With more safe cells than this, opening one of them says little.
const FEW_SAFE: usize = 2;
/// Differences below this are rounding.
const EPSILON: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) place: Place,
    /// Its safety, with credit for settling fifty-fifties, whose risk was coming anyway.
    pub(super) merit: f64,
    /// What the value of the positions after it is multiplied by.
    factor: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Depth {
    OneMove,
    TwoMoves,
}

pub(super) struct Lookahead<'a> {
    knowledge: &'a Knowledge,
    odds: &'a Odds,
    pub(super) outlook: Outlook<'a>,
    counter: &'a mut Counter,
    trial: Knowledge,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(
        knowledge: &'a Knowledge,
        odds: &'a Odds,
        counter: &'a mut Counter,
        weights: &'a Weights,
    ) -> Self {
        let outlook = Outlook::of(knowledge, odds, weights);
        Self { knowledge, odds, outlook, counter, trial: knowledge.clone() }
    }

    /// Keeps `best` at the best guess so far, so that it holds one if the steps run out.
    pub(super) fn improve(
        &mut self,
        best: &mut Place,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let chances = self.odds.by_place(self.knowledge.places());
        let (stakes, free) = self.stakes(&chances, meter)?;
        if let Some(free) = free {
            *best = free;
            return Ok(());
        }
        let candidates = self.candidates(&chances, |place| stakes[place]);
        let mut scored = self.score_all(&candidates, Depth::OneMove, best, meter)?;
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        let close = scored.iter().take(FINALISTS).filter(|it| it.1 >= scored[0].1 * CLOSE);
        let finalists: Vec<Candidate> = close.map(|it| it.0).collect();
        if finalists.len() > 1 {
            self.score_all(&finalists, Depth::TwoMoves, best, meter)?;
        }
        Ok(())
    }

    fn frontier(&self) -> impl Iterator<Item = Place> + use<'a> {
        let knowledge = self.knowledge;
        let places = self.odds.frontier.iter().map(|&(place, _)| place);
        places.filter(move |&place| knowledge.state(place) == State::Unknown)
    }

    /// By place, the part of its risk that fifty-fifties would take anyway; and a cell whose whole
    /// risk is one fifty-fifty's, if there is one.
    pub(super) fn stakes(
        &mut self,
        chances: &[f64],
        meter: &mut Meter,
    ) -> Result<(Vec<f64>, Option<Place>), SolveError> {
        let mut stakes = vec![0.0; chances.len()];
        for twins in twins::find(self.knowledge, self.frontier()) {
            self.start_trial(meter)?;
            let [mines, safe] = &twins.sides;
            mines.iter().chain(&twins.walls).for_each(|&place| self.trial.settle_mine(place));
            safe.iter().for_each(|&place| self.trial.settle_safe(place));
            let share = self.count_trial(meter)?.unwrap_or(0.0);
            let cells = mines.iter().chain(safe).copied();
            if let Some(free) = cells.clone().find(|&it| share > chances[it] * (1.0 - EPSILON)) {
                return Ok((stakes, Some(free)));
            }
            for place in cells.chain(twins.walls.iter().copied()) {
                stakes[place] = f64::min(stakes[place] + share, chances[place]);
            }
        }
        Ok((stakes, None))
    }

    /// By place.
    pub(super) fn distances(&self) -> Vec<Distance> {
        let knowledge = self.knowledge;
        let mut distances = vec![Distance::Far; knowledge.places().len()];
        let beside = self.frontier().flat_map(|place| knowledge.places().around(place));
        beside.for_each(|place| distances[place] = Distance::BesideFrontier);
        self.frontier().for_each(|place| distances[place] = Distance::Frontier);
        distances
    }

    /// The guesses worth a closer look, likeliest first.
    pub(super) fn candidates(
        &self,
        chances: &[f64],
        stake: impl Fn(Place) -> f64,
    ) -> Vec<Candidate> {
        let (knowledge, distances) = (self.knowledge, self.distances());
        let credit = |place| 1.0 / (1.0 - CREDIT * stake(place));
        let candidate = |place: Place| {
            let rating =
                self.outlook.rate_guess(knowledge, place, chances[place], distances[place]);
            let merit = (1.0 - chances[place]) * credit(place);
            Candidate { place, merit, factor: rating * credit(place) }
        };
        // Far from the numbers, cells with equally many unknown neighbours are alike.
        let mut seen_far = [false; 9];
        let mut candidates: Vec<Candidate> = (knowledge.unknown())
            .filter(|&place| {
                let seen = &mut seen_far[knowledge.unknown_around(place) as usize];
                distances[place] != Distance::Far || !std::mem::replace(seen, true)
            })
            .filter(|&place| !is_mute(knowledge, place))
            .map(candidate)
            .collect();
        let neighbours = |it: &Candidate| knowledge.unknown_around(it.place);
        candidates
            .sort_by(|a, b| b.merit.total_cmp(&a.merit).then(neighbours(a).cmp(&neighbours(b))));
        let least = candidates.first().map_or(0.0, |first| first.merit * SHORTLIST);
        candidates.retain(|it| it.merit >= least);
        candidates
    }

    /// Leaves out a cell whose number is known beforehand. It can wait, and may be proved safe.
    fn score_all(
        &mut self,
        candidates: &[Candidate],
        depth: Depth,
        best: &mut Place,
        meter: &mut Meter,
    ) -> Result<Vec<(Candidate, f64)>, SolveError> {
        let (mut scored, mut highest) = (Vec::new(), 0.0);
        for &candidate in candidates {
            if let Some(value) = self.value_after(candidate.place, depth, meter)? {
                let score = value * candidate.factor;
                scored.push((candidate, score));
                if score > highest + EPSILON {
                    (*best, highest) = (candidate.place, score);
                }
            }
        }
        Ok(scored)
    }

    /// The positions that opening `place` may lead to, each by its chance. It is `None` if there
    /// is only one.
    fn value_after(
        &mut self,
        place: Place,
        depth: Depth,
        meter: &mut Meter,
    ) -> Result<Option<f64>, SolveError> {
        let clue = self.knowledge.clue(place);
        let (mut value, mut numbers) = (0.0, 0);
        for hidden in 0..=clue.unknown.count_ones() as i8 {
            self.start_trial(meter)?;
            self.trial.open(place, (hidden - clue.need) as u8);
            let Some(share) = self.count_trial(meter)? else { continue };
            self.counter.last_odds().settle(&mut self.trial);
            let rating = self.outlook.rate_position(&self.trial, self.counter.last_odds());
            let further = match depth {
                Depth::TwoMoves if share > RARE => self.value_of_next_move(meter)?,
                _ => None,
            };
            value += share * further.unwrap_or(rating);
            numbers += 1;
        }
        Ok((numbers > 1).then_some(value))
    }

    /// Plays one more move from the trial, which has just been counted, if that is worth while.
    fn value_of_next_move(&mut self, meter: &mut Meter) -> Result<Option<f64>, SolveError> {
        let (knowledge, odds) = (&self.trial, &self.counter.last_odds().clone());
        let safe: Vec<Place> = telling_safe_cells(knowledge).collect();
        if safe.len() > FEW_SAFE {
            return Ok(None);
        }
        let (outlook, trial) = (self.outlook, knowledge.clone());
        let mut next = Lookahead { knowledge, odds, outlook, counter: self.counter, trial };
        if let Some(&place) = safe.iter().min_by_key(|&&it| knowledge.unknown_around(it)) {
            return next.value_after(place, Depth::OneMove, meter);
        }
        let mut guesses = next.candidates(&odds.by_place(knowledge.places()), |_| 0.0);
        guesses.truncate(REPLIES);
        let scored = next.score_all(&guesses, Depth::OneMove, &mut Place::default(), meter)?;
        Ok(scored.into_iter().map(|(_, score)| score).reduce(f64::max))
    }

    fn start_trial(&mut self, meter: &mut Meter) -> Result<(), SolveError> {
        self.trial.reset_to(self.knowledge);
        meter.spend(self.knowledge.places().len() / 8)
    }

    /// The share of the layouts that fit the trial, if any does.
    fn count_trial(&mut self, meter: &mut Meter) -> Result<Option<f64>, SolveError> {
        let counted = (self.trial.apply_single_numbers())
            .and_then(|()| self.counter.count(&self.trial, meter));
        match counted {
            Ok(odds) => Ok(Some(odds.layouts.share_of(self.odds.layouts))),
            Err(SolveError::Contradiction(_) | SolveError::MineTotal(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
