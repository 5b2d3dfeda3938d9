//! Each covered cell's exact chance of a mine.

use super::count::Counter;
use super::knowledge::{Knowledge, State};
use super::{Budget, SolveError};
use crate::board::{Cell, Position, Size};

/// Each covered cell's chance of a mine, with every layout that fits the position equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    size: Size,
    /// In reading order, and negative on open cells.
    chances: Vec<f64>,
}

impl Analysis {
    /// The chance of a mine on `cell`; `None` if it is open or off the board.
    ///
    /// It is exactly 0 or 1 only when that is certain.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        let chance = self.size.contains(cell).then(|| self.chances[self.size.index(cell)]);
        chance.filter(|&chance| chance >= 0.0)
    }

    /// Whether `cell` is covered and certainly safe.
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.probability(cell) == Some(0.0)
    }

    /// Whether `cell` is certainly a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.probability(cell) == Some(1.0)
    }
}

/// Works out every covered cell's chance of a mine from the numbers and the mine total.
///
/// ```
/// use minesweeper::board::{Cell, Position, Size};
/// use minesweeper::solver::{Budget, analyze};
///
/// // One mine, and it is next to the 1:  H 1 H H
/// let position = Position::new(Size::new(4, 1)?, 1, [(Cell::new(1, 0), 1)])?;
/// let analysis = analyze(&position, &Budget::default())?;
/// assert_eq!(analysis.probability(Cell::new(0, 0)), Some(0.5));
/// assert!(analysis.is_safe(Cell::new(3, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Fails if no layout fits the position, or the budget runs out or is cancelled.
pub fn analyze(position: &Position, budget: &Budget) -> Result<Analysis, SolveError> {
    let mut meter = budget.meter();
    let knowledge = Knowledge::deduced_from(position, &mut meter)?;
    let mut counter = Counter::default();
    let odds = counter.count(&knowledge, &mut meter)?;

    let (size, places) = (position.size(), knowledge.places());
    let mut chances = Vec::with_capacity(size.area());
    for row in places.rows() {
        chances.extend(row.map(|place| match knowledge.state(place) {
            State::Unknown => odds.interior,
            State::Mine => 1.0,
            State::Safe => 0.0,
            State::Open | State::Margin => -1.0,
        }));
    }
    for &(place, chance) in &odds.frontier {
        chances[size.index(places.cell(place))] = chance;
    }
    Ok(Analysis { size, chances })
}
