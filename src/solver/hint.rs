//! What to tell a player who is stuck: a proof, or else the best guess with its reason and its odds.

use super::judge::{Guess, GuessKind, Judge, Judgement};
use super::{Budget, Choice, Proof, Prover, SolveError, analyze, best_move};
use crate::board::{Cell, Position};

/// How many cells near a guess have their odds shown.
const NEARBY: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Safe(Proof),
    /// The proof's cell is safe, and has a flag.
    WrongFlag(Proof),
    /// No cell is safe, and this is the best one to guess.
    Guess {
        cell: Cell,
        guess: Guess,
        odds: NearbyOdds,
    },
}

/// The hint for a player who has set these flags. It is `None` if only mines are covered.
pub fn hint(
    position: &Position,
    flags: &[Cell],
    near: Option<Cell>,
    budget: &Budget,
) -> Result<Option<Hint>, SolveError> {
    let mut prover = Prover::new(position, budget)?;
    if let Some(proof) = prover.safe_among(flags)? {
        return Ok(Some(Hint::WrongFlag(proof)));
    }
    if let Some(proof) = prover.any_safe(near)? {
        return Ok(Some(Hint::Safe(proof)));
    }
    let Some(cell) = best_move(position, budget)? else { return Ok(None) };
    let judgement = Judge::new(position).judge(position, &[cell], budget)?.pop();
    let Some(Judgement::ForcedGuess(guess)) = judgement else {
        return Err(SolveError::TooComplex);
    };
    let odds = NearbyOdds::of_guess(position, cell, &guess, budget)?;
    Ok(Some(Hint::Guess { cell, guess, odds }))
}

/// The part of a position's chances that explains a guess.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NearbyOdds {
    /// In reading order.
    pub chances: Vec<(Cell, f64)>,
    /// The open cells beside those.
    pub numbers: Vec<Cell>,
    /// The sure mines beside either.
    pub mines: Vec<Cell>,
    /// The chance on any cell that touches no number, if there is one.
    pub interior: Option<f64>,
}

impl NearbyOdds {
    pub fn of_guess(
        position: &Position,
        cell: Cell,
        guess: &Guess,
        budget: &Budget,
    ) -> Result<Self, SolveError> {
        match &guess.kind {
            // Its two sides have letters, which leave no room for a label.
            GuessKind::Unavoidable(choice @ Choice::FiftyFifty(sides)) if sides[0].len() > 1 => {
                let odds = Self::of(position, &choice.cells(), 0, budget)?;
                Ok(Self { chances: Vec::new(), ..odds })
            }
            GuessKind::Unavoidable(choice) => Self::of(position, &choice.cells(), 0, budget),
            GuessKind::Safest => Self::around(position, &[cell], budget),
            GuessKind::Fair(rival) | GuessKind::Poor(rival) => {
                Self::around(position, &[cell, rival.cell], budget)
            }
        }
    }

    /// Those of `cells`, and of some uncertain cells beside numbers near the first.
    pub fn around(
        position: &Position,
        cells: &[Cell],
        budget: &Budget,
    ) -> Result<Self, SolveError> {
        Self::of(position, cells, NEARBY, budget)
    }

    fn of(
        position: &Position,
        cells: &[Cell],
        extra: usize,
        budget: &Budget,
    ) -> Result<Self, SolveError> {
        let (size, analysis) = (position.size(), analyze(position, budget)?);
        let is_uncertain = |cell| analysis.probability(cell).is_some_and(|it| it > 0.0 && it < 1.0);
        let mut others: Vec<Cell> =
            size.cells().filter(|&cell| is_uncertain(cell) && position.is_edge(cell)).collect();
        others.sort_by_key(|&other| cells.first().map(|first| first.distance(other)));
        let shown = Cell::sorted(cells.iter().copied().chain(others.into_iter().take(extra)));

        let beside =
            |cells: &[Cell]| Cell::sorted(cells.iter().flat_map(|&it| size.neighbours(it)));
        let mut numbers = beside(&shown);
        numbers.retain(|&cell| position.is_open(cell));
        let mut mines = beside(&[&shown[..], &numbers].concat());
        mines.retain(|cell| analysis.is_mine(*cell) && !shown.contains(cell));
        let chances = shown.iter().filter_map(|&it| Some((it, analysis.probability(it)?)));
        let inner_cell = size.cells().find(|&it| !position.is_open(it) && !position.is_edge(it));
        let interior = inner_cell.and_then(|cell| analysis.probability(cell));
        Ok(Self { chances: chances.collect(), numbers, mines, interior })
    }
}
