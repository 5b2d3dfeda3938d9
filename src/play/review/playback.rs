//! A replay held at one moment, which can be moved either way.

use crate::board::{Board, Outcome, Status};
use crate::play::metrics::Buttons;
use crate::play::{Event, Millis, Point, Preview, Replay};

/// It keeps no snapshots: a cell opens only once, so even on the largest board it is quick to go
/// back by making every move again from the start.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    /// The indices of the events that changed the board.
    moves: Vec<usize>,
    /// The buttons and the pointer after each event.
    mouse_states: Vec<(Buttons, Option<Point>)>,
    board: Board,
    played: usize,
    time: Millis,
}

impl Playback {
    /// Begins before the first event.
    pub fn new(replay: Replay) -> Self {
        let mut board = replay.fresh_board();
        let mut moves = Vec::new();
        let mut mouse_states = Vec::with_capacity(replay.events.len());
        let (mut buttons, mut pointer) = (Buttons::default(), None);
        for (index, event) in replay.events.iter().enumerate() {
            buttons.follow(event.input, event.action, &board);
            pointer = point_of(event).or(pointer);
            mouse_states.push((buttons, pointer));
            let outcome = event.action.map(|action| board.apply(action));
            if matches!(outcome, Some(Outcome::Opened(_) | Outcome::Marked { .. })) {
                moves.push(index);
            }
        }
        Self {
            board: replay.fresh_board(),
            replay,
            moves,
            mouse_states,
            played: 0,
            time: Millis::ZERO,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn time(&self) -> Millis {
        self.time
    }

    /// How many events have been played: the count that [`crate::play::Game::practice_from`] takes.
    pub fn events_played(&self) -> usize {
        self.played
    }

    /// How many of the events played changed the board.
    pub fn moves_made(&self) -> usize {
        self.moves.partition_point(|&index| index < self.played)
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The index of the next event that changes the board.
    pub fn next_move(&self) -> Option<usize> {
        self.moves.get(self.moves_made()).copied()
    }

    /// The index of the event that lost the game, once it has been played.
    pub fn last_loss(&self) -> Option<usize> {
        self.moves.last().copied().filter(|_| self.board.status() == Status::Lost)
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.replay.events.len()
    }

    /// Goes to `time`, with every event up to and including it played.
    pub fn seek_time(&mut self, time: Millis) {
        self.seek_event(self.replay.events.partition_point(|event| event.at <= time));
        self.time = time.min(self.replay.duration());
    }

    /// Goes to the point after `count` events. An event's index gives the board just before it.
    pub fn seek_event(&mut self, count: usize) {
        let mut made = self.moves_made();
        self.played = count.min(self.replay.events.len());
        self.time = self.past().last().map_or(Millis::ZERO, |event| event.at);
        let wanted = self.moves_made();
        if wanted < made {
            (self.board, made) = (self.replay.fresh_board(), 0);
        }
        let moves = self.moves[made..wanted].iter();
        for action in moves.filter_map(|&index| self.replay.events[index].action) {
            let _ = self.board.apply(action);
        }
    }

    /// Goes to the point after `count` moves, or to the end if there are fewer.
    pub fn seek_move(&mut self, count: usize) {
        let after = |last: usize| self.moves.get(last).map_or(usize::MAX, |index| index + 1);
        self.seek_event(count.checked_sub(1).map_or(0, after));
    }

    pub fn step_forward(&mut self) {
        self.seek_move(self.moves_made() + 1);
    }

    pub fn step_back(&mut self) {
        self.seek_move(self.moves_made().saturating_sub(1));
    }

    /// Where the pointer is, or the middle of the cell that a key last acted on.
    pub fn pointer(&self) -> Option<Point> {
        self.mouse_state().1
    }

    #[cfg(test)]
    pub fn holds(&self, button: crate::play::Button) -> bool {
        self.mouse_state().0.holds(button)
    }

    /// What the held buttons make sink.
    pub fn preview(&self) -> Option<Preview> {
        let (buttons, pointer) = self.mouse_state();
        let cell = pointer?.cell(self.board.size()).filter(|_| !self.board.status().is_over())?;
        if buttons.is_chording() {
            Some(Preview::Chord(cell))
        } else {
            buttons.is_aiming().then_some(Preview::Reveal(cell))
        }
    }

    /// Where the pointer has been during the last `span`, oldest first.
    pub fn path(&self, span: Millis) -> impl Iterator<Item = (Millis, Point)> {
        let first = self.past().partition_point(|event| event.at < self.time - span);
        self.past()[first..].iter().filter_map(|event| Some((event.at, point_of(event)?)))
    }

    fn past(&self) -> &[Event] {
        &self.replay.events[..self.played]
    }

    fn mouse_state(&self) -> (Buttons, Option<Point>) {
        self.mouse_states[..self.played].last().copied().unwrap_or_default()
    }
}

fn point_of(event: &Event) -> Option<Point> {
    event.input.point().or(event.action.map(|action| Point::centre_of(action.cell())))
}
