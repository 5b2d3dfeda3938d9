//! A layout's openings and lone numbers, each of which takes one left click.

use crate::board::{Cell, Grid, Layout, Position, Size};

pub(super) struct Regions {
    /// The opening that each zero belongs to.
    zeros: Groups,
    /// Safe cells that are no zero and touch none.
    lone: Grid<bool>,
}

impl Regions {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let is_zero = |cell| layout.number(cell) == Some(0);
        let mut lone = Grid::filled(size, false);
        for cell in size.cells() {
            lone[cell] = layout.number(cell).is_some_and(|number| number > 0)
                && !size.neighbours(cell).any(is_zero);
        }
        Self { zeros: Groups::of(size, is_zero), lone }
    }

    pub fn is_lone(&self, cell: Cell) -> bool {
        self.lone[cell]
    }

    /// The opening of a zero; `None` on any other cell.
    pub fn opening_of(&self, cell: Cell) -> Option<u16> {
        self.zeros.labels[cell]
    }

    pub fn openings(&self) -> usize {
        self.zeros.count.into()
    }

    pub fn islands(&self) -> usize {
        Groups::of(self.lone.size(), |cell| self.lone[cell]).count.into()
    }

    pub fn bbbv(&self) -> usize {
        self.openings() + self.lone.values().iter().filter(|&&lone| lone).count()
    }

    /// An opening is solved only when its border is open too.
    pub fn solved_bbbv(&self, position: &Position) -> usize {
        let size = position.size();
        let mut unsolved_lone = 0;
        let mut unsolved_openings = vec![false; self.openings()];
        for cell in size.cells().filter(|&cell| !position.is_open(cell)) {
            unsolved_lone += usize::from(self.lone[cell]);
            let around = size.neighbours(cell).chain([cell]);
            for opening in around.filter_map(|near| self.opening_of(near)) {
                unsolved_openings[usize::from(opening)] = true;
            }
        }
        self.bbbv() - unsolved_lone - unsolved_openings.iter().filter(|&&unsolved| unsolved).count()
    }
}

/// Chosen cells, numbered by the group of touching ones that they are in.
struct Groups {
    labels: Grid<Option<u16>>,
    count: u16,
}

impl Groups {
    fn of(size: Size, is_chosen: impl Fn(Cell) -> bool) -> Self {
        let mut labels = Grid::filled(size, None);
        let mut count = 0;
        let mut pending = Vec::new();
        for seed in size.cells() {
            if labels[seed].is_some() || !is_chosen(seed) {
                continue;
            }
            labels[seed] = Some(count);
            pending.push(seed);
            while let Some(cell) = pending.pop() {
                for near in size.neighbours(cell) {
                    if labels[near].is_none() && is_chosen(near) {
                        labels[near] = Some(count);
                        pending.push(near);
                    }
                }
            }
            count += 1;
        }
        Self { labels, count }
    }
}
