//! Explains a group by supposing the opposite, and following it number by number until one breaks.

use super::step::{Bound, Link, Number, Reason};
use crate::board::Cell;

/// Each area takes a letter.
const MOST_LINKS: usize = 26;

pub(super) fn find(numbers: &[Number], cell: Cell, is_mine: bool) -> Option<Reason> {
    let mut links: Vec<Link> = Vec::new();
    while links.len() < MOST_LINKS {
        let mut next = None;
        for (index, number) in numbers.iter().enumerate() {
            let link_on = |it: Cell| links.iter().position(|link| link.area.contains(&it));
            let is_supposed_mine = |&it: &Cell| match link_on(it) {
                Some(link) => links[link].mines > 0,
                None => it == cell && !is_mine,
            };
            let cells = number.unknown.iter().copied();
            let has = cells.clone().filter(is_supposed_mine).count();
            let area: Vec<_> =
                cells.clone().filter(|&it| it != cell && link_on(it).is_none()).collect();
            if has > number.need || has + area.len() < number.need {
                let has_too_many = has > number.need;
                return Some(Reason::Suppose { links, broken: index, has_too_many });
            }
            let mines = number.need - has;
            if next.is_none() && !area.is_empty() && (mines == 0 || mines == area.len()) {
                let mut given: Vec<_> = cells.filter_map(link_on).collect();
                given.sort_unstable();
                given.dedup();
                next = Some(Link { number: index, given, area, bound: Bound::Exactly, mines });
            }
        }
        links.push(next?);
    }
    None
}
