//! One page of a proof, as short lines and the marks that they speak of.

mod compare;
mod links;
mod patterns;
mod phrases;

use super::explanation::{Explanation, Pointer};
use crate::board::{Board, Cell, Tile};
use crate::solver::{Page, Proof, Reason};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Outline, Sign};
use phrases::Phrases;

/// Adds the lines of `page`, which is one of those of `proof`.
pub(super) fn write(text: &Text, board: &Board, proof: &Proof, page: &Page, out: &mut Explanation) {
    let phrases = Phrases { text, board, page };
    if page.step.reason != Reason::Complete {
        take_known_mines_away(&phrases, out);
    }
    match page.step.reason {
        Reason::Complete => patterns::complete(&phrases, out),
        Reason::Full => patterns::full(&phrases, out),
        Reason::Compare { needy } if page.links.is_empty() => {
            compare::write(&phrases, needy, out);
        }
        Reason::Line => patterns::line(&phrases, out),
        Reason::Compare { .. } | Reason::Links(_) => links::chain(&phrases, out),
        Reason::Suppose { broken, has_too_many, .. } => {
            links::suppose(&phrases, broken, has_too_many, out);
        }
        Reason::Exhaustive => patterns::exhaustive(&phrases, out),
    }
    // A supposition outlines a cell of its own.
    let is_supposing = matches!(page.step.reason, Reason::Suppose { .. });
    if proof.pages().len() > 1 && !is_supposing {
        show_goal(text, board, proof, page, out);
    }
    explain_faint_flags(text, board, proof, page, out);
    keep_earlier_mines(proof, page, out);
    if is_supposing {
        out.note = Some(tr!(text, "proof-supposed-marks"));
    }
}

/// Says what is left of the mine total and of the page's numbers.
fn take_known_mines_away(phrases: &Phrases, out: &mut Explanation) {
    let (text, all) = (phrases.text, &phrases.step().numbers);
    if let Some(counter) = phrases.page.counter() {
        out.write(|line| {
            let (flags, mines) =
                (phrases.known_mines(line, [counter]), phrases.mines(counter.need));
            let (total, known) = (counter.value(), counter.known_mines.len());
            tr!(text, "proof-left", total = total, known = known, flags = flags, mines = mines)
        });
    }
    let mut reduced = phrases.page.reduced_numbers();
    reduced.sort_by_key(|&index| all[index].cell);
    if !reduced.is_empty() {
        out.write(|line| {
            let flags = phrases.known_mines(line, reduced.iter().map(|&index| &all[index]));
            let changes = phrases.list(reduced.iter().map(|&index| {
                let number = phrases.number(line, index);
                tr!(text, "proof-becomes", shown = all[index].value(), number = number)
            }));
            tr!(text, "proof-take-away", flags = flags, changes = changes)
        });
    }
}

/// On every page of a long proof, the cell that it is heading for is in view.
fn show_goal(text: &Text, board: &Board, proof: &Proof, page: &Page, out: &mut Explanation) {
    let (cell, diagram) = (proof.cell, out.diagram());
    if diagram.outlines.contains_key(&cell) {
        if proof.steps.len() > 1 && proof.steps.first() == Some(page.step) {
            out.lead.append(text, tr!(text, "proof-read-on"));
        }
        return;
    }
    let (id, sign) = if !proof.last_step().safe.contains(&cell) {
        ("proof-goal-mine", Sign::Mine)
    } else if board.tile(cell) == Tile::Flag {
        ("proof-goal-flag", Sign::WrongFlag)
    } else {
        ("proof-goal-safe", Sign::Safe)
    };
    let mark = out.lead.point(Pointer::Outline(Outline::Target, cell));
    out.lead.append(text, tr!(text, id, mark = mark));
    if !diagram.marks(cell) {
        out.backdrop.add(sign, [&cell]);
    }
}

/// Lights the numbers that prove the known mines, which have no step of their own.
fn explain_faint_flags(
    text: &Text,
    board: &Board,
    proof: &Proof,
    page: &Page,
    out: &mut Explanation,
) {
    let diagram = out.diagram();
    let mut faint: Vec<Cell> = diagram.signs.keys().copied().collect();
    faint.retain(|cell| diagram.signs[cell] == Sign::KnownMine && board.tile(*cell) != Tile::Flag);
    if faint.is_empty() {
        return;
    }
    let is_from_a_step = |&mine: &Cell| proof.steps.iter().any(|step| step.proves(mine));
    let is_plain = !faint.iter().any(is_from_a_step) && page.counter().is_none();
    let id = if is_plain { "advice-faint" } else { "advice-faint-proved" };
    out.note = Some(tr!(text, id));
    faint.retain(|mine| diagram.lit.contains(mine));
    let is_proving = |number: &&Cell| faint.iter().any(|&mine| number.touches(mine));
    for &number in proof.full_numbers.iter().filter(is_proving) {
        // With all of its mines, or it would seem to lack some.
        let covered = board.position().covered_neighbours(number);
        out.backdrop.add(Sign::KnownMine, &Vec::from_iter(covered));
        out.backdrop.lit.insert(number);
    }
}

/// A mine that has been proved stays on the board until the proof is over.
fn keep_earlier_mines(proof: &Proof, page: &Page, out: &mut Explanation) {
    for step in proof.steps.iter().take_while(|&step| step != page.step) {
        out.backdrop.add(Sign::KnownMine, &step.mines);
    }
}
