//! The session's steps for boards and games that come in or go out.

use crate::board::Layout;
use crate::formats::{self, Document, FileFormat};
use crate::play::history::Entry;
use crate::play::{Challenge, GameId, Standing, daily};
use crate::session::dealer::Next;
use crate::session::files::{GameFile, Origin};
use crate::session::notices::{Notice, Warning};
use crate::session::question::Question;
use crate::session::request::{Effect, Request};
use crate::storage::{Change, Query};

use super::{Active, Session};

impl Session {
    pub fn paste(&mut self, text: &str) {
        let origin = |details| Origin { file_name: None, details };
        match GameFile::parse(text.as_bytes(), None, origin) {
            Ok(file) => self.open(file),
            Err(error) => self.warn(Warning::CannotPaste(error)),
        }
    }

    pub fn remove_imported(&mut self, games: &[GameId]) {
        games.iter().for_each(|&id| self.cx.request(Change::Entry(Entry::Removed(id))));
        self.cx.request(Query::History);
    }

    /// A code shows no mine. For any other file, only a fresh history can tell what is at stake.
    pub(super) fn open(&mut self, file: GameFile) {
        self.cancel_gesture();
        if let GameFile::Challenge(challenge) = file {
            self.take_up(daily::recognise(challenge, self.today()));
        } else {
            self.awaited_file = Some(file);
            self.cx.request(Query::History);
        }
    }

    /// Asking for a board that is being played continues it.
    pub(super) fn take_up(&mut self, challenge: Challenge) {
        if !self.play.current.is_playing_on(&challenge.layout) {
            return self.leave_for(Next::Challenge(challenge, Standing::Counted));
        }
        if let Some(time) = challenge.terms.time_to_beat {
            self.play.current.set_time_to_beat(time);
        }
        self.activate(Active::Play, Effect::Replaced);
        self.play.current.resume(self.cx.now());
        self.cx.notices_mut().notify(Notice::SameBoard);
    }

    /// Shows a file's mines, asking first if that would cost a game its standing.
    pub(super) fn offer_to_show(&mut self, file: GameFile) {
        let (layout, game) = (file.layout(), self.play.current.game());
        let (fingerprint, history) = (layout.fingerprint(), self.history.as_ref());
        let is_new = history.is_none_or(|it| it.first_meeting(fingerprint).is_none());
        let is_daily = is_new && daily::with_mines(layout, self.today()).is_some();
        let must_ask = match file {
            // Playing it ends the game as it stands, and that has a question of its own.
            GameFile::Layout(..) if self.play.current.is_playing_on(layout) => false,
            _ if self.is_on_board(layout) && game.standing() != Standing::Practice => true,
            _ => is_daily || history.is_some_and(|it| it.has_save_at_stake(fingerprint, game.id())),
        };
        if must_ask {
            self.cx.ask(Question::ShowMines { file: Box::new(file), is_daily });
        } else {
            self.show(file);
        }
    }

    pub(super) fn show(&mut self, file: GameFile) {
        match file {
            GameFile::Layout(layout, start) => self.leave_for(Next::Layout(layout, start)),
            GameFile::Challenge(challenge) => self.take_up(challenge),
            GameFile::Replay(replay, origin) => {
                if self.is_on_board(&replay.layout) {
                    self.play.current.lower_standing(Standing::Practice, &mut self.cx);
                }
                self.cx.request(Change::Entry(Entry::Seen(replay.layout.fingerprint())));
                self.start_review(replay, origin);
            }
        }
    }

    /// Whether the current game has these mines, and is not over.
    fn is_on_board(&self, layout: &Layout) -> bool {
        self.play.current.game().board().layout() == Some(layout)
            && self.play.current.ended().is_none()
    }

    pub(super) fn copy_board(&mut self) {
        if let Some(text) = self.board().layout().map(formats::layout_text) {
            self.cx.effect(Effect::Copy(text));
            self.cx.notices_mut().notify(Notice::BoardCopied);
        }
    }

    pub(super) fn copy_challenge(&mut self) {
        let Some((replay, details)) = self.mode().shared_game() else { return };
        let (facts, time) = (details.facts, replay.winning_time());
        let challenge = daily::recognise(Challenge::of(&replay, &facts), self.today());
        self.cx.effect(Effect::CopyChallenge { challenge, time, facts });
        self.cx.notices_mut().notify(Notice::ChallengeCopied);
    }

    pub(super) fn export(&mut self, format: FileFormat) {
        let Some((replay, details)) = self.mode().shared_game() else { return };
        let extension = format.extension();
        let name = format!("minesweeper-{}.{extension}", self.today());
        match formats::write(format, &Document::Replay(replay), &details) {
            Ok(bytes) => self.cx.request(Request::Export { name, extension, bytes }),
            Err(error) => self.warn(Warning::CannotExport(error)),
        }
    }
}
