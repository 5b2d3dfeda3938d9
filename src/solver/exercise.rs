//! Positions from play, in which a given pattern is the easiest way to a safe cell, or there is none.

use super::budget::Meter;
use super::count::Counter;
use super::knowledge::{Knowledge, STEPS_PER_CELL, State};
use super::minefield::Minefield;
use super::{Budget, Pattern, Proof, Prover, Reason, SolveError, Tier};
use crate::board::{Action, Board, Level, Random};

/// Beginner's size, with about as many mines for its area as Expert has.
const MINES: std::ops::Range<usize> = 14..20;
/// A longer proof is no exercise in seeing a pattern.
const MOST_NUMBERS: usize = 5;
/// The smallest openings are so few that they would come again and again.
const FEWEST_OPEN: usize = 12;

/// A board in play, and the proof that a hint would give.
///
/// If it `is_reduced`, known mines must be taken away to see the pattern. One number and the mine
/// count always have some, so then there are more of them, or more numbers.
pub fn exercise(
    pattern: Pattern,
    is_reduced: bool,
    seed: u64,
    budget: &Budget,
) -> Result<(Board, Proof), SolveError> {
    let mut games = Games::new(seed, budget);
    loop {
        let mut known = games.deal()?;
        let mut search = Search { pattern, is_reduced, budget, games: &mut games };
        if let Some(found) = search.play(&mut known)? {
            return Ok(found);
        }
    }
}

/// The first board in play on which no cell is safe, and of which `make` makes something.
pub fn stuck_position<T>(
    seed: u64,
    budget: &Budget,
    mut make: impl FnMut(Board) -> Option<T>,
) -> Result<T, SolveError> {
    let mut games = Games::new(seed, budget);
    loop {
        let mut known = games.deal()?;
        let Games { field, counter, meter, .. } = &mut games;
        if field.play_until_stuck(&mut known, counter, meter)?.is_some()
            && let Some(made) = games.board(&known).and_then(&mut make)
        {
            return Ok(made);
        }
    }
}

/// Random games, one after another.
struct Games<'a> {
    meter: Meter<'a>,
    random: Random,
    counter: Counter,
    field: Minefield,
}

impl<'a> Games<'a> {
    fn new(seed: u64, budget: &'a Budget) -> Self {
        let field = Minefield::empty(Level::BEGINNER.size());
        Self {
            meter: budget.meter(),
            random: Random::new(seed),
            counter: Counter::default(),
            field,
        }
    }

    /// Lays new mines, and returns what is known before the first click.
    fn deal(&mut self) -> Result<Knowledge, SolveError> {
        let size = Level::BEGINNER.size();
        self.meter.spend(20 * size.area() * STEPS_PER_CELL)?;
        let start = size.cell_at(self.random.below(size.area()));
        let mines = MINES.start + self.random.below(MINES.len());
        let mut known = Knowledge::covered(size, mines);
        let places = *known.places();
        let mut free: Vec<_> = size.cells().filter(|cell| !cell.touches(start)).collect();
        self.field.lay(self.random.sample(&mut free, mines).iter().map(|&it| places.place(it)));
        known.settle_safe(places.place(start));
        Ok(known)
    }

    /// The game as a player would see it, unless too little is open.
    fn board(&self, known: &Knowledge) -> Option<Board> {
        let (mut board, places) = (Board::with_layout(self.field.to_layout()), known.places());
        for place in places.all().filter(|&place| known.state(place) == State::Open) {
            let _ = board.apply(Action::Reveal(places.cell(place)));
        }
        (board.size().area() - board.position().covered_count() >= FEWEST_OPEN).then_some(board)
    }
}

struct Search<'a, 'b> {
    pattern: Pattern,
    is_reduced: bool,
    budget: &'a Budget,
    games: &'a mut Games<'b>,
}

impl Search<'_, '_> {
    /// Plays until the pattern comes up, or a guess does. A proof is sought only where the easier
    /// tiers have run out.
    fn play(&mut self, known: &mut Knowledge) -> Result<Option<(Board, Proof)>, SolveError> {
        let tier = self.pattern.tier();
        loop {
            if tier == Tier::Single {
                known.open_safe(|place| self.games.field.number(place));
                known.apply_single_numbers()?;
            } else {
                self.games.field.play_steps(known, tier > Tier::Pair)?;
            }
            while known.safe().is_empty() && known.apply_a_pair() {
                known.apply_single_numbers()?;
            }
            let is_stuck = known.safe().is_empty()
                && (known.is_decided()
                    || self.games.counter.settle_all(known, &mut self.games.meter)?.is_some());
            if is_stuck {
                return Ok(None);
            }
            // One number is everywhere, and should not always come right after the first click.
            if (tier > Tier::Single || self.games.random.below(6) == 0)
                && let Some(found) = self.take(known)?
            {
                return Ok(Some(found));
            }
        }
    }

    fn take(&self, known: &Knowledge) -> Result<Option<(Board, Proof)>, SolveError> {
        let Some(board) = self.games.board(known) else { return Ok(None) };
        let mut prover = Prover::new(board.position(), self.budget)?;
        // With more safe cells than a quarter, a click at random would solve it too often.
        if 4 * prover.safe_count() > board.position().covered_count() {
            return Ok(None);
        }
        let proof = prover.any_safe(None)?;
        Ok(proof.filter(|proof| self.fits(proof)).map(|proof| (board, proof)))
    }

    fn fits(&self, proof: &Proof) -> bool {
        let [step] = &proof.steps[..] else { return false };
        let is_reduced = match self.pattern {
            Pattern::OneNumber => step.known_mines().len() > 1,
            Pattern::MineCount => step.numbers.len() > 2,
            _ => !step.known_mines().is_empty(),
        };
        [step.pattern, step.shown_pattern()] == [self.pattern; 2]
            && is_reduced == self.is_reduced
            && step.reason != Reason::Exhaustive
            && step.numbers.len() <= MOST_NUMBERS
    }
}
