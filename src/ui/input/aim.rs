//! Keeps a click that is under way on its cell, when the board shrinks or grows for a panel.

use eframe::egui::Pos2;

use crate::play::Millis;
use crate::ui::view::geometry::{Geometry, Placement};

/// A press that comes this soon was decided on before the player saw the board change.
const REACTION_TIME: Millis = Millis(250);

/// The board as it lay when the player aimed at it.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub board: Placement,
    pointer: Pos2,
    until: Millis,
}

impl Aim {
    /// `None` unless the same board has been given other room, with the pointer on one of its cells.
    pub fn across(before: &Geometry, after: &Geometry, pointer: Pos2, now: Millis) -> Option<Self> {
        let has_shifted = before.game != after.game && before.board.size == after.board.size;
        let is_aimed = before.board.cell_at(pointer).is_some();
        (has_shifted && is_aimed).then_some(Self {
            board: before.board,
            pointer,
            until: now + REACTION_TIME,
        })
    }

    /// A pointer that moves on is aiming at the board as it lies now.
    pub fn holds(&self, pointer: Pos2, now: Millis, is_button_down: bool) -> bool {
        let has_stayed = pointer.distance(self.pointer) <= self.board.cell / 3.0;
        has_stayed && (is_button_down || now < self.until)
    }
}
