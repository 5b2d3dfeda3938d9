//! Brings the replays of other programs into the history.
//!
//! A game's id follows from the game, and its replay is written before its line. So an import can
//! be broken off anywhere and run again.

use std::collections::{HashMap, HashSet};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{io, thread};

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use walkdir::WalkDir;

use super::lock::Lock;
use super::{Folders, Problem, files, history, replays};
use crate::board::{Random, Size, Status, WinRule};
use crate::formats::stored::history::Entry;
use crate::formats::{self, Details, Document, FileFormat, FormatError, GameMode, When};
use crate::play::metrics::GameMetrics;
use crate::play::statistics::{Category, Ending, Record, Source};
use crate::play::{DealRule, GameId, Millis, Replay, Standing};

/// How many files each thread reads between two writes to the history.
const BATCH: usize = 32;

/// How far an import has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub files: usize,
    pub files_done: usize,
    pub imported: usize,
    pub duplicates: usize,
    pub skipped: Vec<(PathBuf, BadFile)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
    #[error("{0}")]
    Unreadable(String),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("it holds a board, but no game")]
    NoGame,
}

enum Outcome {
    /// Its replay has been written.
    New(Record),
    Duplicate,
    Bad(BadFile),
    PassedOver,
}

/// Imports files, and folders to any depth. `watch` is told of each step, and may break it off.
pub fn import(
    folders: &Folders,
    paths: &[PathBuf],
    mut watch: impl FnMut(&ImportReport) -> ControlFlow<()>,
) -> Result<ImportReport, Problem> {
    let (folder, mut report) = (folders.imported()?, ImportReport::default());
    let _lock = Lock::folder(&folder).map_err(Problem::writing(&folder))?;
    files::remove_drafts(&folder);
    let mut importer = Importer::new(folders)?;
    let mut found = Vec::new();
    for (root, entry) in paths.iter().flat_map(|root| {
        WalkDir::new(root)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .map(move |it| (root, it))
    }) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => found.push((entry.depth() == 0, entry.into_path())),
            Err(error) => {
                let cause = error.io_error().map(|it| BadFile::Unreadable(it.to_string()));
                report
                    .skipped
                    .extend(cause.map(|it| (error.path().unwrap_or(root).to_owned(), it)));
            }
        }
        report.files = found.len();
        if watch(&report).is_break() {
            return Ok(report);
        }
    }
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    for batch in found.chunks(cores * BATCH) {
        let mut entries = Vec::new();
        for ((_, path), outcome) in batch.iter().zip(importer.take_all(batch, cores)) {
            match outcome? {
                Outcome::New(record) if importer.ids.insert(record.id) => {
                    entries.push(Entry::Game(record))
                }
                Outcome::New(_) | Outcome::Duplicate => report.duplicates += 1,
                Outcome::Bad(cause) => report.skipped.push((path.clone(), cause)),
                Outcome::PassedOver => {}
            }
        }
        if !entries.is_empty() {
            history::append(&folders.history()?, &entries)?;
        }
        report.imported += entries.len();
        report.files_done += batch.len();
        if watch(&report).is_break() {
            break;
        }
    }
    Ok(report)
}

struct Importer<'a> {
    folders: &'a Folders,
    ids: HashSet<GameId>,
    /// The games that were played here, whose ids tell nothing. They may have been exported.
    own: HashMap<(Size, u32, Millis), GameId>,
}

impl<'a> Importer<'a> {
    fn new(folders: &'a Folders) -> Result<Self, Problem> {
        let (history, _) = history::read_history(folders)?;
        let own = history.records().iter().filter(|record| record.source != Source::Imported);
        Ok(Self {
            folders,
            ids: history.records().iter().map(|record| record.id).collect(),
            own: own.map(|it| ((it.category.size, it.bbbv, it.time), it.id)).collect(),
        })
    }

    /// In order. Each file comes with whether the player named it, and not just its folder.
    fn take_all(&self, files: &[(bool, PathBuf)], cores: usize) -> Vec<Result<Outcome, Problem>> {
        thread::scope(|scope| {
            let spawn = |share: &'_ [(bool, PathBuf)]| {
                let share = share.to_vec();
                scope.spawn(move || {
                    Vec::from_iter(share.iter().map(|(is_named, path)| self.take(path, *is_named)))
                })
            };
            let threads: Vec<_> = files.chunks(files.len().div_ceil(cores)).map(spawn).collect();
            threads.into_iter().flat_map(|it| it.join().expect("no reader panics")).collect()
        })
    }

    fn take(&self, path: &Path, is_named: bool) -> Result<Outcome, Problem> {
        let (replay, details) = match read(path) {
            Ok(game) => game,
            Err(cause) if is_named || was_meant_as_replay(path, &cause) => {
                return Ok(Outcome::Bad(cause));
            }
            Err(_) => return Ok(Outcome::PassedOver),
        };
        let record = record_of(&replay, details.mode, played_at(path, details));
        let own = self.own.get(&(record.category.size, record.bbbv, record.time));
        let own = own.and_then(|&id| replays::peek_at_replay(self.folders, id));
        if self.ids.contains(&record.id) || own.is_some_and(|own| own.layout == replay.layout) {
            return Ok(Outcome::Duplicate);
        }
        let file = &replays::imported_file(self.folders, record.id)?;
        match formats::compressed_replay(&replay) {
            Ok(bytes) => files::write_atomically(file, &bytes).map_err(Problem::writing(file))?,
            Err(error) => return Ok(Outcome::Bad(error.into())),
        }
        Ok(Outcome::New(record))
    }
}

fn read(path: &Path) -> Result<(Replay, Details), BadFile> {
    let bytes =
        files::read_plain(path).map_err(|it: io::Error| BadFile::Unreadable(it.to_string()))?;
    match formats::read_with_details(&bytes, path.extension().and_then(|it| it.to_str()))? {
        (Document::Replay(replay), details) if replay.start().is_some() => Ok((replay, details)),
        _ => Err(BadFile::NoGame),
    }
}

/// Other programs use `.ron` too, and macOS leaves a `._NAME` beside each file that it copies.
fn was_meant_as_replay(path: &Path, cause: &BadFile) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let format = path.extension().and_then(|it| FileFormat::with_extension(it.to_str()?));
    let is_cut = matches!(cause, BadFile::Format(FormatError::Truncated { .. }));
    !name.starts_with("._")
        && (name.ends_with(".ron.gz")
            || format.is_some_and(|it| it.holds_replay() && (it != FileFormat::Ron || is_cut)))
}

/// When the game in a file was played, in the local time zone: as it says, or else by the file's time.
pub fn played_at(path: &Path, details: Details) -> Option<ZonedDateTime> {
    let stated = details.played.and_then(|when| match when {
        When::Local(time) => time.to_zoned_datetime(TimeZone::system()).ok(),
        When::UnixSeconds(it) => {
            Some(Timestamp::from_second(it).ok()?.to_zoned_datetime(TimeZone::system()))
        }
    });
    let time = stated.or_else(|| path.metadata().ok()?.modified().ok()?.try_into().ok());
    time.filter(|time| time.year() > 0)
}

fn record_of(replay: &Replay, mode: Option<GameMode>, at: Option<ZonedDateTime>) -> Record {
    let (layout, metrics, at) = (&replay.layout, GameMetrics::of(replay), at.unwrap_or_default());
    let (size, flag_win) = (layout.size(), replay.win_rule == WinRule::OpenOrFlag);
    let (standing, rule) = mode.map_or((Standing::Counted, DealRule::Ordinary), GameMode::terms);
    // Nothing that a conversion to another format could change goes into the id.
    let parts = [replay.start().map_or(0, |start| size.index(start) as u64), metrics.time.0];
    Record {
        id: GameId(
            parts.into_iter().fold(layout.fingerprint(), |id, part| Random::new(id ^ part).next()),
        ),
        date: at.date().into(),
        unix_seconds: at.timestamp().as_second(),
        category: Category { size, mines: layout.mine_count(), rule, flag_win },
        ending: match metrics.status {
            Status::Won => Ending::Won,
            Status::Lost => Ending::Lost,
            Status::Ready | Status::Playing => Ending::Abandoned,
        },
        standing,
        source: Source::Imported,
        layout: Some(layout.fingerprint()),
        time: metrics.time,
        bbbv: metrics.bbbv as u32,
        solved_bbbv: metrics.solved_bbbv as u32,
        clicks: metrics.clicks.total() as u32,
    }
}
