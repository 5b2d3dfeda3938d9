//! Cuts a proof into pages, each of which can be taken in at once.

use std::ops::Range;

use super::step::{Bound, Link, Number, Reason, Step};
use crate::board::Cell;

/// A page has no more sentences than this, and so no more framed numbers either.
const MOST_LINES: usize = 4;

#[derive(Clone, Debug)]
pub struct Page<'a> {
    pub step: &'a Step,
    /// All of the step's links, if it goes link by link. A mine count does, a group at a time.
    pub links: Vec<Link>,
    /// Which are on this page. After a supposition's last comes the number that breaks.
    pub shown: Range<usize>,
}

impl<'a> Page<'a> {
    pub(super) fn all_of(step: &'a Step) -> Vec<Self> {
        let links = links_of(step);
        let count = links.len() + usize::from(matches!(step.reason, Reason::Suppose { .. }));
        let mut pages = Vec::new();
        let mut page = Self { step, links, shown: 0..0 };
        for index in 0..count {
            page.shown.end = index + 1;
            if page.is_overfull() {
                pages.push(Self { shown: page.shown.start..index, ..page.clone() });
                page.shown.start = index;
            }
        }
        pages.push(page);
        pages
    }

    /// The indexes of the numbers that it speaks of, each once.
    pub fn numbers(&self) -> Vec<usize> {
        if self.shown.is_empty() {
            return Vec::from_iter(0..self.step.numbers.len());
        }
        let mut numbers = Vec::new();
        for index in self.shown.clone() {
            let number = match (self.links.get(index), &self.step.reason) {
                (Some(link), _) => link.number,
                (None, &Reason::Suppose { broken, .. }) => broken,
                (None, _) => continue,
            };
            if !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        numbers
    }

    /// Those of its numbers that have known mines to take away, but for the mine total.
    pub fn reduced_numbers(&self) -> Vec<usize> {
        let mut numbers = self.numbers();
        numbers.retain(|&index| {
            let number = &self.step.numbers[index];
            number.cell.is_some() && !number.known_mines.is_empty()
        });
        numbers
    }

    /// The mine total, if it speaks of that.
    pub fn counter(&self) -> Option<&'a Number> {
        let mut numbers = self.numbers().into_iter().map(|index| &self.step.numbers[index]);
        numbers.find(|number| number.cell.is_none())
    }

    /// The cells that a link takes for mines so as to set a lower bound on its own area.
    pub fn spare_cells(&self, link: &Link) -> Vec<Cell> {
        if link.bound != Bound::AtLeast {
            return Vec::new();
        }
        let areas = || link.given.iter().map(|&given| &self.links[given]).chain([link]);
        let mut spare = self.step.numbers[link.number].unknown.clone();
        spare.retain(|cell| areas().all(|it| !it.area.contains(cell)));
        spare
    }

    /// The spare cells of two links could not be told apart.
    fn is_overfull(&self) -> bool {
        let links = self.shown.clone().filter_map(|index| self.links.get(index));
        let with_spare_cells = links.filter(|link| !self.spare_cells(link).is_empty());
        self.line_count() > MOST_LINES || with_spare_cells.count() > 1
    }

    /// Each of these takes a line before the links do.
    fn line_count(&self) -> usize {
        let openings = [
            !self.reduced_numbers().is_empty(),
            self.counter().is_some(),
            matches!(self.step.reason, Reason::Suppose { .. }),
        ];
        openings.into_iter().filter(|&is_needed| is_needed).count() + self.shown.len()
    }
}

fn links_of(step: &Step) -> Vec<Link> {
    match &step.reason {
        Reason::Links(links) | Reason::Suppose { links, .. } => links.clone(),
        &Reason::Compare { needy } if step.uses_total() => {
            let exactly = |number, given, area, mines| Link {
                number,
                given,
                area,
                bound: Bound::Exactly,
                mines,
            };
            let groups = step.numbers[..needy].iter().enumerate();
            let groups =
                groups.map(|(at, it)| exactly(at, Vec::new(), it.unknown.clone(), it.need));
            let rest = exactly(needy, Vec::from_iter(0..needy), step.safe.clone(), 0);
            groups.chain([rest]).collect()
        }
        Reason::Complete | Reason::Full | Reason::Compare { .. } | Reason::Line => Vec::new(),
        Reason::Exhaustive => Vec::new(),
    }
}
