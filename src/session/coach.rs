//! Hints, the reasons for a loss, and probabilities.
//!
//! The solver is handed only the position, and for a hint the flags too.

use super::advice::{Advice, Topic};
use super::command::Command;
use super::context::Context;
use super::notices::Notice;
use super::question::Question;
use super::request::Effect;
use super::task::{Pending, Tag, Task};
use crate::board::{Board, Cell, Position};
use crate::play::{Game, Standing};
use crate::solver::{Analysis, Hint, SolveError};

/// It lasts as long as a game is in play.
#[derive(Default)]
pub struct Coach {
    /// While there is some, its panel is open.
    advice: Option<Advice>,
    awaited_hint: Option<Tag>,
    /// A flag has changed since the hint was asked for, and the next may have to say so.
    has_new_flags: bool,
    /// The board before the losing move, while the advice is about that.
    before_loss: Option<Board>,
    is_accepted: bool,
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

    pub fn before_loss(&self) -> Option<&Board> {
        self.before_loss.as_ref()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn has_hint(&self) -> bool {
        matches!(self.advice, Some(Advice { topic: Topic::Hint(_), .. }))
    }

    pub(super) fn accept(&mut self) {
        self.is_accepted = true;
    }

    pub(super) fn shows_probabilities(&self) -> bool {
        self.shows_probabilities
    }

    pub(super) fn toggle_probabilities(&mut self, game: &Game, cx: &mut Context) {
        if self.shows_probabilities || self.may_help(Command::ToggleProbabilities, game, cx) {
            self.shows_probabilities ^= true;
        }
    }

    /// Goes on with the advice that shows. Returns `false` if it is time for new advice instead.
    pub(super) fn go_on(&mut self, cx: &mut Context) -> bool {
        let Some(advice) = &mut self.advice else { return false };
        if advice.has_next() {
            advice.page = Some(advice.page.map_or(0, |page| page + 1));
            cx.effect(Effect::Advised);
            return true;
        }
        match advice.topic {
            // A second press must not be lost because the first is still being worked out.
            Topic::Waiting => advice.page = Some(0),
            Topic::Moved(_) | Topic::Puzzle | Topic::Refuted(_) => return false,
            _ => return !self.has_new_flags,
        }
        true
    }

    pub(super) fn go_back(&mut self, cx: &mut Context) {
        if let Some(Advice { page: Some(page @ 1..), .. }) = &mut self.advice {
            *page -= 1;
            cx.effect(Effect::Advised);
        }
    }

    pub(super) fn nudge(&mut self, game: &Game, cx: &mut Context) {
        if game.board().layout().is_none() {
            cx.notices_mut().notify(Notice::FirstClickIsSafe);
        } else if self.may_help(Command::Hint, game, cx) {
            self.ask_for_hint(game.board(), game.last_cell(), cx);
            self.advice = Some(Advice { topic: Topic::Waiting, page: None });
        }
    }

    /// With no nudge first.
    pub(super) fn ask_for_hint(&mut self, board: &Board, near: Option<Cell>, cx: &mut Context) {
        let task = Task::Hint { position: board.position().clone(), flags: board.flags(), near };
        self.show(Topic::Waiting, cx);
        self.awaited_hint = Some(cx.solve(task));
    }

    pub(super) fn receive_hint(
        &mut self,
        hint: Result<Option<Hint>, SolveError>,
        cx: &mut Context,
    ) {
        let page = self.advice.as_ref().and_then(|advice| advice.page);
        let no_hint = Topic::Moved(Vec::new());
        self.show(hint.map_or_else(Topic::Unsolved, |hint| hint.map_or(no_hint, Topic::Hint)), cx);
        self.advice.iter_mut().for_each(|advice| advice.page = page);
    }

    pub(super) fn show(&mut self, topic: Topic, cx: &mut Context) {
        self.advice = Some(Advice::about(topic));
        self.awaited_hint = None;
        self.has_new_flags = false;
        cx.effect(Effect::Advised);
    }

    pub(super) fn show_nudge(&mut self, hint: Hint, cx: &mut Context) {
        self.show(Topic::Hint(hint), cx);
        self.advice.iter_mut().for_each(|advice| advice.page = None);
    }

    pub(super) fn explain_loss(&mut self, before: Board, topic: Topic, cx: &mut Context) {
        self.before_loss = Some(before);
        cx.effect(Effect::Replaced);
        self.show(topic, cx);
    }

    /// The panel stays, so that the window does not jump. A reason outlasts flags, which are notes.
    pub(super) fn follow_move(&mut self, has_opened: bool) {
        self.has_new_flags = true;
        if let Some(advice) = self.advice.as_mut().filter(|_| has_opened) {
            let safe = match (&advice.topic, advice.proof().filter(|_| advice.page.is_some())) {
                (Topic::Moved(safe), _) => safe.clone(),
                (_, proof) => proof.map(|it| it.last_step().safe.clone()).unwrap_or_default(),
            };
            *advice = Advice::about(Topic::Moved(safe));
            self.awaited_hint = None;
        }
    }

    pub(super) fn close_advice(&mut self) {
        (self.advice, self.awaited_hint, self.before_loss) = (None, None, None);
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

    /// The first time in a game that help would cost a best time, this asks instead.
    fn may_help(&self, command: Command, game: &Game, cx: &mut Context) -> bool {
        let must_ask =
            cx.settings().confirm_hint && !self.is_accepted && game.standing() == Standing::Counted;
        if must_ask {
            cx.ask(Question::AcceptHelp(command));
        }
        !must_ask
    }
}
