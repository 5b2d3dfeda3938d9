//! What a window is being used for, and all that differs from one use to another.

use super::command::Command;
use super::context::Context;
use super::controls::Controls;
use super::current_game::CurrentGame;
use super::puzzles::{Puzzles, Stage};
use super::review::Review;
use super::task::Tag;
use crate::board::{Board, Cell, Status};
use crate::formats::Details;
use crate::play::{Millis, Preview, Replay};

/// In any mode but [`Mode::Play`], a game in progress waits, paused.
pub enum Mode {
    Play,
    Review(Box<Review>),
    Puzzles(Box<Puzzles>),
}

impl Mode {
    pub fn review(&self) -> Option<&Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    pub(super) fn review_mut(&mut self) -> Option<&mut Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        if let Self::Puzzles(puzzles) = self { Some(puzzles) } else { None }
    }

    /// Those of the board on the screen, if it has any.
    pub(super) fn controls<'a>(&'a self, current: &'a CurrentGame) -> &'a Controls {
        self.puzzles().map_or(&current.controls, |puzzles| &puzzles.controls)
    }

    /// The board on the screen.
    pub(super) fn board<'a>(&'a self, current: &'a CurrentGame) -> &'a Board {
        match self {
            Self::Play => current.game().board(),
            Self::Review(review) => review.playback().board(),
            Self::Puzzles(puzzles) => puzzles.board(),
        }
    }

    /// The time on the screen.
    pub(super) fn time(&self, current: &CurrentGame, now: Millis) -> Millis {
        match self {
            Self::Play => current.game().time(now),
            Self::Review(review) => review.playback().time(),
            Self::Puzzles(_) => Millis::ZERO,
        }
    }

    /// The game on the screen, once its mines are laid.
    pub(super) fn replay(&self, current: &CurrentGame) -> Option<Replay> {
        match self {
            Self::Play => current.game().replay(),
            Self::Review(review) => Some(review.playback().replay().clone()),
            Self::Puzzles(_) => None,
        }
    }

    /// What is known of the finished game on the screen.
    pub(super) fn details(&self, current: &CurrentGame) -> Details {
        match (self, current.ended()) {
            (Self::Review(review), _) => review.origin().details,
            (Self::Play, Some(ended)) => ended.record.facts().into(),
            (Self::Play, None) | (Self::Puzzles(_), _) => Details::default(),
        }
    }

    pub(super) fn preview(&self, current: &CurrentGame, hovered: Option<Cell>) -> Option<Preview> {
        match self {
            Self::Play => current.preview(hovered),
            Self::Review(review) => review.playback().preview(),
            Self::Puzzles(puzzles) => puzzles.controls.mouse.preview(hovered?, puzzles.board()),
        }
    }

    /// How soon the time on the screen changes, if it is running.
    pub(super) fn next_step(&self, current: &CurrentGame, cx: &Context) -> Option<Millis> {
        match self {
            Self::Play => {
                let step = if cx.settings().clock_hundredths { 30 } else { 1000 };
                let game = current.game();
                game.clock_is_running().then(|| Millis(step - game.time(cx.now()).0 % step))
            }
            Self::Review(review) => review.is_playing().then_some(Millis::ZERO),
            Self::Puzzles(_) => None,
        }
    }

    pub(super) fn tick(&mut self, elapsed: Millis, cx: &Context) {
        match self {
            Self::Play | Self::Puzzles(_) => {}
            Self::Review(review) if cx.moment().hidden => _ = review.stop(),
            Self::Review(review) => review.advance(elapsed),
        }
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        match self {
            Self::Play => false,
            Self::Review(review) => review.awaits(tag),
            Self::Puzzles(puzzles) => puzzles.awaits(tag),
        }
    }

    pub(super) fn allows(&self, command: Command, current: &CurrentGame) -> bool {
        let status = self.board(current).status();
        let (is_playing, is_reviewing) = (matches!(self, Self::Play), self.review().is_some());
        let stage = self.puzzles().map(Puzzles::stage);
        match command {
            Command::Restart => is_playing && status != Status::Ready,
            Command::TakeBack => is_playing && status == Status::Lost,
            Command::TogglePause => is_playing && status == Status::Playing,
            Command::ToggleFlagging => stage.is_some() || (is_playing && current.takes_moves()),
            Command::Hint if stage.is_some() => stage != Some(Stage::Waiting),
            Command::NextPuzzle => stage == Some(Stage::Right),
            Command::TryAgain => matches!(stage, Some(Stage::Wrong { .. })),
            Command::BackToGame => !is_playing,
            Command::Hint => match status {
                Status::Ready => is_playing,
                Status::Playing => is_reviewing || current.takes_moves(),
                Status::Won => false,
                Status::Lost => true,
            },
            Command::Review => is_playing && status.is_over(),
            Command::ToggleProbabilities => is_reviewing || (is_playing && !status.is_over()),
            // Of a game in progress these would give the mines away.
            Command::Export(_) | Command::CopyBoard | Command::CopyChallenge => {
                is_reviewing || status.is_over()
            }
            Command::Playback(_) => is_reviewing,
            Command::PlayOn => is_reviewing && !status.is_over(),
            Command::NewGame
            | Command::Level(_)
            | Command::Rule(_)
            | Command::Exit
            | Command::SaveAndExit
            | Command::PreviousPage
            | Command::CloseAdvice
            | Command::ReadTraining
            | Command::Daily
            | Command::Puzzles(_)
            | Command::DismissNotices
            | Command::ReviewPastGame(_)
            | Command::Open
            | Command::ReadHistory
            | Command::ResetStatistics(_) => true,
        }
    }
}
