//! The one rule for every way out: what can be saved is saved, and if a game or a result cannot
//! be, the player is asked.

use super::context::Context;
use super::current_game::CurrentGame;
use super::phase::{Pause, Phase};
use super::question::Question;
use super::request::Effect;
use crate::storage::{Query, Unwritten};

#[derive(Debug, Default)]
pub(super) struct Exit {
    /// Nothing is left to decide, unless the disk fails.
    is_leaving: bool,
}

impl Exit {
    pub(super) fn is_leaving(&self) -> bool {
        self.is_leaving
    }

    pub(super) fn begin(&mut self, current: &mut CurrentGame, cx: &mut Context) {
        // A saved game that has not been taken up stays as it is.
        let is_playing = current.game().in_progress()
            && !matches!(current.phase(), Phase::Paused(Pause::Offered));
        if is_playing && !cx.settings().always_save {
            Self::stop_clock(current, cx);
            cx.ask(Question::SaveOnExit);
        } else {
            self.leave(current, cx);
        }
    }

    pub(super) fn leave(&mut self, current: &mut CurrentGame, cx: &mut Context) {
        Self::stop_clock(current, cx);
        self.is_leaving = true;
        cx.request(Query::Flush);
    }

    /// Pausing saves the game.
    fn stop_clock(current: &mut CurrentGame, cx: &mut Context) {
        if matches!(current.phase(), Phase::Running | Phase::Paused(Pause::Minimised)) {
            current.pause(Pause::Exiting, cx);
        }
    }

    /// A slow disk that finishes while the question is open still lets the window close.
    pub(super) fn receive_flushed(&mut self, unwritten: Option<Unwritten>, cx: &mut Context) {
        let is_asking = matches!(cx.question(), Some(Question::ExitUnwritten(_)));
        if std::mem::take(&mut self.is_leaving) || is_asking {
            match unwritten {
                Some(unwritten) => cx.ask(Question::ExitUnwritten(unwritten)),
                None => self.now(cx),
            }
        }
    }

    pub(super) fn now(&mut self, cx: &mut Context) {
        self.is_leaving = true;
        cx.effect(Effect::Exit);
    }
}
