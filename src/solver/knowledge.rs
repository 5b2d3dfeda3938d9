//! What is settled so far, and the two cheap rules that settle more: one number, and two.

use super::SolveError;
use super::budget::Meter;
use super::places::{OVERLAPS, Overlap, Place, Places};
use crate::board::{Position, Size};

/// What it costs to take in a cell and apply both rules to it.
pub(super) const STEPS_PER_CELL: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Margin,
    Unknown,
    Mine,
    /// Certainly safe, but its number has not been seen.
    Safe,
    Open,
}

/// An open number, less what is settled around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    pub(super) place: Place,
    /// The mines among the `unknown` neighbours.
    pub(super) need: i8,
    /// A neighbour mask.
    pub(super) unknown: u8,
}

impl Clue {
    /// How many of the unknown neighbours are safe.
    #[inline]
    pub(super) fn spare(self) -> i8 {
        self.unknown.count_ones() as i8 - self.need
    }

    /// The two-number rule. If this clue needs so many more mines than `other` that they fill the
    /// cells which it has to itself, then the cells which `other` has to itself are safe.
    /// Returns the masks of those mines and those safe cells, unless both are empty.
    #[inline]
    pub(super) fn outweighs(self, other: Self, shared: (u8, u8)) -> Option<(u8, u8)> {
        let (mines, safe) = (self.unknown & !shared.0, other.unknown & !shared.1);
        (self.need - other.need == mines.count_ones() as i8 && mines | safe != 0)
            .then_some((mines, safe))
    }
}

#[derive(Clone, Copy, Debug)]
struct Spot {
    state: State,
    /// The number, or 0 while covered, less the settled mines around.
    need: i8,
    unknown: u8,
    /// Open, and not waiting in `changed`.
    at_rest: bool,
    /// Waiting in `unpaired`.
    unpaired: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Knowledge {
    places: Places,
    spots: Vec<Spot>,
    /// Every open cell with an unknown neighbour, and some that no longer have one.
    numbers: Vec<Place>,
    /// Numbers that the one-number rule has yet to look at.
    changed: Vec<Place>,
    /// Numbers that the two-number rule has yet to look at.
    unpaired: Vec<Place>,
    /// The cells in [`State::Safe`].
    safe: Vec<Place>,
    unknown_count: usize,
    mines_left: isize,
    mine_total: usize,
}

impl Knowledge {
    pub(super) fn covered(size: Size, mine_total: usize) -> Self {
        Self::of(&Position::covered(size, mine_total))
    }

    /// Takes in the numbers, and draws no conclusion yet.
    pub(super) fn of(position: &Position) -> Self {
        let places = Places::of(position.size());
        let unknown = covered_neighbours(position, &places);
        let margin =
            Spot { state: State::Margin, need: 0, unknown: 0, at_rest: false, unpaired: false };
        let mut spots = vec![margin; places.len()];
        let mut numbers = Vec::with_capacity(position.size().area() - position.covered_count());
        for (row, shown) in places.rows().zip(rows_of(position)) {
            for (place, &number) in row.zip(shown) {
                let state = if number.is_some() { State::Open } else { State::Unknown };
                let (need, unknown) = (number.unwrap_or(0) as i8, unknown[place]);
                spots[place] = Spot { state, need, unknown, ..margin };
                if number.is_some() && (need != 0 || unknown != 0) {
                    numbers.push(place);
                }
            }
        }
        Self {
            places,
            spots,
            changed: numbers.iter().rev().copied().collect(),
            numbers,
            unpaired: Vec::new(),
            safe: Vec::new(),
            unknown_count: position.covered_count(),
            mines_left: position.mine_count() as isize,
            mine_total: position.mine_count(),
        }
    }

    /// Takes in the numbers, and applies both rules.
    pub(super) fn deduced_from(position: &Position, meter: &mut Meter) -> Result<Self, SolveError> {
        meter.spend(position.size().area() * STEPS_PER_CELL)?;
        let mut knowledge = Self::of(position);
        knowledge.deduce()?;
        knowledge.prune();
        Ok(knowledge)
    }

    /// Becomes a copy of `other`, which is of the same board, without allocating.
    pub(super) fn reset_to(&mut self, other: &Self) {
        self.spots.copy_from_slice(&other.spots);
        self.numbers.clone_from(&other.numbers);
        self.changed.clone_from(&other.changed);
        self.unpaired.clone_from(&other.unpaired);
        self.safe.clone_from(&other.safe);
        self.unknown_count = other.unknown_count;
        self.mines_left = other.mines_left;
    }

    pub(super) fn places(&self) -> &Places {
        &self.places
    }

    #[inline]
    pub(super) fn state(&self, place: Place) -> State {
        self.spots[place].state
    }

    /// On a covered cell, this is the clue that a 0 there would be.
    #[inline]
    pub(super) fn clue(&self, place: Place) -> Clue {
        let Spot { need, unknown, .. } = self.spots[place];
        Clue { place, need, unknown }
    }

    pub(super) fn unknown_around(&self, place: Place) -> u32 {
        self.spots[place].unknown.count_ones()
    }

    /// The numbers that touch an unknown cell.
    pub(super) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.numbers.iter().map(|&place| self.clue(place)).filter(|clue| clue.unknown != 0)
    }

    /// The clues within two steps of `place`.
    #[inline]
    pub(super) fn clues_near(&self, place: Place) -> impl Iterator<Item = (Clue, Overlap)> {
        OVERLAPS.iter().filter_map(move |&overlap| {
            let other = self.places.step(place, overlap.step);
            let Spot { state, need, unknown, .. } = self.spots[other];
            ((state == State::Open) & (unknown & overlap.there != 0))
                .then_some((Clue { place: other, need, unknown }, overlap))
        })
    }

    /// Forgets the numbers that have no more to say, which makes [`Self::clues`] quicker, and the
    /// safe cells that have been opened.
    pub(super) fn prune(&mut self) {
        self.safe.retain(|&place| self.spots[place].state == State::Safe);
        self.numbers.retain(|&place| self.spots[place].unknown != 0);
    }

    pub(super) fn unknown(&self) -> impl Iterator<Item = Place> {
        self.places.all().filter(|&place| self.state(place) == State::Unknown)
    }

    pub(super) fn unknown_count(&self) -> usize {
        self.unknown_count
    }

    /// The mines among the unknown cells. Only a contradiction makes it negative.
    pub(super) fn mines_left(&self) -> isize {
        self.mines_left
    }

    /// Whether the unknown cells, if there are any, are all mines or all safe.
    pub(super) fn is_decided(&self) -> bool {
        self.mines_left == 0 || self.mines_left == self.unknown_count as isize
    }

    pub(super) fn mine_total(&self) -> usize {
        self.mine_total
    }

    /// The covered cells that are certainly safe.
    pub(super) fn safe(&self) -> &[Place] {
        &self.safe
    }

    /// Settles an unknown cell as a mine.
    #[inline]
    pub(super) fn settle_mine(&mut self, place: Place) {
        self.mines_left -= 1;
        self.settle(place, State::Mine);
    }

    /// Settles an unknown cell as safe.
    #[inline]
    pub(super) fn settle_safe(&mut self, place: Place) {
        self.safe.push(place);
        self.settle(place, State::Safe);
    }

    #[inline]
    fn settle(&mut self, place: Place, state: State) {
        debug_assert_eq!(self.state(place), State::Unknown);
        self.spots[place].state = state;
        self.unknown_count -= 1;
        let mut woken = 0;
        for (direction, near) in self.places.around(place).into_iter().enumerate() {
            let spot = &mut self.spots[near];
            spot.unknown &= !(0x80 >> direction);
            spot.need -= i8::from(state == State::Mine);
            woken |= u8::from(spot.at_rest) << direction;
            spot.at_rest = false;
        }
        for near in self.places.masked(place, woken) {
            self.changed.push(near);
        }
    }

    /// Opens every safe cell, and asks `number_at` what it shows.
    #[inline]
    pub(super) fn open_safe(&mut self, number_at: impl Fn(Place) -> u8) {
        for index in 0..self.safe.len() {
            self.show(self.safe[index], number_at(self.safe[index]));
        }
        self.safe.clear();
    }

    /// Opens one cell, which is unknown or safe.
    pub(super) fn open(&mut self, place: Place, number: u8) {
        self.open_unpruned(place, number);
        self.safe.retain(|&it| it != place);
    }

    /// As [`Self::open`], but the cell stays in [`Self::safe`] until the next [`Self::prune`].
    pub(super) fn open_unpruned(&mut self, place: Place, number: u8) {
        if self.state(place) == State::Unknown {
            self.settle(place, State::Safe);
        }
        self.show(place, number);
    }

    #[inline]
    fn show(&mut self, place: Place, number: u8) {
        let spot = &mut self.spots[place];
        spot.state = State::Open;
        spot.need += number as i8;
        self.numbers.push(place);
        self.changed.push(place);
    }

    /// Corrects the numbers around an unknown cell that has gained or lost a mine.
    pub(super) fn renumber_around(&mut self, place: Place, change: i8) {
        for near in self.places.around(place) {
            let spot = &mut self.spots[near];
            if spot.state == State::Open {
                spot.need += change;
                if std::mem::take(&mut spot.at_rest) {
                    self.changed.push(near);
                }
            }
        }
    }

    /// Applies both rules until they settle no more.
    pub(super) fn deduce(&mut self) -> Result<(), SolveError> {
        self.apply_single_numbers()?;
        while self.apply_a_pair() {
            self.apply_single_numbers()?;
        }
        Ok(())
    }

    /// Applies the one-number rule until it settles no more.
    pub(super) fn apply_single_numbers(&mut self) -> Result<(), SolveError> {
        while let Some(place) = self.changed.pop() {
            let clue = self.clue(place);
            if clue.need == 0 {
                self.places.masked(place, clue.unknown).for_each(|near| self.settle_safe(near));
            } else if clue.spare() == 0 {
                self.places.masked(place, clue.unknown).for_each(|near| self.settle_mine(near));
            } else if clue.need < 0 || clue.spare() < 0 {
                return Err(SolveError::Contradiction(self.places.cell(place)));
            } else {
                let spot = &mut self.spots[place];
                spot.at_rest = true;
                if !std::mem::replace(&mut spot.unpaired, true) {
                    self.unpaired.push(place);
                }
            }
        }
        Ok(())
    }

    /// Applies the two-number rule once. Returns `false` if it settles nothing anywhere.
    pub(super) fn apply_a_pair(&mut self) -> bool {
        while let Some(&place) = self.unpaired.last() {
            if let Some([(heavy, mines), (light, safe)]) = self.pair_for(self.clue(place)) {
                self.places.masked(heavy, mines).for_each(|near| self.settle_mine(near));
                self.places.masked(light, safe).for_each(|near| self.settle_safe(near));
                return true;
            }
            self.spots[place].unpaired = false;
            self.unpaired.pop();
        }
        false
    }

    /// The mines and the safe cells that `clue` proves with one other, as masks around a place.
    #[inline]
    fn pair_for(&self, clue: Clue) -> Option<[(Place, u8); 2]> {
        if clue.unknown == 0 {
            return None;
        }
        self.clues_near(clue.place).find_map(|(other, Overlap { here, there, .. })| {
            let ordered = |heavy: Clue, light: Clue, shared| {
                let (mines, safe) = heavy.outweighs(light, shared)?;
                Some([(heavy.place, mines), (light.place, safe)])
            };
            ordered(clue, other, (here, there)).or_else(|| ordered(other, clue, (there, here)))
        })
    }
}

fn rows_of(position: &Position) -> impl Iterator<Item = &[Option<u8>]> {
    position.numbers().chunks(position.size().width().into())
}

/// Each place's mask of covered neighbours, a direction at a time so that the loops vectorise.
fn covered_neighbours(position: &Position, places: &Places) -> Vec<u8> {
    let mut covered = vec![0; places.len()];
    for (row, shown) in places.rows().zip(rows_of(position)) {
        for (covered, number) in covered[row].iter_mut().zip(shown) {
            *covered = if number.is_none() { u8::MAX } else { 0 };
        }
    }
    let mut masks = vec![0; places.len()];
    let first = places.all().next().unwrap_or_default();
    for (direction, near) in places.around(first).into_iter().enumerate() {
        for (mask, covered) in masks[first..].iter_mut().zip(&covered[near..]) {
            *mask |= covered & (1 << direction);
        }
    }
    masks
}
