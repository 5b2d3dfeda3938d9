//! Taps, long presses and drags on the board.
//!
//! egui-winit reports every finger as `Event::Touch`, and passes the first one off as the left
//! button too. That press only tells us that the finger was not on a menu or a dialog.

use std::collections::BTreeMap;

use eframe::egui::{Pos2, TouchId, TouchPhase, Vec2};

use crate::board::{Board, Cell};
use crate::play::Millis;
use crate::session::BoardInput;
use crate::ui::view::camera;
use crate::ui::view::geometry::Placement;

const LONG_PRESS: Millis = Millis(400);
/// A finger that rolls no further than this, in points, has not moved.
const SLOP: f32 = 10.0;
/// A quick player's next finger may land this long before the last one lifts.
const OVERLAP: Millis = Millis(80);

#[derive(Clone, Copy, Debug)]
struct Finger {
    from: Pos2,
    /// From when it is in no other finger's way: it lies still beside the board, or has set its flag.
    rests_from: Option<Millis>,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    finger: TouchId,
    cell: Cell,
    from: Pos2,
    since: Millis,
}

impl Press {
    fn has_slid_to(self, pos: Pos2) -> bool {
        self.from.distance(pos) > SLOP
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    /// Nothing more comes of the fingers that are down.
    #[default]
    Idle,
    Pressing(Press),
    /// A second finger has landed. They are two taps if the first lifts at once.
    Overlapping(Press, Press),
    /// The long press has done its work.
    Held(Cell),
    Dragging,
}

#[derive(Debug, Default)]
pub struct Touch {
    fingers: BTreeMap<TouchId, Finger>,
    /// Where the latest finger is.
    pos: Pos2,
    state: State,
    dragged_by: Vec2,
}

impl Touch {
    /// Follows every finger, wherever it is. Returns the tap that a lifted one has made.
    pub fn follow(
        &mut self,
        finger: TouchId,
        phase: TouchPhase,
        pos: Pos2,
        board: &Placement,
        now: Millis,
    ) -> Option<BoardInput> {
        let step = pos - std::mem::replace(&mut self.pos, pos);
        match phase {
            TouchPhase::Start => self.land(finger, board, now),
            TouchPhase::Move => self.slide(finger, step, board),
            TouchPhase::End => {
                self.slide(finger, step, board);
                return self.lift(finger, now).map(BoardInput::Tap);
            }
            TouchPhase::Cancel => {
                self.fingers.remove(&finger);
                self.cancel();
            }
        }
        None
    }

    fn land(&mut self, finger: TouchId, board: &Placement, now: Millis) {
        let press =
            board.cell_at(self.pos).map(|cell| Press { finger, cell, from: self.pos, since: now });
        let is_resting = |other: &Finger| other.rests_from.is_some_and(|from| from <= now);
        let is_beside_resting = !self.fingers.is_empty() && self.fingers.values().all(is_resting);
        let rests_from = press.is_none().then_some(now + LONG_PRESS);
        self.fingers.insert(finger, Finger { from: self.pos, rests_from });
        self.state = match (self.state, press) {
            (State::Pressing(first), Some(second)) => State::Overlapping(first, second),
            (_, Some(press)) if is_beside_resting => State::Pressing(press),
            _ => State::Idle,
        };
    }

    /// A finger hides what is under it, so a press that slides off its cell does not move to the next.
    fn slide(&mut self, finger: TouchId, step: Vec2, board: &Placement) {
        if let Some(moved) = self.fingers.get_mut(&finger)
            && moved.rests_from.is_some()
        {
            // It may be one half of a pinch.
            if moved.from.distance(self.pos) > SLOP {
                moved.rests_from = None;
                self.cancel();
            }
            return;
        }
        let has_slid = |press: Press| press.finger == finger && press.has_slid_to(self.pos);
        match self.state {
            State::Dragging => self.dragged_by += step,
            State::Pressing(press) if has_slid(press) => {
                if camera::scrolls(board) {
                    self.dragged_by += self.pos - press.from;
                    self.state = State::Dragging;
                } else if board.cell_at(self.pos) != Some(press.cell) {
                    self.cancel();
                }
            }
            State::Overlapping(first, second) if has_slid(first) || has_slid(second) => {
                self.cancel();
            }
            State::Idle | State::Pressing(_) | State::Overlapping(..) | State::Held(_) => {}
        }
    }

    fn lift(&mut self, finger: TouchId, now: Millis) -> Option<Cell> {
        self.fingers.remove(&finger);
        match std::mem::take(&mut self.state) {
            State::Pressing(press) if press.finger == finger => Some(press.cell),
            State::Overlapping(first, second) if first.finger == finger => {
                // Two fingers that come down together are a gesture, however soon they lift.
                let (alone, together) = (second.since - first.since, now - second.since);
                if together > OVERLAP.min(alone) {
                    return None;
                }
                self.state = State::Pressing(second);
                Some(first.cell)
            }
            // The finger that has lifted was only resting.
            State::Pressing(press) => {
                self.state = State::Pressing(press);
                None
            }
            _ => None,
        }
    }

    /// For a lone finger that has come down on the game.
    pub fn press(&mut self, pos: Pos2, board: &Placement, now: Millis) {
        if let (Some(&finger), 1) = (self.fingers.keys().next(), self.fingers.len())
            && let Some(cell) = board.cell_at(pos)
        {
            self.state = State::Pressing(Press { finger, cell, from: pos, since: now });
        }
    }

    pub fn cancel(&mut self) {
        self.state = State::Idle;
    }

    /// For when the ends of the touches may never come.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// When a press on a covered cell becomes a long one. On a number it stays a tap.
    pub fn deadline(&self, board: &Board) -> Option<Millis> {
        let State::Pressing(Press { cell, since, .. }) = self.state else { return None };
        let is_covered = board.size().contains(cell) && !board.position().is_open(cell);
        is_covered.then_some(since + LONG_PRESS)
    }

    pub fn long_press(&mut self, board: &Board, now: Millis) -> Option<BoardInput> {
        let State::Pressing(Press { finger, cell, .. }) = self.state else { return None };
        if now < self.deadline(board)? {
            return None;
        }
        self.fingers.insert(finger, Finger { from: self.pos, rests_from: Some(now) });
        self.state = State::Held(cell);
        Some(BoardInput::LongPress(cell))
    }

    pub fn pressed(&self) -> Option<Cell> {
        if let State::Pressing(press) = self.state { Some(press.cell) } else { None }
    }

    /// The cell of a long press, and the finger that is still on it.
    pub fn held(&self) -> Option<(Cell, Pos2)> {
        if let State::Held(cell) = self.state { Some((cell, self.pos)) } else { None }
    }

    /// How far the board has been dragged since the last call.
    pub fn take_drag(&mut self) -> Vec2 {
        std::mem::take(&mut self.dragged_by)
    }
}
