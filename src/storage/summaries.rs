//! The file of games' summaries, which spares working each one out again from its replay.
//!
//! Nothing of the player's is lost with it, so they are not troubled if it cannot be read or written.

use std::fs::File;
use std::io::{self, BufRead, BufReader};

use super::lock::Lock;
use super::replays::peek_at_replay;
use super::{Folders, files};
use crate::formats::decode_text;
use crate::formats::stored::summaries as format;
use crate::play::summary::Summary;
use crate::play::{GameId, Replay};

const FILE: &str = "summaries.jsonl";

pub fn read_summaries(folders: &Folders) -> Vec<(GameId, Summary)> {
    let Ok(path) = folders.in_data(FILE) else { return Vec::new() };
    let Ok(file) = files::require_plain(&path).and_then(|()| File::open(&path)) else {
        return Vec::new();
    };
    let lines = BufReader::new(file).split(b'\n').map_while(Result::ok);
    lines.filter_map(|line| format::read(&decode_text(&line))).collect()
}

/// Has `work_out` sum up each game's replay, and keeps what it says. A game with no replay has `None`.
pub fn summarise(
    folders: &Folders,
    games: &[GameId],
    work_out: impl Fn(&Replay) -> Option<Summary>,
) -> Vec<(GameId, Option<Summary>)> {
    let summary = |id| work_out(&peek_at_replay(folders, id)?.0);
    let summaries: Vec<_> = games.iter().map(|&id| (id, summary(id))).collect();
    add(folders, &summaries);
    summaries
}

fn add(folders: &Folders, summaries: &[(GameId, Option<Summary>)]) {
    let Ok(path) = folders.in_data(FILE) else { return };
    let lines: String = summaries
        .iter()
        .filter_map(|(id, summary)| Some(format::write(*id, summary.as_ref()?)))
        .collect();
    let append = || -> io::Result<()> {
        let _lock = Lock::folder_of(&path)?;
        let file = files::open_to_append(&path)?;
        files::require_plain(&path)?;
        files::append(&file, &lines, |_| Ok(()))
    };
    if !lines.is_empty() {
        let _ = append();
    }
}
