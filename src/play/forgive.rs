//! The rule that a forced guess is forgiven.

use crate::board::{Board, Cell, Layout};
use crate::solver::{Budget, Given, Judge, Judgement, SolveError, draw_layout};

/// The layout to go on with, if opening `cells` is a forced guess that could be safe.
///
/// One in which they are safe already is as likely as any that could be drawn, so it stays.
pub fn forgive(
    board: &Board,
    cells: &[Cell],
    seed: u64,
    budget: &Budget,
) -> Result<Option<Layout>, SolveError> {
    let position = board.position();
    let judgements = Judge::new(position).judge(position, cells, budget)?;
    if judgements.iter().any(Judgement::is_mistake) {
        return Ok(None);
    }
    if judgements.contains(&Judgement::Unknown) {
        return Err(SolveError::TooComplex);
    }
    if !judgements.iter().any(Judgement::is_forced) {
        return Ok(None);
    }
    match board.layout() {
        Some(layout) if !cells.iter().any(|&cell| layout.is_mine(cell)) => Ok(Some(layout.clone())),
        _ => draw_layout(position, Given::Safe(cells), seed, budget),
    }
}
