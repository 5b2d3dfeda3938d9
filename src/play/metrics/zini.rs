//! Greedy ZiNi: how few clicks clear a known layout with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Regions;
use crate::board::{Action, Board, Cell, Layout, Mark};

/// The clicks of a player who knows the layout and always makes the chord that saves the most.
pub fn zini(layout: &Layout) -> usize {
    let size = layout.size();
    let mut player = Player {
        layout,
        regions: Regions::of(layout),
        board: Board::with_layout(layout.clone()),
        chords: BinaryHeap::new(),
        clicks: 0,
    };
    player.offer_chords(size.cells());
    let mut column_order =
        (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Cell::new(x, y)));
    loop {
        if let Some(cell) = player.best_chord() {
            player.chord(cell);
        } else if let Some(cell) = column_order.find(|&cell| player.needs_click(cell)) {
            player.click(Action::Reveal(cell));
        } else {
            return player.clicks;
        }
    }
}

struct Player<'a> {
    layout: &'a Layout,
    regions: Regions,
    board: Board,
    /// Premiums as they once were, ties going to the first in column order. A cell is offered again
    /// whenever its surroundings change, so no step has to search the whole board.
    chords: BinaryHeap<(usize, Reverse<(u8, u8)>)>,
    clicks: usize,
}

impl Player<'_> {
    fn needs_click(&self, cell: Cell) -> bool {
        self.board.can_open(cell)
            && (self.regions.is_lone(cell) || self.regions.opening_of(cell).is_some())
    }

    fn needs_flag(&self, cell: Cell) -> bool {
        self.layout.is_mine(cell) && self.board.can_open(cell)
    }

    /// The clicks that a chord on `cell` would save; `None` on a mine, or if it would waste some.
    fn premium(&self, cell: Cell) -> Option<usize> {
        self.layout.number(cell)?;
        let (mut gain, mut cost) = (0, 1 + usize::from(self.board.can_open(cell)));
        let mut seen = [None; 9];
        for (place, near) in self.layout.size().neighbours(cell).chain([cell]).enumerate() {
            if self.needs_flag(near) {
                cost += 1;
            } else if self.needs_click(near) {
                let opening = self.regions.opening_of(near);
                gain += usize::from(opening.is_none() || !seen.contains(&opening));
                seen[place] = opening;
            }
        }
        gain.checked_sub(cost)
    }

    fn offer_chords(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            if let Some(premium) = self.premium(cell) {
                self.chords.push((premium, Reverse((cell.x(), cell.y()))));
            }
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (premium, Reverse((x, y))) = self.chords.pop()?;
            if self.premium(Cell::new(x, y)) == Some(premium) {
                return Some(Cell::new(x, y));
            }
        }
    }

    fn chord(&mut self, cell: Cell) {
        if self.board.can_open(cell) {
            self.click(Action::Reveal(cell));
        }
        for near in self.layout.size().neighbours(cell) {
            if self.needs_flag(near) {
                self.click(Action::Mark(near, Mark::Flag));
            }
        }
        self.click(Action::Chord(cell));
    }

    fn click(&mut self, action: Action) {
        self.clicks += 1;
        let outcome = self.board.apply(action);
        let size = self.layout.size();
        let changed = outcome.opened().iter().copied().chain([action.cell()]);
        let mut affected: Vec<Cell> =
            changed.flat_map(|cell| size.neighbours(cell).chain([cell])).collect();
        affected.sort_unstable();
        affected.dedup();
        self.offer_chords(affected);
    }
}
