//! The lines of `summaries.jsonl`, each with what one game's replay says of how it was played.

use serde::{Deserialize, Serialize};

use super::history::{read_id, write_id};
use crate::play::review::{Costs, MoveCounts, TimeParts};
use crate::play::summary::{Cause, Loss, Summary};
use crate::play::{GameId, Millis, Pattern};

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    costs: Option<CostsV1>,
}

/// Times are in milliseconds.
#[derive(Serialize, Deserialize)]
struct CostsV1 {
    whole: u64,
    pace: u64,
    jumps: u64,
    by_pattern: [u64; 10],
    guesses: u64,
    pauses: u64,
    risked: u64,
    moves: usize,
    flags: usize,
    unused_flags: usize,
    chords: usize,
    chord_savings: usize,
    idle_clicks: usize,
    mistakes: usize,
}

impl From<Costs> for CostsV1 {
    fn from(costs: Costs) -> Self {
        Self {
            whole: costs.time.whole.0,
            pace: costs.time.pace.0,
            jumps: costs.time.jumps.0,
            by_pattern: costs.time.by_pattern.map(|time| time.0),
            guesses: costs.time.guesses.0,
            pauses: costs.time.pauses.0,
            risked: costs.risked.0,
            moves: costs.moves,
            flags: costs.flags,
            unused_flags: costs.unused_flags,
            chords: costs.chords,
            chord_savings: costs.chord_savings,
            idle_clicks: costs.idle_clicks,
            mistakes: costs.mistakes,
        }
    }
}

impl From<CostsV1> for Costs {
    fn from(line: CostsV1) -> Self {
        let time = TimeParts {
            whole: Millis(line.whole),
            pace: Millis(line.pace),
            jumps: Millis(line.jumps),
            guesses: Millis(line.guesses),
            pauses: Millis(line.pauses),
            by_pattern: line.by_pattern.map(Millis),
        };
        Self {
            time,
            risked: Millis(line.risked),
            moves: line.moves,
            flags: line.flags,
            unused_flags: line.unused_flags,
            chords: line.chords,
            chord_savings: line.chord_savings,
            idle_clicks: line.idle_clicks,
            mistakes: line.mistakes,
        }
    }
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
        costs: summary.costs.map(CostsV1::from),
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
        costs: line.costs.map(Costs::from),
    };
    Some((read_id(&line.id).ok()?, summary))
}
