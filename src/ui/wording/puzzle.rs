//! A puzzle's task, and why an answer was wrong.

use super::explanation::Explanation;
use super::pattern::{lesson, pattern, pattern_name, place_of};
use super::values::key_for;
use crate::board::{Cell, Layout, Tile};
use crate::play::BoardKey;
use crate::session::{PuzzleSet, Puzzles, Session, Stage};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::Sign;

pub(super) fn message_line(text: &Text, puzzles: &Puzzles) -> String {
    let name = match puzzles.set() {
        PuzzleSet::Pattern(pattern) => pattern_name(text, pattern),
        PuzzleSet::Mistakes => tr!(text, "your-mistakes"),
    };
    let (part, whole) = puzzles.place_in_round();
    [tr!(text, "puzzles"), name, tr!(text, "part-of", part = part, whole = whole)].join(" · ")
}

pub(super) fn task(text: &Text, session: &Session) -> Explanation {
    let mut out = Explanation::default();
    let Some(puzzles) = session.mode().puzzles() else { return out };
    let Some(puzzle) = puzzles.puzzle() else { return out };
    let (title, advice) = match puzzle.wants_flag() {
        true => ("puzzle-flag", "puzzle-lit-mine"),
        false => ("puzzle-open", "puzzle-lit"),
    };
    out.title = tr!(text, title);
    if let PuzzleSet::Pattern(shown) = puzzles.set() {
        let lesson = lesson(text, shown);
        out.say(text, tr!(text, "hint-look-for", pattern = pattern(text, shown), lesson = lesson));
    } else {
        out.say(text, tr!(text, advice));
        out.diagram.lit = place_of(&puzzle.proof);
    }
    out.note = (!puzzle.wants_flag()).then(|| tr!(text, "puzzle-notes"));
    out
}

pub(super) fn refutation(text: &Text, session: &Session, layout: Option<&Layout>) -> Explanation {
    let mut out = Explanation::default();
    let Some(puzzles) = session.mode().puzzles() else { return out };
    let (Some(puzzle), Stage::Wrong { cell, was_flagged }) = (puzzles.puzzle(), puzzles.stage())
    else {
        return out;
    };
    let is_certain = puzzle.analysis.is_mine(cell) || puzzle.analysis.is_safe(cell);
    let (title, words) = match (was_flagged, is_certain) {
        (false, false) => ("puzzle-could-be-mine", "puzzle-layout-mine"),
        (false, true) => ("puzzle-is-mine", "puzzle-layout-sure"),
        (true, _) => ("puzzle-could-be-safe", "puzzle-layout-safe"),
    };
    out.title = tr!(text, title);
    out.diagram.signs.push((cell, if was_flagged { Sign::WrongFlag } else { Sign::Opened }));
    if let Some(layout) = layout {
        out.say(text, tr!(text, words));
        out.note = (!puzzle.proof.uses_total()).then(|| tr!(text, "puzzle-not-shown"));
        // Mines away from the numbers matter only to the count.
        let board = &puzzle.board;
        let matters = |&mine: &Cell| {
            board.tile(mine) != Tile::Flag
                && (mine == cell || board.position().is_edge(mine) || puzzle.proof.uses_total())
        };
        let mut mines: Vec<_> = layout.mines().filter(matters).collect();
        mines.sort_by_key(|&mine| mine.distance(cell));
        out.diagram.signs.extend(mines.into_iter().map(|mine| (mine, Sign::SupposedMine)));
    }
    out.say(
        text,
        tr!(text, if puzzle.wants_flag() { "puzzle-another-mine" } else { "puzzle-another" }),
    );
    out.keys = Some(tr!(text, "say-try-again", key = key_for(text, session, BoardKey::Reveal)));
    out
}

pub(super) fn how_to_go_on(text: &Text, session: &Session) -> Option<String> {
    let has_next = session.mode().puzzles()?.has_next(session.training());
    let id = if has_next { "say-next-puzzle" } else { "puzzle-all-solved" };
    Some(tr!(text, id, key = key_for(text, session, BoardKey::Reveal)))
}
