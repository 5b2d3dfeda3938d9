//! From buttons and keys to moves in the game.

use super::{Effect, Session};
use crate::board::{Action, Cell, Layout, Mark, Outcome, Status};
use crate::play::{Button, Gesture, Input, Modifier, Point, Preview, Tip};
use crate::solver;
use crate::ui::dialogs::Dialog;
use crate::ui::job::Job;

/// A no-guess layout is being found. Input waits in order, so that none is lost meanwhile.
pub struct Dealing {
    job: Job<Option<Layout>>,
    start: Cell,
    waiting: Vec<(Input, Option<Gesture>)>,
}

impl Session {
    /// Whether input reaches the board.
    pub fn is_playable(&self) -> bool {
        let covered = self.dialog.is_some() || self.review.is_some() || self.pause.is_some();
        !covered && !self.game.board().status().is_over()
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    pub fn move_pointer(&mut self, point: Point) {
        if self.is_playable() && !self.is_dealing() {
            self.play(Input::Move(point), None);
        }
    }

    pub fn press(&mut self, button: Button, point: Point, modifier: Modifier) {
        let cell = point.cell(self.game.board().size());
        if self.is_playable() {
            let gesture = self.mouse.press(button, cell, modifier, self.game.board());
            self.play(Input::Press(button, point), gesture);
        } else if cell.is_some() && self.dialog.is_none() && self.review.is_none() {
            self.resume();
        }
    }

    pub fn release(&mut self, button: Button, point: Point) {
        if self.is_playable() && self.mouse.holds(button) {
            let cell = point.cell(self.game.board().size());
            let gesture = self.mouse.release(button, cell, self.now(), self.game.board());
            self.play(Input::Release(button, point), gesture);
        }
    }

    pub fn holds_button(&self) -> bool {
        self.mouse.is_held()
    }

    /// Forgets the held buttons without acting.
    pub fn let_go(&mut self) {
        if self.mouse.is_held() {
            self.play(Input::Cancel, None);
        }
        self.mouse.cancel();
    }

    /// Reveals a covered cell or chords an open one, by key or screen reader.
    pub fn activate(&mut self, cell: Cell) {
        if self.is_playable() {
            let is_open = self.game.board().position().is_open(cell);
            self.play(
                Input::Key,
                Some(if is_open { Gesture::Chord(cell) } else { Gesture::Reveal(cell) }),
            );
        } else if self.dialog.is_none() && self.review.is_none() {
            self.resume();
        }
    }

    pub fn cycle_mark(&mut self, cell: Cell) {
        if self.is_playable() {
            self.play(Input::Key, Some(Gesture::CycleMark(cell)));
        }
    }

    /// What is sunk, with the pointer over `hovered`.
    pub fn preview(&self, hovered: Option<Cell>) -> Option<Preview> {
        match (&self.review, &self.dealing) {
            (Some(review), _) => review.playback.preview(),
            (None, Some(dealing)) => Some(Preview::Reveal(dealing.start)),
            (None, None) => {
                self.mouse.preview(hovered.filter(|_| self.is_playable())?, self.game.board())
            }
        }
    }

    fn play(&mut self, input: Input, gesture: Option<Gesture>) {
        if let Some(dealing) = &mut self.dealing {
            return dealing.waiting.push((input, gesture));
        }
        let action = gesture.map(|it| it.action(self.game.board(), self.settings.question_marks));
        if let Some(action) = action.filter(|&action| self.game.needs_layout_for(action)) {
            return self.find_fair_layout(action.cell(), (input, gesture));
        }
        let was_ready = self.game.board().status() == Status::Ready;
        let outcome = self.game.play(input, action, self.now());
        if let Some(action) = action.filter(|_| outcome != Outcome::Unchanged) {
            if was_ready && self.game.board().status() != Status::Ready {
                self.deal.seed = None;
                self.store.request_history();
            }
            self.follow(action, &outcome, was_ready);
            self.effects.push(Effect::Moved(action.cell(), outcome));
        }
    }

    fn follow(&mut self, action: Action, outcome: &Outcome, was_ready: bool) {
        if outcome.ending().is_some() {
            let hit = outcome.exploded().first().copied();
            return self.finish(hit.unwrap_or(action.cell()));
        }
        if matches!(outcome, Outcome::ChordRefused(_)) {
            return;
        }
        self.save_soon();
        self.coach.forget_hint();
        match action {
            Action::Reveal(_) if was_ready => self.show_tip(Tip::Flag),
            Action::Mark(_, Mark::Flag) if !was_ready => self.show_tip(Tip::Chord),
            _ => {}
        }
    }

    fn find_fair_layout(&mut self, start: Cell, first: (Input, Option<Gesture>)) {
        let (level, seed) = (self.deal.level, self.deal.seed.unwrap_or_else(|| self.random.next()));
        let job = Job::spawn(&self.wake, &self.budget, move |budget| {
            solver::no_guess_layout(level, start, seed, budget).ok()
        });
        self.dealing = Some(Dealing { job, start, waiting: vec![first] });
        self.collect_layout();
    }

    pub(super) fn collect_layout(&mut self) {
        // Behind a dialog or a pause the clock must not start.
        if !self.is_playable() {
            return;
        }
        let Some(layout) = self.dealing.as_mut().and_then(|dealing| dealing.job.answer()) else {
            return;
        };
        let Some(Dealing { start, waiting, .. }) = self.dealing.take() else { return };
        match layout {
            Some(layout) => {
                self.game.lay(layout);
                for (input, gesture) in waiting {
                    self.play(input, gesture);
                }
            }
            None => {
                self.mouse.cancel();
                self.play(Input::Cancel, None);
                self.dialog = Some(Dialog::NoFairBoard { start });
            }
        }
    }
}
