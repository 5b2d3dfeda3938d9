//! Version 1 of our own replay. Files in this form exist, so it must never change.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{FileFormat, FormatError, Location, MAX_EVENTS, layout_rows};
use crate::board::{Action, Cell, Layout, Mark, Size, Status, WinRule};
use crate::play::{Button, Event, Input, Millis, Point, Replay};

/// A replay as it is written, unchecked. `Replay::try_from` checks it.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReplayV1 {
    #[serde(deserialize_with = "bounded_rows")]
    rows: Vec<String>,
    flag_win: bool,
    pub(super) events: Vec<EventV1>,
}

/// One short string, as a game has thousands: `MILLISECONDS INPUT [X Y] [ACTION COLUMN ROW]`.
#[derive(Debug)]
pub(super) struct EventV1(pub(super) Event);

impl From<&Replay> for ReplayV1 {
    fn from(replay: &Replay) -> Self {
        Self {
            rows: layout_rows(&replay.layout),
            flag_win: replay.win_rule == WinRule::OpenOrFlag,
            events: replay.events.iter().copied().map(EventV1).collect(),
        }
    }
}

impl TryFrom<ReplayV1> for Replay {
    type Error = FormatError;

    fn try_from(written: ReplayV1) -> Result<Self, FormatError> {
        let replay = Self {
            layout: layout_of(&written.rows)?,
            win_rule: if written.flag_win { WinRule::OpenOrFlag } else { WinRule::Open },
            events: written.events.into_iter().map(|event| event.0).collect(),
        };
        check_events(&replay)?;
        Ok(replay)
    }
}

fn layout_of(rows: &[String]) -> Result<Layout, FormatError> {
    let width = rows.first().map_or(0, String::len);
    let size = Size::new(width, rows.len())?;
    let is_sound = |row: &String| row.len() == width && row.bytes().all(|c| b"*.".contains(&c));
    if let Some(index) = rows.iter().position(|row| !is_sound(row)) {
        let detail = format!("expected {width} of * and .");
        return Err(FileFormat::Ron.damaged(Location::Row(index + 1), &detail));
    }
    let cells = size.cells().zip(rows.iter().flat_map(|row| row.bytes()));
    Ok(Layout::new(size, cells.filter(|&(_, c)| c == b'*').map(|(cell, _)| cell))?)
}

fn check_events(replay: &Replay) -> Result<(), FormatError> {
    if replay.events.len() > MAX_EVENTS {
        return Err(FormatError::TooManyEvents);
    }
    let mut board = replay.fresh_board();
    let mut previous = Millis::ZERO;
    for (event, number) in replay.events.iter().zip(1..) {
        let damaged = |detail| Err(FileFormat::Ron.damaged(Location::Event(number), detail));
        if board.status().is_over() {
            return damaged("it comes after the end of the game");
        }
        if event.at < previous {
            return damaged("time runs backwards");
        }
        if board.status() == Status::Ready && event.at > Millis::ZERO {
            return damaged("the clock runs before the first reveal");
        }
        previous = event.at;
        if let Some(action) = event.action {
            if !board.size().contains(action.cell()) {
                return damaged("its cell is off the board");
            }
            let _ = board.apply(action);
        }
    }
    Ok(())
}

impl fmt::Display for EventV1 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Event { at, input, action } = self.0;
        let name = match input {
            Input::Move(_) => "mv",
            Input::Press(Button::Left, _) => "lc",
            Input::Release(Button::Left, _) => "lr",
            Input::Press(Button::Right, _) => "rc",
            Input::Release(Button::Right, _) => "rr",
            Input::Press(Button::Middle, _) => "mc",
            Input::Release(Button::Middle, _) => "mr",
            Input::Key => "key",
            Input::Cancel => "cancel",
        };
        write!(f, "{} {name}", at.0)?;
        if let Some(Point { x, y }) = input.point() {
            write!(f, " {x} {y}")?;
        }
        let Some(action) = action else { return Ok(()) };
        let name = match action {
            Action::Reveal(_) => "reveal",
            Action::Chord(_) => "chord",
            Action::Mark(_, Mark::Flag) => "flag",
            Action::Mark(_, Mark::Question) => "question",
            Action::Mark(_, Mark::None) => "unmark",
        };
        write!(f, " {name} {} {}", action.cell().x(), action.cell().y())
    }
}

fn parse_event(text: &str) -> Option<Event> {
    let mut words = text.split_ascii_whitespace();
    let at = Millis(words.next()?.parse().ok()?);
    let name = words.next()?;
    let mut point =
        || Some(Point { x: words.next()?.parse().ok()?, y: words.next()?.parse().ok()? });
    let input = match name {
        "mv" => Input::Move(point()?),
        "lc" => Input::Press(Button::Left, point()?),
        "lr" => Input::Release(Button::Left, point()?),
        "rc" => Input::Press(Button::Right, point()?),
        "rr" => Input::Release(Button::Right, point()?),
        "mc" => Input::Press(Button::Middle, point()?),
        "mr" => Input::Release(Button::Middle, point()?),
        "key" => Input::Key,
        "cancel" => Input::Cancel,
        _ => return None,
    };
    let Some(name) = words.next() else { return Some(Event { at, input, action: None }) };
    let cell = Cell::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let action = match name {
        "reveal" => Action::Reveal(cell),
        "chord" => Action::Chord(cell),
        "flag" => Action::Mark(cell, Mark::Flag),
        "question" => Action::Mark(cell, Mark::Question),
        "unmark" => Action::Mark(cell, Mark::None),
        _ => return None,
    };
    words.next().is_none().then_some(Event { at, input, action: Some(action) })
}

/// Stops at the first row too many, since millions of empty ones would fit in a file.
fn bounded_rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    deserializer.deserialize_seq(RowsVisitor)
}

struct RowsVisitor;

impl<'de> de::Visitor<'de> for RowsVisitor {
    type Value = Vec<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut source: A) -> Result<Vec<String>, A::Error> {
        let mut rows = Vec::new();
        while let Some(row) = source.next_element()? {
            if rows.len() == Size::MAX_SIDE {
                return Err(de::Error::custom("the height is over the limit of 255"));
            }
            rows.push(row);
        }
        Ok(rows)
    }
}

impl Serialize for EventV1 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for EventV1 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(EventVisitor)
    }
}

struct EventVisitor;

impl de::Visitor<'_> for EventVisitor {
    type Value = EventV1;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an event such as \"1500 lr 24 8 reveal 1 0\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<EventV1, E> {
        let unexpected = || E::invalid_value(de::Unexpected::Str(text), &self);
        parse_event(text).map(EventV1).ok_or_else(unexpected)
    }
}
