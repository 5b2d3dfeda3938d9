//! A game in progress: a replay file with a few more keys, so that it opens as one too.

use serde::{Deserialize, Serialize};

use super::history::{StandingV1, read_id, write_id};
use super::rule::NoGuessV1;
use super::{StoredError, envelope};
use crate::board::Status;
use crate::formats::{self, Document, FormatError, ReplayV1};
use crate::play::{Millis, Replay, SavedGame};

const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq)]
pub struct Save {
    pub game: SavedGame,
    /// The history's length at the time of saving. The game's result can only come after that.
    pub history_bytes: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Save")]
struct SaveV1 {
    version: u64,
    id: String,
    standing: StandingV1,
    no_guess: NoGuessV1,
    milliseconds: u64,
    history_bytes: u64,
    replay: ReplayV1,
}

pub fn write(game: &SavedGame, history_bytes: u64) -> String {
    let save = SaveV1 {
        version: VERSION,
        id: write_id(game.id),
        standing: game.standing.into(),
        no_guess: game.rule.into(),
        milliseconds: game.time.0,
        history_bytes,
        replay: (&game.replay).into(),
    };
    envelope::write_bare(&save).expect("the schema holds only numbers and strings")
}

pub fn read(bytes: &[u8]) -> Result<Save, StoredError> {
    let save: SaveV1 = envelope::read_bare(VERSION, bytes)?;
    let game = SavedGame {
        id: read_id(&save.id)?,
        standing: save.standing.into(),
        rule: save.no_guess.into(),
        time: Millis(save.milliseconds),
        replay: save.replay.try_into().map_err(StoredError::damaged)?,
    };
    if game.replay.final_board().status() != Status::Playing {
        return Err(StoredError::damaged("the game is not in progress"));
    }
    Ok(Save { game, history_bytes: save.history_bytes })
}

/// Reads the replay of a finished game, which is an ordinary replay file.
pub fn read_replay(bytes: &[u8]) -> Result<Replay, StoredError> {
    match formats::read(bytes, Some("ron")) {
        Ok(Document::Replay(replay)) => Ok(replay),
        Ok(_) => Err(StoredError::damaged("it holds no replay")),
        Err(FormatError::Newer { .. }) => Err(StoredError::Newer),
        Err(error) => Err(StoredError::damaged(error)),
    }
}
