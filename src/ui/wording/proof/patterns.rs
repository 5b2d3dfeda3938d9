//! The lines of a step that reads one number or a row of them, or that has no short reason.

use std::cmp::Ordering;

use super::compare::shared_cells;
use super::phrases::Phrases;
use crate::board::Cell;
use crate::solver::Step;
use crate::toolkit::text::tr;
use crate::ui::view::diagram::Sign;
use crate::ui::wording::explanation::Explanation;
use crate::ui::wording::values::amount;

pub(super) fn complete(phrases: &Phrases, out: &mut Explanation) {
    let (text, number) = (phrases.text, &phrases.step().numbers[0]);
    let count = number.value();
    out.write(|line| {
        let flags = phrases.known_mines(line, [number]);
        if number.cell.is_none() {
            return tr!(text, "proof-all-known", count = count, flags = flags);
        }
        let (name, mines) = (phrases.number(line, 0), phrases.mines(count));
        tr!(text, "proof-has-all", number = name, count = count, mines = mines, flags = flags)
    });
    out.write(|line| {
        phrases.number(line, 0);
        tr!(text, "proof-no-more", conclusion = phrases.are_safe(line))
    });
}

pub(super) fn full(phrases: &Phrases, out: &mut Explanation) {
    let (text, count) = (phrases.text, phrases.step().numbers[0].need);
    out.write(|line| {
        let (name, mines) = (phrases.number(line, 0), phrases.mines(count));
        let cells = amount(text, count);
        tr!(text, "proof-full", number = name, mines = mines, count = count, amount = cells)
    });
    out.write(|line| tr!(text, "proof-so", conclusion = phrases.are_mines(line)));
}

/// A 1-2-1 or a 1-2-2-1: a 1-2 from each end.
pub(super) fn line(phrases: &Phrases, out: &mut Explanation) {
    let (text, Step { numbers, mines, safe, .. }) = (phrases.text, phrases.step());
    let last = numbers.len() - 1;
    for (one, two) in [(0, 1), (last, last - 1)] {
        let is_forced = |&mine: &Cell| numbers[two].touches(mine) && !numbers[one].touches(mine);
        let forced: Vec<Cell> = mines.iter().copied().filter(is_forced).collect();
        out.write(|line| {
            // These show only while the line is pointed at, as the step settles all of their cells.
            line.diagram
                .add(Sign::Stripes, &shared_cells(&numbers[one..=one], &numbers[two..=two]));
            let side = side_beyond(numbers[one].cell, numbers[two].cell);
            let (one, two) = (phrases.number(line, one), phrases.number(line, two));
            let mark = line.point_at_sign(Sign::Mine, &forced);
            tr!(text, "proof-line", one = one, two = two, side = side, mark = mark)
        });
    }
    if !safe.is_empty() {
        out.write(|line| {
            for index in 0..numbers.len() {
                phrases.number(line, index);
            }
            line.diagram.add(Sign::Mine, mines);
            tr!(text, "proof-line-completes", conclusion = phrases.are_safe(line))
        });
    }
}

/// The way from one cell to the next, as the messages spell it.
fn side_beyond(from: Option<Cell>, to: Option<Cell>) -> &'static str {
    let columns = from.map(Cell::x).cmp(&to.map(Cell::x));
    match columns {
        Ordering::Less => "right",
        Ordering::Greater => "left",
        Ordering::Equal if from < to => "below",
        Ordering::Equal => "above",
    }
}

pub(super) fn exhaustive(phrases: &Phrases, out: &mut Explanation) {
    let (text, step) = (phrases.text, phrases.step());
    out.write(|line| {
        for index in 0..step.numbers.len() {
            phrases.number(line, index);
        }
        let id = if step.uses_total() { "proof-every-count" } else { "proof-every-way" };
        tr!(text, id, conclusion = phrases.conclusion(line))
    });
}
