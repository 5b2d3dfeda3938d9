//! The coach's advice, in words and marks.

use super::explanation::Explanation;
use super::lessons::{lesson_name, lesson_rule};
use super::pattern::{pattern, pattern_rule};
use super::values::key_for;
use super::{guess, habit, proof, puzzle, round, verdict};
use crate::board::{Board, Cell};
use crate::play::lessons::Lesson;
use crate::play::{BoardKey, Settings};
use crate::session::{Advice, AdvicePanel, Offer, Topic};
use crate::solver::{Hint, Pattern, Proof, SolveError};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Outline, Sign};

/// `board` is the one on the screen.
pub fn explain(
    text: &Text,
    settings: &Settings,
    board: &Board,
    panel: &AdvicePanel,
) -> Explanation {
    let (advice, key) = (panel.advice, |job| key_for(text, settings, job));
    let titled = |id| Explanation::titled(tr!(text, id));
    let mut out = match &advice.topic {
        Topic::Waiting => titled("advice-waiting"),
        Topic::Moved(safe) => moved(text, board, safe, key(BoardKey::Hint)),
        Topic::Unsolved(error) => unsolved(text, *error),
        Topic::Hint(hint) if advice.is_nudge() => {
            return nudge(text, board, hint, panel.is_forgiven);
        }
        Topic::Hint(Hint::Guess { cell, guess, odds }) => guess::hint(text, *cell, guess, odds),
        Topic::Hint(Hint::WrongFlag(_)) => titled("hint-take-flag-off"),
        Topic::Hint(Hint::Safe(_)) | Topic::Reason(_) => Explanation::default(),
        Topic::Verdict(judged) => verdict::explain(text, judged, Outline::Opened),
        Topic::Task(assignment, elsewhere) => puzzle::task(text, settings, assignment, *elsewhere),
        Topic::Correct(_) => titled("puzzle-correct"),
        Topic::SureMine(cell, _) => puzzle::sure_mine(text, *cell),
        Topic::Refuted(refutation) => puzzle::refutation(text, board, refutation),
        Topic::Marked(judged) => puzzle::marked(text, judged),
        Topic::Choices(choices, picked) => puzzle::choices(text, choices, *picked),
        Topic::Chord(step) => puzzle::chord(text, board, step),
        &Topic::ChordingOver(result) => puzzle::chording_result(text, result),
        &Topic::Miss(cell, _) => puzzle::miss(text, cell),
        &Topic::RoundOver(result) => round::round_over(text, result),
        &Topic::SprintOver(result) => round::sprint_over(text, result),
        Topic::Exhibits(_) => {
            let exhibit = advice.exhibit().map(|exhibit| habit::exhibit(text, board, exhibit));
            let mut out = exhibit.unwrap_or_default();
            add_page_number(text, advice, &mut out);
            out
        }
    };
    add_proof(text, advice, board, &mut out);

    let offers = |offer| panel.links.contains(&offer) || panel.buttons.contains(&offer);
    match &advice.topic {
        Topic::Hint(Hint::Guess { .. }) if panel.is_forgiven => out.say(tr!(text, "guess-is-free")),
        Topic::Verdict(_) if panel.is_forgiven => out.say(tr!(text, "verdict-forgiven")),
        Topic::Verdict(_) if offers(Offer::Forgiving) => out.say(tr!(text, "why-fairer-rules")),
        _ => {}
    }
    if let Some(lesson) = panel.example_of {
        out.title = tr!(text, "example-of", lesson = lesson_name(text, lesson));
        add_page_number(text, advice, &mut out);
        if lesson == Lesson::FIRST && advice.page == Some(0) {
            out.say(tr!(text, "what-a-number-is"));
            out.lines.rotate_right(1);
        }
        if !advice.has_next() {
            out.say(tr!(text, "the-rule", rule = lesson_rule(text, settings, lesson)));
        }
    }
    if let Some(id) = panel.buttons.iter().find_map(|&offer| how_to_go_on(offer)) {
        out.keys = Some(tr!(text, id, key = key(BoardKey::Reveal)));
        // A screen reader hears first what the answer was worth, and no cell is left to open.
        out.answer = None;
    }
    out
}

/// The message that tells a screen reader which button the key that opens a cell now presses.
fn how_to_go_on(offer: Offer) -> Option<&'static str> {
    match offer {
        Offer::TryAgain => Some("say-try-again"),
        Offer::NextPuzzle => Some("say-next-puzzle"),
        Offer::Start | Offer::NextStep(_) => Some("say-to-start"),
        Offer::Finish | Offer::Misses => Some("say-to-go-on"),
        _ => None,
    }
}

fn moved(text: &Text, board: &Board, safe: &[Cell], key: String) -> Explanation {
    let mut out = Explanation::titled(tr!(text, "advice-your-move"));
    let left: Vec<_> = safe.iter().copied().filter(|&it| !board.position().is_open(it)).collect();
    if !left.is_empty() {
        out.write(|line| {
            let mark = line.point_at_sign(Sign::Safe, &left);
            tr!(text, "advice-safe-too", count = left.len(), mark = mark)
        });
    }
    out.say(tr!(text, "advice-another", key = key));
    out.is_undimmed = true;
    out
}

fn unsolved(text: &Text, error: SolveError) -> Explanation {
    let mut out = Explanation::titled(tr!(text, "advice-none"));
    out.say(match error {
        SolveError::Contradiction(_) | SolveError::MineTotal(_) => {
            tr!(text, "advice-contradiction")
        }
        SolveError::TooComplex | SolveError::Cancelled => tr!(text, "advice-too-complex"),
    });
    out
}

fn nudge(text: &Text, board: &Board, hint: &Hint, is_forgiven: bool) -> Explanation {
    let (title, proof) = match hint {
        Hint::Safe(proof) => ("hint-safe-here", proof),
        Hint::WrongFlag(proof) => ("hint-flag-here", proof),
        Hint::Guess { .. } => {
            let mut out = Explanation::titled(tr!(text, "hint-guess-needed"));
            out.say(tr!(
                text,
                if is_forgiven { "hint-guess-forgiven" } else { "hint-guess-nudge" }
            ));
            return out;
        }
    };
    let (mut out, shown) =
        (Explanation::titled(tr!(text, title)), proof.key_step().shown_pattern());
    out.say(tr!(text, "hint-look-for", pattern = pattern(text, shown)));
    out.say(pattern_rule(text, shown));
    // The rule for one number says as much.
    if shown != Pattern::OneNumber && leans_on_known_cells(proof) {
        out.say(tr!(text, "hint-find-mines"));
    }
    out.backdrop.lit = proof.place(board.position());
    out
}

fn leans_on_known_cells(proof: &Proof) -> bool {
    proof.steps.iter().any(|step| step.known().next().is_some())
}

/// Adds the page that shows, and its pattern to the title.
fn add_proof(text: &Text, advice: &Advice, board: &Board, out: &mut Explanation) {
    let (Some(proof), Some(page)) = (advice.proof(), advice.shown_page()) else { return };
    proof::write(text, board, proof, &page, out);
    let name = pattern(text, page.step.shown_pattern());
    out.title = if out.title.is_empty() {
        capitalised(&name)
    } else {
        tr!(text, "advice-title", finding = &out.title, pattern = name)
    };
    add_page_number(text, advice, out);
    out.answer = proof.last_step().safe.contains(&proof.cell).then_some((proof.cell, false));
}

fn add_page_number(text: &Text, advice: &Advice, out: &mut Explanation) {
    if let (Some(index), pages @ 2..) = (advice.page, advice.page_count()) {
        // A title that wraps keeps these words on one row.
        let page = tr!(text, "part-of", part = index + 1, whole = pages).replace(' ', "\u{A0}");
        out.title = tr!(text, "advice-page", title = &out.title, page = page);
    }
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
