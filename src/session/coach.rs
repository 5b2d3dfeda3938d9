//! The advice on a game that is being played or reviewed, and the hint that is on its way.
//!
//! The solver is handed only the position and the flags.

use super::advice::{Advice, Topic};
use super::context::Context;
use super::request::Effect;
use super::task::{Tag, Task};
use crate::board::{Board, Cell};
use crate::solver::{Hint, SolveError};

#[derive(Default)]
pub(super) struct Coach {
    /// While there is some, its panel is open.
    advice: Option<Advice>,
    awaited_hint: Option<Tag>,
    /// A flag has changed since the hint was asked for, and the next may have to say so.
    has_new_flags: bool,
}

impl Coach {
    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn has_hint(&self) -> bool {
        matches!(self.advice, Some(Advice { topic: Topic::Hint(_), .. }))
    }

    /// Goes on with the advice that shows. Returns `false` if it is time for new advice instead.
    pub(super) fn go_on(&mut self, cx: &mut Context) -> bool {
        let Some(advice) = &mut self.advice else { return false };
        if advice.turn_forward() {
            cx.effect(Effect::Advised);
            return true;
        }
        // A second press must not be lost because the first is still being worked out.
        if advice.topic == Topic::Waiting {
            advice.page = Some(0);
            return true;
        }
        !advice.invites_hint() && !self.has_new_flags
    }

    pub(super) fn go_back(&mut self, cx: &mut Context) {
        if self.advice.as_mut().is_some_and(Advice::turn_back) {
            cx.effect(Effect::Advised);
        }
    }

    /// The hint will open on the page that `waiting` is on.
    pub(super) fn ask_for_hint(
        &mut self,
        board: &Board,
        near: Option<Cell>,
        waiting: Advice,
        cx: &mut Context,
    ) {
        let task = Task::Hint { position: board.position().clone(), flags: board.flags(), near };
        self.show(waiting, cx);
        self.awaited_hint = Some(cx.solve(task));
    }

    pub(super) fn receive_hint(
        &mut self,
        hint: Result<Option<Hint>, SolveError>,
        cx: &mut Context,
    ) {
        let topic = match hint {
            Ok(Some(hint)) => Topic::Hint(hint),
            Ok(None) => Topic::Moved(Vec::new()),
            Err(error) => Topic::Unsolved(error),
        };
        let is_nudge = self.advice.as_ref().is_some_and(Advice::is_nudge);
        self.show(if is_nudge { Advice::nudging(topic) } else { Advice::about(topic) }, cx);
    }

    pub(super) fn show(&mut self, advice: Advice, cx: &mut Context) {
        *self = Self { advice: Some(advice), ..Self::default() };
        cx.effect(Effect::Advised);
    }

    /// A reason outlasts flags, which are notes.
    pub(super) fn note_flag(&mut self) {
        self.has_new_flags = true;
    }

    /// The panel stays, so that the window does not jump.
    pub(super) fn note_opening(&mut self) {
        let Some(advice) = &self.advice else { return };
        let safe = match (&advice.topic, advice.proof()) {
            (Topic::Moved(safe), _) => safe.clone(),
            (_, Some(proof)) if !advice.is_nudge() => proof.last_step().safe.clone(),
            _ => Vec::new(),
        };
        *self = Self { advice: Some(Advice::about(Topic::Moved(safe))), ..Self::default() };
    }

    pub(super) fn close(&mut self) {
        *self = Self::default();
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        self.awaited_hint == Some(tag)
    }
}
