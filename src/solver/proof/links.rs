//! Explains a group link by link: "these cells hold at least one mine, so those hold at most two".
//!
//! To hold at most so many mines is to hold at least so many safe cells. So one search finds both
//! kinds of bound, and swaps mines for safe cells at each link.

use super::step::{Bound, Link, Number};
use crate::board::Cell;
use crate::solver::SolveError;
use crate::solver::budget::Meter;

/// Each area takes a letter.
const MOST_LINKS: usize = 26;
const STEPS_PER_CALL: usize = 20;

/// A bit for each cell that an open number touches, and [`INTERIOR`] for all the others.
type Cells = u128;
const INTERIOR: Cells = 1 << 127;

/// That `area` holds at least `count` cells of one kind, by this number and the claims in `given`.
#[derive(Clone)]
struct Claim {
    number: usize,
    area: Cells,
    count: usize,
    given: Vec<Claim>,
}

fn total(claims: &[Claim]) -> usize {
    claims.iter().map(|claim| claim.count).sum()
}

fn length(claims: &[Claim]) -> usize {
    claims.iter().map(|claim| 1 + length(&claim.given)).sum()
}

struct Group<'a> {
    numbers: &'a [Number],
    frontier: Vec<Cell>,
    /// Each number's unknown cells.
    cells: Vec<Cells>,
    interior_count: usize,
}

/// Links whose last one settles `cell`.
pub(super) fn find(
    numbers: &[Number],
    cell: Cell,
    is_mine: bool,
    meter: &mut Meter,
) -> Result<Option<Vec<Link>>, SolveError> {
    let open = numbers.iter().filter(|number| number.cell.is_some());
    let frontier = Cell::sorted(open.flat_map(|number| &number.unknown).copied());
    if frontier.len() >= Cells::BITS as usize || numbers.len() > MOST_LINKS {
        return Ok(None);
    }
    let most = numbers.iter().map(|number| number.unknown.len()).max().unwrap_or(0);
    let interior_count = most.saturating_sub(frontier.len());
    let mut group = Group { numbers, frontier, cells: Vec::new(), interior_count };
    let cells_of = |number: &Number| number.unknown.iter().fold(0, |all, &it| all | group.bit(it));
    group.cells = numbers.iter().map(cells_of).collect();

    let goal = group.bit(cell);
    let mut claims = group.best_claims(is_mine, goal, 0, 0, meter)?;
    if total(&claims) < group.size(goal) || length(&claims) > MOST_LINKS {
        return Ok(None);
    }
    // What settles one of a number's cells settles all that the claims before it leave.
    let last = &mut claims[0];
    last.area = last.given.iter().fold(group.cells[last.number], |left, it| left & !it.area);
    last.count = group.size(last.area);
    let mut links = Vec::new();
    group.add_links(last, is_mine, &mut links);
    Ok(Some(links))
}

impl Group<'_> {
    fn bit(&self, cell: Cell) -> Cells {
        self.frontier.binary_search(&cell).map_or(INTERIOR, |index| 1 << index)
    }

    fn size(&self, cells: Cells) -> usize {
        let interior = if cells & INTERIOR == 0 { 0 } else { self.interior_count };
        (cells & !INTERIOR).count_ones() as usize + interior
    }

    /// Claims on separate parts of `area` that add up to the most mines, or the most safe cells.
    /// They come from the numbers from `first` on, and none that is a bit of `busy`.
    fn best_claims(
        &self,
        of_mines: bool,
        area: Cells,
        first: usize,
        busy: u32,
        meter: &mut Meter,
    ) -> Result<Vec<Claim>, SolveError> {
        meter.spend(STEPS_PER_CALL)?;
        let can_claim = |it: usize, area: Cells| busy >> it & 1 == 0 && self.cells[it] & area != 0;
        let Some(number) = (first..self.cells.len()).find(|&it| can_claim(it, area)) else {
            return Ok(Vec::new());
        };
        let (cells, need) = (self.cells[number], self.numbers[number].need);
        let (part, rest) = (cells & area, cells & !area);
        let given = self.best_claims(!of_mines, rest, 0, busy | 1 << number, meter)?;
        let wanted = if of_mines { need } else { self.size(cells) - need };
        let count = (wanted + total(&given)).saturating_sub(self.size(rest));

        let mut with = Vec::new();
        if count > 0 {
            with.push(Claim { number, area: part, count, given });
            with.extend(self.best_claims(of_mines, area & !part, number + 1, busy, meter)?);
            if !(number + 1..self.cells.len()).any(|rival| can_claim(rival, part)) {
                return Ok(with);
            }
        }
        let without = self.best_claims(of_mines, area, number + 1, busy, meter)?;
        let is_better = (total(&with), length(&without)) >= (total(&without), length(&with));
        Ok(if is_better { with } else { without })
    }

    /// Adds the links that `claim` rests on and then its own, and returns its index.
    fn add_links(&self, claim: &Claim, of_mines: bool, links: &mut Vec<Link>) -> usize {
        let given: Vec<_> =
            claim.given.iter().map(|it| self.add_links(it, !of_mines, links)).collect();
        let spoken_for = claim.given.iter().fold(claim.area, |all, it| all | it.area);
        let is_exact = spoken_for == self.cells[claim.number]
            && given.iter().all(|&link| links[link].bound == Bound::Exactly);
        let unknown = self.numbers[claim.number].unknown.iter().copied();
        links.push(Link {
            number: claim.number,
            given,
            area: unknown.filter(|&cell| self.bit(cell) & claim.area != 0).collect(),
            bound: match of_mines {
                _ if is_exact => Bound::Exactly,
                true => Bound::AtLeast,
                false => Bound::AtMost,
            },
            mines: if of_mines { claim.count } else { self.size(claim.area) - claim.count },
        });
        links.len() - 1
    }
}
