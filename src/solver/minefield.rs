//! Hidden mines for the solver to play against. It learns of them only by opening cells.

use super::SolveError;
use super::budget::Meter;
use super::count::{Counter, Odds};
use super::knowledge::Knowledge;
use super::places::{Place, Places};
use crate::board::{Layout, Size};

#[derive(Debug)]
pub(super) struct Minefield {
    places: Places,
    /// By place, 1 on a mine.
    mines: Vec<u8>,
}

impl Minefield {
    pub(super) fn empty(size: Size) -> Self {
        let places = Places::of(size);
        Self { places, mines: vec![0; places.len()] }
    }

    pub(super) fn of(layout: &Layout) -> Self {
        let mut field = Self::empty(layout.size());
        let places = field.places;
        field.lay(layout.mines().map(|mine| places.place(mine)));
        field
    }

    /// Replaces all the mines.
    pub(super) fn lay(&mut self, mines: impl IntoIterator<Item = Place>) {
        self.mines.fill(0);
        for mine in mines {
            self.mines[mine] = 1;
        }
    }

    pub(super) fn is_mine(&self, place: Place) -> bool {
        self.mines[place] == 1
    }

    #[inline]
    pub(super) fn number(&self, place: Place) -> u8 {
        self.places.around(place).iter().map(|&near| self.mines[near]).sum()
    }

    /// Exchanges what two unknown cells hide, and corrects the open numbers around them.
    pub(super) fn swap(&mut self, a: Place, b: Place, knowledge: &mut Knowledge) {
        let gain = self.mines[b] as i8 - self.mines[a] as i8;
        self.mines.swap(a, b);
        knowledge.renumber_around(a, gain);
        knowledge.renumber_around(b, -gain);
    }

    pub(super) fn to_layout(&self) -> Layout {
        let mines = self.places.all().filter(|&place| self.is_mine(place));
        Layout::new(self.places.size(), mines.map(|place| self.places.cell(place)))
            .expect("the mines are on the board, and the first cell is safe")
    }

    /// Opens all that one number or two can prove safe.
    pub(super) fn play_simple_steps(&self, knowledge: &mut Knowledge) -> Result<(), SolveError> {
        self.play_steps(knowledge, true)
    }

    /// Opens all that one number can prove safe, and perhaps two.
    pub(super) fn play_steps(
        &self,
        knowledge: &mut Knowledge,
        uses_pairs: bool,
    ) -> Result<(), SolveError> {
        loop {
            knowledge.open_safe(|place| self.number(place));
            knowledge.apply_single_numbers()?;
            if knowledge.safe().is_empty() && !(uses_pairs && knowledge.apply_a_pair()) {
                knowledge.prune();
                return Ok(());
            }
        }
    }

    /// Opens all that can be proved safe. Returns the odds if a guess is needed after that.
    pub(super) fn play_until_stuck(
        &self,
        knowledge: &mut Knowledge,
        counter: &mut Counter,
        meter: &mut Meter,
    ) -> Result<Option<Odds>, SolveError> {
        loop {
            self.play_simple_steps(knowledge)?;
            if knowledge.is_decided() {
                return Ok(None);
            }
            if let Some(odds) = counter.settle_all(knowledge, meter)? {
                return Ok(Some(odds));
            }
        }
    }
}
