//! A puzzle's task, and what an answer was worth.

use super::explanation::{Explanation, Line, Pointer};
use super::lessons::lesson_rule;
use super::pattern::pattern;
use super::verdict;
use crate::board::{Board, Cell, Tile};
use crate::play::Settings;
use crate::play::lessons::Lesson;
use crate::play::puzzle::{ChordStep, OpenChoice};
use crate::play::review::Verdict;
use crate::session::{Assignment, ChordingResult, Refutation};
use crate::solver::Judgement;
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Area, Outline, Sign, Tone};

/// `elsewhere` is a cell that the player has just tried, and that is beside the point.
pub(super) fn task(
    text: &Text,
    settings: &Settings,
    assignment: &Assignment,
    elsewhere: Option<Cell>,
) -> Explanation {
    let mut out = Explanation::default();
    if let Some(cell) = elsewhere {
        out.write(|line| look_again(text, assignment, cell, line));
    }
    let rule = |lesson| lesson_rule(text, settings, lesson);
    let (title, note) = match assignment {
        &Assignment::Lesson(lesson) => {
            if let Lesson::Pattern(shown) = lesson {
                out.say(tr!(text, "hint-look-for", pattern = pattern(text, shown)));
            }
            out.say(rule(lesson));
            match lesson {
                Lesson::SafeOrGuess => ("puzzle-best-cell", Some("puzzle-pass-mark")),
                Lesson::Sprint => ("puzzle-open", None),
                _ => ("puzzle-open", Some("puzzle-notes")),
            }
        }
        Assignment::Choose(choices) => {
            out.write(|line| {
                let letters: Vec<_> =
                    (0..choices.len()).map(|it| choice(choices, it, line)).collect();
                tr!(text, "choices-each", areas = letters.join(&tr!(text, "proof-comma")))
            });
            out.say(rule(Lesson::FiftyFifties));
            out.is_undimmed = true;
            ("puzzle-choose", Some("puzzle-flags-known"))
        }
        &Assignment::Clicks { used, limit } => {
            out.say(rule(Lesson::Chording));
            out.say(tr!(text, "chording-used", used = used, limit = limit));
            out.title = tr!(text, "puzzle-clear", limit = limit);
            out.note = Some(tr!(text, "chording-counts"));
            return out;
        }
        Assignment::OpenIn(place) => {
            out.say(tr!(text, "puzzle-lit"));
            out.backdrop.lit.extend(place);
            ("puzzle-open", Some("puzzle-notes"))
        }
        Assignment::FlagIn(place) => {
            out.say(tr!(text, "puzzle-lit-mine"));
            out.backdrop.lit.extend(place);
            ("puzzle-flag", Some("puzzle-how-to-flag"))
        }
    };
    out.title = tr!(text, title);
    out.note = note.map(|id| tr!(text, id));
    out
}

fn look_again(text: &Text, assignment: &Assignment, cell: Cell, line: &mut Line) -> String {
    let id = match assignment {
        Assignment::Choose(_) => return tr!(text, "choices-pick-lettered"),
        Assignment::OpenIn(_) | Assignment::FlagIn(_) => "puzzle-other-place",
        Assignment::Lesson(_) | Assignment::Clicks { .. } => "puzzle-other-pattern",
    };
    tr!(text, id, mark = line.point(Pointer::Sign(Sign::Safe, vec![cell])))
}

fn choice(choices: &[OpenChoice], index: usize, line: &mut Line) -> String {
    line.point(Pointer::Area(Area::numbered(index, choices[index].cells.to_vec())))
}

/// Why each choice can be settled or cannot. After a wrong pick it speaks of that one alone.
pub(super) fn choices(text: &Text, choices: &[OpenChoice], picked: Option<usize>) -> Explanation {
    let wrong = picked.filter(|&index| !choices[index].witnesses.is_empty());
    let mut out = Explanation::titled(match (picked, wrong) {
        (None, _) => tr!(text, "guess-fifty-fifty"),
        (Some(_), None) => tr!(text, "puzzle-correct"),
        (Some(_), Some(_)) => tr!(text, "puzzle-not-quite"),
    });
    for (index, OpenChoice { witnesses, .. }) in choices.iter().enumerate() {
        if wrong.is_some_and(|wrong| wrong != index) {
            continue;
        }
        out.write(|line| {
            let area = choice(choices, index, line);
            let Some(&witness) = witnesses.first() else {
                return tr!(text, "choices-final", area = area);
            };
            tr!(text, "choices-open", area = area, mark = line.point_at_sign(Sign::Dot, &[witness]))
        });
    }
    out.is_undimmed = true;
    out
}

/// The next clicks that clear a Chording board in time.
pub(super) fn chord(text: &Text, board: &Board, step: &ChordStep) -> Explanation {
    let mut out = Explanation::titled(tr!(text, "lesson-chording"));
    let value = board.position().number(step.number).map_or(0, usize::from);
    let number = |line: &mut Line| {
        line.diagram.lit.extend(board.size().neighbours(step.number));
        line.point(Pointer::Number { cell: step.number, value, tone: Tone(0) })
    };
    if !step.pays() {
        out.write(|line| {
            let (number, mark) = (number(line), line.point_at_sign(Sign::Safe, &step.to_open[..1]));
            tr!(text, "chord-no-gain", number = number, mark = mark)
        });
        return out;
    }
    out.write(|line| {
        let (number, mark) = (number(line), line.point_at_sign(Sign::Mine, &step.to_flag));
        tr!(text, "chord-flag", count = step.to_flag.len(), number = number, mark = mark)
    });
    out.write(|line| {
        let (number, mark) = (number(line), line.point_at_sign(Sign::Safe, &step.to_open));
        let (clicks, cells) = (step.chord_clicks(), step.to_open.len());
        tr!(text, "chord-open", number = number, mark = mark, clicks = clicks, cells = cells)
    });
    out
}

pub(super) fn chording_result(text: &Text, result: ChordingResult) -> Explanation {
    let mut out = Explanation::titled(tr!(text, "puzzle-not-quite"));
    match result {
        ChordingResult::Cleared { clicks, without_chords } => {
            out.title = tr!(text, "puzzle-correct");
            out.say(tr!(text, "chording-cleared", clicks = clicks, plain = without_chords));
        }
        ChordingResult::OutOfClicks { limit } => {
            out.say(tr!(text, "chording-spent", limit = limit))
        }
        ChordingResult::HitMine(cell) => out.write(|line| {
            line.diagram.add(Sign::Mine, [&cell]);
            tr!(text, "chording-mine", mark = line.point(Pointer::Outline(Outline::Opened, cell)))
        }),
    }
    out.is_undimmed = true;
    out
}

/// The judge's verdict on an answer, with what comes before any proof.
pub(super) fn marked(text: &Text, judged: &Verdict) -> Explanation {
    if judged.judgement == Judgement::Sound {
        return Explanation::titled(tr!(text, "puzzle-correct"));
    }
    let (id, outline) = if judged.judgement.is_at_fault() {
        ("puzzle-not-quite", Outline::Opened)
    } else {
        ("puzzle-correct", Outline::Target)
    };
    let mut out = verdict::explain(text, judged, outline);
    out.title = tr!(text, id);
    match judged.judgement {
        Judgement::NeedlessGuess { .. } => out.lead.append(text, tr!(text, "puzzle-one-is-safe")),
        Judgement::CertainMine => out.lead.append(text, tr!(text, "puzzle-it-is-a-mine")),
        // Every cell's odds are on the board.
        Judgement::Sound | Judgement::ForcedGuess(_) | Judgement::Unknown => {
            out.lead.append(text, tr!(text, "guess-none-safe"));
            out.is_undimmed = true;
        }
    }
    out
}

/// What comes before the proof that a Sprint's wrong answer passed over.
pub(super) fn miss(text: &Text, cell: Cell) -> Explanation {
    let mut out = Explanation::titled(tr!(text, "sprint-miss"));
    let mark = out.lead.point(Pointer::Outline(Outline::Opened, cell));
    out.lead.append(text, tr!(text, "sprint-opened", mark = mark));
    out
}

/// What comes before the proof that the cell is a mine.
pub(super) fn sure_mine(text: &Text, cell: Cell) -> Explanation {
    let mut out = Explanation::titled(tr!(text, "puzzle-not-quite"));
    let mark = out.lead.point(Pointer::Outline(Outline::Opened, cell));
    out.lead.append(text, tr!(text, "puzzle-is-mine", mark = mark));
    out
}

pub(super) fn refutation(text: &Text, board: &Board, refutation: &Refutation) -> Explanation {
    let &Refutation { cell, was_flagged, ref mines, is_partial } = refutation;
    let [title, layout, advice] = if was_flagged {
        ["puzzle-could-be-safe", "puzzle-layout-safe", "puzzle-another-mine"]
    } else {
        ["puzzle-could-be-mine", "puzzle-layout-mine", "puzzle-another"]
    };
    let mut out = Explanation::titled(tr!(text, title));
    out.is_undimmed = true;
    out.backdrop.add_outline(Outline::Opened, cell);
    if let Some(mines) = mines {
        let mut mines = mines.clone();
        mines.retain(|&mine| board.tile(mine) != Tile::Flag);
        mines.sort_by_key(|&mine| mine.distance(cell));
        out.write(|line| {
            line.diagram.add(Sign::SupposedMine, &mines);
            let mark = line.point(Pointer::Outline(Outline::Opened, cell));
            tr!(text, layout, cells = line.point(Pointer::Unpictured(mines)), mark = mark)
        });
        out.note = is_partial.then(|| tr!(text, "puzzle-not-shown"));
    }
    out.say(tr!(text, advice));
    out
}
