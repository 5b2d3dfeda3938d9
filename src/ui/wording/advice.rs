//! Hints and verdicts as sentences, with the cells that the sentences speak of.

use crate::board::Cell;
use crate::play::review::{Verdict, VerdictKind};
use crate::solver::{Deduction, Hint, Reason};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::marks::{Highlight, percent};

/// A hint or a verdict: its words, and the cells that they speak of.
pub struct Advice {
    pub words: String,
    /// The one that matters most is first.
    pub cells: Vec<(Cell, Highlight)>,
}

pub fn hint(text: &Text, hint: &Hint) -> Advice {
    match hint {
        Hint::Step(proof) => Advice { words: reason(text, proof), cells: proof_cells(proof) },
        Hint::WrongFlag { flag, proof } => {
            let mut cells = proof_cells(proof);
            cells.sort_by_key(|(cell, _)| cell != flag);
            Advice { words: tr!(text, "hint-wrong-flag", reason = reason(text, proof)), cells }
        }
        &Hint::Guess { cell, risk } => Advice {
            words: tr!(text, "hint-guess", risk = percent(risk)),
            cells: vec![(cell, Highlight::Guess)],
        },
        Hint::Finished => Advice { words: tr!(text, "hint-finished"), cells: Vec::new() },
    }
}

fn proof_cells(proof: &Deduction) -> Vec<(Cell, Highlight)> {
    let kinds = [
        (&proof.safe, Highlight::Safe),
        (&proof.mines, Highlight::Mine),
        (&proof.numbers, Highlight::Evidence),
        (&proof.known_mines, Highlight::KnownMine),
    ];
    kinds
        .into_iter()
        .flat_map(|(cells, kind)| cells.iter().map(move |&cell| (cell, kind)))
        .collect()
}

fn reason(text: &Text, proof: &Deduction) -> String {
    let conclusion = match (proof.safe.len(), proof.mines.len()) {
        (count, 0) => tr!(text, "hint-so-safe", count = count),
        (0, count) => tr!(text, "hint-so-mines", count = count),
        _ => tr!(text, "hint-so-both"),
    };
    match proof.reason {
        Reason::Satisfied { number } => {
            tr!(text, "hint-satisfied", number = number, conclusion = conclusion)
        }
        Reason::Full { number } => tr!(text, "hint-full", number = number, conclusion = conclusion),
        Reason::Pair { numbers, needs } => {
            let id = if proof.mines.is_empty() { "hint-pair-inside" } else { "hint-pair-overlap" };
            // Two equal numbers are told apart by where they lie.
            let [first, second] = [0, 1].map(|which| match proof.numbers[..] {
                [a, b] if numbers[0] == numbers[1] => {
                    let (own, other) = if which == 0 { (a, b) } else { (b, a) };
                    tr!(text, side(own, other), number = numbers[which])
                }
                _ => numbers[which].to_string(),
            });
            tr!(
                text,
                id,
                first = first,
                second = second,
                more = needs[0],
                fewer = needs[1],
                conclusion = conclusion
            )
        }
        Reason::Group => {
            tr!(text, "hint-group", count = proof.numbers.len(), conclusion = conclusion)
        }
        Reason::MineCount { mines_left } => {
            tr!(text, "hint-count", count = mines_left, conclusion = conclusion)
        }
    }
}

/// The message id for where `own` lies from `other`.
fn side(own: Cell, other: Cell) -> &'static str {
    match (
        own.x().abs_diff(other.x()) >= own.y().abs_diff(other.y()),
        own.x() < other.x(),
        own.y() < other.y(),
    ) {
        (true, true, _) => "hint-left-number",
        (true, false, _) => "hint-right-number",
        (false, _, true) => "hint-upper-number",
        (false, _, false) => "hint-lower-number",
    }
}

pub fn verdict(text: &Text, verdict: &Verdict) -> Advice {
    let (words, better) = match verdict.kind {
        VerdictKind::CertainMine => (tr!(text, "verdict-certain"), None),
        VerdictKind::NeedlessGuess { risk, safe } => {
            let (row, column) = (u16::from(safe.y()) + 1, u16::from(safe.x()) + 1);
            let words =
                tr!(text, "verdict-needless", risk = percent(risk), row = row, column = column);
            (words, Some((safe, Highlight::Safe)))
        }
        VerdictKind::ForcedGuess { risk, lowest_risk, safest } => {
            let words =
                tr!(text, "verdict-forced", risk = percent(risk), lowest = percent(lowest_risk));
            (words, (safest != verdict.cell).then_some((safest, Highlight::Guess)))
        }
        VerdictKind::Unknown => (tr!(text, "verdict-unknown"), None),
    };
    Advice {
        words,
        cells: [(verdict.cell, Highlight::Evidence)].into_iter().chain(better).collect(),
    }
}
