//! What a session sends out, and what comes back.

use std::path::PathBuf;

use super::files::{GameFile, OpenError};
use super::task::{Solution, Tag, Task};
use crate::board::{Cell, Layout, Outcome};
use crate::formats::{self, Document, ExportError, FileFormat, GameMode};
use crate::play::puzzle::{Attempt, Loss, Scores};
use crate::play::statistics::{Category, Date, History, Record};
use crate::play::{Challenge, GameId, Memory, Replay, SavedGame, Settings};
use crate::storage::{Problem, Unwritten};

/// What the window should show, play or say because of something that happened.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    /// A new game was dealt.
    Dealt,
    /// Another board is shown, with no animation.
    Replaced,
    Moved(Cell, Outcome),
    /// There is a new question.
    Asked,
    /// The coach's panel says something new.
    Advised,
    /// A puzzle was.
    Answered {
        is_right: bool,
    },
    Copy(String),
    /// It needs a few words to go with its code.
    CopyChallenge(Challenge),
    Exit,
}

/// Work for the disk, the solver or the file chooser. The disk's must be done in order.
#[derive(Debug)]
pub enum Request {
    SaveSettings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    SaveMemory(Memory),
    SaveGame(SavedGame),
    /// These mines have been shown, so a saved game that has them is now practice.
    MakeSavesPractice(Layout),
    RecordGame(Record, Replay),
    ResetStatistics(Category),
    /// Answered by [`Response::SavedGame`].
    ClaimSavedGame,
    /// Answered by [`Response::Flushed`]; twice, if the disk is slow.
    Flush,
    ReadHistory,
    ReadReplay(GameId),
    ReadScores,
    AddAttempt(Attempt),
    /// Answered by [`Response::Losses`]. It takes the place of an earlier one.
    JudgeLosses(Vec<GameId>),
    /// It may be given up once the session no longer awaits the tag.
    Solve(Tag, Task),
    ChooseFile,
    Export {
        name: String,
        extension: &'static str,
        bytes: Vec<u8>,
    },
}

impl Request {
    pub(super) fn export(
        format: FileFormat,
        replay: Replay,
        mode: Option<GameMode>,
        date: Date,
    ) -> Result<Self, ExportError> {
        let bytes = formats::write(format, &Document::Replay(replay), mode)?;
        let extension = format.extension();
        Ok(Self::Export { name: format!("minesweeper-{date}.{extension}"), extension, bytes })
    }
}

#[derive(Debug)]
pub enum Response {
    SavedGame(Option<SavedGame>),
    Flushed(Option<Unwritten>),
    /// With the reason, if the file could not be read.
    History(History, Option<Problem>),
    /// `None` if it is no longer kept.
    Replay(GameId, Option<Replay>),
    /// Another window has opened a file with this game's mines.
    MinesShown(GameId),
    Scores(Scores),
    Losses(Vec<(GameId, Option<Loss>)>),
    Problem(Problem),
    Solved(Tag, Solution),
    /// A thread of the solver or the file chooser ended with no answer.
    WorkFailed,
    FileRead(PathBuf, Result<GameFile, OpenError>),
    Exported,
    NoFileChooser,
}
