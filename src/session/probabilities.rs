//! Show probabilities: keeps the chances in step with the position on the screen.

use super::context::Context;
use super::task::{Pending, Tag, Task};
use super::view::Probabilities;
use crate::board::{Board, Position};
use crate::solver::{Analysis, SolveError};

#[derive(Default)]
pub(super) struct ProbabilityOverlay {
    pub is_on: bool,
    chances: Option<(Position, Pending<Result<Analysis, SolveError>>)>,
}

impl ProbabilityOverlay {
    pub(super) fn view(&self) -> Probabilities<'_> {
        match &self.chances {
            Some((_, Pending::Ready(Ok(analysis)))) => Probabilities::Known(analysis),
            Some((_, Pending::Ready(Err(_)))) => Probabilities::TooComplex,
            Some((_, Pending::Awaited(_))) | None if self.is_on => Probabilities::Waiting,
            Some((_, Pending::Awaited(_))) | None => Probabilities::Off,
        }
    }

    /// Asks for the chances on `board`, unless it has them.
    pub(super) fn update(&mut self, board: &Board, cx: &mut Context) {
        // Before the mines are laid every first click is safe, whatever the arithmetic says.
        if !self.is_on || board.layout().is_none() || board.status().is_over() {
            self.chances = None;
            return;
        }
        let position = board.position();
        if self.chances.as_ref().is_none_or(|(known, _)| known != position) {
            let tag = cx.solve(Task::Probabilities(position.clone()));
            self.chances = Some((position.clone(), Pending::Awaited(tag)));
        }
    }

    /// Drops the chances, and stays on.
    pub(super) fn forget(&mut self) {
        self.chances = None;
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        self.chances.as_ref().is_some_and(|(_, pending)| pending.awaits(tag))
    }

    pub(super) fn receive(&mut self, analysis: Result<Analysis, SolveError>) {
        if let Some((_, pending)) = &mut self.chances {
            *pending = Pending::Ready(analysis);
        }
    }
}
