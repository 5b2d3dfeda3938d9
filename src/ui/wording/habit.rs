//! What slowed a game down, in words and marks.

use std::collections::BTreeMap;

use super::explanation::{Explanation, Pointer};
use super::pattern::pattern;
use super::values::seconds;
use crate::board::{Board, Cell};
use crate::play::Millis;
use crate::play::review::{Exhibit, Habit, Jump, MissedChord, TimeSpent};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Outline, Sign, Tone};

/// To a tenth of a second, or to a second from ten on.
pub fn rough_seconds(text: &Text, time: Millis) -> String {
    let places = usize::from(time < Millis(9950));
    tr!(text, "seconds", time = text.decimal(format!("{:.places$}", time.seconds())))
}

/// The sentence that says what would have saved the most.
pub fn habit(text: &Text, habit: Habit) -> String {
    let time = |time| rough_seconds(text, time);
    match habit {
        Habit::NeverChorded { flags, savings } => {
            tr!(text, "habit-never-chorded", flags = flags, savings = savings)
        }
        Habit::UnusedFlags { flags, unused } => {
            tr!(text, "habit-unused-flags", flags = flags, unused = unused)
        }
        Habit::MissedChords { savings } => tr!(text, "habit-missed-chords", savings = savings),
        Habit::IdleClicks(count) => tr!(text, "habit-idle-clicks", count = count),
        Habit::LongJumps(spent) => tr!(text, "habit-jumps", time = time(spent)),
        Habit::Patterns { time: spent, slowest } => {
            tr!(text, "habit-patterns", time = time(spent), pattern = pattern(text, slowest))
        }
        Habit::SlowGuesses(spent) => tr!(text, "habit-guesses", time = time(spent)),
        Habit::Pauses(spent) => tr!(text, "habit-pauses", time = time(spent)),
        Habit::Mistakes(count) => tr!(text, "habit-mistakes", count = count),
    }
}

pub(super) fn exhibit(text: &Text, board: &Board, exhibit: &Exhibit) -> Explanation {
    let is_of_time = matches!(exhibit, Exhibit::Seconds(_) | Exhibit::SlowestJump(_));
    let id = if is_of_time { "where-seconds-went" } else { "where-clicks-went" };
    let mut out = Explanation::titled(tr!(text, id));
    let mut mark_all = |id: &str, sign: Sign, cells: &[Cell]| {
        out.write(|line| {
            let mark = line.point_at_sign(sign, &Cell::sorted(cells.iter().copied()));
            tr!(text, id, count = cells.len(), mark = mark)
        });
    };
    match exhibit {
        Exhibit::Seconds(time) => shade(text, board, time, &mut out),
        Exhibit::SlowestJump(slowest) => jump(text, board, slowest, &mut out),
        Exhibit::UnusedFlags(cells) => {
            mark_all("exhibit-unused-flags", Sign::Dot, cells);
            out.say(tr!(text, "exhibit-flag-less"));
        }
        Exhibit::IdleClicks(cells) => {
            mark_all("exhibit-idle-clicks", Sign::Dot, cells);
            out.say(tr!(text, "exhibit-idle-kinds"));
        }
        Exhibit::MissedChord(chord) => missed_chord(text, board, chord, &mut out),
    }
    out
}

/// A wait is spread over the cells around its move, as those are where the player looked.
fn shade(text: &Text, board: &Board, time: &TimeSpent, out: &mut Explanation) {
    let mut around = BTreeMap::<Cell, f32>::new();
    for (&cell, wait) in &time.by_cell {
        for near in board.size().neighbours(cell).chain([cell]) {
            *around.entry(near).or_default() += wait.0 as f32;
        }
    }
    let most = around.values().copied().fold(1.0, f32::max);
    out.backdrop.shading = around.into_iter().map(|(cell, spent)| (cell, spent / most)).collect();

    let parts = &time.parts;
    let [jumps, patterns, guesses, pauses] =
        [parts.jumps, parts.patterns(), parts.guesses, parts.pauses]
            .map(|it| rough_seconds(text, it));
    out.say(tr!(text, "exhibit-shading"));
    out.say(tr!(text, "exhibit-pace", pace = seconds(text, parts.pace)));
    out.say(tr!(
        text,
        "exhibit-parts",
        jumps = jumps,
        patterns = patterns,
        guesses = guesses,
        pauses = pauses
    ));
}

fn jump(text: &Text, board: &Board, jump: &Jump, out: &mut Explanation) {
    out.write(|line| {
        let from = line.point(Pointer::Outline(Outline::Opened, jump.from));
        let to = line.point(Pointer::Outline(Outline::Target, jump.to));
        tr!(text, "exhibit-jump", from = from, to = to, time = seconds(text, jump.time))
    });
    out.say(tr!(text, "exhibit-stay-near"));
    for end in [jump.from, jump.to] {
        out.backdrop.lit.extend(board.size().neighbours(end));
    }
}

fn missed_chord(text: &Text, board: &Board, chord: &MissedChord, out: &mut Explanation) {
    let value = board.position().number(chord.number).map_or(0, usize::from);
    out.write(|line| {
        line.diagram.lit.extend(board.size().neighbours(chord.number));
        let number = line.point(Pointer::Number { cell: chord.number, value, tone: Tone(0) });
        let (count, mines) = (chord.to_flag.len(), line.point_at_sign(Sign::Mine, &chord.to_flag));
        let safe = line.point_at_sign(Sign::Safe, &chord.to_open);
        tr!(text, "exhibit-chord", count = count, mines = mines, number = number, safe = safe)
    });
    let (clicks, taken) = (chord.clicks(), chord.replaces.len());
    out.say(tr!(text, "exhibit-saving", clicks = clicks, taken = taken));
}
