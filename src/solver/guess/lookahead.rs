//! Rates a guess by what each number that it might show would leave to play next.

use super::twins;
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::{Counter, Odds};
use crate::solver::knowledge::{Knowledge, State};
use crate::solver::places::Place;

/// A guess is looked at if its merit is at least this share of the highest.
const SHORTLIST: f64 = 0.9;
/// How much of a fifty-fifty's risk is forgiven.
const CREDIT: f64 = 0.9;
/// The weight of the second safest cell, against the safest, in a position with no safe one.
const SECOND_GUESS: f64 = 0.2;
/// What having no safe cell costs, beyond the next guess.
const STALL: f64 = 0.01;
/// Differences below this are rounding.
const EPSILON: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
struct Candidate {
    place: Place,
    safety: f64,
    /// At least 1: the credit for settling fifty-fifties, whose risk was coming anyway.
    credit: f64,
}

impl Candidate {
    fn merit(self) -> f64 {
        self.safety * self.credit
    }
}

pub(super) struct Lookahead<'a> {
    knowledge: &'a Knowledge,
    odds: &'a Odds,
    chances: &'a [f64],
    counter: &'a mut Counter,
    trial: Knowledge,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(
        knowledge: &'a Knowledge,
        odds: &'a Odds,
        chances: &'a [f64],
        counter: &'a mut Counter,
    ) -> Self {
        Self { knowledge, odds, chances, counter, trial: knowledge.clone() }
    }

    /// Keeps `best` at the best guess so far, so that it holds one if the steps run out.
    pub(super) fn improve(
        &mut self,
        best: &mut Place,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let stakes = self.stakes(meter)?;
        let is_free = |&place: &Place| stakes[place] > self.chances[place] * (1.0 - EPSILON);
        if let Some(free) = self.knowledge.unknown().find(is_free) {
            *best = free;
            return Ok(());
        }
        let mut best_score = 0.0;
        for candidate in self.candidates(&stakes) {
            if let Some(score) = self.score(candidate, best_score, meter)? {
                (*best, best_score) = (candidate.place, score);
            }
        }
        Ok(())
    }

    fn frontier(&self) -> impl Iterator<Item = Place> + use<'a> {
        let knowledge = self.knowledge;
        let places = self.odds.frontier.iter().map(|&(place, _)| place);
        places.filter(move |&place| knowledge.state(place) == State::Unknown)
    }

    /// By place, the chance that it is a mine and in a fifty-fifty.
    fn stakes(&mut self, meter: &mut Meter) -> Result<Vec<f64>, SolveError> {
        let mut stakes = vec![0.0; self.chances.len()];
        for twins in twins::find(self.knowledge, self.frontier()) {
            self.start_trial(meter)?;
            let [mines, safe] = &twins.sides;
            mines.iter().chain(&twins.walls).for_each(|&place| self.trial.settle_mine(place));
            safe.iter().for_each(|&place| self.trial.settle_safe(place));
            let share = self.count_trial(meter)?.unwrap_or(0.0);
            for &place in mines.iter().chain(safe) {
                stakes[place] = f64::max(stakes[place], share);
            }
        }
        Ok(stakes)
    }

    /// The guesses worth a closer look, likeliest first.
    fn candidates(&self, stakes: &[f64]) -> Vec<Candidate> {
        let knowledge = self.knowledge;
        let mut near_frontier = vec![false; self.chances.len()];
        for place in self.frontier() {
            near_frontier[place] = true;
            knowledge.places().around(place).into_iter().for_each(|it| near_frontier[it] = true);
        }
        // Far from the numbers, cells with equally many unknown neighbours are alike.
        let mut seen_far = [false; 9];
        let mut candidates: Vec<Candidate> = (knowledge.unknown())
            .filter(|&place| {
                let neighbours = knowledge.clue(place).unknown.count_ones() as usize;
                near_frontier[place] || !std::mem::replace(&mut seen_far[neighbours], true)
            })
            .filter(|&place| !is_mute(knowledge, place))
            .map(|place| Candidate {
                place,
                safety: 1.0 - self.chances[place],
                credit: 1.0 / (1.0 - CREDIT * stakes[place]),
            })
            .collect();
        let neighbours = |it: &Candidate| knowledge.clue(it.place).unknown.count_ones();
        candidates.sort_by(|a, b| {
            b.merit().total_cmp(&a.merit()).then(neighbours(a).cmp(&neighbours(b)))
        });
        let least = candidates.first().map_or(0.0, |first| first.merit() * SHORTLIST);
        candidates.retain(|it| it.merit() >= least);
        candidates
    }

    /// Returns `None` as soon as the score cannot pass `to_beat`.
    fn score(
        &mut self,
        Candidate { place, safety, credit }: Candidate,
        to_beat: f64,
        meter: &mut Meter,
    ) -> Result<Option<f64>, SolveError> {
        let clue = self.knowledge.clue(place);
        let (mut score, mut unseen, mut numbers) = (0.0, safety, 0);
        for hidden in 0..=clue.unknown.count_ones() as i8 {
            if (score + unseen) * credit <= to_beat + EPSILON {
                return Ok(None);
            }
            self.start_trial(meter)?;
            self.trial.settle_safe(place);
            self.trial.open_safe(|_| (hidden - clue.need) as u8);
            if let Some(share) = self.count_trial(meter)? {
                score += share * prospects(&mut self.trial, self.counter.last_odds());
                unseen -= share;
                numbers += 1;
            }
            if unseen < EPSILON {
                break;
            }
        }
        // A cell whose number is known beforehand can wait: it may yet be proved safe.
        Ok(Some(score * credit).filter(|&score| numbers > 1 && score > to_beat + EPSILON))
    }

    fn start_trial(&mut self, meter: &mut Meter) -> Result<(), SolveError> {
        self.trial.reset_to(self.knowledge);
        meter.spend(self.chances.len() / 8)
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

/// How well a position stands, up to 1: by its telling safe cells, or else its safest guesses.
fn prospects(knowledge: &mut Knowledge, odds: &Odds) -> f64 {
    odds.settle(knowledge);
    if knowledge.unknown_count() == 0 {
        return 1.0;
    }
    let telling = knowledge.safe().iter().filter(|&&place| !is_mute(knowledge, place)).count();
    if telling > 0 {
        return 1.0;
    }
    let (mut lowest, mut second) = match odds.interior_cells {
        0 => (1.0, 1.0),
        _ => (odds.interior, odds.interior),
    };
    for &(place, chance) in &odds.frontier {
        if chance < second && knowledge.state(place) == State::Unknown && !is_mute(knowledge, place)
        {
            (lowest, second) = (chance.min(lowest), chance.max(lowest));
        }
    }
    let (lowest, second) = (lowest.min(0.5), second.min(0.5));
    (1.0 - lowest - SECOND_GUESS * (second - lowest)) * (1.0 - STALL)
}

/// A quick test for a cell whose number is known beforehand. It misses some.
fn is_mute(knowledge: &Knowledge, place: Place) -> bool {
    let unknown = knowledge.clue(place).unknown;
    unknown == 0
        || knowledge.clues_near(place).any(|(other, overlap)| {
            unknown & !overlap.here == 0 && other.unknown & !overlap.there == 0
        })
}
