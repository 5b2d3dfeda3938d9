//! The lines of `summaries.jsonl`, each with what one game's replay says of how it was played.

use serde::{Deserialize, Serialize};

use super::history::{read_id, write_id};
use crate::play::review::MoveCounts;
use crate::play::summary::{Cause, Loss, Summary};
use crate::play::{GameId, Pattern};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct LineV1 {
    version: u64,
    id: String,
    opened: u32,
    flags: u32,
    mistakes: Option<usize>,
    forced_guesses: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lost_to: Option<CauseV1>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    missed: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum CauseV1 {
    ForcedGuess,
    NeedlessGuess,
    CertainMine,
    WrongFlag,
}

mirror!(Cause, CauseV1: ForcedGuess, NeedlessGuess, CertainMine, WrongFlag);

/// The line, with its newline.
pub fn write(id: GameId, summary: &Summary) -> String {
    let line = LineV1 {
        version: VERSION,
        id: write_id(id),
        opened: summary.opened,
        flags: summary.flags,
        mistakes: summary.counts.map(|counts| counts.mistakes),
        forced_guesses: summary.counts.map(|counts| counts.forced_guesses),
        lost_to: summary.loss.map(|loss| loss.cause.into()),
        missed: summary.loss.and_then(|loss| loss.missed).map(|pattern| pattern.name().into()),
    };
    serde_json::to_string(&line).expect("the schema holds only numbers and strings") + "\n"
}

/// `None` for a line that is damaged or newer. Its game is then simply worked out again.
pub fn read(line: &str) -> Option<(GameId, Summary)> {
    let line = serde_json::from_str::<LineV1>(line).ok().filter(|it| it.version == VERSION)?;
    let missed = match &line.missed {
        Some(name) => Some(Pattern::ALL.into_iter().find(|pattern| pattern.name() == name)?),
        None => None,
    };
    let counts = line.mistakes.zip(line.forced_guesses);
    let summary = Summary {
        opened: line.opened,
        flags: line.flags,
        counts: counts.map(|(mistakes, forced_guesses)| MoveCounts { mistakes, forced_guesses }),
        loss: line.lost_to.map(|cause| Loss { cause: cause.into(), missed }),
    };
    Some((read_id(&line.id).ok()?, summary))
}
