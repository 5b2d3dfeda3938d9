//! What the window reads of a session.

use jiff::civil::Date;

use crate::board::{Board, Cell};
use crate::play::history::History;
use crate::play::{Memory, Millis, Preview, Settings};
use crate::session::command::Command;
use crate::session::current_game::CurrentGame;
use crate::session::mode::Mode;
use crate::session::notices::Notices;
use crate::session::question::Question;
use crate::session::task::Tag;
use crate::session::training::Training;
use crate::session::view::View;
use crate::storage::Problem;

use super::{Active, Session};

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

    /// What the mode has on the screen.
    pub fn view(&self) -> View<'_> {
        self.mode().view(&self.cx)
    }

    /// Whether the screen is the game's. Otherwise that waits behind a review or puzzles.
    pub fn is_in_play(&self) -> bool {
        matches!(self.active, Active::Play)
    }

    #[cfg(test)]
    pub fn puzzle(&self) -> Option<&crate::play::puzzle::Puzzle> {
        match &self.active {
            Active::Puzzles(puzzles) => puzzles.puzzle(),
            Active::Sprint(sprint) => sprint.puzzle(),
            Active::Play | Active::Review(_) => None,
        }
    }

    pub fn current(&self) -> &CurrentGame {
        &self.play.current
    }

    pub fn training(&self) -> &Training {
        &self.cx.training
    }

    /// Whether the next step has been asked for, and is yet to be worked out.
    pub fn awaits_next_step(&self) -> bool {
        self.awaits_next_step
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
        self.view().board
    }

    /// What is sunk, with the pointer over `hovered`.
    pub fn preview(&self, hovered: Option<Cell>) -> Option<Preview> {
        self.mode().preview(hovered)
    }

    /// Whether the window is closing, or only waits for the disk to do so.
    pub fn is_leaving(&self) -> bool {
        self.exit.is_leaving()
    }

    pub fn can(&self, command: Command) -> bool {
        let is_exit = matches!(command, Command::Exit | Command::SaveAndExit);
        let works = command.works_everywhere() || self.mode().allows(command);
        works && (is_exit || !self.exit.is_leaving())
    }

    /// Whether a task's solution is still wanted.
    pub fn awaits(&self, tag: Tag) -> bool {
        self.mode().awaits(tag) || self.play.awaits(tag)
    }

    /// How soon something will change with no input, if it will.
    pub fn next_change(&self) -> Option<Millis> {
        let clock = self.mode().next_change(&self.cx);
        let deadlines = [self.play.current.deadline(), self.notices().deadline()];
        deadlines.into_iter().flatten().map(|deadline| deadline - self.now()).chain(clock).min()
    }
}
