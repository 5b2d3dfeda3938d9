//! The judge's verdicts, in words.

use super::explanation::{Explanation, Pointer};
use super::guess;
use super::pattern::proof_summary;
use super::values::place;
use crate::play::review::Verdict;
use crate::solver::{Choice, Guess, GuessKind, Judgement};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Outline, Sign};
use crate::ui::view::marks::percent;

/// The verdict in one sentence, which does not make a long proof sound easy.
pub fn verdict(text: &Text, verdict: &Verdict) -> String {
    if let Some(flag) = verdict.wrong_flag {
        return tr!(text, "verdict-wrong-flag", cell = place(text, flag));
    }
    let proved = |id: &str| {
        let (steps, proof) = match &verdict.proof {
            Some(proof) => (proof.steps.len(), proof_summary(text, proof)),
            None => (0, String::new()),
        };
        tr!(text, id, steps = steps, proof = proof)
    };
    match &verdict.judgement {
        Judgement::CertainMine => proved("verdict-certain"),
        Judgement::NeedlessGuess { .. } => proved("verdict-needless"),
        Judgement::ForcedGuess(guess) => forced(text, guess),
        Judgement::Sound | Judgement::Unknown => tr!(text, "verdict-unknown"),
    }
}

fn forced(text: &Text, guess: &Guess) -> String {
    let risk = percent(guess.risk);
    match &guess.kind {
        GuessKind::Unavoidable(Choice::FiftyFifty(_)) => tr!(text, "verdict-fifty-fifty"),
        GuessKind::Unavoidable(Choice::Pocket { .. }) => tr!(text, "verdict-pocket"),
        GuessKind::Safest => tr!(text, "verdict-forced-safest", risk = risk),
        GuessKind::Fair(_) => tr!(text, "verdict-forced-fair", risk = risk),
        GuessKind::Poor(best) => {
            tr!(text, "verdict-forced-poor", risk = risk, lowest = percent(best.risk))
        }
    }
}

/// The verdict in a few words.
pub fn short_verdict(text: &Text, verdict: &Verdict) -> String {
    let id = match (verdict.wrong_flag, &verdict.judgement) {
        (Some(_), _) => "verdict-short-flag",
        (None, Judgement::CertainMine) => "verdict-short-certain",
        (None, Judgement::NeedlessGuess { .. }) => "verdict-short-needless",
        (None, Judgement::ForcedGuess(_)) => "verdict-short-forced",
        (None, Judgement::Sound | Judgement::Unknown) => "too-complex",
    };
    tr!(text, id)
}

/// Marks the move and says what it was, with the odds if it has no proof to follow.
pub(super) fn explain(text: &Text, judged: &Verdict, outline: Outline) -> Explanation {
    let mut out = Explanation::titled(short_verdict(text, judged));
    let mark = out.lead.point(Pointer::Outline(outline, judged.cell));
    let lead = match (judged.wrong_flag, &judged.judgement) {
        (Some(_), _) => tr!(text, "why-flag", mark = mark),
        (None, &Judgement::NeedlessGuess { risk, .. }) => {
            tr!(text, "why-needless", mark = mark, risk = percent(risk))
        }
        (None, _) => tr!(text, "why-opened", mark = mark),
    };
    out.lead.append(text, lead);
    if judged.shown_proof().is_some() {
        return out;
    }
    match (judged.wrong_flag, &judged.judgement, &judged.odds) {
        (Some(flag), _, Some(odds)) => {
            out.write(|line| {
                let mark = line.point_at_sign(Sign::WrongFlag, &[flag]);
                guess::draw_odds(odds, &mut line.diagram);
                tr!(text, "why-flag-unproved", mark = mark)
            });
            out.note = Some(guess::legend(text, odds, None));
        }
        (None, Judgement::ForcedGuess(guess), Some(odds)) => {
            guess::looking_back(text, guess, odds, &mut out);
        }
        _ => {
            out.say(verdict(text, judged));
            out.is_undimmed = true;
        }
    }
    out
}
