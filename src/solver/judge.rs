//! The one judge of whether it was good to open a cell. Whatever praises, blames or forgives a move
//! asks here.

use super::budget::Meter;
use super::choice::{Choice, ChoiceFinder};
use super::count::{Counter, Odds, Rest};
use super::knowledge::{Clue, Knowledge, State};
use super::places::Place;
use super::{Budget, SolveError, best_move};
use crate::board::{Cell, Position};

/// A guess is poor if its risk is this much above both the safest cell's and the best guess's.
const POOR_BY: f64 = 0.1;
/// How many numbers around a cell are tried before all of them are, and for how long.
const NEARBY_NUMBERS: usize = 24;
const NEARBY_STEPS: u64 = 200_000;
/// Chances this close differ only by rounding.
pub const TIE: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    /// The cell was provably safe.
    Sound,
    CertainMine,
    /// `safe` is the nearest cell that was provably safe.
    NeedlessGuess {
        risk: f64,
        safe: Cell,
    },
    ForcedGuess(Guess),
    /// The position was past the solver's budget.
    Unknown,
}

impl Judgement {
    /// The chance of a mine that the move ran.
    pub fn risk(&self) -> Option<f64> {
        match *self {
            Self::Sound => Some(0.0),
            Self::CertainMine => Some(1.0),
            Self::NeedlessGuess { risk, .. } | Self::ForcedGuess(Guess { risk, .. }) => Some(risk),
            Self::Unknown => None,
        }
    }

    /// Whether it could have been avoided, lucky or not.
    pub fn is_mistake(&self) -> bool {
        matches!(self, Self::CertainMine | Self::NeedlessGuess { .. })
    }

    /// Whether the player should have done better: by a mistake, or by a poor guess.
    pub fn is_at_fault(&self) -> bool {
        self.is_mistake() || self.is_poor()
    }

    pub fn is_forced(&self) -> bool {
        matches!(self, Self::ForcedGuess(_))
    }

    pub fn is_poor(&self) -> bool {
        matches!(self, Self::ForcedGuess(Guess { kind: GuessKind::Poor(_), .. }))
    }
}

/// A guess that had to be made.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub risk: f64,
    pub kind: GuessKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuessKind {
    /// It could be taken at once, whatever was safe elsewhere.
    Unavoidable(Choice),
    /// No cell was safer, to the whole percent that players are shown.
    Safest,
    /// It was the best guess or not far from it, though this other cell was the safest.
    Fair(Rival),
    /// This other cell was the best guess, and far safer.
    Poor(Rival),
}

/// A cell that could have been guessed instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rival {
    pub cell: Cell,
    pub risk: f64,
}

/// Judges moves on one position, and can follow a game from there. What it has proved stays proved,
/// so most moves of a game need no count.
pub struct Judge {
    known: Knowledge,
    counter: Counter,
}

impl Judge {
    pub fn new(position: &Position) -> Self {
        Self { known: Knowledge::of(position), counter: Counter::default() }
    }

    /// Takes in the cells that a move has `opened`, which led to `position`.
    pub fn follow(&mut self, opened: &[Cell], position: &Position) {
        for &cell in opened {
            if let Some(number) = position.number(cell) {
                self.known.open_unpruned(self.known.places().place(cell), number);
            }
        }
    }

    /// What it would be to open each of `cells`. They are covered in `position`, which is the one
    /// that the judge has come to.
    ///
    /// # Errors
    /// Fails if no layout fits the position, or the budget is cancelled.
    pub fn judge(
        &mut self,
        position: &Position,
        cells: &[Cell],
        budget: &Budget,
    ) -> Result<Vec<Judgement>, SolveError> {
        let mut meter = budget.meter();
        self.known.deduce()?;
        let places = Vec::from_iter(cells.iter().map(|&cell| self.known.places().place(cell)));
        for &place in &places {
            if self.known.state(place) == State::Unknown {
                meter.attempt(NEARBY_STEPS, |meter| self.settle_near(place, meter))?;
            }
        }
        let mut odds = None;
        if places.iter().any(|&place| self.known.state(place) == State::Unknown) {
            odds = meter.attempt(u64::MAX, |meter| self.settle_all(meter))?;
        }
        let mut judgements = Vec::new();
        for place in places {
            judgements.push(match (self.known.state(place), &odds) {
                (State::Mine, _) => Judgement::CertainMine,
                (State::Safe | State::Open | State::Margin, _) => Judgement::Sound,
                (State::Unknown, None) => Judgement::Unknown,
                (State::Unknown, Some(odds)) => {
                    let judge = |meter: &mut _| self.guess(position, place, odds, budget, meter);
                    meter.attempt(u64::MAX, judge)?.unwrap_or(Judgement::Unknown)
                }
            });
        }
        Ok(judgements)
    }

    /// The unavoidable choice that `cell` is part of, if there is one.
    ///
    /// # Errors
    /// Fails if no layout fits the position, or the budget runs out or is cancelled.
    pub fn choice_of(&mut self, cell: Cell, budget: &Budget) -> Result<Option<Choice>, SolveError> {
        let meter = &mut budget.meter();
        self.known.deduce()?;
        let chances = &self.settle_all(meter)?.by_place(self.known.places());
        let Self { known, counter } = self;
        let place = known.places().place(cell);
        if known.state(place) != State::Unknown {
            return Ok(None);
        }
        ChoiceFinder { known, chances, counter, meter }.find(place)
    }

    /// Settles what the numbers near a cell make certain. On a large board that is far quicker
    /// than counting them all, and it is enough for nearly every sound move.
    fn settle_near(&mut self, place: Place, meter: &mut Meter) -> Result<(), SolveError> {
        let known = &self.known;
        let around = known.places().around(place).into_iter();
        let mut clues: Vec<Clue> =
            around.filter(|&it| known.state(it) == State::Open).map(|it| known.clue(it)).collect();
        let mut next = 0;
        while next < clues.len() && clues.len() < NEARBY_NUMBERS {
            for (clue, _) in known.clues_near(clues[next].place) {
                if !clues.contains(&clue) {
                    clues.push(clue);
                }
            }
            next += 1;
        }
        let unknown = Rest { cells: known.unknown_count(), mines: None };
        let odds = self.counter.count_with(known.places(), clues.into_iter(), unknown, meter)?;
        odds.settle(&mut self.known);
        self.known.deduce()
    }

    fn settle_all(&mut self, meter: &mut Meter) -> Result<Odds, SolveError> {
        self.known.prune();
        let odds = self.counter.count(&self.known, meter)?.clone();
        odds.settle(&mut self.known);
        self.known.apply_single_numbers()?;
        Ok(odds)
    }

    /// Judges a cell that is uncertain.
    fn guess(
        &mut self,
        position: &Position,
        place: Place,
        odds: &Odds,
        budget: &Budget,
        meter: &mut Meter,
    ) -> Result<Judgement, SolveError> {
        let Self { known, counter } = self;
        let places = *known.places();
        let (cell, chances) = (places.cell(place), odds.by_place(&places));
        let risk = chances[place];
        let forced = |kind| Ok(Judgement::ForcedGuess(Guess { risk, kind }));
        let nearness = |&other: &Cell| (cell.distance(other), other);

        let mut finder = ChoiceFinder { known, chances: &chances, counter, meter };
        if let Some(choice) = finder.find(place)? {
            return forced(GuessKind::Unavoidable(choice));
        }
        if let Some(safe) = known.safe().iter().map(|&it| places.cell(it)).min_by_key(nearness) {
            return Ok(Judgement::NeedlessGuess { risk, safe });
        }
        let lowest = known.unknown().map(|it| chances[it]).fold(risk, f64::min);
        if (risk * 100.0).round() == (lowest * 100.0).round() {
            return forced(GuessKind::Safest);
        }
        let is_far_above = |other: f64| risk - other >= POOR_BY - TIE;
        // It is sought afresh from the position, as a hint does, so that the two cannot differ.
        if is_far_above(lowest)
            && let Some(best) = best_move(position, budget)?
        {
            let best = Rival { cell: best, risk: chances[places.place(best)] };
            if is_far_above(best.risk) {
                return forced(GuessKind::Poor(best));
            }
        }
        let safest = known.unknown().filter(|&it| chances[it] - lowest <= TIE);
        let safest = safest.map(|it| places.cell(it)).min_by_key(nearness).unwrap_or(cell);
        forced(GuessKind::Fair(Rival { cell: safest, risk: lowest }))
    }
}
