//! Closing the window, and what becomes of a game in progress then.

use super::context::Context;
use super::current_game::CurrentGame;
use super::phase::{Pause, Phase};
use super::question::Question;
use super::request::{Effect, Request};

#[derive(Debug, Default)]
pub(super) struct Exit {
    /// The player has been told that the game cannot be saved, and may now leave anyway.
    was_refused: bool,
}

impl Exit {
    pub(super) fn begin(current: &mut CurrentGame, cx: &mut Context) {
        match current.phase() {
            // A saved game that has not been taken up stays as it is.
            Phase::Ready | Phase::Dealing(_) | Phase::Ended(_) | Phase::Paused(Pause::Offered) => {
                cx.effect(Effect::Exit);
            }
            Phase::Running | Phase::Paused(_) if cx.settings().always_save => {
                Self::save(current, cx)
            }
            Phase::Running | Phase::Paused(_) => cx.ask(Question::SaveOnExit),
        }
    }

    pub(super) fn save(current: &mut CurrentGame, cx: &mut Context) {
        current.save(cx);
        cx.request(Request::FlushBeforeExit);
    }

    pub(super) fn receive_flushed(&mut self, all_written: bool, cx: &mut Context) {
        if all_written || std::mem::replace(&mut self.was_refused, true) {
            cx.effect(Effect::Exit);
        } else {
            cx.ask(Question::ExitUnsaved);
        }
    }
}
