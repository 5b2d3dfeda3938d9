//! Brings replays and whole data folders into the history, and takes them out again.
//!
//! A game is known again under any name, and its replay is written before its line. So an import
//! can be broken off anywhere and run again.

mod game;
mod known;
mod search;

use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::thread;

use game::Game;
pub use game::{BadFile, with_date};
use known::{Known, Match};
use search::Search;

use super::lock::Lock;
use super::{Folders, Problem, files, history, replays};
use crate::formats;
use crate::play::GameId;
use crate::play::history::Entry;
use crate::play::record::Source;

/// How many files each thread reads between two writes to the history.
const BATCH: usize = 32;

/// How far an import has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub files: usize,
    pub files_done: usize,
    /// The games that it has added, or that a removal has taken out.
    pub games: Vec<GameId>,
    pub duplicates: usize,
    /// Those of the duplicates whose standing, rule or date it has put right.
    pub corrected: usize,
    pub skipped: Vec<(PathBuf, BadFile)>,
}

/// Imports files, and folders to any depth. `watch` is told of each step, and may break it off.
pub fn import(
    folders: &Folders,
    paths: &[PathBuf],
    watch: impl FnMut(&ImportReport) -> ControlFlow<()>,
) -> Result<ImportReport, Problem> {
    let folder = folders.imported()?;
    let _lock = Lock::folder(&folder).map_err(Problem::writing(&folder))?;
    files::remove_drafts(&folder);
    let mut known = Known::read(folders)?;
    for_each_batch(paths, watch, |games, report| {
        let mut wanted: Vec<Game> = Vec::new();
        for mut game in games {
            match known.take(&game) {
                Match::New => report.games.push(game.record.id),
                Match::Same => {
                    report.duplicates += 1;
                    continue;
                }
                Match::Corrects(record) => {
                    report.duplicates += 1;
                    report.corrected += 1;
                    wanted.retain(|earlier| earlier.record.id != record.id);
                    game.record = record;
                }
            }
            wanted.push(game);
        }
        add(folders, &wanted)
    })
}

/// Takes out the imported games that `paths` hold.
pub fn remove_imported(
    folders: &Folders,
    paths: &[PathBuf],
    watch: impl FnMut(&ImportReport) -> ControlFlow<()>,
) -> Result<ImportReport, Problem> {
    let mut known = Known::read(folders)?;
    for_each_batch(paths, watch, |games, report| {
        let ids: Vec<_> = games.iter().filter_map(|game| known.forget_imported(game)).collect();
        report.games.extend(&ids);
        remove(folders, &ids)
    })
}

pub fn remove_all_imported(folders: &Folders) -> Result<ImportReport, Problem> {
    let games: Vec<_> = history::read_history(folders)?.0.imported().map(|it| it.id).collect();
    remove(folders, &games)?;
    Ok(ImportReport { games, ..ImportReport::default() })
}

fn for_each_batch(
    paths: &[PathBuf],
    mut watch: impl FnMut(&ImportReport) -> ControlFlow<()>,
    mut take: impl FnMut(Vec<Game>, &mut ImportReport) -> Result<(), Problem>,
) -> Result<ImportReport, Problem> {
    let mut report = ImportReport::default();
    let Some(search) = Search::through(paths, &mut report, &mut watch) else { return Ok(report) };
    for batch in search.files.chunks(cores() * BATCH) {
        let mut games = Vec::new();
        for (file, found) in batch.iter().zip(in_parallel(batch, |file| search.games_in(file))) {
            match found {
                Ok(found) => games.extend(found),
                Err(cause) => report.skipped.push((file.path.clone(), cause)),
            }
        }
        take(games, &mut report)?;
        report.files_done += batch.len();
        if watch(&report).is_break() {
            break;
        }
    }
    Ok(report)
}

fn add(folders: &Folders, games: &[Game]) -> Result<(), Problem> {
    let written = in_parallel(games, |Game { record, replay, .. }| {
        let file = &replays::imported_file(folders, record.id)?;
        // A replay that is too long to keep still has its result.
        match replay.as_ref().map(|it| formats::compressed_replay(it, &record.facts())) {
            Some(Ok(bytes)) => files::write_in_batch(file, &bytes).map_err(Problem::writing(file)),
            Some(Err(_)) | None => Ok(()),
        }
    });
    written.into_iter().collect::<Result<(), _>>()?;
    if !games.is_empty() {
        let folder = folders.imported()?;
        files::sync_batch(&folder).map_err(Problem::writing(&folder))?;
    }
    let entries = games.iter().flat_map(|game| {
        // The player has had their try at a challenge, if on another computer.
        let was_tried = game.is_from_history && game.record.source != Source::Dealt;
        let seen = game.record.layout.filter(|_| was_tried).map(Entry::Seen);
        seen.into_iter().chain([Entry::Game(game.record)])
    });
    append(folders, entries.collect())
}

fn remove(folders: &Folders, ids: &[GameId]) -> Result<(), Problem> {
    append(folders, ids.iter().copied().map(Entry::Removed).collect())?;
    ids.iter().for_each(|&id| replays::remove_imported(folders, id));
    Ok(())
}

fn append(folders: &Folders, entries: Vec<Entry>) -> Result<(), Problem> {
    if entries.is_empty() { Ok(()) } else { history::append(&folders.history()?, &entries) }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// The results are in the order of `items`.
fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(cores()).max(1));
        let threads: Vec<_> =
            shares.map(|share| scope.spawn(|| Vec::from_iter(share.iter().map(&work)))).collect();
        threads.into_iter().flat_map(|it| it.join().expect("no reader panics")).collect()
    })
}
