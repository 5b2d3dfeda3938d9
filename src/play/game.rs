//! One game: a board with its clock, its log and whether it counts.

use super::record::Source;
use super::{Clock, DealRule, Event, Input, Millis, Replay, Standing, Terms};
use crate::board::{Action, Board, Cell, Layout, Outcome, Status};

/// The pointer's path is logged no more finely than a screen shows it.
const PATH_STEP: Millis = Millis(16);
/// Past this many events the path is dropped, so that a game left running for days stays small.
const PATH_LIMIT: usize = 200_000;

/// Tells a game from every other, so that none is counted twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub u64);

/// A game in progress, as it is kept between launches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub standing: Standing,
    pub rule: DealRule,
    /// How many forced guesses were forgiven.
    pub forgiven: u32,
    pub challenge: Option<Terms>,
    /// The clock when it was saved, which is no earlier than the last event.
    pub time: Millis,
    pub replay: Replay,
}

#[derive(Clone, Debug)]
pub struct Game {
    id: GameId,
    standing: Standing,
    rule: DealRule,
    forgiven: u32,
    challenge: Option<Terms>,
    /// A safe cell to begin with, where the mines are laid before the first reveal.
    start: Option<Cell>,
    board: Board,
    clock: Clock,
    events: Vec<Event>,
}

impl Game {
    /// A game on an untouched board.
    pub fn new(id: GameId, board: Board, standing: Standing) -> Self {
        Self {
            id,
            standing,
            rule: DealRule::Ordinary,
            forgiven: 0,
            challenge: None,
            start: None,
            board,
            clock: Clock::default(),
            events: Vec::new(),
        }
    }

    #[must_use]
    pub fn dealt_under(self, rule: DealRule) -> Self {
        Self { rule, ..self }
    }

    #[must_use]
    pub fn starting_at(self, start: Option<Cell>) -> Self {
        Self { start, ..self }
    }

    #[must_use]
    pub fn answering(self, terms: Terms) -> Self {
        Self { challenge: Some(terms), start: Some(terms.start), ..self }
    }

    /// The game as it was saved, with its clock stopped.
    pub fn restore(saved: SavedGame) -> Self {
        Self {
            id: saved.id,
            standing: saved.standing,
            rule: saved.rule,
            forgiven: saved.forgiven,
            challenge: saved.challenge,
            start: None,
            board: saved.replay.final_board(),
            clock: Clock::stopped_at(saved.time.max(saved.replay.duration())),
            events: saved.replay.events,
        }
    }

    /// Practice from the point after `count` events of `replay`, with the clock stopped.
    pub fn practice_from(id: GameId, mut replay: Replay, count: usize) -> Self {
        replay.events.truncate(count);
        let time = replay.duration();
        // A button may have been down at that point.
        replay.events.push(Event { at: time, input: Input::Cancel, action: None });
        Self::restore(SavedGame {
            id,
            standing: Standing::Practice,
            rule: DealRule::Ordinary,
            forgiven: 0,
            challenge: None,
            time,
            replay,
        })
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn rule(&self) -> DealRule {
        self.rule
    }

    pub fn challenge(&self) -> Option<Terms> {
        self.challenge
    }

    pub fn source(&self) -> Source {
        self.challenge.map_or(Source::Dealt, Terms::source)
    }

    /// Does nothing unless the game is a challenge.
    pub fn set_time_to_beat(&mut self, time: Millis) {
        if let Some(terms) = &mut self.challenge {
            terms.time_to_beat = Some(time);
        }
    }

    /// The cell to mark as the one to begin with, until the game has begun.
    pub fn start(&self) -> Option<Cell> {
        self.start.filter(|_| self.board.status() == Status::Ready)
    }

    pub fn forgiven(&self) -> u32 {
        self.forgiven
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cell of the last move.
    pub fn last_cell(&self) -> Option<Cell> {
        self.events.iter().rev().find_map(|event| event.action).map(Action::cell)
    }

    pub fn in_progress(&self) -> bool {
        self.board.status() == Status::Playing
    }

    pub fn time(&self, now: Millis) -> Millis {
        self.clock.read(now)
    }

    pub fn clock_is_running(&self) -> bool {
        self.clock.is_running()
    }

    /// Whether `action` is a first reveal that must wait for [`Self::lay`].
    pub fn needs_layout_for(&self, action: Action) -> bool {
        self.rule.is_no_guess()
            && self.board.layout().is_none()
            && matches!(action, Action::Reveal(cell) if self.board.can_open(cell))
    }

    pub fn lay(&mut self, layout: Layout) {
        self.board.lay(layout);
    }

    /// Goes on with `layout` after a forced guess. The log reads the same on it.
    pub fn forgive(&mut self, layout: Layout) {
        self.forgiven = self.forgiven.saturating_add(1);
        self.board.lay(layout);
    }

    /// Lets the first reveal lay ordinary mines after all, under the ordinary name.
    pub fn allow_guessing(&mut self) {
        self.rule = DealRule::Ordinary;
    }

    /// Returns whether its standing fell. That of a finished game is settled.
    pub fn lower_standing(&mut self, standing: Standing) -> bool {
        let falls = standing > self.standing && !self.board.status().is_over();
        if falls {
            self.standing = standing;
        }
        falls
    }

    pub fn pause(&mut self, now: Millis) {
        self.clock.stop(now);
    }

    /// Stops the clock as it stood `ago`, or at the last event if that came later.
    pub fn pause_earlier(&mut self, now: Millis, ago: Millis) {
        let idle = self.time(now) - self.events.last().map_or(Millis::ZERO, |event| event.at);
        self.pause(now - ago.min(idle));
    }

    pub fn resume(&mut self, now: Millis) {
        if self.in_progress() {
            self.clock.start(now);
        }
    }

    /// Logs `input` and applies the action that it stands for.
    pub fn play(&mut self, input: Input, action: Option<Action>, now: Millis) -> Outcome {
        let unlaid = action.is_some_and(|action| self.needs_layout_for(action));
        if self.board.status().is_over() || unlaid {
            return Outcome::Unchanged;
        }
        // A log in which time ran backwards would not be read again.
        let at = self.time(now).max(self.events.last().map_or(Millis::ZERO, |last| last.at));
        self.log(Event { at, input, action });
        let Some(action) = action else { return Outcome::Unchanged };
        let outcome = self.board.apply(action);
        if self.in_progress() {
            self.clock.start(now);
        } else {
            self.clock.stop(now);
        }
        outcome
    }

    fn log(&mut self, event: Event) {
        if let Input::Move(point) = event.input {
            let adds_nothing = self.events.last().is_some_and(|last| {
                event.at - last.at < PATH_STEP || last.input.point() == Some(point)
            });
            if adds_nothing || !self.clock.is_running() || self.events.len() >= PATH_LIMIT {
                return;
            }
        }
        self.events.push(event);
    }

    /// The game so far, once its mines are laid.
    pub fn replay(&self) -> Option<Replay> {
        let layout = self.board.layout()?.clone();
        Some(Replay { layout, win_rule: self.board.win_rule(), events: self.events.clone() })
    }

    /// What to keep of a game in progress.
    pub fn saved(&self, now: Millis) -> Option<SavedGame> {
        let Self { id, standing, rule, forgiven, challenge, .. } = *self;
        let replay = self.in_progress().then(|| self.replay()).flatten()?;
        Some(SavedGame { id, standing, rule, forgiven, challenge, time: self.time(now), replay })
    }
}
