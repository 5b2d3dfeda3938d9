//! Brute force: every layout, one by one.

use super::covered;
use crate::board::{Cell, Position};

/// What a line of reasoning may use.
pub(super) struct Evidence<'a> {
    pub(super) position: &'a Position,
    pub(super) numbers: Vec<Cell>,
    pub(super) known_mines: Vec<Cell>,
    pub(super) uses_total: bool,
}

impl<'a> Evidence<'a> {
    pub(super) fn all(position: &'a Position) -> Self {
        let numbers = position.size().cells().filter(|&cell| position.is_open(cell)).collect();
        Self { position, numbers, known_mines: Vec::new(), uses_total: true }
    }

    /// The mines of every layout that fits. Without the total, only those beside the numbers.
    pub(super) fn layouts(&self) -> Vec<Vec<Cell>> {
        let mut free = covered(self.position);
        free.retain(|cell| !self.known_mines.contains(cell));
        free.retain(|&cell| self.uses_total || self.numbers.iter().any(|it| it.touches(cell)));
        let mut found = Vec::new();
        self.extend(&mut self.known_mines.clone(), &free, &mut found);
        found
    }

    fn extend(&self, mines: &mut Vec<Cell>, free: &[Cell], found: &mut Vec<Vec<Cell>>) {
        let can_reach = |wanted, have, spare| (have..=have + spare).contains(&wanted);
        let fits = |&number: &Cell| {
            let near = |cells: &[Cell]| cells.iter().filter(|cell| cell.touches(number)).count();
            can_reach(usize::from(self.position.number(number).unwrap()), near(mines), near(free))
        };
        if self.uses_total && !can_reach(self.position.mine_count(), mines.len(), free.len())
            || !self.numbers.iter().all(fits)
        {
            return;
        }
        let Some((&cell, rest)) = free.split_first() else { return found.push(mines.clone()) };
        self.extend(mines, rest, found);
        mines.push(cell);
        self.extend(mines, rest, found);
        mines.pop();
    }
}

pub(super) fn chance(layouts: &[Vec<Cell>], cell: Cell) -> f64 {
    layouts.iter().filter(|mines| mines.contains(&cell)).count() as f64 / layouts.len() as f64
}
