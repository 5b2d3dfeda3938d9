//! Cuts a proof into pages, each of which can be taken in at once.

use std::ops::Range;

use super::step::{Bound, Link, Reason, Step};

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
            if page.line_count() > MOST_LINES {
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

    /// Whether it must first say what is left of a number, or of the mine total.
    pub fn reduces(&self) -> bool {
        let mut numbers = self.numbers().into_iter().map(|index| &self.step.numbers[index]);
        numbers.any(|number| number.cell.is_none() || !number.known_mines.is_empty())
    }

    /// The links of earlier pages that its own lean on.
    pub fn recalled(&self) -> Vec<usize> {
        let own = self.shown.clone().filter_map(|index| self.links.get(index));
        let given: Vec<usize> = own.flat_map(|link| link.given.clone()).collect();
        (0..self.shown.start).filter(|index| given.contains(index)).collect()
    }

    fn line_count(&self) -> usize {
        let is_supposing = matches!(self.step.reason, Reason::Suppose { .. });
        let has_opening = is_supposing || !self.recalled().is_empty();
        usize::from(self.reduces()) + usize::from(has_opening) + self.shown.len()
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
