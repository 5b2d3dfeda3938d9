//! A puzzle's task, and why an answer was wrong.

use super::explanation::{Explanation, Pointer};
use super::pattern::{lesson, pattern, pattern_name};
use crate::board::{Board, Cell, Tile};
use crate::session::{Assignment, PuzzleSet, Refutation, Round};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Outline, Sign};

pub(super) fn message_line(text: &Text, round: Round) -> Vec<String> {
    let name = match round.set {
        PuzzleSet::Pattern(pattern) => pattern_name(text, pattern),
        PuzzleSet::Mistakes => tr!(text, "your-mistakes"),
    };
    vec![
        tr!(text, "puzzles"),
        name,
        tr!(text, "part-of", part = round.number, whole = round.length),
    ]
}

/// `elsewhere` is a cell that the player has just found safe for another reason.
pub(super) fn task(text: &Text, assignment: &Assignment, elsewhere: Option<Cell>) -> Explanation {
    let mut out = Explanation::titled(tr!(text, "puzzle-open"));
    out.note = Some(tr!(text, "puzzle-notes"));
    if let Some(cell) = elsewhere {
        out.write(|line| {
            let is_pattern = matches!(assignment, Assignment::Pattern(_));
            let id = if is_pattern { "puzzle-other-pattern" } else { "puzzle-other-place" };
            tr!(text, id, mark = line.point(Pointer::Sign(Sign::Safe, vec![cell])))
        });
    }
    match assignment {
        &Assignment::Pattern(shown) => {
            out.say(tr!(text, "hint-look-for", pattern = pattern(text, shown)));
            out.say(lesson(text, shown));
        }
        Assignment::OpenIn(place) => {
            out.say(tr!(text, "puzzle-lit"));
            out.backdrop.lit.extend(place);
        }
        Assignment::FlagIn(place) => {
            out.title = tr!(text, "puzzle-flag");
            out.say(tr!(text, "puzzle-lit-mine"));
            out.backdrop.lit.extend(place);
            out.note = None;
        }
    }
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
