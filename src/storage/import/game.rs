//! One game on its way in.

use std::io;
use std::path::Path;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::board::{Random, Status, WinRule};
use crate::formats::{self, Details, Document, FileFormat, FormatError, When};
use crate::play::metrics::GameMetrics;
use crate::play::record::{Category, Ending, Facts, Played, Record, Source};
use crate::play::{GameId, Replay, daily};
use crate::storage::files;

/// Enough of a file to tell any replay by.
const HEAD_BYTES: u64 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
    #[error("{0}")]
    Unreadable(String),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("it holds a board, but no game")]
    NoGame,
    #[error("it is a saved game, which is still in progress")]
    InProgress,
}

impl From<&io::Error> for BadFile {
    fn from(error: &io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

pub(super) struct Game {
    pub record: Record,
    pub replay: Option<Replay>,
    pub is_from_history: bool,
}

impl Game {
    pub(super) fn from_history(record: &Record, replay: Option<Replay>) -> Self {
        let layout = replay.as_ref().map(|it| it.layout.fingerprint()).or(record.layout);
        let is_from_history = !record.is_imported;
        let source = if is_from_history { daily::source_of(record) } else { record.source };
        Self {
            record: Record { is_imported: true, layout, source, ..*record },
            replay,
            is_from_history,
        }
    }

    /// `record` is what the history beside the file says of it. Returns `None` for a file that
    /// holds no game, unless it was named or meant to.
    pub(super) fn read(
        path: &Path,
        is_named: bool,
        record: Option<&Record>,
    ) -> Result<Option<Self>, BadFile> {
        let format = path.extension().and_then(|it| FileFormat::with_extension(it.to_str()?));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named_as_replay =
            name.ends_with(".ron.gz") || format.is_some_and(FileFormat::holds_replay);
        let begins_as_replay =
            || files::read_head(path, HEAD_BYTES).is_ok_and(|it| formats::may_hold_replay(&it));
        if !(is_named || is_named_as_replay || begins_as_replay()) {
            return Ok(None);
        }
        let cause = match (read_replay(path), record) {
            (Ok((replay, _)), Some(it)) => return Ok(Some(Self::from_history(it, Some(replay)))),
            (Ok((replay, facts)), None) => {
                let record = record_of(&replay, facts);
                return Ok(Some(Self { record, replay: Some(replay), is_from_history: false }));
            }
            (Err(cause), _) => cause,
        };
        // Other programs use `.ron` too, and macOS leaves a `._NAME` beside each file that it copies.
        let is_cut = matches!(cause, BadFile::Format(FormatError::Truncated { .. }));
        let was_meant_as_replay = is_named_as_replay
            && !name.starts_with("._")
            && (format != Some(FileFormat::Ron) || is_cut);
        if is_named || was_meant_as_replay || record.is_some() { Err(cause) } else { Ok(None) }
    }
}

fn read_replay(path: &Path) -> Result<(Replay, Facts), BadFile> {
    let bytes = files::read_plain(path).map_err(|error| BadFile::from(&error))?;
    match formats::read_with_details(&bytes, path.extension().and_then(|it| it.to_str()))? {
        (_, details) if details.is_save => Err(BadFile::InProgress),
        (Document::Replay(replay), details) if replay.start().is_some() => {
            Ok((replay, with_date(details, path).facts))
        }
        _ => Err(BadFile::NoGame),
    }
}

/// Dates the game in a file, in the local time zone: as the file says, or else by the file's time.
pub fn with_date(mut details: Details, path: &Path) -> Details {
    let stated = details.when.and_then(|when| match when {
        When::Local(time) => time.to_zoned_datetime(TimeZone::system()).ok(),
        When::UnixSeconds(it) => {
            Some(Timestamp::from_second(it).ok()?.to_zoned_datetime(TimeZone::system()))
        }
    });
    let time: Option<ZonedDateTime> =
        stated.or_else(|| path.metadata().ok()?.modified().ok()?.try_into().ok());
    let played = time
        .filter(|time| time.year() > 0)
        .map(|time| Played { date: time.date(), unix_seconds: time.timestamp().as_second() });
    details.facts.played = details.facts.played.or(played);
    details
}

fn record_of(replay: &Replay, facts: Facts) -> Record {
    let Facts { id, played, standing, rule, forgiven, source } = facts;
    let (layout, metrics) = (&replay.layout, GameMetrics::of(replay));
    let (size, flag_win) = (layout.size(), replay.win_rule == WinRule::OpenOrFlag);
    let Played { date, unix_seconds } = played.unwrap_or_default();
    // Nothing that a conversion to another format could change goes into the id.
    let parts = [replay.start().map_or(0, |start| size.index(start) as u64), metrics.time.0];
    let derived_id =
        parts.into_iter().fold(layout.fingerprint(), |id, it| Random::new(id ^ it).next());
    Record {
        id: id.unwrap_or(GameId(derived_id)),
        date,
        unix_seconds,
        category: Category { size, mines: layout.mine_count(), rule, flag_win },
        ending: match metrics.status {
            Status::Won => Ending::Won,
            Status::Lost => Ending::Lost,
            Status::Ready | Status::Playing => Ending::Abandoned,
        },
        standing,
        forgiven,
        // A lone replay may be a friend's, and must not win the player's day.
        source: if source == Source::Dealt { source } else { Source::Challenge },
        is_imported: true,
        layout: Some(layout.fingerprint()),
        time: metrics.time,
        bbbv: metrics.bbbv as u32,
        solved_bbbv: metrics.solved_bbbv as u32,
        opened: Some(metrics.opened as u32),
        clicks: metrics.clicks.total() as u32,
    }
}
