//! What every part of a session shares: the time, the settings and the way out.

use super::request::{Effect, Request};
use super::task::{Tag, Task};
use crate::play::statistics::Date;
use crate::play::{Millis, Settings};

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

pub(super) struct Context {
    moment: Moment,
    settings: Settings,
    effects: Vec<Effect>,
    requests: Vec<Request>,
    tasks_set: u64,
}

impl Context {
    pub(super) fn new(settings: Settings) -> Self {
        let moment = Moment::default();
        Self { moment, settings, effects: Vec::new(), requests: Vec::new(), tasks_set: 0 }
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
