//! Boards that logic alone can finish.

mod repair;

use super::budget::Meter;
use super::count::Counter;
use super::knowledge::{Knowledge, STEPS_PER_CELL};
use super::logic::{self, Grade};
use super::minefield::Minefield;
use super::places::Place;
use super::{Budget, GenerateError, SolveError};
use crate::board::{Cell, Layout, Level, Random};

/// Redrawing stops after this many cells in all: about a thousand Expert boards.
const REDRAW_CELLS: usize = 500_000;
const REDRAW_STEPS: u64 = 20_000_000;
/// Above this percentage of mines, which is just over Expert's, it also stops after
/// `HOPELESS_DRAWS` unless one of them was nearly finished.
const SPARSE_DENSITY: usize = 22;
const HOPELESS_DRAWS: usize = 40;

/// Repairs begin on layouts with at most this percentage of mines, falling to none in each round.
const HIGHEST_DENSITY: usize = 60;
const ROUND_CELLS: usize = 1_500_000;
const ROUNDS: usize = 8;
/// The cells around the first opening, which are never packed.
const RING: usize = 16;

/// A layout that can be finished from `start` without a guess, the mine total included.
///
/// `start` and its neighbours are free of mines. Where such layouts are common, as on the three
/// standard levels, each is equally likely. On denser boards mines are moved to make one. A seed
/// gives the same layout on every system, whatever the budget.
///
/// ```
/// use minesweeper::board::{Action, Board, Cell, Level, Status};
/// use minesweeper::solver::{Budget, analyze, no_guess_layout};
///
/// let (start, budget) = (Cell::new(4, 4), Budget::default());
/// let mut board = Board::with_layout(no_guess_layout(Level::BEGINNER, start, 7, &budget)?);
/// let mut next = Some(start);
/// while let Some(cell) = next {
///     let _ = board.apply(Action::Reveal(cell));
///     let analysis = analyze(board.position(), &budget)?;
///     next = board.size().cells().find(|&cell| analysis.is_safe(cell));
/// }
/// assert_eq!(board.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Fails if `start` is off the board, none is found within the budget, or it is cancelled.
pub fn no_guess_layout(
    level: Level,
    start: Cell,
    seed: u64,
    budget: &Budget,
) -> Result<Layout, GenerateError> {
    graded_layout(level, None, start, seed, budget)
}

/// As [`no_guess_layout`], and of this grade if there is one.
pub fn graded_layout(
    level: Level,
    grade: Option<Grade>,
    start: Cell,
    seed: u64,
    budget: &Budget,
) -> Result<Layout, GenerateError> {
    if !level.size().contains(start) {
        return Err(GenerateError::OffBoard(start));
    }
    let mut generator = Generator::new(level, grade, start, seed);
    match generator.search(&mut budget.meter()) {
        Ok(true) => Ok(generator.field.to_layout()),
        Err(SolveError::Cancelled) => Err(GenerateError::Cancelled),
        Ok(false) | Err(_) => Err(GenerateError::NotFound),
    }
}

struct Generator {
    level: Level,
    grade: Option<Grade>,
    start: Cell,
    random: Random,
    /// Where a mine may lie.
    candidates: Vec<Place>,
    field: Minefield,
    /// What is known before the first click, and what is known now.
    blank: Knowledge,
    knowledge: Knowledge,
}

impl Generator {
    fn new(level: Level, grade: Option<Grade>, start: Cell, seed: u64) -> Self {
        let size = level.size();
        let mut blank = Knowledge::covered(size, level.mine_count());
        let places = *blank.places();
        blank.settle_safe(places.place(start));
        let mut candidates = Vec::with_capacity(size.area());
        candidates.extend(size.cells().filter(|it| !it.touches(start)).map(|it| places.place(it)));
        Self {
            level,
            grade,
            start,
            random: Random::new(seed),
            candidates,
            field: Minefield::empty(size),
            knowledge: blank.clone(),
            blank,
        }
    }

    /// Returns whether `field` now needs no guess.
    fn search(&mut self, meter: &mut Meter) -> Result<bool, SolveError> {
        let redrawn = meter.attempt(REDRAW_STEPS, |meter| self.redraw(meter))?;
        Ok(redrawn == Some(true) || self.redraw_and_repair(meter)?)
    }

    /// Takes the first random layout that needs no guess, which favours none of them.
    fn redraw(&mut self, meter: &mut Meter) -> Result<bool, SolveError> {
        let area = self.level.size().area();
        let mut counter = Counter::default();
        let mut is_promising = 100 * self.level.mine_count() <= SPARSE_DENSITY * area;
        for draw in 0..REDRAW_CELLS / area {
            if draw == HOPELESS_DRAWS && !is_promising {
                break;
            }
            meter.spend(area * STEPS_PER_CELL)?;
            self.field.lay(
                self.random.sample(&mut self.candidates, self.level.mine_count()).iter().copied(),
            );
            if self.is_fit(&mut counter, meter)? {
                return Ok(true);
            }
            is_promising |= self.knowledge.unknown_count() < area / 10;
        }
        Ok(false)
    }

    /// Plays `field` from the start, and says whether it is a board of the kind that is wanted.
    fn is_fit(&mut self, counter: &mut Counter, meter: &mut Meter) -> Result<bool, SolveError> {
        let Self { field, knowledge, .. } = self;
        knowledge.reset_to(&self.blank);
        Ok(match self.grade {
            None => field.play_until_stuck(knowledge, counter, meter)?.is_none(),
            Some(grade) => {
                grade.fits(logic::play(field, knowledge, grade.limit(), counter, meter)?)
            }
        })
    }

    /// Where the mines are too dense to leave paths between them, the excess is packed solid on
    /// the cells farthest from the start.
    fn redraw_and_repair(&mut self, meter: &mut Meter) -> Result<bool, SolveError> {
        let area = self.level.size().area();
        self.sort_candidates_by_distance();
        let safe = self.candidates.len() - self.level.mine_count();
        let round = (ROUND_CELLS / area).min(600);
        for attempt in 0..ROUNDS * round {
            meter.spend(2 * area * STEPS_PER_CELL)?;
            let density = HIGHEST_DENSITY * (round - 1 - attempt % round) / (round - 1);
            let loose = (safe * 100 / (100 - density) + RING).min(self.candidates.len());
            let (loose, packed) = self.candidates.split_at(loose);
            let mines = self.level.mine_count() - packed.len();
            let mut shuffled = loose.to_vec();
            self.field.lay(self.random.sample(&mut shuffled, mines).iter().chain(packed).copied());
            self.knowledge.reset_to(&self.blank);
            let Self { field, knowledge, random, grade, .. } = self;
            if repair::run(field, knowledge, *grade, loose, random, meter)?
                && (grade.is_none() || self.is_fit(&mut Counter::default(), meter)?)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn sort_candidates_by_distance(&mut self) {
        let (places, start) = (self.blank.places(), self.start);
        // The sort is stable, so ties keep the random order that redrawing left.
        self.candidates.sort_by_cached_key(|&place| places.cell(place).distance(start));
    }
}
