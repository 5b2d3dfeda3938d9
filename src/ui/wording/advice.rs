//! Hints and verdicts, in words.

use super::explanation::{Explanation, capitalised, place};
use super::pattern::{lesson, pattern, place_of, proof_pattern};
use super::values::key_for;
use super::{proof, puzzle};
use crate::board::{Board, Tile};
use crate::play::review::{Verdict, VerdictKind};
use crate::play::{BoardKey, DealRule};
use crate::session::{Advice, Ended, Mode, Session, Topic};
use crate::solver::{Hint, Proof, SolveError};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::Sign;
use crate::ui::view::marks::percent;

/// A forced guess was a poor one if another cell was safer by this much.
const POOR_GUESS: f64 = 0.1;

/// The verdict in one sentence.
pub fn verdict(text: &Text, verdict: &Verdict) -> String {
    if let Some(flag) = verdict.wrong_flag {
        return tr!(text, "verdict-wrong-flag", cell = place(text, flag));
    }
    let by = verdict
        .proof
        .as_ref()
        .map_or_else(|| tr!(text, "pattern-unknown"), |it| proof_pattern(text, it));
    match verdict.kind {
        VerdictKind::CertainMine => tr!(text, "verdict-certain", pattern = by),
        VerdictKind::NeedlessGuess { .. } => tr!(text, "verdict-needless", pattern = by),
        VerdictKind::ForcedGuess { risk, lowest_risk, .. } => {
            let id = match risk - lowest_risk {
                _ if percent(risk) == percent(lowest_risk) => "verdict-forced-safest",
                POOR_GUESS.. => "verdict-forced-poor",
                _ => "verdict-forced",
            };
            tr!(text, id, risk = percent(risk), lowest = percent(lowest_risk))
        }
        VerdictKind::Unknown => tr!(text, "verdict-unknown"),
    }
}

/// The verdict in a few words.
pub fn short_verdict(text: &Text, verdict: &Verdict) -> String {
    match verdict.kind {
        _ if verdict.wrong_flag.is_some() => tr!(text, "verdict-short-flag"),
        VerdictKind::CertainMine => tr!(text, "verdict-short-certain"),
        VerdictKind::NeedlessGuess { .. } => tr!(text, "verdict-short-needless"),
        VerdictKind::ForcedGuess { .. } => tr!(text, "verdict-short-forced"),
        VerdictKind::Unknown => tr!(text, "too-complex"),
    }
}

pub fn explain(text: &Text, session: &Session, advice: &Advice) -> Explanation {
    let (board, key) = (session.board(), key_for(text, session, BoardKey::Hint));
    let forgives = matches!(session.mode(), Mode::Play)
        && session.current().game().rule() == DealRule::Forgiving;
    let mut out = Explanation::default();
    let by = advice.step().map(|step| pattern(text, step.shown_pattern()));
    let (title, sentence) = match (&advice.topic, advice.page) {
        (Topic::Waiting, _) => (tr!(text, "advice-waiting"), None),
        (Topic::Moved(safe), _) => {
            let left = safe.iter().filter(|&&cell| !board.position().is_open(cell));
            out.diagram.signs.extend(left.map(|&cell| (cell, Sign::Safe)));
            let count = out.diagram.signs.len();
            (
                tr!(text, "advice-your-move"),
                Some(tr!(text, "advice-moved", count = count, key = key)),
            )
        }
        (Topic::Unsolved(SolveError::Contradiction(_) | SolveError::MineTotal(_)), _) => {
            (tr!(text, "advice-none"), Some(tr!(text, "advice-contradiction")))
        }
        (Topic::Unsolved(_), _) => {
            (tr!(text, "advice-none"), Some(tr!(text, "advice-too-complex")))
        }
        (Topic::Hint(Hint::Guess { .. }), None) => (
            tr!(text, "hint-guess-needed"),
            Some(tr!(text, if forgives { "hint-guess-forgiven" } else { "hint-guess-nudge" })),
        ),
        (&Topic::Hint(Hint::Guess { cell, risk }), Some(_)) => {
            out.diagram.signs.push((cell, Sign::Guess));
            out.answer = Some((cell, true));
            let id = if forgives { "hint-guess-free" } else { "hint-guess" };
            (tr!(text, "hint-guess-title"), Some(tr!(text, id, risk = percent(risk))))
        }
        (Topic::Hint(Hint::Safe(proof)), None) => return nudge(text, "hint-safe-here", proof),
        (Topic::Hint(Hint::WrongFlag(proof)), None) => return nudge(text, "hint-flag-here", proof),
        (Topic::Hint(Hint::WrongFlag(_)), Some(_)) => (tr!(text, "verdict-short-flag"), None),
        (Topic::Hint(Hint::Safe(_)) | Topic::Pause(_) | Topic::Reason(_), _) => {
            (String::new(), None)
        }
        (Topic::Correct(_), _) => (tr!(text, "puzzle-correct"), None),
        (Topic::Puzzle, _) => return puzzle::task(text, session),
        (Topic::Refuted(layout), _) => return puzzle::refutation(text, session, layout.as_ref()),
        (Topic::Verdict(guess), _)
            if session.mode().review().is_some_and(|it| it.forgave(guess)) =>
        {
            out.diagram.signs.push((guess.cell, Sign::Guess));
            (tr!(text, "legend-forced"), Some(tr!(text, "verdict-forgiven")))
        }
        (Topic::Verdict(judged), _) => verdict_heading(text, judged, &mut out),
    };
    out.title = match by {
        Some(by) if title.is_empty() => capitalised(&by),
        Some(by) => tr!(text, "advice-title", finding = title, pattern = by),
        None => title,
    };
    if let Some(sentence) = sentence.filter(|_| !advice.has_previous()) {
        out.say(text, sentence);
    }
    add_proof(text, advice, board, &mut out);
    if offers_fairer_rules(session) {
        out.note = Some(tr!(text, "why-fairer-rules"));
    }
    if matches!(advice.topic, Topic::Correct(_)) {
        out.answer = None;
        out.keys = puzzle::how_to_go_on(text, session);
    }
    out
}

/// Whether the panel is explaining a loss that was down to luck.
pub fn offers_fairer_rules(session: &Session) -> bool {
    let verdict = session.current().ended().and_then(Ended::verdict);
    session.coach().before_loss().is_some()
        && verdict.is_some_and(|it| matches!(it.kind, VerdictKind::ForcedGuess { .. }))
}

fn nudge(text: &Text, title: &str, proof: &Proof) -> Explanation {
    let (mut out, shown) = (Explanation::default(), proof.key_step().shown_pattern());
    out.title = tr!(text, title);
    out.say(
        text,
        tr!(text, "hint-look-for", pattern = pattern(text, shown), lesson = lesson(text, shown)),
    );
    out.diagram.lit = place_of(proof);
    if proof.steps.iter().any(|step| step.known().next().is_some()) {
        out.say(text, tr!(text, "hint-find-mines"));
    }
    out
}

/// Marks the move, and returns the title and what comes before the proof.
fn verdict_heading(
    text: &Text,
    judged: &Verdict,
    out: &mut Explanation,
) -> (String, Option<String>) {
    out.diagram.add(Sign::Opened, [&judged.cell]);
    out.diagram.add(Sign::WrongFlag, &judged.wrong_flag);
    let proved = judged.proof.as_ref().map(|proof| proof.cell);
    let lead = match judged.kind {
        _ if proved.is_some() && proved == judged.wrong_flag => tr!(text, "why-flag"),
        _ if proved.is_some() && judged.wrong_flag.is_some() => tr!(text, "why-flag-unproved"),
        VerdictKind::CertainMine if proved.is_some() => tr!(text, "why-certain"),
        VerdictKind::NeedlessGuess { risk, .. } if proved.is_some() => {
            tr!(text, "why-needless", risk = percent(risk))
        }
        kind => {
            out.diagram.lit.clear();
            out.say(text, verdict(text, judged));
            match kind {
                VerdictKind::ForcedGuess { risk, lowest_risk, safest }
                    if percent(risk) != percent(lowest_risk) =>
                {
                    out.diagram.signs.push((safest, Sign::Guess));
                    tr!(text, "why-safer")
                }
                VerdictKind::ForcedGuess { .. } => tr!(text, "why-forced"),
                _ => return (short_verdict(text, judged), None),
            }
        }
    };
    (short_verdict(text, judged), Some(lead))
}

fn add_proof(text: &Text, advice: &Advice, board: &Board, out: &mut Explanation) {
    let (pages, index) = (advice.pages(), advice.page.unwrap_or(0));
    let (Some(proof), Some(page)) = (advice.proof(), pages.get(index)) else { return };
    proof::write(text, page, out);
    if pages.len() > 1 {
        out.title =
            tr!(text, "advice-page", title = &out.title, page = index + 1, pages = pages.len());
    }
    let is_safe = proof.last_step().safe.contains(&proof.cell);
    out.answer = is_safe.then_some((proof.cell, false));
    // The answer shows from the first page, unless the words would be taken to speak of it.
    let is_early = is_safe && !out.diagram.signs.iter().any(|&(_, sign)| sign == Sign::Safe);
    if is_early {
        out.diagram.add(Sign::Safe, [&proof.cell]);
    }
    if matches!(advice.topic, Topic::Hint(Hint::WrongFlag(_))) {
        out.diagram.signs.insert(0, (proof.cell, Sign::WrongFlag));
        out.diagram.lit.insert(proof.cell);
    }
    let signs = out.diagram.signs.iter();
    let faint: Vec<_> = signs
        .filter(|&&(cell, sign)| sign == Sign::KnownMine && board.tile(cell) != Tile::Flag)
        .map(|&(cell, _)| cell)
        .collect();
    let is_lit = |&&mine: &&_| out.diagram.lit.contains(&mine);
    let shown: Vec<_> = faint.iter().filter(is_lit).copied().collect();
    let proving = proof.full_numbers.iter().filter(|it| shown.iter().any(|&mine| it.touches(mine)));
    out.diagram.lit.extend(proving);
    let is_from_a_step = |&mine: &_| proof.steps.iter().any(|step| step.proves(mine));
    let needs: Vec<_> = page.step.numbers.iter().rev().map(|it| it.need.to_string()).collect();
    let digits = page.step.pattern.name();
    let note = match faint.iter().any(is_from_a_step) {
        _ if faint.is_empty() => is_early.then_some("advice-leads-to"),
        _ if needs.len() == 2 && needs.join("-") == digits && !is_early => {
            Some("advice-faint-reads")
        }
        true => Some("advice-faint-proved"),
        false if is_early => Some("advice-faint-leads-to"),
        false => Some("advice-faint"),
    };
    out.note = note.map(|id| tr!(text, id, digits = digits));
}
