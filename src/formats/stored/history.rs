//! The lines of the history. Each is a JSON object with its own version, so that one line's damage
//! cannot spread, and everyday tools can read the rest.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::grade::GradeV1;
use super::{StoredError, check_version};
use crate::board::Size;
use crate::play::statistics::{Category, Date, Ending, Record, Source};
use crate::play::{DealRule, GameId, Millis, Standing};

/// Version 2 only adds fields, whose defaults are what version 1 meant.
const VERSION: u64 = 2;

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
        Entry::Game(record) => EntryV2::Game(record.into()),
        Entry::Reset(category) => EntryV2::Reset(category.into()),
        Entry::DamageReported => EntryV2::DamageReported,
    };
    let line = serde_json::to_string(&LineV2 { version: VERSION, entry });
    line.expect("the schema holds only numbers and strings") + "\n"
}

pub fn read(line: &[u8]) -> Result<Entry, StoredError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let line = str::from_utf8(line).map_err(StoredError::damaged)?.trim_start_matches('\u{feff}');
    // Nearly every line is current, so the version is read apart only when the schema fails.
    let LineV2 { version, entry } = serde_json::from_str(line).or_else(|error| {
        if let Ok(Versioned { version }) = serde_json::from_str(line) {
            check_version(version, version.clamp(1, VERSION))?;
        }
        Err(StoredError::damaged(error))
    })?;
    check_version(version, version.clamp(1, VERSION))?;
    Ok(match entry {
        EntryV2::Game(game) => Entry::Game(game.try_into()?),
        EntryV2::Reset(board) => Entry::Reset(board.try_into()?),
        EntryV2::DamageReported => Entry::DamageReported,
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

pub(super) fn read_date(text: &str) -> Result<Date, StoredError> {
    let date: jiff::civil::Date = text.parse().map_err(StoredError::damaged)?;
    Ok(date.into())
}

#[derive(Serialize, Deserialize)]
struct LineV2<'a> {
    version: u64,
    #[serde(borrow)]
    entry: EntryV2<'a>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EntryV2<'a> {
    #[serde(borrow)]
    Game(GameV2<'a>),
    Reset(BoardV2),
    DamageReported,
}

#[derive(Serialize, Deserialize)]
struct GameV2<'a> {
    #[serde(borrow)]
    id: Cow<'a, str>,
    #[serde(borrow)]
    date: Cow<'a, str>,
    unix_seconds: i64,
    board: BoardV2,
    ending: EndingV1,
    standing: StandingV1,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<SourceV2>,
    #[serde(default, borrow, skip_serializing_if = "Option::is_none")]
    layout: Option<Cow<'a, str>>,
    milliseconds: u64,
    bbbv: u32,
    solved_bbbv: u32,
    clicks: u32,
}

#[derive(Serialize, Deserialize)]
struct BoardV2 {
    width: usize,
    height: usize,
    mines: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    logic: Option<GradeV1>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    forgiving: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    flag_win: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SourceV2 {
    Challenge,
    Daily(String),
    Imported,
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

impl From<Record> for GameV2<'_> {
    fn from(record: Record) -> Self {
        Self {
            id: write_id(record.id).into(),
            date: record.date.to_string().into(),
            unix_seconds: record.unix_seconds,
            board: record.category.into(),
            ending: record.ending.into(),
            standing: record.standing.into(),
            source: match record.source {
                Source::Dealt => None,
                Source::Challenge => Some(SourceV2::Challenge),
                Source::Daily(day) => Some(SourceV2::Daily(day.to_string())),
                Source::Imported => Some(SourceV2::Imported),
            },
            layout: record.layout.map(|print| write_id(GameId(print)).into()),
            milliseconds: record.time.0,
            bbbv: record.bbbv,
            solved_bbbv: record.solved_bbbv,
            clicks: record.clicks,
        }
    }
}

impl TryFrom<GameV2<'_>> for Record {
    type Error = StoredError;

    fn try_from(game: GameV2) -> Result<Self, StoredError> {
        Ok(Self {
            id: read_id(&game.id)?,
            date: read_date(&game.date)?,
            unix_seconds: game.unix_seconds,
            category: game.board.try_into()?,
            ending: game.ending.into(),
            standing: game.standing.into(),
            source: match game.source {
                None => Source::Dealt,
                Some(SourceV2::Challenge) => Source::Challenge,
                Some(SourceV2::Daily(day)) => Source::Daily(read_date(&day)?),
                Some(SourceV2::Imported) => Source::Imported,
            },
            layout: game.layout.map(|print| read_id(&print)).transpose()?.map(|it| it.0),
            time: Millis(game.milliseconds),
            bbbv: game.bbbv,
            solved_bbbv: game.solved_bbbv,
            clicks: game.clicks,
        })
    }
}

impl From<Category> for BoardV2 {
    fn from(Category { size, mines, rule, flag_win }: Category) -> Self {
        let (width, height) = (size.width().into(), size.height().into());
        let (no_guess, logic) = (rule.is_no_guess(), rule.grade().map(Into::into));
        let forgiving = rule == DealRule::Forgiving;
        Self { width, height, mines, no_guess, logic, forgiving, flag_win }
    }
}

impl TryFrom<BoardV2> for Category {
    type Error = StoredError;

    fn try_from(board: BoardV2) -> Result<Self, StoredError> {
        let BoardV2 { width, height, mines, no_guess, logic, forgiving, flag_win } = board;
        let size = Size::new(width, height).map_err(StoredError::damaged)?;
        if mines >= size.area() {
            return Err(StoredError::damaged("the board has no safe cell"));
        }
        let rule = DealRule::of(no_guess, logic.map(Into::into), forgiving);
        Ok(Self { size, mines, rule, flag_win })
    }
}

mirror!(Ending, EndingV1: Won, Lost, Abandoned);
mirror!(Standing, StandingV1: Counted, Assisted, Practice);
