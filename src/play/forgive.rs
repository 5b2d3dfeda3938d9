//! The rule that a forced guess is forgiven.

use crate::board::{Board, Cell, Layout};
use crate::solver::{Budget, Given, SolveError, draw_layout, is_guess_forced};

/// The layout to go on with, if opening `cells` is a forced guess that could be safe.
///
/// One in which they are safe already is as likely as any that could be drawn, so it stays.
pub fn forgive(
    board: &Board,
    cells: &[Cell],
    seed: u64,
    budget: &Budget,
) -> Result<Option<Layout>, SolveError> {
    match board.layout() {
        _ if !is_guess_forced(board.position(), budget)? => Ok(None),
        Some(layout) if !cells.iter().any(|&cell| layout.is_mine(cell)) => Ok(Some(layout.clone())),
        _ => draw_layout(board.position(), Given::Safe(cells), seed, budget),
    }
}
