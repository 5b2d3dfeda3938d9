//! Follows what a player has worked out during a game, to say what each move took.

use super::knowledge::{Knowledge, State};
use super::places::Place;
use super::{Budget, Pattern, Prover};
use crate::board::{Cell, Position};

/// All that follows one number at a time, and from the patterns that the player has used so far.
pub struct Reasoning(Knowledge);

impl Reasoning {
    pub fn new(position: &Position) -> Self {
        Self(Knowledge::of(position))
    }

    /// Takes in the cells that a move has `opened`, which led to `position`.
    pub fn follow(&mut self, opened: &[Cell], position: &Position) {
        for &cell in opened {
            if let Some(number) = position.number(cell) {
                self.0.open_unpruned(self.0.places().place(cell), number);
            }
        }
        self.read_single_numbers();
    }

    pub fn knows_mine(&self, cell: Cell) -> bool {
        self.state(cell) == State::Mine
    }

    /// The hardest pattern that it takes to be sure of `cells`, or `None` if one is not sure.
    ///
    /// What the pattern proves is known from then on, so only the first move that uses it needs it.
    pub fn learn(
        &mut self,
        cells: &[Cell],
        position: &Position,
        budget: &Budget,
    ) -> Option<Pattern> {
        let mut hardest = Pattern::OneNumber;
        for &cell in cells {
            if self.state(cell) != State::Unknown {
                continue;
            }
            let proof = Prover::new(position, budget).ok()?.cell(cell).ok()??;
            for step in &proof.steps {
                if step.proved().any(|proved| self.state(proved) == State::Unknown) {
                    hardest = hardest.max(step.shown_pattern());
                }
                self.settle(&step.mines, Knowledge::settle_mine);
                self.settle(&step.safe, Knowledge::settle_safe);
                self.read_single_numbers();
            }
        }
        Some(hardest)
    }

    fn state(&self, cell: Cell) -> State {
        self.0.state(self.0.places().place(cell))
    }

    fn settle(&mut self, cells: &[Cell], settle: fn(&mut Knowledge, Place)) {
        for &cell in cells {
            if self.state(cell) == State::Unknown {
                let place = self.0.places().place(cell);
                settle(&mut self.0, place);
            }
        }
    }

    fn read_single_numbers(&mut self) {
        // The numbers of a real board cannot contradict each other.
        let _ = self.0.apply_single_numbers();
    }
}
