//! What a session sends out, and what comes back.

use std::path::PathBuf;

use super::files::{GameFile, OpenError};
use super::task::{Solution, Tag, Task};
use crate::board::{Cell, Outcome};
use crate::play::record::Facts;
use crate::play::summary::Summary;
use crate::play::{Challenge, GameId, Millis};
use crate::storage::{Change, Query, Report};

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
    /// The player has answered a puzzle.
    Answered {
        is_right: bool,
    },
    Copy(String),
    /// It needs a few words to go with its code.
    CopyChallenge {
        challenge: Challenge,
        /// The winning time, which the code holds only if it was fair.
        time: Option<Millis>,
        facts: Facts,
    },
    Exit,
}

/// Work for the disk, the solver or the file chooser. The disk's must be done in order.
#[derive(Debug)]
pub enum Request {
    Write(Change),
    /// Answered by [`Response::Disk`].
    Ask(Query),
    /// Reads the summaries that are kept. Answered by [`Response::Summaries`].
    ReadSummaries,
    /// Works these out from their replays, and keeps them. Answered in the same way.
    Summarise(Vec<GameId>),
    /// It may be given up once the session no longer awaits the tag.
    Solve(Tag, Task),
    ChooseFile,
    Export {
        name: String,
        extension: &'static str,
        bytes: Vec<u8>,
    },
}

impl From<Change> for Request {
    fn from(change: Change) -> Self {
        Self::Write(change)
    }
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self::Ask(query)
    }
}

#[derive(Debug)]
pub enum Response {
    Disk(Report),
    Summaries(Vec<(GameId, Option<Summary>)>),
    Solved(Tag, Solution),
    /// A thread of the solver or the file chooser ended with no answer.
    WorkFailed,
    FileRead(PathBuf, Result<GameFile, OpenError>),
    Exported,
    NoFileChooser,
}

impl From<Report> for Response {
    fn from(report: Report) -> Self {
        Self::Disk(report)
    }
}
