//! A recorded game being played back in the window.

use super::{Effect, Next, Pause, Session};
use crate::play::metrics::{self, BoardMetrics, GameMetrics};
use crate::play::review::{self, Playback, Verdict};
use crate::play::{Millis, Replay};
use crate::ui::job::Job;
use crate::ui::kit::text::tr;

pub struct Review {
    pub playback: Playback,
    pub playing: bool,
    pub shows_chances: bool,
    pub metrics: GameMetrics,
    pub board_metrics: BoardMetrics,
    /// What takes longer to work out; `None` until it is there.
    pub study: Option<Study>,
    studying: Option<Job<Study>>,
    /// An index into [`Self::SPEEDS`].
    speed: usize,
    /// What a slow speed left over of a millisecond.
    remainder: f64,
}

pub struct Study {
    pub guesses: Vec<Verdict>,
    pub zini: usize,
}

impl Review {
    const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

    pub fn speed(&self) -> f64 {
        Self::SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(Self::SPEEDS.len() - 1);
    }

    pub fn toggle_playing(&mut self) {
        if !self.playing && self.playback.is_at_end() {
            self.playback.seek_event(0);
        }
        self.playing ^= true;
    }

    /// Stops playing, to go somewhere by hand.
    pub fn stopped(&mut self) -> &mut Playback {
        self.playing = false;
        &mut self.playback
    }

    pub fn guesses(&self) -> &[Verdict] {
        self.study.as_ref().map_or(&[], |study| &study.guesses)
    }

    /// Goes to just before the next guess, or round to the first.
    pub fn seek_next_guess(&mut self) {
        let played = self.playback.events_played();
        let next =
            self.guesses().iter().find(|guess| guess.event > played).or(self.guesses().first());
        if let Some(event) = next.map(|guess| guess.event) {
            self.stopped().seek_event(event);
        }
    }

    pub(super) fn advance(&mut self, elapsed: Millis) {
        if self.playing {
            let step = elapsed.0.min(250) as f64 * self.speed() + self.remainder;
            self.remainder = step.fract();
            self.playback.seek_time(self.playback.time() + Millis(step as u64));
            self.playing = !self.playback.is_at_end();
        }
    }

    pub(super) fn collect(&mut self) {
        self.study = Job::finished(&mut self.studying).or(self.study.take());
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.studying.is_some()
    }
}

impl Session {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        self.review.as_mut()
    }

    /// The game in progress waits, paused, until the review is closed.
    pub(super) fn start_review(&mut self, replay: Replay) {
        self.pause_for(Pause::Asked);
        // Restoring the window must not start its clock behind the review.
        if self.pause.is_some() {
            self.pause = Some(Pause::Asked);
        }
        let copy = replay.clone();
        let studying = Job::spawn(&self.wake, &self.budget, move |budget| Study {
            guesses: review::guesses(&copy, budget).unwrap_or_default(),
            zini: metrics::zini(&copy.layout),
        });
        self.review = Some(Review {
            metrics: GameMetrics::of(&replay),
            board_metrics: BoardMetrics::of(&replay.layout),
            playback: Playback::new(replay),
            playing: true,
            shows_chances: false,
            study: None,
            studying: Some(studying),
            speed: 2,
            remainder: 0.0,
        });
        self.dialog = None;
        self.effects.push(Effect::Replaced);
    }

    pub(super) fn review_kept_game(&mut self, replay: Option<Replay>) {
        match replay {
            Some(replay) => self.start_review(replay),
            None => self.warn(tr!(self.text, "replay-gone")),
        }
    }

    pub(super) fn close_review(&mut self) {
        self.review = None;
        self.effects.push(Effect::Replaced);
    }

    pub(super) fn play_on(&mut self) {
        let Some(playback) = self.review.as_mut().map(Review::stopped) else { return };
        let next = Next::PlayOn(playback.replay().clone(), playback.events_played());
        self.leave_for(next);
    }
}
