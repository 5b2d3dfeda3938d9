//! RAWVF: a replay as text, with a header, a board and events.

use std::fmt::{self, Write};
use std::num::NonZeroU16;
use std::str::FromStr;

use super::mouse_events::mouse_events;
use super::recorder::{Pixel, Recorder, Stroke};
use super::text::{self, Alphabet, Line};
use super::{FileFormat, FormatError, Location, PROGRAM, layout_text};
use crate::board::{Action, Layout, Mark, Size};
use crate::play::metrics::BoardMetrics;
use crate::play::{Millis, Point, Replay};
use crate::printable::excerpt;

const FORMAT: FileFormat = FileFormat::Rawvf;
const BOARD: Alphabet = Alphabet { contains: |c| matches!(c, '*' | '0'), listed: "* 0" };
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
    let names = ["RawVF_Version", "Program", "Width", "Height", "Mines", "Board"];
    let is_known = |line: &Line| names.iter().any(|name| value(*line, name).is_some());
    text::lines(text).filter(is_known).nth(1).is_some()
}

pub(super) fn read(text: &str) -> Result<Replay, FormatError> {
    let mut lines = text::lines(text);
    let header = Header::read(&mut lines)?;
    header.check_rules()?;
    let size = Size::new(header.required("Width")?, header.required("Height")?)?;
    let layout = read_board(&mut lines, size)?;
    let (found, stated) = (layout.mine_count(), header.required("Mines")?);
    if found != stated {
        let detail = format!("the board has {found} mines, but the header says {stated}");
        return Err(damaged(header.end, &detail));
    }

    let mut recorder = Recorder::new(layout);
    if let Some(cell_size) = header.number::<NonZeroU16>("SquareSize")? {
        recorder.cell_size = cell_size.get();
    }
    recorder.question_marks = header.is_on("Marks") || header.is_on("QuestionMarks");
    recorder.single_click_chord = header.is_on("SuperClick");
    lines.try_for_each(|line| read_event(line, &mut recorder))?;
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

    fn find(&self, name: &str) -> Option<(Line<'a>, &'a str)> {
        self.lines.iter().find_map(|&line| Some((line, value(line, name)?)))
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, FormatError> {
        let Some((line, value)) = self.find(name) else { return Ok(None) };
        value.parse().map(Some).map_err(|_| damaged(line, &format!("{name} cannot be {value}")))
    }

    fn required(&self, name: &str) -> Result<usize, FormatError> {
        self.number(name)?.ok_or_else(|| damaged(self.end, &format!("the header has no {name}")))
    }

    fn is_on(&self, name: &str) -> bool {
        let is_off = |value: &str| {
            ["", "0", "off", "no", "false"].iter().any(|off| value.eq_ignore_ascii_case(off))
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

fn read_board<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    size: Size,
) -> Result<Layout, FormatError> {
    let rows: Vec<Line> = lines.take(size.height().into()).collect();
    if rows.len() < size.height().into() {
        return Err(FormatError::Truncated { format: FORMAT });
    }
    rows.iter().try_for_each(|row| row.check(BOARD, size.width().into()))?;
    text::layout_of(size, rows.into_iter())
}

fn read_event(line: Line, recorder: &mut Recorder) -> Result<(), FormatError> {
    if value(line, "Board").is_some() {
        return Err(FormatError::Rule { rule: "several boards in one file".to_owned() });
    }
    let (head, pixel) = line.text.split_once('(').map_or((line.text, None), |(a, b)| (a, Some(b)));
    let mut words = head.split_whitespace();
    let (time, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let is_named = |known: &str| name.eq_ignore_ascii_case(known);
    let mut strokes = Stroke::BASIC.into_iter().chain([("sc", Stroke::ShiftPress)]);
    if let Some((_, stroke)) = strokes.find(|(known, _)| is_named(known)) {
        let time = parse_time(time).ok_or_else(|| damaged(line, "expected a time in seconds"))?;
        let pixel = pixel.and_then(parse_pixel);
        let pixel = pixel.ok_or_else(|| damaged(line, "expected pixels, such as (24 8)"))?;
        return recorder.record(time, stroke, pixel);
    }
    if is_named("mt") {
        recorder.question_marks ^= true;
    } else if pixel.is_some() || (name.len() < 2 && !time.starts_with(char::is_alphabetic)) {
        return Err(damaged(line, "this is no known event"));
    }
    // Any other line says what the board came to show, which the rules work out again.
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

pub(super) fn write(replay: &Replay) -> Vec<u8> {
    let mut text = String::new();
    write_into(replay, &mut text).expect("a string takes any text");
    text.into_bytes()
}

fn write_into(replay: &Replay, out: &mut String) -> fmt::Result {
    let (layout, size) = (&replay.layout, replay.layout.size());
    let mut actions = replay.events.iter().filter_map(|event| event.action);
    let question_marks = actions.any(|action| matches!(action, Action::Mark(_, Mark::Question)));

    writeln!(out, "RawVF_Version: Rev6\nProgram: {PROGRAM}\nLevel: {}", level_name(layout))?;
    writeln!(out, "Width: {}\nHeight: {}", size.width(), size.height())?;
    writeln!(out, "Mines: {}", layout.mine_count())?;
    writeln!(out, "Marks: {}", if question_marks { "On" } else { "Off" })?;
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
