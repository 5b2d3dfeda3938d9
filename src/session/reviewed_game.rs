//! A recorded game being played back.

use super::command::ReviewControl;
use super::context::Context;
use super::files::Origin;
use super::task::{Pending, Tag, Task};
use crate::play::metrics::{BoardMetrics, GameMetrics};
use crate::play::review::{Habit, LongPause, MoveCounts, Playback, Study, Verdict};
use crate::play::{DealRule, Millis, Replay};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const TRUE_SPEED: usize = 2;
/// A frame that comes later than this does not make the playback jump.
const LONGEST_STEP: Millis = Millis(250);

pub struct ReviewedGame {
    playback: Playback,
    origin: Origin,
    playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// What a slow speed left over of a millisecond.
    remainder: f64,
    metrics: (GameMetrics, BoardMetrics),
    study: Pending<Option<Box<Study>>>,
    shows_more_figures: bool,
}

impl ReviewedGame {
    pub(super) fn new(replay: Replay, origin: Origin, cx: &mut Context) -> Self {
        Self {
            metrics: (GameMetrics::of(&replay), BoardMetrics::of(&replay.layout)),
            study: Pending::Awaited(cx.solve(Task::Study(replay.clone()))),
            playback: Playback::new(replay),
            origin,
            playing: true,
            speed: TRUE_SPEED,
            remainder: 0.0,
            shows_more_figures: false,
        }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn metrics(&self) -> &(GameMetrics, BoardMetrics) {
        &self.metrics
    }

    /// Those of the game up to where the playback is, while they are asked for.
    pub fn more_figures(&self) -> Option<GameMetrics> {
        let playback = &self.playback;
        let so_far =
            || GameMetrics::after(playback.replay(), playback.events_played(), playback.time());
        self.shows_more_figures.then(so_far)
    }

    /// `None` until it has been worked out.
    pub fn study(&self) -> Option<&Study> {
        self.study.ready()?.as_deref()
    }

    pub fn habit(&self) -> Option<Habit> {
        self.study()?.costs.habit()
    }

    pub fn is_studying(&self) -> bool {
        self.study.ready().is_none()
    }

    /// `None` until they have been worked out, and if a move was too complex to judge.
    pub fn move_counts(&self) -> Option<MoveCounts> {
        MoveCounts::of(&self.study()?.guesses)
    }

    pub fn guesses(&self) -> &[Verdict] {
        self.study().map_or(&[], |study| &study.guesses)
    }

    pub fn pauses(&self) -> &[LongPause] {
        self.study().map_or(&[], |study| &study.pauses)
    }

    /// The guess that the next move is, or that the last move lost by.
    pub fn current_guess(&self) -> Option<&Verdict> {
        let event = self.playback.next_move().or(self.playback.last_loss())?;
        self.guesses().iter().find(|guess| guess.event == event)
    }

    /// Whether the game's rule made this guess safe.
    pub fn forgave(&self, guess: &Verdict) -> bool {
        self.origin.details.facts.rule == DealRule::Forgiving
            && guess.judgement.is_forced()
            && !self.playback.replay().layout.is_mine(guess.cell)
    }

    /// The pause that the next move ends.
    pub fn current_pause(&self) -> Option<&LongPause> {
        let event = self.playback.next_move()?;
        self.pauses().iter().find(|pause| pause.event == event)
    }

    /// Stops before the next move, or before the losing one.
    pub(super) fn stop_before_move(&mut self) {
        if let Some(event) = self.stop().last_loss() {
            self.playback.seek_event(event);
        }
    }

    pub(super) fn control(&mut self, control: ReviewControl) {
        match control {
            ReviewControl::TogglePlaying => {
                if !self.playing && self.playback.is_at_end() {
                    self.playback.seek_event(0);
                }
                self.playing ^= true;
            }
            ReviewControl::Back => self.stop().step_back(),
            ReviewControl::Forward => self.stop().step_forward(),
            ReviewControl::ToStart => self.stop().seek_event(0),
            ReviewControl::ToEnd => self.stop().seek_event(usize::MAX),
            ReviewControl::NextMark => self.seek_next_mark(),
            ReviewControl::Seek(time) => self.stop().seek_time(time),
            ReviewControl::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            ReviewControl::Slower => self.speed = self.speed.saturating_sub(1),
            ReviewControl::ToggleFigures => self.shows_more_figures ^= true,
        }
    }

    pub(super) fn stop(&mut self) -> &mut Playback {
        self.playing = false;
        &mut self.playback
    }

    /// Goes to just before the next move that the timeline marks, or round to the first.
    fn seek_next_mark(&mut self) {
        let here = if self.playing { None } else { self.playback.next_move() };
        let guesses = self.guesses().iter().map(|guess| guess.event);
        let marks = guesses.chain(self.pauses().iter().map(|pause| pause.event));
        let is_ahead =
            |&event: &usize| event >= self.playback.events_played() && Some(event) != here;
        if let Some(event) = marks.clone().filter(is_ahead).min().or(marks.min()) {
            self.stop().seek_event(event);
        }
    }

    pub(super) fn advance(&mut self, elapsed: Millis) {
        if self.playing {
            let step = elapsed.min(LONGEST_STEP).0 as f64 * self.speed() + self.remainder;
            self.remainder = step.fract();
            self.playback.seek_time(self.playback.time() + Millis(step as u64));
            self.playing = !self.playback.is_at_end();
        }
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        self.study.awaits(tag)
    }

    pub(super) fn receive_study(&mut self, study: Option<Box<Study>>) {
        self.study = Pending::Ready(study);
    }
}
