//! The lines of the history. Each is a JSON object with its own version, so that one line's damage
//! cannot spread, and everyday tools can read the rest.

use std::borrow::Cow;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::grade::GradeV1;
use super::{StoredError, check_version};
use crate::board::Size;
use crate::formats::decode_text;
use crate::play::history::Entry;
use crate::play::record::{Category, Ending, Record, Source};
use crate::play::{DealRule, GameId, Millis, Standing};

/// Each version only adds to the one before, with defaults that keep its meaning.
const VERSION: u64 = 3;

/// The line, with its newline.
pub fn write(entry: Entry) -> String {
    let entry = match entry {
        Entry::Game(record) => EntryV3::Game(record.into()),
        Entry::Reset(category) => EntryV3::Reset(category.into()),
        Entry::Seen(layout) => EntryV3::Seen(write_id(GameId(layout))),
        Entry::Removed(id) => EntryV3::Removed(write_id(id)),
        Entry::DamageReported => EntryV3::DamageReported,
    };
    let line = serde_json::to_string(&LineV3 { version: VERSION, entry });
    line.expect("the schema holds only numbers and strings") + "\n"
}

pub fn read(line: &[u8]) -> Result<Entry, StoredError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let line = &decode_text(line);
    // Nearly every line is current, so the version is read apart only when the schema fails.
    let LineV3 { version, entry } = serde_json::from_str(line).or_else(|error| {
        if let Ok(Versioned { version }) = serde_json::from_str(line) {
            check_version(version, version.clamp(1, VERSION))?;
        }
        Err(StoredError::damaged(error))
    })?;
    check_version(version, version.clamp(1, VERSION))?;
    Ok(match entry {
        EntryV3::Game(game) => Entry::Game(game.try_into()?),
        EntryV3::Reset(board) => Entry::Reset(board.try_into()?),
        EntryV3::Seen(layout) => Entry::Seen(read_id(&layout)?.0),
        EntryV3::Removed(id) => Entry::Removed(read_id(&id)?),
        EntryV3::DamageReported => Entry::DamageReported,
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
    text.parse().map_err(StoredError::damaged)
}

#[derive(Serialize, Deserialize)]
struct LineV3<'a> {
    version: u64,
    #[serde(borrow)]
    entry: EntryV3<'a>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EntryV3<'a> {
    #[serde(borrow)]
    Game(GameV3<'a>),
    Reset(BoardV2),
    Seen(String),
    Removed(String),
    DamageReported,
}

#[derive(Serialize, Deserialize)]
struct GameV3<'a> {
    #[serde(borrow)]
    id: Cow<'a, str>,
    #[serde(borrow)]
    date: Cow<'a, str>,
    unix_seconds: i64,
    board: BoardV2,
    ending: EndingV1,
    standing: StandingV3,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<SourceV2>,
    /// The source that an imported game had where it was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_as: Option<SourceV2>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forgiven: Option<u32>,
    #[serde(default, borrow, skip_serializing_if = "Option::is_none")]
    layout: Option<Cow<'a, str>>,
    milliseconds: u64,
    bbbv: u32,
    solved_bbbv: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opened: Option<u32>,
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
pub(super) enum SourceV2 {
    Challenge,
    Daily(String),
    Imported,
}

impl SourceV2 {
    pub(super) fn of(source: Source) -> Option<Self> {
        match source {
            Source::Dealt => None,
            Source::Challenge => Some(Self::Challenge),
            Source::Daily(day) => Some(Self::Daily(day.to_string())),
        }
    }

    pub(super) fn read(source: Option<Self>) -> Result<Source, StoredError> {
        Ok(match source {
            None | Some(Self::Imported) => Source::Dealt,
            Some(Self::Challenge) => Source::Challenge,
            Some(Self::Daily(day)) => Source::Daily(read_date(&day)?),
        })
    }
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
pub(super) enum StandingV3 {
    Counted,
    Rewound,
    Assisted,
    Unknown,
    Practice,
}

impl From<Record> for GameV3<'_> {
    fn from(record: Record) -> Self {
        let (source, played_as) = match SourceV2::of(record.source) {
            source if record.is_imported => (Some(SourceV2::Imported), source),
            source => (source, None),
        };
        Self {
            id: write_id(record.id).into(),
            date: record.date.to_string().into(),
            unix_seconds: record.unix_seconds,
            board: record.category.into(),
            ending: record.ending.into(),
            standing: record.standing.into(),
            source,
            played_as,
            forgiven: Some(record.forgiven).filter(|&count| count > 0),
            layout: record.layout.map(|print| write_id(GameId(print)).into()),
            milliseconds: record.time.0,
            bbbv: record.bbbv,
            solved_bbbv: record.solved_bbbv,
            opened: record.opened,
            clicks: record.clicks,
        }
    }
}

impl TryFrom<GameV3<'_>> for Record {
    type Error = StoredError;

    fn try_from(game: GameV3) -> Result<Self, StoredError> {
        Ok(Self {
            id: read_id(&game.id)?,
            date: read_date(&game.date)?,
            unix_seconds: game.unix_seconds,
            category: game.board.try_into()?,
            ending: game.ending.into(),
            standing: game.standing.into(),
            forgiven: game.forgiven.unwrap_or(0),
            is_imported: matches!(game.source, Some(SourceV2::Imported)),
            source: SourceV2::read(game.played_as.or(game.source))?,
            layout: game.layout.map(|print| read_id(&print)).transpose()?.map(|it| it.0),
            time: Millis(game.milliseconds),
            bbbv: game.bbbv,
            solved_bbbv: game.solved_bbbv,
            opened: game.opened,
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
mirror!(Standing, StandingV3: Counted, Rewound, Assisted, Unknown, Practice);
