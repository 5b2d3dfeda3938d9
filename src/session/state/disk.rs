//! The session's steps for what the disk reports.

use crate::play::history::History;
use crate::play::{GameId, Replay, SavedGame};
use crate::session::notices::Warning;
use crate::session::phase::Phase;
use crate::storage::{Problem, Report};

use super::{Active, Session};

impl Session {
    pub(super) fn receive_report(&mut self, report: Report) {
        match report {
            Report::SavedGame(saved) => self.receive_saved_game(saved),
            Report::History(history, problem) => self.receive_history(*history, problem),
            Report::Replay(id, replay) => self.receive_replay(id, replay),
            Report::Scores(scores) => self.cx.training.receive_scores(scores),
            Report::Flushed(unwritten) => self.exit.receive_flushed(unwritten, &mut self.cx),
            Report::Problem(problem) => self.warn(Warning::Storage(problem)),
        }
    }

    /// If a slow disk has let the player move on, the save waits for the next launch.
    fn receive_saved_game(&mut self, saved: Option<SavedGame>) {
        if !self.is_in_play() || !matches!(self.play.current.phase(), Phase::Ready) {
            return;
        }
        match saved {
            Some(saved) => self.play.current.offer(saved, &mut self.cx),
            None if self.play.current.game().challenge().is_none() => self.ask_newcomer_for_level(),
            None => {}
        }
    }

    fn receive_history(&mut self, history: History, problem: Option<Problem>) {
        let with_imported = !self.memory().hides_imported;
        self.cx.training.receive_history(&history, with_imported);
        if self.play.current.game().in_progress() {
            self.cx.training.want_old_losses(&history, self.play.current.category());
        }
        self.play.current.follow_history(&history, &mut self.cx);
        (self.history, self.history_problem) = (Some(history), problem);
        if let Some(file) = self.awaited_file.take() {
            self.offer_to_show(file);
        }
    }

    fn receive_replay(&mut self, id: GameId, replay: Option<Replay>) {
        if let Active::Puzzles(puzzles) = &mut self.active
            && puzzles.awaits_replay(id)
        {
            let flow = puzzles.receive_replay(replay, &mut self.cx);
            return self.steer(flow);
        }
        if self.awaited_replay != Some(id) {
            return;
        }
        self.awaited_replay = None;
        match replay {
            Some(replay) => self.review_past_game(id, replay),
            None => self.warn(Warning::ReplayGone),
        }
    }
}
