//! Patterns: their names and their rules.

use crate::solver::{Pattern, Proof};
use crate::toolkit::text::{Text, tr};

/// The message ids of its name within a sentence, and of its rule.
fn pattern_ids(pattern: Pattern) -> (&'static str, &'static str) {
    match pattern {
        Pattern::OneNumber => ("pattern-one-number", "rule-one-number"),
        Pattern::OneOne => ("pattern-digits", "rule-one-one"),
        Pattern::OneTwo => ("pattern-digits", "rule-one-two"),
        Pattern::OneTwoOne => ("pattern-digits", "rule-one-two-one"),
        Pattern::OneTwoTwoOne => ("pattern-digits", "rule-one-two-two-one"),
        Pattern::Hole => ("pattern-hole", "rule-hole"),
        Pattern::Triangle => ("pattern-triangle", "rule-triangle"),
        Pattern::Corner => ("pattern-corner", "rule-corner"),
        Pattern::Chain => ("pattern-chain", "rule-chain"),
        Pattern::MineCount => ("pattern-mine-count", "rule-mine-count"),
    }
}

/// "1-2" or "Hole", to stand alone.
pub fn pattern_name(text: &Text, pattern: Pattern) -> String {
    tr!(text, "pattern-name", pattern = pattern.name())
}

pub fn pattern_rule(text: &Text, pattern: Pattern) -> String {
    tr!(text, pattern_ids(pattern).1)
}

/// "the 1-2 pattern"
pub fn pattern(text: &Text, pattern: Pattern) -> String {
    tr!(text, pattern_ids(pattern).0, digits = pattern.name())
}

/// "the 1-2 pattern", or for a longer proof "five steps of one number each"
pub fn proof_summary(text: &Text, proof: &Proof) -> String {
    let (count, key) = (proof.steps.len(), proof.key_step().shown_pattern());
    let steps = tr!(text, "pattern-step-count", count = count);
    match (count, key) {
        (1, _) => pattern(text, key),
        (_, Pattern::OneNumber) => tr!(text, "pattern-easy-steps", steps = steps),
        _ => tr!(text, "pattern-steps", steps = steps, pattern = pattern(text, key)),
    }
}
