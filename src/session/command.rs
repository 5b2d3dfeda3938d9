//! What the player asks of a session.

use crate::board::{Cell, Level, Size};
use crate::formats::FileFormat;
use crate::play::lessons::{Goal, Lesson, NextStep};
use crate::play::record::Category;
use crate::play::{Button, DealRule, GameId, Millis, Modifier, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    /// A new game at this level.
    Level(Level),
    /// A new game under this rule.
    Rule(DealRule),
    Restart,
    TakeBack,
    TogglePause,
    /// Swaps opening and flagging until the game ends, for a player with one button.
    ToggleFlagging,
    Exit,
    /// Exits with no question about a game in progress, as when the system says to end.
    SaveAndExit,

    /// Gives a hint, explains a loss or a review's next move, or turns to the next page of that.
    Hint,
    PreviousPage,
    CloseAdvice,
    ToggleProbabilities,
    /// Takes away the tip and the warnings that show.
    DismissNotices,

    /// Reviews the game that has just ended.
    Review,
    ReviewPastGame(GameId),
    Playback(ReviewControl),
    /// Shows a review's exhibits, from the one at this index.
    ShowExhibit(usize),
    ShowWorstMistake,
    PlayOn,

    /// Brings the lessons' scores, the goals and the summaries of past games up to date.
    ReadTraining,
    /// Does that, and then starts what it says to do next.
    NextStep,
    Puzzles(PuzzleSet),
    /// A new game at a goal's level and under its rule, which are not kept as settings.
    Goal(Goal),
    /// Goes on from a worked example, an answer or a Sprint's miss.
    NextPuzzle,
    TryAgain,
    /// Leaves a review or the puzzles.
    BackToGame,

    Open,
    Export(FileFormat),
    CopyBoard,
    CopyChallenge,
    /// Plays today's board.
    Daily,
    ReadHistory,
    ResetStatistics(Category),
}

impl Command {
    pub fn starting(step: NextStep) -> Self {
        match step {
            NextStep::Mistakes(_) => Self::Puzzles(PuzzleSet::Mistakes),
            NextStep::Remedy { pattern, .. } => Self::lesson(Lesson::Pattern(pattern)),
            NextStep::Faster(lesson, _) | NextStep::Lesson(lesson) => Self::lesson(lesson),
            NextStep::Goal(goal) => Self::Goal(goal),
        }
    }

    pub fn lesson(lesson: Lesson) -> Self {
        Self::Puzzles(PuzzleSet::Lesson(lesson))
    }

    /// Of any other command, the mode says whether it works.
    pub(super) fn works_everywhere(self) -> bool {
        matches!(
            self,
            Self::NewGame
                | Self::Level(_)
                | Self::Rule(_)
                | Self::Exit
                | Self::SaveAndExit
                | Self::PreviousPage
                | Self::CloseAdvice
                | Self::DismissNotices
                | Self::ReviewPastGame(_)
                | Self::ReadTraining
                | Self::NextStep
                | Self::Puzzles(_)
                | Self::Goal(_)
                | Self::Open
                | Self::Daily
                | Self::ReadHistory
                | Self::ResetStatistics(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSet {
    Lesson(Lesson),
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewControl {
    TogglePlaying,
    Back,
    Forward,
    ToStart,
    ToEnd,
    NextMark,
    Seek(Millis),
    Faster,
    Slower,
    ToggleFigures,
}

/// What the mouse, a finger, the keyboard or a screen reader does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    Move(Point),
    Press(Button, Point, Modifier),
    Release(Button, Point),
    /// Reveals a covered cell, or chords an open one.
    Activate(Cell),
    CycleMark(Cell),
    Tap(Cell),
    LongPress(Cell),
}

impl BoardInput {
    /// Whether it is a press on the board, a key or a touch.
    pub(super) fn begins_move(self, size: Size) -> bool {
        match self {
            Self::Press(_, point, _) => point.cell(size).is_some(),
            Self::Move(_) | Self::Release(..) => false,
            Self::Activate(_) | Self::CycleMark(_) | Self::Tap(_) | Self::LongPress(_) => true,
        }
    }
}

/// What the player last made a move with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keys,
    Touch,
}
