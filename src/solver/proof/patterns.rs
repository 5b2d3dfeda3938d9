//! The steps that can be seen at a glance, and their names.

use super::step::{Number, Pattern, Reason, Step};
use crate::board::Cell;

pub(super) fn single(number: Number) -> Option<Step> {
    let cells = number.unknown.clone();
    let (reason, safe, mines) = match number.need {
        _ if cells.is_empty() || !number.is_decided() => return None,
        0 => (Reason::Complete, cells, Vec::new()),
        _ => (Reason::Full, Vec::new(), cells),
    };
    Some(Step { pattern: Pattern::OneNumber, reason, numbers: vec![number], safe, mines })
}

/// Sets the first `needy` numbers against the rest, as in [`Reason::Compare`].
pub(super) fn compare(numbers: Vec<Number>, needy: usize) -> Option<Step> {
    let side = |numbers: &[Number]| {
        let cells = numbers.iter().flat_map(|number| &number.unknown).copied();
        let distinct = Cell::sorted(cells.clone());
        let need: usize = numbers.iter().map(|number| number.need).sum();
        (distinct.len() == cells.count()).then_some((distinct, need))
    };
    let ((first, more), (second, fewer)) = (side(&numbers[..needy])?, side(&numbers[needy..])?);
    let without = |cells: &[Cell], other: &[Cell]| -> Vec<Cell> {
        cells.iter().copied().filter(|cell| other.binary_search(cell).is_err()).collect()
    };
    let (mines, safe) = (without(&first, &second), without(&second, &first));
    let is_news = mines.len() + safe.len() > 0 && !numbers.iter().any(Number::is_decided);
    if more != fewer + mines.len() || !is_news {
        return None;
    }
    let pattern = match &numbers[..] {
        [from, to] if from.cell.is_some() && to.cell.is_some() => pair_pattern(from, to),
        _ => group_pattern(&numbers),
    };
    Some(Step { pattern, reason: Reason::Compare { needy }, numbers, safe, mines })
}

/// A 1-2-1 or a 1-2-2-1, from numbers that are next to each other in a line.
pub(super) fn line(numbers: Vec<Number>) -> Option<Step> {
    let pattern = match numbers.iter().map(|number| number.need).collect::<Vec<_>>()[..] {
        [1, 2, 1] => Pattern::OneTwoOne,
        [1, 2, 2, 1] => Pattern::OneTwoTwoOne,
        _ => return None,
    };
    let forced = |two: usize, one: usize| {
        compare(vec![numbers[two].clone(), numbers[one].clone()], 1)?.mines.pop()
    };
    let mines = Cell::sorted([forced(1, 0)?, forced(numbers.len() - 2, numbers.len() - 1)?]);
    let is_complete = |it: &Number| mines.iter().filter(|&&m| it.touches(m)).count() == it.need;
    let cells = numbers.iter().flat_map(|number| &number.unknown).copied();
    let safe = Cell::sorted(cells.filter(|cell| !mines.contains(cell)));
    numbers.iter().all(is_complete).then_some(Step {
        pattern,
        reason: Reason::Line,
        numbers,
        safe,
        mines,
    })
}

/// The name of a step that needs all these numbers.
pub(super) fn group_pattern(numbers: &[Number]) -> Pattern {
    let is_corner = |[middle, a, b]: [Cell; 3]| {
        let [(ax, ay), (bx, by)] = [offset(middle, a), offset(middle, b)];
        middle.distance(a) == 1 && middle.distance(b) == 1 && ax * bx + ay * by == 0
    };
    match numbers.iter().map(|number| number.cell).collect::<Option<Vec<_>>>().as_deref() {
        None => Pattern::MineCount,
        Some(&[a, b, c]) if [[a, b, c], [b, a, c], [c, a, b]].into_iter().any(is_corner) => {
            Pattern::Corner
        }
        Some(_) => Pattern::Chain,
    }
}

/// The name of a step that sets the `needy` number against one other.
fn pair_pattern(needy: &Number, other: &Number) -> Pattern {
    let shared = needy.unknown.iter().filter(|&&cell| other.touches(cell)).count();
    if shared >= 3 {
        Pattern::Triangle
    } else if shared < needy.unknown.len() {
        Pattern::OneTwo
    } else if sits_in_gap(other, needy) {
        Pattern::Hole
    } else {
        Pattern::OneOne
    }
}

/// Whether `inner` is next to `outer`, with an unknown cell on both sides of the way between them.
fn sits_in_gap(inner: &Number, outer: &Number) -> bool {
    let (Some(from), Some(to)) = (outer.cell, inner.cell) else { return false };
    let (x, y) = offset(from, to);
    let is_unknown = |side| inner.unknown.iter().any(|&cell| offset(to, cell) == side);
    from.distance(to) == 1 && is_unknown((y, x)) && is_unknown((-y, -x))
}

fn offset(from: Cell, to: Cell) -> (i32, i32) {
    (i32::from(to.x()) - i32::from(from.x()), i32::from(to.y()) - i32::from(from.y()))
}
