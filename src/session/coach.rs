//! Hints and probabilities. The solver is handed only the position, and a hint the flags too.

use super::context::Context;
use super::task::{Pending, Tag, Task};
use crate::board::{Board, Mark, Position};
use crate::solver::{Analysis, Hint, SolveError};

/// It lasts as long as a game is in play.
#[derive(Default)]
pub struct Coach {
    hint: Option<Hint>,
    awaited_hint: Option<Tag>,
    shows_probabilities: bool,
    probabilities: Option<(Position, Pending<Result<Analysis, SolveError>>)>,
}

impl Coach {
    /// Always of the position on the screen, or else `None`.
    pub fn probabilities(&self) -> Option<&Analysis> {
        self.probabilities.as_ref()?.1.ready()?.as_ref().ok()
    }

    pub fn probabilities_are_too_complex(&self) -> bool {
        matches!(self.probabilities, Some((_, Pending::Ready(Err(_)))))
    }

    pub(super) fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub(super) fn shows_probabilities(&self) -> bool {
        self.shows_probabilities
    }

    pub(super) fn toggle_probabilities(&mut self) {
        self.shows_probabilities ^= true;
    }

    pub(super) fn ask_for_hint(&mut self, board: &Board, cx: &mut Context) {
        let flags = board.size().cells().filter(|&cell| board.mark(cell) == Mark::Flag).collect();
        self.awaited_hint =
            Some(cx.solve(Task::Hint { position: board.position().clone(), flags }));
    }

    pub(super) fn receive_hint(&mut self, hint: Option<Hint>) {
        self.hint = hint;
        self.awaited_hint = None;
    }

    pub(super) fn forget_hint(&mut self) {
        self.receive_hint(None);
    }

    /// Keeps the probabilities to `board`, or drops them if there is none to show them on.
    pub(super) fn follow(&mut self, board: Option<&Board>, cx: &mut Context) {
        // Before the mines are laid every first click is safe, whatever the arithmetic says.
        let board = board.filter(|board| board.layout().is_some() && !board.status().is_over());
        let position = board.map(Board::position);
        if position != self.probabilities.as_ref().map(|(position, _)| position) {
            self.probabilities = position.map(|position| {
                let tag = cx.solve(Task::Probabilities(position.clone()));
                (position.clone(), Pending::Awaited(tag))
            });
        }
    }

    pub(super) fn receive_probabilities(&mut self, analysis: Result<Analysis, SolveError>) {
        if let Some((_, pending)) = &mut self.probabilities {
            *pending = Pending::Ready(analysis);
        }
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        self.awaited_hint == Some(tag)
            || self.probabilities.as_ref().is_some_and(|(_, pending)| pending.awaits(tag))
    }
}
