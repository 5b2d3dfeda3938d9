//! The session's steps into a review or puzzles, and out of them.

use crate::board::{Board, Layout};
use crate::play::lessons::Goal;
use crate::play::{GameId, Replay};
use crate::session::command::{Command, PuzzleSet};
use crate::session::dealer::Next;
use crate::session::files::{GameFile, Origin};
use crate::session::notices::Notice;
use crate::session::phase::Pause;
use crate::session::puzzles::{Puzzles, Sprint};
use crate::session::request::Effect;
use crate::session::review::Review;
use crate::storage::Query;

use super::{Active, Session};

impl Session {
    pub(super) fn review_past_game(&mut self, id: GameId, replay: Replay) {
        let ended = self.play.current.ended().map(|it| &it.record).filter(|it| it.id == id);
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
        self.play.current.pause(Pause::Asked, &mut self.cx);
        let review = Review::new(replay, origin, &mut self.cx);
        self.activate(Active::Review(Box::new(review)), Effect::Replaced);
    }

    pub(super) fn play_on(&mut self) {
        let Active::Review(review) = &mut self.active else { return };
        let playback = review.game.stop();
        let next = Next::PlayOn(playback.replay().clone(), playback.events_played());
        self.leave_for(next);
    }

    /// Takes in what other windows have added, and has new games worked out.
    pub(super) fn read_training(&mut self) {
        self.cx.training.await_history();
        self.cx.request(Query::Scores);
        self.cx.request(Query::History);
    }

    /// Has more games worked out, and starts the next step if that waited for them.
    pub(super) fn go_on_with_training(&mut self, is_covered: bool) {
        let is_judging = self.cx.training.is_judging();
        if self.awaits_next_step && !is_judging {
            self.awaits_next_step = false;
            if !is_covered {
                self.run(Command::starting(self.cx.training.next_step(self.today())));
            }
        }
        // Thousands of old wins can wait until no game is being timed.
        let is_timed = self.play.current.game().clock_is_running() && !is_covered;
        if (!is_timed || self.cx.training.is_urgent())
            && let Some(request) = self.cx.training.next_request()
        {
            self.cx.request(request);
        }
    }

    /// Another round of the lesson that has just ended does without the worked example.
    pub(super) fn start_puzzles(&mut self, set: PuzzleSet) {
        let is_another_round = matches!(&self.active, Active::Puzzles(it) if it.has_finished(set));
        self.play.current.pause(Pause::Asked, &mut self.cx);
        let mut puzzles = Puzzles::new(set, self.blank_board(), self.play.current.fresh_seed());
        let flow = match set {
            PuzzleSet::Lesson(lesson) if !is_another_round => {
                puzzles.open_lesson(lesson, &mut self.cx)
            }
            PuzzleSet::Lesson(_) | PuzzleSet::Mistakes => puzzles.start_round(&mut self.cx),
        };
        self.activate(Active::Puzzles(Box::new(puzzles)), Effect::Replaced);
        // So that the round can end on the right next step.
        self.read_training();
        self.steer(flow);
    }

    /// A game in progress that serves the goal goes on.
    pub(super) fn start_goal(&mut self, goal: Goal) {
        if self.play.current.take_up(goal) {
            self.activate(Active::Play, Effect::Replaced);
        } else {
            self.leave_for(Next::Goal(goal));
        }
        if self.question().is_none() {
            self.cx.notices_mut().notify(Notice::Goal(goal));
        }
    }

    pub(super) fn start_sprint(&mut self) {
        let sprint = Sprint::new(self.blank_board(), self.play.current.fresh_seed(), &mut self.cx);
        self.activate(Active::Sprint(Box::new(sprint)), Effect::Replaced);
    }

    /// Of the size on the screen, so that the window keeps still until the first puzzle is there.
    fn blank_board(&self) -> Board {
        Board::with_layout(Layout::new(self.board().size(), []).expect("it has no mines"))
    }
}
