//! RAWVF: a replay as text, with a header, a board and events.

use std::fmt::{self, Write};
use std::iter::{self, Peekable};
use std::num::NonZeroU16;
use std::str::FromStr;

use super::details::When;
use super::mouse_events::mouse_events;
use super::recorder::{Pixel, Recorder, Recording, Stroke};
use super::text::{self, Alphabet, Line};
use super::{FileFormat, FormatError, GameMode, Location, PROGRAM, game_mode, layout_text};
use crate::board::{Action, Layout, Mark, Size};
use crate::play::metrics::BoardMetrics;
use crate::play::record::Facts;
use crate::play::{Millis, Point, Replay, Standing};
use crate::printable::excerpt;

const FORMAT: FileFormat = FileFormat::Rawvf;
const BOARD: Alphabet = Alphabet { symbols: "*0", listed: "* 0" };
const RULE_CHANGES: [&str; 6] =
    ["Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"];

/// The value of a `Name: value` line, if it has this name.
fn value<'a>(line: Line<'a>, name: &str) -> Option<&'a str> {
    let (found, value) = line.text.split_once(':')?;
    found.trim().eq_ignore_ascii_case(name).then(|| value.trim())
}

fn damaged(line: Line, detail: &str) -> FormatError {
    FORMAT.damaged(Location::Line(line.number), detail)
}

/// One such line could be the title of a layout, so it takes two.
pub(super) fn resembles(text: &str) -> bool {
    let names = ["RawVF_Version", "Program", "Width", "Height", "Mines", "Board", "Events"];
    let is_known = |line: &Line| names.iter().any(|name| value(*line, name).is_some());
    text::uncommented_lines(text).filter(is_known).nth(1).is_some()
}

pub(super) fn read(text: &str) -> Result<Recording, FormatError> {
    let mut lines = text::uncommented_lines(text).peekable();
    let header = Header::read(&mut lines)?;
    header.check_rules()?;
    let layout = read_board(&mut lines, &header)?;
    let (found, width) = (layout.mine_count(), layout.size().width().into());
    if let Some(stated) = header.number::<usize>("Mines")?.filter(|&stated| stated != found) {
        let detail = format!("the board has {found} mines, but the header says {stated}");
        return Err(damaged(header.end, &detail));
    }

    let mut recorder = Recorder::new(layout);
    recorder.mode = header.find("Mode").and_then(|(_, name)| GameMode::named(name));
    let is_ours =
        header.find("Program").is_some_and(|(_, it)| it.starts_with("Minesweeper in Rust"));
    recorder.is_vouched_for = recorder.mode.is_some() || !is_ours;
    recorder.played = header.find("Timestamp").and_then(|(_, it)| When::parse(it.as_bytes()));
    if let Some(cell_size) = header.number::<NonZeroU16>("SquareSize")? {
        recorder.cell_size = cell_size.get();
    }
    recorder.question_marks = header.is_on("Marks") || header.is_on("QuestionMarks");
    recorder.single_click_chord = header.is_on("SuperClick");
    lines.try_for_each(|line| read_event(line, width, &mut recorder))?;
    Ok(recorder.finish())
}

struct Header<'a> {
    lines: Vec<Line<'a>>,
    /// The `Board:` line.
    end: Line<'a>,
}

impl<'a> Header<'a> {
    /// Real headers have a few dozen.
    const MAX_LINES: usize = 1000;

    fn read(source: &mut impl Iterator<Item = Line<'a>>) -> Result<Self, FormatError> {
        let mut lines = Vec::new();
        for line in source {
            if value(line, "Board").is_some() {
                return Ok(Self { lines, end: line });
            }
            if lines.len() == Self::MAX_LINES {
                return Err(damaged(line, "no line so far says Board:"));
            }
            lines.push(line);
        }
        Err(FormatError::Truncated { format: FORMAT })
    }

    /// Some writers leave a value empty where they do not know it.
    fn find(&self, name: &str) -> Option<(Line<'a>, &'a str)> {
        let found = self.lines.iter().find_map(|&line| Some((line, value(line, name)?)));
        found.filter(|(_, value)| !value.is_empty())
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, FormatError> {
        let Some((line, value)) = self.find(name) else { return Ok(None) };
        value.parse().map(Some).map_err(|_| damaged(line, &format!("{name} cannot be {value}")))
    }

    fn is_on(&self, name: &str) -> bool {
        let is_off = |value: &str| {
            ["0", "off", "no", "false"].iter().any(|off| value.eq_ignore_ascii_case(off))
        };
        self.find(name).is_some_and(|(_, value)| !is_off(value))
    }

    fn check_rules(&self) -> Result<(), FormatError> {
        let changed = RULE_CHANGES.into_iter().find(|name| self.is_on(name));
        let marathon =
            self.find("Level").filter(|(_, level)| level.eq_ignore_ascii_case("marathon"));
        match changed.and_then(|name| self.find(name)).or(marathon) {
            Some((line, _)) => Err(FormatError::Rule { rule: excerpt(line.text.trim()) }),
            None => Ok(()),
        }
    }
}

/// The rows give the width and the height where the header does not.
fn read_board<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    header: &Header,
) -> Result<Layout, FormatError> {
    // `Events:` and the events themselves have a name, and no row has.
    let is_row = |line: &Line| {
        let has_name = line.words().count() > 1 && line.symbols().any(char::is_alphabetic);
        !has_name && !line.text.contains(':')
    };
    let height = header.number("Height")?;
    let rows: Vec<Line> = match height {
        Some(height) => text::sample(lines.take(height)),
        None => text::sample(iter::from_fn(|| lines.next_if(is_row))),
    };
    let truncated = FormatError::Truncated { format: FORMAT };
    let width = header.number("Width")?.or(rows.first().map(|row| row.width()));
    let size = Size::new(width.ok_or(truncated.clone())?, height.unwrap_or(rows.len()))?;
    if rows.len() < size.height().into() {
        return Err(truncated);
    }
    rows.iter().try_for_each(|row| row.check(BOARD, size.width().into()))?;
    let mines = text::cells(size, &rows).into_iter().filter(|&(_, c)| c == '*');
    Ok(Layout::new(size, mines.map(|(cell, _)| cell))?)
}

/// `width` is the board's.
fn read_event(line: Line, width: usize, recorder: &mut Recorder) -> Result<(), FormatError> {
    if value(line, "Board").is_some() {
        return Err(FormatError::Rule { rule: "several boards in one file".to_owned() });
    }
    let (head, tail) = line.text.split_once('(').unwrap_or((line.text, ""));
    let mut words = head.split_whitespace();
    let (time, name) = (words.next().and_then(parse_time), words.next().unwrap_or_default());
    let pixel = parse_pixel(tail);
    let is_named = |known: &str| name.eq_ignore_ascii_case(known);
    let mut strokes = Stroke::BASIC.into_iter().chain([("sc", Stroke::ShiftPress)]);
    let stroke = strokes.find(|(known, _)| is_named(known)).map(|(_, stroke)| stroke);
    let could_be_click = || {
        let is_scrolling = is_named("sx") || is_named("sy");
        matches!(name.len(), 1 | 2) && name.chars().all(char::is_alphabetic) && !is_scrolling
    };
    match (stroke, time, pixel) {
        (Some(stroke), Some(time), Some(pixel)) => return recorder.record(time, stroke, pixel),
        (Some(_), Some(_), None) => return Err(damaged(line, "expected pixels, such as (24 8)")),
        (Some(_), None, Some(_)) => return Err(damaged(line, "expected a time in seconds")),
        _ if is_named("mt") => recorder.question_marks ^= true,
        (None, Some(_), Some(_)) if could_be_click() => {
            return Err(damaged(line, "this is no known mouse event"));
        }
        _ if line.is_all(BOARD) && (line.width() == width || line.text.contains('0')) => {
            return Err(damaged(line, "this row is outside the board"));
        }
        // Other lines are notes, or say what the board came to show, which the rules work out.
        _ => {}
    }
    Ok(())
}

/// Seconds such as `-0.25`, as exact milliseconds.
fn parse_time(text: &str) -> Option<i64> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    let seconds = i64::from(whole.parse::<u32>().ok()?);
    Some(sign * digits.try_fold(seconds, |sum, c| Some(sum * 10 + i64::from(c.to_digit(10)?)))?)
}

/// What follows the opening bracket of `(24 8)`.
fn parse_pixel(text: &str) -> Option<Pixel> {
    let (x, y) = text.split_once(')')?.0.trim().split_once(char::is_whitespace)?;
    Some((x.parse().ok()?, y.trim().parse().ok()?))
}

pub(super) fn write(replay: &Replay, facts: &Facts) -> Vec<u8> {
    let mut text = String::new();
    write_into(replay, facts, &mut text).expect("a string takes any text");
    text.into_bytes()
}

fn write_into(replay: &Replay, facts: &Facts, out: &mut String) -> fmt::Result {
    let (layout, size) = (&replay.layout, replay.layout.size());
    let mut actions = replay.events.iter().filter_map(|event| event.action);
    let question_marks = actions.any(|action| matches!(action, Action::Mark(_, Mark::Question)));

    writeln!(out, "RawVF_Version: Rev6\nProgram: {PROGRAM}\nLevel: {}", level_name(layout))?;
    writeln!(out, "Width: {}\nHeight: {}", size.width(), size.height())?;
    writeln!(out, "Mines: {}", layout.mine_count())?;
    writeln!(out, "Marks: {}", if question_marks { "On" } else { "Off" })?;
    // No mode says "not known to be fair", so such a game states none.
    if game_mode::is_fair(facts)
        || matches!(facts.standing, Standing::Assisted | Standing::Practice)
    {
        writeln!(out, "Mode: {}", GameMode::of(replay, facts).name())?;
    }
    if let Some(Ok(time)) = facts.played.map(|it| jiff::Timestamp::from_second(it.unix_seconds)) {
        writeln!(out, "Timestamp: {time}")?;
    }
    writeln!(out, "Time: {}", seconds(replay.duration()))?;
    writeln!(out, "BBBV: {}", BoardMetrics::of(layout).bbbv)?;
    writeln!(out, "Board:\n{}Events:", layout_text(layout).replace('.', "0"))?;
    for event in mouse_events(replay, question_marks) {
        let (name, Point { x, y }) = (Stroke::BASIC[event.kind()].0, event.point);
        let (column, row) = (x / Point::PER_CELL + 1, y / Point::PER_CELL + 1);
        writeln!(out, "{} {name} {column} {row} ({x} {y})", seconds(event.at))?;
    }
    Ok(())
}

/// The community's Beginner is 8 × 8, so ours is a custom board there.
fn level_name(layout: &Layout) -> &'static str {
    match (layout.size().width(), layout.size().height(), layout.mine_count()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    }
}

fn seconds(time: Millis) -> String {
    format!("{}.{:03}", time.whole_seconds(), time.0 % 1000)
}
