//! The session's steps for boards and games that come in or go out.

use crate::formats::{self, FileFormat, GameMode};
use crate::play::{Challenge, Standing};
use crate::session::dealer::Next;
use crate::session::files::{GameFile, Origin};
use crate::session::notices::{Notice, Warning};
use crate::session::request::{Effect, Request};

use super::Session;

impl Session {
    pub fn paste(&mut self, text: &str) {
        match GameFile::parse(text.as_bytes(), None, |_| Origin::default()) {
            Ok(file) => self.open(file),
            Err(error) => self.warn(Warning::CannotPaste(error)),
        }
    }

    pub(super) fn open(&mut self, file: GameFile) {
        self.cancel_gesture();
        self.note_shown(&file);
        match file {
            GameFile::Layout(layout, start) => self.leave_for(Next::Layout(layout, start)),
            GameFile::Challenge(challenge) => {
                self.leave_for(Next::Challenge(challenge, Standing::Counted))
            }
            GameFile::Replay(replay, origin) => self.start_review(replay, origin),
        }
    }

    /// A save opens as a replay, which gives its mines away.
    pub(super) fn note_shown(&mut self, file: &GameFile) {
        // Asking for today's board again shows nothing of it.
        if matches!(file, GameFile::Challenge(challenge) if challenge.terms.day.is_some()) {
            return;
        }
        if self.current.game().board().layout() == Some(file.layout()) {
            self.current.make_practice(&mut self.cx);
        }
        self.cx.request(Request::MakeSavesPractice(file.layout().clone()));
    }

    pub(super) fn copy_board(&mut self) {
        if let Some(text) = self.board().layout().map(formats::layout_text) {
            self.cx.effect(Effect::Copy(text));
            self.cx.notices_mut().notify(Notice::BoardCopied);
        }
    }

    pub(super) fn copy_challenge(&mut self) {
        let Some(replay) = self.mode.replay(&self.current) else { return };
        self.cx.effect(Effect::CopyChallenge(Challenge::of(&replay)));
        self.cx.notices_mut().notify(Notice::ChallengeCopied);
    }

    pub(super) fn export(&mut self, format: FileFormat) {
        let Some(replay) = self.mode.replay(&self.current) else { return };
        // A review is of the game in play only if it has the same log.
        let game = Some(self.current.game()).filter(|game| game.replay().as_ref() == Some(&replay));
        match Request::export(format, replay, game.map(GameMode::from), self.cx.moment().date) {
            Ok(request) => self.cx.request(request),
            Err(error) => self.warn(Warning::CannotExport(error)),
        }
    }
}
