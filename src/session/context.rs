//! What every part of a session shares: the time, the settings, and all that goes out to the
//! player and the window.

use super::notices::Notices;
use super::question::Question;
use super::request::{Effect, Request};
use super::task::{Tag, Task};
use crate::play::statistics::Date;
use crate::play::{Millis, Settings, Tip};

/// What the system says at the start of a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The monotonic clock, which times the game.
    pub steady: Millis,
    /// Since 1970. It dates results, and shows a sleep that the monotonic clock skipped.
    pub wall: Millis,
    pub date: Date,
    /// The window is minimised.
    pub hidden: bool,
}

#[derive(Default)]
pub(super) struct Context {
    moment: Moment,
    settings: Settings,
    question: Option<Question>,
    notices: Notices,
    effects: Vec<Effect>,
    requests: Vec<Request>,
    tasks_set: u64,
}

impl Context {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub(super) fn moment(&self) -> Moment {
        self.moment
    }

    pub(super) fn now(&self) -> Millis {
        self.moment.steady
    }

    pub(super) fn set_moment(&mut self, moment: Moment) {
        self.moment = moment;
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and has what changed stored.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = Box::new(self.settings.clone());
        change(&mut self.settings);
        if self.settings != *before {
            self.request(Request::SaveSettings { before, after: Box::new(self.settings.clone()) });
        }
    }

    pub(super) fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// It takes the place of any question that is open.
    pub(super) fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.effect(Effect::Asked);
    }

    pub(super) fn take_question(&mut self) -> Option<Question> {
        self.question.take()
    }

    pub(super) fn notices(&self) -> &Notices {
        &self.notices
    }

    pub(super) fn notices_mut(&mut self) -> &mut Notices {
        &mut self.notices
    }

    /// Each tip is shown once, ever.
    pub(super) fn show_tip(&mut self, tip: Tip) {
        if self.settings.tips && !self.settings.tips_shown.contains(&tip) {
            self.notices.show_tip(tip);
            self.change_settings(|settings| _ = settings.tips_shown.insert(tip));
        }
    }

    pub(super) fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn solve(&mut self, task: Task) -> Tag {
        self.tasks_set += 1;
        let tag = Tag(self.tasks_set);
        self.request(Request::Solve(tag, task));
        tag
    }

    pub(super) fn take_output(&mut self) -> (Vec<Effect>, Vec<Request>) {
        (std::mem::take(&mut self.effects), std::mem::take(&mut self.requests))
    }
}
