//! What the window reads of a session.

use jiff::civil::Date;

use crate::board::{Board, Cell};
use crate::play::history::History;
use crate::play::{Memory, Millis, Preview, Settings};
use crate::session::advice::Advice;
use crate::session::coach::Coach;
use crate::session::command::Command;
use crate::session::current_game::CurrentGame;
use crate::session::mode::Mode;
use crate::session::notices::Notices;
use crate::session::phase::{Pause, Phase};
use crate::session::question::Question;
use crate::session::task::Tag;
use crate::session::training::Training;
use crate::storage::Problem;

use super::Session;

impl Session {
    pub fn settings(&self) -> &Settings {
        self.cx.settings()
    }

    pub fn memory(&self) -> &Memory {
        self.cx.memory()
    }

    pub fn now(&self) -> Millis {
        self.cx.now()
    }

    pub fn today(&self) -> Date {
        self.cx.moment().date
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn current(&self) -> &CurrentGame {
        &self.current
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn training(&self) -> &Training {
        &self.training
    }

    pub fn question(&self) -> Option<&Question> {
        self.cx.question()
    }

    pub fn notices(&self) -> &Notices {
        self.cx.notices()
    }

    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    pub fn history_problem(&self) -> Option<&Problem> {
        self.history_problem.as_ref()
    }

    /// The board on the screen.
    pub fn board(&self) -> &Board {
        self.coach.before_loss().unwrap_or(self.mode.board(&self.current))
    }

    /// The cell that is marked as the one to begin with.
    pub fn start(&self) -> Option<Cell> {
        self.current.game().start().filter(|_| matches!(self.mode, Mode::Play))
    }

    /// The time on the screen.
    pub fn time(&self) -> Millis {
        self.mode.time(&self.current, self.now())
    }

    /// What is sunk, with the pointer over `hovered`.
    pub fn preview(&self, hovered: Option<Cell>) -> Option<Preview> {
        self.mode.preview(&self.current, hovered)
    }

    /// Why the board on the screen is hidden, if it is.
    pub fn pause(&self) -> Option<Pause> {
        match (&self.mode, self.current.phase()) {
            (Mode::Play, &Phase::Paused(reason)) => Some(reason),
            _ => None,
        }
    }

    /// Whether the board on the screen takes moves.
    pub fn is_playable(&self) -> bool {
        match self.mode {
            Mode::Play => self.current.takes_moves(),
            Mode::Review(_) => false,
            Mode::Puzzles(_) => true,
        }
    }

    /// Whether a click or a tap flags, where it would usually open.
    pub fn is_flagging(&self) -> bool {
        self.is_playable() && self.mode.controls(&self.current).is_flagging
    }

    pub fn holds_button(&self) -> bool {
        self.mode.controls(&self.current).mouse.is_held()
    }

    /// What the coach's panel shows, if it is open.
    pub fn advice(&self) -> Option<&Advice> {
        self.coach.advice().filter(|_| self.pause().is_none())
    }

    pub fn shows_probabilities(&self) -> bool {
        match &self.mode {
            Mode::Play => self.coach.shows_probabilities(),
            Mode::Review(review) => review.shows_probabilities(),
            Mode::Puzzles(_) => false,
        }
    }

    /// Whether the window is closing, or only waits for the disk to do so.
    pub fn is_leaving(&self) -> bool {
        self.exit.is_leaving()
    }

    pub fn can(&self, command: Command) -> bool {
        let is_exit = matches!(command, Command::Exit | Command::SaveAndExit);
        self.mode.allows(command, &self.current) && (is_exit || !self.exit.is_leaving())
    }

    /// Whether a task's solution is still wanted.
    pub fn awaits(&self, tag: Tag) -> bool {
        self.mode.awaits(tag) || self.current.awaits(tag) || self.coach.awaits(tag)
    }

    /// How soon something will change with no input, if it will.
    pub fn next_change(&self) -> Option<Millis> {
        let clock = self.mode.next_step(&self.current, &self.cx);
        let deadlines = [self.current.deadline(), self.notices().deadline()];
        deadlines.into_iter().flatten().map(|deadline| deadline - self.now()).chain(clock).min()
    }
}
