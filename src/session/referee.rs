//! Holds each move of a forgiving game until the solver has said whether it is a forced guess.

use super::context::Context;
use super::task::{Pending, Ruling, Tag, Task};
use crate::board::Action;
use crate::play::{DealRule, Game, Gesture, Input};

type Waiting = Vec<(Input, Option<Gesture>)>;

#[derive(Default)]
pub(super) struct Referee {
    ruling: Option<Pending<Ruling>>,
    /// The move that is being judged, and all input since, so that none is lost.
    waiting: Waiting,
    /// The position is too complex, and the player has been told that a guess takes its chances.
    pub has_given_up: bool,
}

impl Referee {
    /// Returns whether the input has to wait. `seed` is called on only for a move to judge.
    pub(super) fn holds(
        &mut self,
        (input, gesture, action): (Input, Option<Gesture>, Option<Action>),
        game: &Game,
        seed: impl FnOnce() -> u64,
        cx: &mut Context,
    ) -> bool {
        let is_on_duty =
            game.rule() == DealRule::Forgiving && game.in_progress() && !self.has_given_up;
        if let Some(action) = action
            && is_on_duty
            && self.ruling.is_none()
        {
            let cells = game.board().targets(action);
            if !cells.is_empty() {
                let task = Task::Forgive { board: game.board().clone(), cells, seed: seed() };
                self.ruling = Some(Pending::Awaited(cx.solve(task)));
            }
        }
        if self.ruling.is_some() {
            self.waiting.push((input, gesture));
        }
        self.ruling.is_some()
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        self.ruling.as_ref().is_some_and(|ruling| ruling.awaits(tag))
    }

    pub(super) fn receive(&mut self, ruling: Ruling) {
        self.ruling = Some(Pending::Ready(ruling));
    }

    /// The ruling, once it is in, and the input that waited for it.
    pub(super) fn release(&mut self) -> Option<(Ruling, Waiting)> {
        let ruling = self.ruling.as_ref()?.ready()?.clone();
        self.ruling = None;
        self.has_given_up = ruling.is_err();
        Some((ruling, std::mem::take(&mut self.waiting)))
    }
}
