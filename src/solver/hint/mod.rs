//! The simplest next step and its proof, as data for the window to word and highlight.
//!
//! Flags are never evidence. They only say what the player has already found: a flag on a provable
//! mine is taken as known, and any other is ignored unless it is provably wrong.

mod group;
mod simple;

use super::count::Counter;
use super::guess::best_guess;
use super::knowledge::{Knowledge, State};
use super::places::Place;
use super::{Budget, SolveError};
use crate::board::{Cell, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    /// This flag is among the proof's safe cells.
    WrongFlag { flag: Cell, proof: Deduction },
    /// A safe cell, or an unflagged mine on the way to one.
    Step(Deduction),
    /// No cell is safe. This is the best guess, and its chance of a mine.
    Guess { cell: Cell, risk: f64 },
    /// Only mines are covered.
    Finished,
}

/// The `numbers` and the `known_mines` alone prove `safe` and `mines`; the mine total is needed
/// only for [`Reason::MineCount`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub(crate) reason: Reason,
    pub(crate) safe: Vec<Cell>,
    /// None of them is flagged.
    pub(crate) mines: Vec<Cell>,
    pub(crate) numbers: Vec<Cell>,
    /// The flagged, provable mines that the step leans on.
    pub(crate) known_mines: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// This number already touches that many known mines, so its other cells are safe.
    Satisfied { number: u8 },
    /// This number touches only that many covered cells, so all are mines.
    Full { number: u8 },
    /// Two numbers, in the order of [`Deduction::numbers`], each with the mines it still `needs`.
    ///
    /// The cells that they share can hold at most `needs[1]`, so the first's other cells are
    /// mines. The shared cells then hold all of the second's, so its other cells are safe. Either
    /// may have no other cells.
    Pair { numbers: [u8; 2], needs: [u8; 2] },
    /// Every way to satisfy these numbers agrees, and none of them can be left out.
    Group,
    /// Every way to place the mines that are not known agrees. There may be no numbers.
    MineCount { mines_left: usize },
}

/// The most useful thing to tell a player who has set these flags.
pub(crate) fn hint(
    position: &Position,
    flags: &[Cell],
    budget: &Budget,
) -> Result<Hint, SolveError> {
    let mut meter = budget.meter();
    let mut counter = Counter::default();
    let mut solved = Knowledge::deduced_from(position, &mut meter)?;
    let places = *solved.places();
    if let Some(odds) = counter.settle_all(&mut solved, &mut meter)? {
        let guess = best_guess(&solved, &odds, &mut counter, &mut meter)?;
        return Ok(guess.map_or(Hint::Finished, |place| Hint::Guess {
            cell: places.cell(place),
            risk: odds.by_place(&places)[place],
        }));
    }
    let view = View::new(position, &solved, flags);
    let proof = match simple::step(&view) {
        Some(proof) => proof,
        None => group::step(&view, &mut counter, &mut meter)?,
    };
    Ok(match proof.safe.iter().find(|&&cell| view.is_wrong_flag(places.place(cell))) {
        Some(&flag) => Hint::WrongFlag { flag, proof },
        None => Hint::Step(proof),
    })
}

/// A position as one player has worked it out.
struct View<'a> {
    position: &'a Position,
    /// Everything that is certain, with at least one safe cell.
    solved: &'a Knowledge,
    /// Only the numbers and the rightly flagged mines.
    seen: Knowledge,
    /// In reading order.
    wrong_flags: Vec<Place>,
}

impl<'a> View<'a> {
    fn new(position: &'a Position, solved: &'a Knowledge, flags: &[Cell]) -> Self {
        let mut seen = Knowledge::of(position);
        let mut wrong_flags = Vec::new();
        for &flag in flags.iter().filter(|&&flag| position.size().contains(flag)) {
            let place = solved.places().place(flag);
            match solved.state(place) {
                State::Mine if seen.state(place) == State::Unknown => seen.settle_mine(place),
                State::Safe => wrong_flags.push(place),
                _ => {}
            }
        }
        wrong_flags.sort_unstable();
        Self { position, solved, seen, wrong_flags }
    }

    fn is_wrong_flag(&self, place: Place) -> bool {
        self.wrong_flags.binary_search(&place).is_ok()
    }

    fn number(&self, place: Place) -> u8 {
        self.position.number(self.seen.places().cell(place)).unwrap_or_default()
    }

    /// Sorts the certain `cells` into safe ones and mines, and finds the known mines.
    fn deduction(&self, reason: Reason, numbers: &[Place], cells: &[Place]) -> Deduction {
        let places = self.seen.places();
        let those = |among: &[Place], knowledge: &Knowledge, state| {
            let matching = among.iter().filter(|&&place| knowledge.state(place) == state);
            let mut cells: Vec<Cell> = matching.map(|&place| places.cell(place)).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        let in_reach: Vec<Place> = match reason {
            Reason::MineCount { .. } => places.all().collect(),
            _ => numbers.iter().flat_map(|&place| places.around(place)).collect(),
        };
        Deduction {
            reason,
            safe: those(cells, self.solved, State::Safe),
            mines: those(cells, self.solved, State::Mine),
            numbers: numbers.iter().map(|&place| places.cell(place)).collect(),
            known_mines: those(&in_reach, &self.seen, State::Mine),
        }
    }
}
