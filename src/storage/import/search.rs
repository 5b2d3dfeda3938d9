//! Finds the files to import, and the histories of the data folders that they are in.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::ImportReport;
use super::game::{BadFile, Game};
use crate::play::GameId;
use crate::play::record::Record;
use crate::storage::folders::HISTORY;
use crate::storage::{history, replays};

pub(super) struct File {
    pub path: PathBuf,
    /// The player chose it, and not just its folder.
    is_named: bool,
}

pub(super) struct Search {
    pub files: Vec<File>,
    /// The games of each history, by its path.
    histories: HashMap<PathBuf, HashMap<GameId, Record>>,
    /// The games whose replays are among the files.
    with_replay: HashSet<GameId>,
}

impl Search {
    /// Visits each file once, whatever links lead to it. Returns `None` if `watch` breaks it off.
    pub(super) fn through(
        paths: &[PathBuf],
        report: &mut ImportReport,
        watch: &mut impl FnMut(&ImportReport) -> ControlFlow<()>,
    ) -> Option<Self> {
        let (mut files, mut visited) = (Vec::new(), HashSet::new());
        for root in paths {
            let is_new = |entry: &DirEntry| {
                entry.path().canonicalize().map_or(true, |it| visited.insert(it))
            };
            let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
            for entry in walk.into_iter().filter_entry(is_new) {
                match entry {
                    Ok(entry) if entry.file_type().is_dir() => {}
                    Ok(entry) => {
                        files.push(File { is_named: entry.depth() == 0, path: entry.into_path() })
                    }
                    // A link back to a folder above has no such cause, and is passed over.
                    Err(error) => report.skipped.extend(error.io_error().map(|cause| {
                        (error.path().unwrap_or(root).to_owned(), BadFile::from(cause))
                    })),
                }
                report.files = files.len();
                watch(report).continue_value()?;
            }
        }
        Some(Self::of(files))
    }

    fn of(files: Vec<File>) -> Self {
        let (mut histories, mut with_replay) = (HashMap::new(), HashSet::new());
        for File { path, .. } in &files {
            let kept = kept_replay(path);
            with_replay.extend(kept.as_ref().map(|&(_, id)| id));
            let history = kept.map(|(it, _)| it).or(is_history(path).then(|| path.clone()));
            if let Some(history) = history {
                histories.entry(history).or_insert_with_key(|path| games_of(path));
            }
        }
        Self { files, histories, with_replay }
    }

    /// None, for a file that was never meant to hold one.
    pub(super) fn games_in(&self, File { path, is_named }: &File) -> Result<Vec<Game>, BadFile> {
        if let Some(games) = self.histories.get(path).filter(|games| !games.is_empty()) {
            let rest = games.values().filter(|game| !self.with_replay.contains(&game.id));
            return Ok(rest.map(|record| Game::from_history(record, None)).collect());
        }
        let record = kept_replay(path).and_then(|(history, id)| self.histories[&history].get(&id));
        match Game::read(path, *is_named, record) {
            Ok(game) => Ok(Vec::from_iter(game)),
            // Its result is not lost with its replay.
            Err(cause) => record.map(|it| vec![Game::from_history(it, None)]).ok_or(cause),
        }
    }
}

fn is_history(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == HISTORY)
}

/// For a file that is named as a data folder's replays are, that folder's history and the game.
fn kept_replay(path: &Path) -> Option<(PathBuf, GameId)> {
    let id = replays::id_in_name(path)?;
    Some((path.canonicalize().ok()?.parent()?.with_file_name(HISTORY), id))
}

fn games_of(history: &Path) -> HashMap<GameId, Record> {
    let (history, _) = history::read_file(history).unwrap_or_default();
    history.own().iter().chain(history.imported()).map(|&game| (game.id, game)).collect()
}
