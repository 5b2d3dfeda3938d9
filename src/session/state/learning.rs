//! The session's steps for hints, reviews and puzzles.

use crate::play::{GameId, Replay, Standing};
use crate::session::advice::Topic;
use crate::session::command::PuzzleSet;
use crate::session::files::{GameFile, Origin};
use crate::session::mode::Mode;
use crate::session::notices::Notice;
use crate::session::phase::Pause;
use crate::session::puzzles::{Parts, Puzzles, Stage};
use crate::session::request::Effect;
use crate::session::review::Review;
use crate::solver::SolveError;
use crate::storage::Query;

use super::Session;

impl Session {
    pub(super) fn advise(&mut self) {
        let Self { coach, cx, .. } = self;
        match (&mut self.mode, self.current.ended()) {
            _ if coach.go_on(cx) => {}
            (Mode::Review(review), _) => match review.stop_for_advice() {
                (Some(topic), _) => coach.show(topic, cx),
                (None, near) => coach.ask_for_hint(review.playback().board(), near, cx),
            },
            (Mode::Puzzles(puzzles), _) if puzzles.stage() == Stage::Right => {}
            (Mode::Puzzles(_), _) => _ = self.with_puzzles(Puzzles::hint),
            (Mode::Play, None) => coach.nudge(self.current.game(), cx),
            (Mode::Play, Some(_)) => self.explain_loss(),
        }
    }

    /// A puzzle's hint gives way to its task. Without the task's panel there are no puzzles.
    pub(super) fn close_advice(&mut self) {
        let topic = self.coach.advice().map(|advice| &advice.topic);
        match (&self.mode, topic) {
            (Mode::Puzzles(_), Some(Topic::Hint(_) | Topic::Reason(_))) => {
                self.with_puzzles(|puzzles, parts| puzzles.ask(Topic::Puzzle, parts));
            }
            (Mode::Puzzles(_), _) => self.set_mode(Mode::Play, Effect::Replaced),
            _ => self.coach.close_advice(),
        }
    }

    pub(super) fn explain_loss(&mut self) {
        let (Some(ended), Some(replay)) = (self.current.ended(), self.current.game().replay())
        else {
            return;
        };
        let topic = match ended.verdict() {
            Some(verdict) => Topic::Verdict(verdict.clone()),
            None if ended.awaits_verdict() => Topic::Waiting,
            None => Topic::Unsolved(SolveError::TooComplex),
        };
        let before = replay.board_after(replay.last_move().unwrap_or(0));
        self.coach.explain_loss(before, topic, &mut self.cx);
    }

    /// Help in a review says nothing of the game that waits.
    pub(super) fn count_help(&mut self) {
        let is_helped = self.coach.has_hint() || self.coach.probabilities().is_some();
        if is_helped && matches!(self.mode, Mode::Play) {
            self.current.lower_standing(Standing::Assisted, &mut self.cx);
        }
    }

    pub(super) fn follow_position(&mut self) {
        let board = self.shows_probabilities().then(|| self.mode.board(&self.current));
        self.coach.follow(board, &mut self.cx);
    }

    pub(super) fn review_past_game(&mut self, id: GameId, replay: Replay) {
        let ended = self.current.ended().map(|it| &it.record).filter(|it| it.id == id);
        let record = ended.or_else(|| self.history.as_ref()?.find(id)).copied();
        let details = record.map(|it| it.facts()).unwrap_or_default().into();
        let origin = Origin { file_name: None, details };
        if record.is_some_and(|it| it.is_imported) {
            self.offer_to_show(GameFile::Replay(replay, origin));
        } else {
            self.start_review(replay, origin);
        }
    }

    pub(super) fn start_review(&mut self, replay: Replay, origin: Origin) {
        // With this reason, restoring the window does not start the clock behind the review.
        self.current.pause(Pause::Asked, &mut self.cx);
        let review = Review::new(replay, origin, &mut self.cx);
        self.set_mode(Mode::Review(Box::new(review)), Effect::Replaced);
    }

    pub(super) fn start_puzzles(&mut self, set: PuzzleSet) {
        self.current.pause(Pause::Asked, &mut self.cx);
        let puzzles = Puzzles::new(set, self.board().size(), self.current.fresh_seed());
        self.set_mode(Mode::Puzzles(Box::new(puzzles)), Effect::Replaced);
        self.cx.request(Query::Scores);
        self.go_on_with_puzzles(Puzzles::next);
    }

    pub(super) fn with_puzzles<T>(
        &mut self,
        work: impl FnOnce(&mut Puzzles, Parts<'_>) -> T,
    ) -> Option<T> {
        let Self { mode: Mode::Puzzles(puzzles), training, coach, cx, .. } = self else {
            return None;
        };
        Some(work(puzzles, Parts { training, coach, cx }))
    }

    /// Goes back to the game if `work` finds no puzzle.
    pub(super) fn go_on_with_puzzles(
        &mut self,
        work: impl FnOnce(&mut Puzzles, Parts<'_>) -> bool,
    ) {
        if self.with_puzzles(work) == Some(false) {
            self.set_mode(Mode::Play, Effect::Replaced);
            self.cx.notices_mut().notify(Notice::NoPuzzle);
        }
    }
}
