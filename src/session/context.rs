//! What every part of a session shares: the time, the settings, and all that goes out to the
//! player and the window.

use jiff::civil::Date;

use super::notices::Notices;
use super::question::Question;
use super::request::{Effect, Request};
use super::task::{Tag, Task};
use super::training::Training;
use crate::play::lessons::Attempt;
use crate::play::{Memory, Millis, Settings, Tip};
use crate::storage::Change;

/// What the system says at the start of a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The clock that times the game. It stands still while the computer sleeps.
    pub steady: Millis,
    /// Since 1970. It dates results, and shows a sleep that the steady clock skipped.
    pub wall: Millis,
    pub date: Date,
    /// The window is minimised.
    pub hidden: bool,
    /// For how long, where that is found out late.
    pub hidden_for: Millis,
}

#[derive(Default)]
pub(super) struct Context {
    moment: Moment,
    /// When the frame before began.
    last_frame: Millis,
    /// When the input that is being handled arrived.
    arrival: Option<Millis>,
    settings: Settings,
    memory: Memory,
    pub training: Training,
    question: Option<Question>,
    notices: Notices,
    effects: Vec<Effect>,
    requests: Vec<Request>,
    tasks_set: u64,
}

impl Context {
    pub(super) fn new(settings: Settings, memory: Memory) -> Self {
        Self { settings, memory, ..Self::default() }
    }

    pub(super) fn moment(&self) -> Moment {
        self.moment
    }

    pub(super) fn now(&self) -> Millis {
        self.arrival.unwrap_or(self.moment.steady)
    }

    pub(super) fn set_moment(&mut self, moment: Moment) {
        self.last_frame = self.moment.steady;
        self.arrival = None;
        self.moment = moment;
    }

    /// Time never runs backwards, even for input that was held back from an earlier frame.
    pub(super) fn set_arrival(&mut self, arrival: Option<Millis>) {
        let earliest = self.arrival.unwrap_or(self.last_frame);
        self.arrival = arrival.map(|arrival| arrival.max(earliest).min(self.moment.steady));
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and has what changed stored.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.request(Change::settings(&before, &self.settings));
        }
    }

    pub(super) fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Changes the memory, and has it stored.
    pub(super) fn remember(&mut self, change: impl FnOnce(&mut Memory)) {
        let before = self.memory.clone();
        change(&mut self.memory);
        if self.memory != before {
            self.request(Change::Memory(self.memory.clone()));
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

    /// Adds to the scores, and has that stored.
    pub(super) fn score(&mut self, attempt: Attempt) {
        self.training.score(attempt);
        self.request(Change::Attempt(attempt));
    }

    pub(super) fn today(&self) -> Date {
        self.moment.date
    }

    /// Each tip is shown once, ever.
    pub(super) fn show_tip(&mut self, tip: Tip) {
        if self.settings.tips && !self.memory.tips_shown.contains(&tip) {
            self.notices.show_tip(tip);
            self.remember(|memory| _ = memory.tips_shown.insert(tip));
        }
    }

    pub(super) fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn request(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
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
