//! The session's steps into a review or puzzles, and out of them.

use crate::play::{GameId, Replay};
use crate::session::command::{Command, PuzzleSet};
use crate::session::dealer::Next;
use crate::session::files::{GameFile, Origin};
use crate::session::phase::Pause;
use crate::session::puzzles::Puzzles;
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

    /// Takes in what other windows have added, and has new losses judged.
    pub(super) fn read_training(&mut self) {
        self.cx.training.await_history();
        self.cx.request(Query::Scores);
        self.cx.request(Query::History);
    }

    pub(super) fn start_puzzles(&mut self, set: PuzzleSet) {
        self.play.current.pause(Pause::Asked, &mut self.cx);
        let puzzles = Puzzles::new(set, self.board().size(), self.play.current.fresh_seed());
        self.activate(Active::Puzzles(Box::new(puzzles)), Effect::Replaced);
        self.cx.request(Query::Scores);
        self.with_mode(|mode, cx| mode.run(Command::NextPuzzle, cx));
    }
}
