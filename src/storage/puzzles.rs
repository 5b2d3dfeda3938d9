//! The file of puzzle scores. Each window adds its own attempts to what is there.

use super::lock::Lock;
use super::{Folders, Problem, slot};
use crate::formats::stored::puzzles as format;
use crate::play::lessons::{Attempt, Scores};

const FILE: &str = "puzzles.ron";

pub(super) fn read(folders: &Folders) -> Result<Scores, Problem> {
    Ok(slot::load(&folders.in_data(FILE)?, format::read)?.unwrap_or_default())
}

/// Returns the notice, if a damaged file had to be set aside first.
pub(super) fn add(folders: &Folders, attempts: &[Attempt]) -> Result<Option<Problem>, Problem> {
    let file = &folders.in_data(FILE)?;
    let _lock = Lock::folder_of(file).map_err(Problem::writing(file))?;
    let (mut scores, notice) = match slot::load_locked(file, format::read) {
        Ok(scores) => (scores.unwrap_or_default(), None),
        Err(notice @ Problem::SetAside { .. }) => (Scores::default(), Some(notice)),
        Err(problem) => return Err(problem),
    };
    attempts.iter().for_each(|&attempt| scores.add(attempt));
    slot::replace_locked(file, format::write(&scores).as_bytes()).map(|()| notice)
}
