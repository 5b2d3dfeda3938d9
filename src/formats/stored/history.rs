//! The lines of the history. Each is a JSON object with its own version, so that one line's damage
//! cannot spread, and everyday tools can read the rest.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::rule::NoGuessV1;
use super::{StoredError, check_version};
use crate::board::Size;
use crate::play::statistics::{Category, Date, Ending, Record};
use crate::play::{GameId, Millis, Standing};

const VERSION: u64 = 1;

/// What one line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Game(Record),
    Reset(Category),
    /// The player has been told of any damaged lines above this one.
    DamageReported,
}

/// The line, with its newline.
pub fn write(entry: Entry) -> String {
    let entry = match entry {
        Entry::Game(record) => EntryV1::Game(record.into()),
        Entry::Reset(category) => EntryV1::Reset(category.into()),
        Entry::DamageReported => EntryV1::DamageReported,
    };
    let line = serde_json::to_string(&LineV1 { version: VERSION, entry });
    line.expect("the schema holds only numbers and strings") + "\n"
}

pub fn read(line: &[u8]) -> Result<Entry, StoredError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let line = str::from_utf8(line).map_err(StoredError::damaged)?.trim_start_matches('\u{feff}');
    // Nearly every line is current, so the version is read apart only when the schema fails.
    let LineV1 { version, entry } = serde_json::from_str(line).or_else(|error| {
        if let Ok(Versioned { version }) = serde_json::from_str(line) {
            check_version(version, VERSION)?;
        }
        Err(StoredError::damaged(error))
    })?;
    check_version(version, VERSION)?;
    Ok(match entry {
        EntryV1::Game(game) => Entry::Game(game.try_into()?),
        EntryV1::Reset(board) => Entry::Reset(board.try_into()?),
        EntryV1::DamageReported => Entry::DamageReported,
    })
}

/// A game's id as every file and file name spells it. Tools round JSON numbers this long.
pub fn write_id(id: GameId) -> String {
    format!("{:016x}", id.0)
}

pub fn read_id(text: &str) -> Result<GameId, StoredError> {
    let id = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16);
    id.map(GameId).ok_or_else(|| StoredError::damaged("an id must be 16 hexadecimal digits"))
}

fn read_date(text: &str) -> Result<Date, StoredError> {
    let date: jiff::civil::Date = text.parse().map_err(StoredError::damaged)?;
    Ok(date.into())
}

impl From<jiff::civil::Date> for Date {
    fn from(date: jiff::civil::Date) -> Self {
        Self {
            year: date.year(),
            month: date.month().unsigned_abs(),
            day: date.day().unsigned_abs(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct LineV1<'a> {
    version: u64,
    #[serde(borrow)]
    entry: EntryV1<'a>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EntryV1<'a> {
    #[serde(borrow)]
    Game(GameV1<'a>),
    Reset(BoardV1),
    DamageReported,
}

#[derive(Serialize, Deserialize)]
struct GameV1<'a> {
    #[serde(borrow)]
    id: Cow<'a, str>,
    #[serde(borrow)]
    date: Cow<'a, str>,
    unix_seconds: i64,
    board: BoardV1,
    ending: EndingV1,
    standing: StandingV1,
    milliseconds: u64,
    bbbv: u32,
    solved_bbbv: u32,
    clicks: u32,
}

#[derive(Serialize, Deserialize)]
struct BoardV1 {
    width: usize,
    height: usize,
    mines: usize,
    #[serde(default, skip_serializing_if = "NoGuessV1::is_off")]
    no_guess: NoGuessV1,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    flag_win: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EndingV1 {
    Won,
    Lost,
    Abandoned,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StandingV1 {
    Counted,
    Assisted,
    Practice,
}

impl From<Record> for GameV1<'_> {
    fn from(record: Record) -> Self {
        Self {
            id: write_id(record.id).into(),
            date: record.date.to_string().into(),
            unix_seconds: record.unix_seconds,
            board: record.category.into(),
            ending: record.ending.into(),
            standing: record.standing.into(),
            milliseconds: record.time.0,
            bbbv: record.bbbv,
            solved_bbbv: record.solved_bbbv,
            clicks: record.clicks,
        }
    }
}

impl TryFrom<GameV1<'_>> for Record {
    type Error = StoredError;

    fn try_from(game: GameV1) -> Result<Self, StoredError> {
        Ok(Self {
            id: read_id(&game.id)?,
            date: read_date(&game.date)?,
            unix_seconds: game.unix_seconds,
            category: game.board.try_into()?,
            ending: game.ending.into(),
            standing: game.standing.into(),
            time: Millis(game.milliseconds),
            bbbv: game.bbbv,
            solved_bbbv: game.solved_bbbv,
            clicks: game.clicks,
        })
    }
}

impl From<Category> for BoardV1 {
    fn from(Category { size, mines, rule, flag_win }: Category) -> Self {
        let (width, height) = (size.width().into(), size.height().into());
        Self { width, height, mines, no_guess: rule.into(), flag_win }
    }
}

impl TryFrom<BoardV1> for Category {
    type Error = StoredError;

    fn try_from(board: BoardV1) -> Result<Self, StoredError> {
        let BoardV1 { width, height, mines, no_guess, flag_win } = board;
        let size = Size::new(width, height).map_err(StoredError::damaged)?;
        if mines >= size.area() {
            return Err(StoredError::damaged("the board has no safe cell"));
        }
        Ok(Self { size, mines, rule: no_guess.into(), flag_win })
    }
}

mirror!(Ending, EndingV1: Won, Lost, Abandoned);
mirror!(Standing, StandingV1: Counted, Assisted, Practice);
