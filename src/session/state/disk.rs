//! The session's steps for what the disk reports.

use crate::play::history::History;
use crate::play::{GameId, Replay, SavedGame};
use crate::session::mode::Mode;
use crate::session::notices::Warning;
use crate::session::phase::Phase;
use crate::session::puzzles::Puzzles;
use crate::storage::{Problem, Report};

use super::Session;

impl Session {
    pub(super) fn receive_report(&mut self, report: Report) {
        match report {
            Report::SavedGame(saved) => self.receive_saved_game(saved),
            Report::History(history, problem) => self.receive_history(*history, problem),
            Report::Replay(id, replay) => self.receive_replay(id, replay),
            Report::Scores(scores) => self.training.receive_scores(scores),
            Report::Flushed(unwritten) => self.exit.receive_flushed(unwritten, &mut self.cx),
            Report::Problem(problem) => self.warn(Warning::Storage(problem)),
        }
    }

    /// If a slow disk has let the player move on, the save waits for the next launch.
    fn receive_saved_game(&mut self, saved: Option<SavedGame>) {
        let is_waiting = matches!((&self.mode, self.current.phase()), (Mode::Play, Phase::Ready));
        match saved {
            _ if !is_waiting => {}
            Some(saved) => self.current.offer(saved, &mut self.cx),
            None if self.current.game().challenge().is_none() => self.ask_newcomer_for_level(),
            None => {}
        }
    }

    fn receive_history(&mut self, history: History, problem: Option<Problem>) {
        self.training.receive_history(&history, &mut self.cx);
        self.current.follow_history(&history, &mut self.cx);
        (self.history, self.history_problem) = (Some(history), problem);
        if let Some(file) = self.awaited_file.take() {
            self.offer_to_show(file);
        }
    }

    fn receive_replay(&mut self, id: GameId, replay: Option<Replay>) {
        let is_for_puzzle = self.mode.puzzles().is_some_and(|it| it.awaits_replay(id));
        match replay {
            Some(replay) if is_for_puzzle => {
                self.with_puzzles(|it, parts| it.receive_replay(replay, parts.cx));
            }
            None if is_for_puzzle => self.go_on_with_puzzles(Puzzles::skip),
            _ if self.awaited_replay.take_if(|it| *it == id).is_none() => {}
            Some(replay) => self.review_past_game(id, replay),
            None => self.warn(Warning::ReplayGone),
        }
    }
}
