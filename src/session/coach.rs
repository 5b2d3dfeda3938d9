//! Hints and probabilities. The solver is handed only the position, and a hint the flags too.

use super::command::Command;
use super::context::Context;
use super::notices::Notice;
use super::question::Question;
use super::request::Effect;
use super::task::{Pending, Tag, Task};
use crate::board::{Board, Mark, Position};
use crate::play::{Game, Standing};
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

    pub(super) fn toggle_probabilities(&mut self, game: &Game, cx: &mut Context) {
        if self.shows_probabilities || may_help(Command::ToggleProbabilities, game, cx) {
            self.shows_probabilities ^= true;
        }
    }

    pub(super) fn ask_for_hint(&mut self, game: &Game, cx: &mut Context) {
        let board = game.board();
        if board.layout().is_none() {
            cx.notices_mut().notify(Notice::FirstClickIsSafe);
        } else if may_help(Command::Hint, game, cx) {
            let flags = board.size().cells().filter(|&it| board.mark(it) == Mark::Flag).collect();
            self.awaited_hint =
                Some(cx.solve(Task::Hint { position: board.position().clone(), flags }));
        }
    }

    pub(super) fn receive_hint(&mut self, hint: Result<Hint, SolveError>, cx: &mut Context) {
        self.awaited_hint = None;
        self.hint = hint.ok();
        match self.hint {
            Some(_) => cx.effect(Effect::Hinted),
            None => cx.notices_mut().notify(Notice::TooComplex),
        }
    }

    pub(super) fn forget_hint(&mut self) {
        self.hint = None;
        self.awaited_hint = None;
    }

    pub(super) fn forget_probabilities(&mut self) {
        self.probabilities = None;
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

/// The first time that help would cost a best time, this asks instead.
fn may_help(command: Command, game: &Game, cx: &mut Context) -> bool {
    let is_new = cx.settings().confirm_hint && !cx.memory().help_accepted;
    let must_ask = is_new && game.standing() == Standing::Counted;
    if must_ask {
        cx.ask(Question::AcceptHelp(command));
    }
    !must_ask
}
