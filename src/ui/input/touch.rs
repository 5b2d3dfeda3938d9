//! Taps, long presses and drags on the board.
//!
//! egui-winit reports every finger as `Event::Touch`, and passes the first one off as the left
//! button too. That press only tells us that the finger was not on a menu or a dialog.

use std::collections::BTreeSet;

use eframe::egui::{Pos2, TouchId, TouchPhase, Vec2};

use crate::board::{Board, Cell};
use crate::play::Millis;
use crate::session::BoardInput;
use crate::ui::view::camera;
use crate::ui::view::geometry::Placement;

const LONG_PRESS: Millis = Millis(400);
/// A finger that rolls no further than this, in points, has not moved.
const SLOP: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default)]
enum State {
    /// Nothing more comes of the fingers that are down.
    #[default]
    Idle,
    Pressing {
        cell: Cell,
        from: Pos2,
        since: Millis,
    },
    /// The long press has done its work.
    Held(Cell),
    Dragging,
}

#[derive(Debug, Default)]
pub struct Touch {
    fingers: BTreeSet<TouchId>,
    /// Where the latest finger is.
    pos: Pos2,
    state: State,
    dragged_by: Vec2,
}

impl Touch {
    /// Follows every finger, wherever it is.
    pub fn follow(
        &mut self,
        id: TouchId,
        phase: TouchPhase,
        pos: Pos2,
        board: &Placement,
        now: Millis,
    ) {
        let step = pos - std::mem::replace(&mut self.pos, pos);
        match phase {
            TouchPhase::Start => _ = self.fingers.insert(id),
            TouchPhase::Move => {}
            TouchPhase::End | TouchPhase::Cancel => _ = self.fingers.remove(&id),
        }
        match (phase, self.state) {
            (TouchPhase::Start | TouchPhase::Cancel, _) => self.state = State::Idle,
            (_, State::Dragging) => self.dragged_by += step,
            (_, State::Pressing { from, .. }) if from.distance(pos) <= SLOP => {}
            (_, State::Pressing { from, .. }) if camera::scrolls(board) => {
                self.dragged_by += pos - from;
                self.state = State::Dragging;
            }
            // As with the mouse, a press can slide to another cell, or off the board.
            (_, State::Pressing { cell, .. }) if board.cell_at(pos) != Some(cell) => {
                self.press(pos, board, now);
            }
            _ => {}
        }
    }

    /// For a finger that has come down on the game.
    pub fn press(&mut self, pos: Pos2, board: &Placement, now: Millis) {
        let cell = board.cell_at(pos).filter(|_| self.fingers.len() == 1);
        self.state =
            cell.map_or(State::Idle, |cell| State::Pressing { cell, from: pos, since: now });
    }

    pub fn release(&mut self) -> Option<BoardInput> {
        let tap = self.pressed().map(BoardInput::Tap);
        self.cancel();
        tap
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
        let State::Pressing { cell, since, .. } = self.state else { return None };
        let is_covered = board.size().contains(cell) && !board.position().is_open(cell);
        is_covered.then_some(since + LONG_PRESS)
    }

    pub fn long_press(&mut self, board: &Board, now: Millis) -> Option<BoardInput> {
        let cell = self.pressed().filter(|_| self.deadline(board).is_some_and(|due| now >= due))?;
        self.state = State::Held(cell);
        Some(BoardInput::LongPress(cell))
    }

    pub fn pressed(&self) -> Option<Cell> {
        if let State::Pressing { cell, .. } = self.state { Some(cell) } else { None }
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
