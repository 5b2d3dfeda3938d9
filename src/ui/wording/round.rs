//! How a round of puzzles or a Sprint has gone, and what to do next.

use super::explanation::Explanation;
use super::lessons::{next_step, set_name};
use super::pattern::pattern;
use super::values::seconds;
use crate::play::lessons::{NextStep, Scores};
use crate::session::{MOST_WRONG, PuzzleSet, Round, RoundResult, SprintResult};
use crate::toolkit::text::{Text, tr};

pub(super) fn round_line(text: &Text, round: Round) -> Vec<String> {
    vec![set_name(text, round.set), tr!(text, "part-of", part = round.number, whole = round.length)]
}

pub(super) fn sprint_line(text: &Text, score: usize, wrong: usize) -> Vec<String> {
    vec![
        tr!(text, "lesson-sprint"),
        tr!(text, "sprint-right", score = score),
        tr!(text, "sprint-wrong", wrong = wrong, most = MOST_WRONG),
    ]
}

pub(super) fn round_over(text: &Text, result: RoundResult) -> Explanation {
    let RoundResult { set, right, length, is_learnt, next_step } = result;
    let mut out = Explanation::titled(tr!(text, "puzzle-round", right = right, tried = length));
    out.say(match set {
        PuzzleSet::Mistakes => tr!(text, "round-mistakes"),
        PuzzleSet::Lesson(_) if is_learnt => tr!(text, "round-learnt"),
        PuzzleSet::Lesson(lesson) => tr!(text, "round-not-yet", needed = Scores::needed(lesson)),
    });
    match next_step {
        NextStep::Lesson(lesson) if set == PuzzleSet::Lesson(lesson) => {
            out.say(tr!(text, "next-step-is", step = tr!(text, "step-another-round")));
        }
        _ => say_next_step(text, next_step, &mut out),
    }
    out
}

pub(super) fn sprint_over(text: &Text, result: SprintResult) -> Explanation {
    let SprintResult { score, best_before, slowest, next_step, .. } = result;
    let mut out = Explanation::titled(tr!(text, "sprint-over", score = score));
    if score > best_before {
        out.say(tr!(text, "sprint-new-best"));
    } else if best_before > 0 {
        out.say(tr!(text, "sprint-best", best = best_before));
    }
    if let Some((slowest, time)) = slowest {
        let (name, time) = (pattern(text, slowest), seconds(text, time));
        out.say(tr!(text, "sprint-slowest", pattern = name, time = time));
    }
    say_next_step(text, next_step, &mut out);
    out
}

fn say_next_step(text: &Text, step: NextStep, out: &mut Explanation) {
    out.say(tr!(text, "next-step-is", step = next_step(text, step)));
}
