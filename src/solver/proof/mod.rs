//! The easiest and shortest proof that a cell is safe or a mine, as data to be worded and drawn.
//!
//! Flags are never evidence.

mod group;
mod links;
mod patterns;
mod search;
mod step;
mod suppose;

pub use step::{Bound, Link, Number, Pattern, Reason, Step, Tier};

use std::ops::Range;

use super::budget::Meter;
use super::count::{Counter, Odds};
use super::guess::best_guess;
use super::knowledge::{Knowledge, State};
use super::{Budget, SolveError};
use crate::board::{Cell, Position};

/// Steps that end on `cell`. Each leans only on earlier ones, and on mines that one number proves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub cell: Cell,
    pub steps: Vec<Step>,
    /// The numbers that prove those mines, by touching no other covered cell.
    pub full_numbers: Vec<Cell>,
}

impl Proof {
    pub fn last_step(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The last of its hardest steps, which gives it its tier and its name.
    pub fn key_step(&self) -> &Step {
        self.steps.iter().max_by_key(|step| step.tier()).unwrap_or(self.last_step())
    }

    pub fn pattern(&self) -> Pattern {
        self.key_step().pattern
    }

    pub fn uses_total(&self) -> bool {
        self.steps.iter().any(Step::uses_total)
    }

    pub fn pages(&self) -> Vec<Page<'_>> {
        let mut pages = Vec::new();
        for step in &self.steps {
            let (count, at_once) = match &step.reason {
                Reason::Links(links) => (links.len(), 2),
                Reason::Suppose { links, .. } => (links.len() + 1, 3),
                _ => (1, 1),
            };
            let page = |first: usize| Page { step, links: first..count.min(first + at_once) };
            pages.extend((0..count).step_by(at_once).map(page));
        }
        pages
    }

    /// Every open cell that it reads, in reading order.
    pub fn numbers(&self) -> Vec<Cell> {
        let read = self.steps.iter().flat_map(|step| &step.numbers).filter_map(|it| it.cell);
        step::sorted(read.chain(self.full_numbers.iter().copied()))
    }
}

/// As much of a step as can be taken in at once.
#[derive(Clone, Debug)]
pub struct Page<'a> {
    pub step: &'a Step,
    /// Which of its links, if it has any. After a supposition's last comes the number that breaks.
    pub links: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Safe(Proof),
    /// The proof's cell is safe, and has a flag.
    WrongFlag(Proof),
    /// No cell is safe. This is the best guess, and its chance of a mine.
    Guess {
        cell: Cell,
        risk: f64,
    },
}

/// Proves things about one position, which it has checked for contradictions.
pub struct Prover<'a> {
    position: &'a Position,
    /// All that is certain, or all that is known to be if the position is too complex to count.
    solved: Knowledge,
    /// The chances, if no cell is safe.
    odds: Option<Odds>,
    counter: Counter,
    meter: Meter<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, budget: &'a Budget) -> Result<Self, SolveError> {
        let (mut meter, mut counter) = (budget.meter(), Counter::default());
        let mut solved = Knowledge::deduced_from(position, &mut meter)?;
        let odds = counter.settle_all(&mut solved, &mut meter)?;
        Ok(Self { position, solved, odds, counter, meter })
    }

    /// That some cell is safe. Of equally short proofs it is the one nearest to `near`.
    pub fn any_safe(&mut self, near: Option<Cell>) -> Result<Option<Proof>, SolveError> {
        let safe = self.solved.safe().iter().map(|&place| self.solved.places().cell(place));
        self.one_of(step::sorted(safe), near)
    }

    /// That `cell` is safe, or that it is a mine, if either is certain.
    pub fn cell(&mut self, cell: Cell) -> Result<Option<Proof>, SolveError> {
        let is_certain = matches!(self.state(cell), State::Safe | State::Mine);
        self.one_of(Vec::from_iter(is_certain.then_some(cell)), None)
    }

    /// That one of `cells` is safe.
    pub fn safe_among(&mut self, cells: &[Cell]) -> Result<Option<Proof>, SolveError> {
        let safe = cells.iter().copied().filter(|&cell| self.state(cell) == State::Safe);
        self.one_of(step::sorted(safe), None)
    }

    /// What to tell a player who has set these flags. It is `None` if only mines are covered.
    pub fn hint(&mut self, flags: &[Cell], near: Option<Cell>) -> Result<Option<Hint>, SolveError> {
        if let Some(proof) = self.safe_among(flags)? {
            return Ok(Some(Hint::WrongFlag(proof)));
        }
        let Some(odds) = &self.odds else { return Ok(self.any_safe(near)?.map(Hint::Safe)) };
        let places = self.solved.places();
        let guess = best_guess(&self.solved, odds, &mut self.counter, &mut self.meter)?;
        Ok(guess.map(|it| Hint::Guess { cell: places.cell(it), risk: odds.by_place(places)[it] }))
    }

    fn state(&self, cell: Cell) -> State {
        match self.position.size().contains(cell) {
            true => self.solved.state(self.solved.places().place(cell)),
            false => State::Margin,
        }
    }

    fn one_of(
        &mut self,
        cells: Vec<Cell>,
        near: Option<Cell>,
    ) -> Result<Option<Proof>, SolveError> {
        if cells.is_empty() {
            return Ok(None);
        }
        let goal = search::Goal { cells, near };
        search::prove(self.position, &goal, &mut self.counter, &mut self.meter).map(Some)
    }
}
