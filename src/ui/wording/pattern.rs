//! Patterns: their names, their lessons, and where to look for one.

use std::collections::BTreeSet;

use crate::board::Cell;
use crate::solver::{Pattern, Proof};
use crate::toolkit::text::{Text, tr};

/// The message ids of its name within a sentence, and of its lesson.
fn pattern_ids(pattern: Pattern) -> (&'static str, &'static str) {
    match pattern {
        Pattern::OneNumber => ("pattern-one-number", "lesson-one-number"),
        Pattern::OneOne => ("pattern-digits", "lesson-one-one"),
        Pattern::OneTwo => ("pattern-digits", "lesson-one-two"),
        Pattern::OneTwoOne => ("pattern-digits", "lesson-one-two-one"),
        Pattern::OneTwoTwoOne => ("pattern-digits", "lesson-one-two-two-one"),
        Pattern::Hole => ("pattern-hole", "lesson-hole"),
        Pattern::Triangle => ("pattern-triangle", "lesson-triangle"),
        Pattern::Corner => ("pattern-corner", "lesson-corner"),
        Pattern::Chain => ("pattern-chain", "lesson-chain"),
        Pattern::MineCount => ("pattern-mine-count", "lesson-mine-count"),
    }
}

/// "1-2" or "Hole", to stand alone.
pub fn pattern_name(text: &Text, pattern: Pattern) -> String {
    tr!(text, "pattern-name", pattern = pattern.name())
}

pub fn lesson(text: &Text, pattern: Pattern) -> String {
    tr!(text, pattern_ids(pattern).1)
}

/// "the 1-2 pattern"
pub fn pattern(text: &Text, pattern: Pattern) -> String {
    tr!(text, pattern_ids(pattern).0, digits = pattern.name())
}

pub fn proof_pattern(text: &Text, proof: &Proof) -> String {
    pattern(text, proof.key_step().shown_pattern())
}

/// The cells to look at for a proof.
pub(super) fn place_of(proof: &Proof) -> BTreeSet<Cell> {
    let mut place = BTreeSet::from_iter(proof.last_step().proved());
    for number in proof.steps.iter().flat_map(|step| &step.numbers).filter(|it| it.cell.is_some()) {
        place.extend(number.cell.iter().chain(&number.unknown).chain(&number.known_mines));
    }
    if !proof.uses_total() {
        place.extend(&proof.full_numbers);
    }
    place
}
