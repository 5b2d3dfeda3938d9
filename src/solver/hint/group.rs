//! Steps that take more than two numbers, or the mine count.

use super::{Deduction, Reason, View};
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::{Counter, Odds, Rest};
use crate::solver::knowledge::State;
use crate::solver::places::Place;

/// For each of the searches that make a proof shorter, and can be broken off.
const SEARCH_STEPS: u64 = 20_000_000;

pub(super) fn step(
    view: &View,
    counter: &mut Counter,
    meter: &mut Meter,
) -> Result<Deduction, SolveError> {
    let mut goals = view.wrong_flags.clone();
    if goals.is_empty() {
        // Safe cells come first, so that they win ties.
        for state in [State::Safe, State::Mine] {
            goals.extend(view.seen.unknown().filter(|&place| view.solved.state(place) == state));
        }
    }
    let mut prover = Prover { view, counter, mines_left: None };
    let mut smallest = None;
    meter.attempt(SEARCH_STEPS, |meter| prover.find_group(&goals, &mut smallest, meter))?;
    let (reason, goal, numbers) = match smallest {
        Some((goal, numbers)) => (Reason::Group, goal, numbers),
        None => {
            prover.mines_left = Some(view.seen.mines_left());
            let mut numbers = view.seen.clues().map(|clue| clue.place).collect();
            meter.attempt(SEARCH_STEPS, |meter| prover.shrink(goals[0], &mut numbers, meter))?;
            (Reason::MineCount { mines_left: view.seen.mines_left() as usize }, goals[0], numbers)
        }
    };
    let mut cells = vec![goal];
    meter.attempt(SEARCH_STEPS, |meter| prover.add_proved(&numbers, &mut cells, meter))?;
    Ok(view.deduction(reason, &numbers, &cells))
}

struct Prover<'a> {
    view: &'a View<'a>,
    counter: &'a mut Counter,
    /// `None` while the mine total may not be used.
    mines_left: Option<isize>,
}

impl Prover<'_> {
    /// Keeps `smallest` at the goal with the fewest numbers in its proof so far.
    fn find_group(
        &mut self,
        goals: &[Place],
        smallest: &mut Option<(Place, Vec<Place>)>,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        for &goal in goals {
            let Some(mut numbers) = self.grow(goal, meter)? else { continue };
            if smallest.is_none() {
                *smallest = Some((goal, numbers.clone()));
            }
            self.shrink(goal, &mut numbers, meter)?;
            if smallest.as_ref().is_some_and(|(_, fewest)| numbers.len() < fewest.len()) {
                *smallest = Some((goal, numbers));
            }
        }
        Ok(())
    }

    /// Takes in ring after ring of linked numbers until they prove `goal`, nearest first.
    fn grow(&mut self, goal: Place, meter: &mut Meter) -> Result<Option<Vec<Place>>, SolveError> {
        let seen = &self.view.seen;
        let mut numbers = seen.places().around(goal).to_vec();
        numbers.retain(|&place| seen.state(place) == State::Open);
        let mut ring = 0..numbers.len();
        while !ring.is_empty() {
            if self.proves(&numbers, goal, meter)? {
                return Ok(Some(numbers));
            }
            for index in ring.clone() {
                for (clue, _) in seen.clues_near(numbers[index]) {
                    if !numbers.contains(&clue.place) {
                        numbers.push(clue.place);
                    }
                }
            }
            ring = ring.end..numbers.len();
        }
        Ok(None)
    }

    /// Drops every number that the proof can do without, the last first.
    fn shrink(
        &mut self,
        goal: Place,
        numbers: &mut Vec<Place>,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        for index in (0..numbers.len()).rev() {
            let fewer = [&numbers[..index], &numbers[index + 1..]].concat();
            if self.proves(&fewer, goal, meter)? {
                *numbers = fewer;
            }
        }
        Ok(())
    }

    fn proves(
        &mut self,
        numbers: &[Place],
        goal: Place,
        meter: &mut Meter,
    ) -> Result<bool, SolveError> {
        let odds = self.count(numbers, meter)?;
        let on_frontier = odds.frontier.iter().find(|&&(place, _)| place == goal);
        Ok(is_certain(on_frontier.map_or(odds.interior, |&(_, chance)| chance)))
    }

    /// Adds to `cells` all that `numbers` prove.
    fn add_proved(
        &mut self,
        numbers: &[Place],
        cells: &mut Vec<Place>,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        let seen = &self.view.seen;
        let chances = self.count(numbers, meter)?.by_place(seen.places());
        cells.extend(seen.unknown().filter(|&place| is_certain(chances[place])));
        Ok(())
    }

    fn count(&mut self, numbers: &[Place], meter: &mut Meter) -> Result<&Odds, SolveError> {
        let seen = &self.view.seen;
        let clues = numbers.iter().map(|&place| seen.clue(place));
        let unknown = Rest { cells: seen.unknown_count(), mines: self.mines_left };
        self.counter.count_with(seen.places(), clues, unknown, meter)
    }
}

fn is_certain(chance: f64) -> bool {
    chance == 0.0 || chance == 1.0
}
