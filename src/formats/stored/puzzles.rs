//! `puzzles.ron`: how the player has done at puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::{read_id, write_id};
use super::{StoredError, envelope};
use crate::play::Pattern;
use crate::play::puzzle::{Attempt, Scores, Source};

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ScoresV1 {
    results: BTreeMap<String, Vec<bool>>,
    retired: Vec<String>,
    missed_again: Vec<String>,
}

pub fn write(scores: &Scores) -> String {
    let results = scores.results.iter().map(|(it, results)| (it.name().into(), results.clone()));
    let file = ScoresV1 {
        results: results.collect(),
        retired: scores.retired.iter().copied().map(write_id).collect(),
        missed_again: scores.missed_again.iter().copied().map(write_id).collect(),
    };
    envelope::write(VERSION, &file)
}

pub fn read(bytes: &[u8]) -> Result<Scores, StoredError> {
    let file: ScoresV1 = envelope::read(VERSION, bytes)?;
    let mut scores = Scores {
        results: BTreeMap::new(),
        retired: file.retired.iter().map(|id| read_id(id)).collect::<Result<_, _>>()?,
        missed_again: file.missed_again.iter().map(|id| read_id(id)).collect::<Result<_, _>>()?,
    };
    for (name, results) in file.results {
        let unknown = || StoredError::damaged(format!("there is no pattern {name}"));
        let pattern = Pattern::ALL.into_iter().find(|it| it.name() == name).ok_or_else(unknown)?;
        for is_right in results {
            scores.add(Attempt { source: Source::Pattern(pattern), is_right });
        }
    }
    Ok(scores)
}
