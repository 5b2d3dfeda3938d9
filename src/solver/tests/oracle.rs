//! Brute force: every layout, one by one.

use std::collections::BTreeMap;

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

pub(super) type Mines = Vec<Cell>;

/// The layouts that survive opening `cell`, grouped by the number that it shows.
pub(super) fn by_number(cell: Cell, layouts: &[Mines]) -> impl Iterator<Item = Vec<Mines>> {
    let mut groups = BTreeMap::<usize, Vec<Mines>>::new();
    for mines in layouts.iter().filter(|mines| !mines.contains(&cell)) {
        let number = mines.iter().filter(|mine| mine.touches(cell)).count();
        groups.entry(number).or_default().push(mines.clone());
    }
    groups.into_values()
}

/// How many of `layouts` perfect play wins after opening `cell`.
pub(super) fn wins_after(cell: Cell, layouts: &[Mines], covered: &[Cell]) -> usize {
    let rest: Vec<Cell> = covered.iter().copied().filter(|&it| it != cell).collect();
    by_number(cell, layouts).map(|layouts| perfect_wins(&layouts, &rest)).sum()
}

pub(super) fn perfect_wins(layouts: &[Mines], covered: &[Cell]) -> usize {
    if layouts.len() == 1 {
        return 1;
    }
    match covered.iter().find(|&&cell| chance(layouts, cell) == 0.0) {
        Some(&safe) => wins_after(safe, layouts, covered),
        None => covered.iter().map(|&cell| wins_after(cell, layouts, covered)).max().unwrap(),
    }
}
