//! Hints and probabilities, worked out off the drawing thread.

use super::{Command, Effect, Session};
use crate::board::{Cell, Mark, Position};
use crate::play::Standing;
use crate::solver::{self, Analysis, Hint, SolveError};
use crate::ui::dialogs::Dialog;
use crate::ui::job::Job;
use crate::ui::kit::text::tr;
use crate::ui::view::marks::Highlight;
use crate::ui::wording;

/// A hint or a verdict: its words, and the cells that they speak of.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub words: String,
    /// The one that matters most is first.
    pub cells: Vec<(Cell, Highlight)>,
}

#[derive(Default)]
pub struct Coach {
    hint: Option<Advice>,
    hint_job: Option<Job<Result<Hint, SolveError>>>,
    shows_chances: bool,
    chances: Option<Chances>,
}

struct Chances {
    position: Position,
    job: Option<Job<Result<Analysis, SolveError>>>,
    answer: Option<Result<Analysis, SolveError>>,
}

impl Coach {
    pub fn forget_hint(&mut self) {
        (self.hint, self.hint_job) = (None, None);
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.hint_job.is_some()
            || self.chances.as_ref().is_some_and(|chances| chances.job.is_some())
    }
}

impl Session {
    pub fn hint(&self) -> Option<&Advice> {
        self.coach.hint.as_ref().filter(|_| self.pause.is_none() && self.review.is_none())
    }

    pub fn shows_chances(&self) -> bool {
        self.review.as_ref().map_or(self.coach.shows_chances, |review| review.shows_chances)
    }

    /// Always of the position on the screen, or else `None`.
    pub fn chances(&self) -> Option<&Analysis> {
        self.coach.chances.as_ref()?.answer.as_ref()?.as_ref().ok()
    }

    pub(super) fn chances_are_too_complex(&self) -> bool {
        matches!(self.coach.chances, Some(Chances { answer: Some(Err(_)), .. }))
    }

    /// Whether help may be shown. The first time that it would cost a record, this asks instead.
    fn may_help(&mut self, command: Command) -> bool {
        let asks = self.settings.confirm_hint && self.game.standing() == Standing::Counted;
        if asks {
            self.dialog = Some(Dialog::FirstHint(command));
        }
        !asks
    }

    pub(super) fn ask_for_hint(&mut self) {
        let board = self.game.board();
        if board.layout().is_none() {
            return self.mention(tr!(self.text, "hint-first-click"));
        }
        let position = board.position().clone();
        let flags: Vec<_> =
            board.size().cells().filter(|&cell| board.mark(cell) == Mark::Flag).collect();
        if self.may_help(Command::Hint) {
            let work = move |budget: &_| solver::hint(&position, &flags, budget);
            self.coach.hint_job = Some(Job::spawn(&self.wake, &self.budget, work));
        }
    }

    pub(super) fn toggle_chances(&mut self) {
        if let Some(review) = &mut self.review {
            review.shows_chances ^= true;
        } else if self.coach.shows_chances || self.may_help(Command::Probabilities) {
            self.coach.shows_chances ^= true;
        }
    }

    pub(super) fn collect_advice(&mut self) {
        match Job::finished(&mut self.coach.hint_job) {
            Some(Ok(hint)) => {
                let advice = wording::hint(&self.text, &hint);
                self.effects
                    .extend(advice.cells.first().map(|&(cell, _)| Effect::PointedOut(cell)));
                self.coach.hint = Some(advice);
                self.assist();
            }
            Some(Err(_)) => self.mention(tr!(self.text, "too-complex")),
            None => {}
        }
        self.follow_position();
        if self.chances().is_some() && self.review.is_none() {
            self.assist();
        }
    }

    fn follow_position(&mut self) {
        let board = self.board();
        // Before the mines are laid every first click is safe, whatever the arithmetic says.
        let has_chances = board.layout().is_some() && !board.status().is_over();
        if !self.shows_chances() || !has_chances {
            self.coach.chances = None;
            return;
        }
        if self.coach.chances.as_ref().is_none_or(|chances| chances.position != *board.position()) {
            let (position, copy) = (board.position().clone(), board.position().clone());
            let job =
                Job::spawn(&self.wake, &self.budget, move |budget| solver::analyze(&copy, budget));
            self.coach.chances = Some(Chances { position, job: Some(job), answer: None });
        }
        if let Some(chances) = &mut self.coach.chances
            && let Some(answer) = Job::finished(&mut chances.job)
        {
            chances.answer = Some(answer);
        }
    }

    /// Saved at once, so that killing the program cannot wash the help out of the game.
    fn assist(&mut self) {
        if self.game.standing() == Standing::Counted {
            self.game.assist();
            self.save();
        }
    }
}
