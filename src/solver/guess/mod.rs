//! The move that is likeliest to win, which is not always the safest.

mod endgame;
mod lookahead;
mod outlook;
#[cfg(feature = "unstable-internals")]
pub(crate) mod samples;
mod twins;
pub(crate) mod weights;

use self::lookahead::Lookahead;
use self::weights::Weights;
use super::budget::Meter;
use super::count::{Counter, Odds};
use super::knowledge::Knowledge;
use super::places::Place;
use super::{Budget, SolveError};
use crate::board::{Cell, Position};

/// The most that each way of choosing a guess may take.
const ENDGAME_STEPS: u64 = 6_000_000;
const LOOKAHEAD_STEPS: u64 = 30_000_000;

/// The cell to open next: a certainly safe one if there is one, and otherwise the guess that is
/// likeliest to win the game. It is `None` when only mines are covered.
///
/// ```
/// use minesweeper::board::{Action, Board, Level};
/// use minesweeper::solver::{Budget, best_move};
///
/// let mut board = Board::new(Level::BEGINNER, 1);
/// while !board.status().is_over() {
///     let cell = best_move(board.position(), &Budget::default())?.expect("a cell is left");
///     let _ = board.apply(Action::Reveal(cell));
/// }
/// # Ok::<(), minesweeper::solver::SolveError>(())
/// ```
///
/// # Errors
/// Fails if no layout fits the position, the budget is cancelled, or it runs out before either a
/// safe cell or the chances are known. Running out after that only makes the guess plainer.
pub fn best_move(position: &Position, budget: &Budget) -> Result<Option<Cell>, SolveError> {
    let mut meter = budget.meter();
    let mut counter = Counter::default();
    let mut knowledge = Knowledge::deduced_from(position, &mut meter)?;
    let weights = weights::fitted(position.mine_count());
    let best = match counter.settle_all(&mut knowledge, &mut meter)? {
        Some(odds) => best_guess(&knowledge, &odds, &weights, &mut counter, &mut meter)?,
        None => knowledge.safe().iter().copied().min(),
    };
    Ok(best.map(|place| knowledge.places().cell(place)))
}

/// Every certain cell must be settled, and none of them safe.
pub(super) fn best_guess(
    knowledge: &Knowledge,
    odds: &Odds,
    weights: &Weights,
    counter: &mut Counter,
    meter: &mut Meter,
) -> Result<Option<Place>, SolveError> {
    match endgame_guess(knowledge, odds, meter)? {
        Some(place) => Ok(Some(place)),
        None => rated_guess(knowledge, odds, weights, counter, meter),
    }
}

/// `None` if too much is unknown to play the game out.
fn endgame_guess(
    knowledge: &Knowledge,
    odds: &Odds,
    meter: &mut Meter,
) -> Result<Option<Place>, SolveError> {
    let mut best = None;
    if knowledge.unknown_count() > 0 {
        meter.attempt(ENDGAME_STEPS, |meter| endgame::search(knowledge, odds, &mut best, meter))?;
    }
    Ok(best)
}

/// The guess that the weights rate highest, or the safest if the steps run out first.
fn rated_guess(
    knowledge: &Knowledge,
    odds: &Odds,
    weights: &Weights,
    counter: &mut Counter,
    meter: &mut Meter,
) -> Result<Option<Place>, SolveError> {
    let chances = odds.by_place(knowledge.places());
    let Some(mut best) = knowledge.unknown().min_by(|&a, &b| chances[a].total_cmp(&chances[b]))
    else {
        return Ok(None);
    };
    meter.attempt(LOOKAHEAD_STEPS, |meter| {
        Lookahead::new(knowledge, odds, counter, weights).improve(&mut best, meter)
    })?;
    Ok(Some(best))
}
