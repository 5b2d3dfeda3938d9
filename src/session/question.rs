//! What a session asks the player. The window puts it into words.

use super::command::Command;
use super::dealer::Next;
use super::files::GameFile;
use crate::board::Cell;
use crate::play::Settings;
use crate::storage::Unwritten;

/// Each says what yes and no do. [`Answer::Cancel`] only withdraws the question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which level should a newcomer play? The answer is a [`Command::Level`].
    FirstLevel,
    /// Yes gives up the game in progress for this; no keeps playing.
    Leave(Next),
    /// Yes gives up the game in progress, and plays its board again; no keeps playing.
    Restart,
    /// Yes saves the game in progress and exits; no gives it up and exits.
    SaveOnExit,
    /// Yes tries to write it again; no exits all the same.
    ExitUnwritten(Unwritten),
    /// Yes continues the saved game; no gives it up.
    Continue,
    /// Yes shows the help that this command asks for, at the cost of a best time.
    AcceptHelp(Command),
    /// Yes opens this file, which makes practice of today's board or of a game in progress.
    ShowMines { file: Box<GameFile>, is_daily: bool },
    /// No layout was found. Yes searches again; no plays an ordinary board.
    SearchAgain { start: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    /// The third choice of [`Question::Leave`].
    Restart,
    Cancel,
}

impl Question {
    /// Sets the option that spares the player this question, if it has one.
    pub(super) fn stop_asking(&self, settings: &mut Settings) {
        match self {
            Self::Leave(_) | Self::Restart => settings.confirm_new_game = false,
            Self::SaveOnExit => settings.always_save = true,
            Self::Continue => settings.always_continue = true,
            Self::AcceptHelp(_) => settings.confirm_hint = false,
            Self::FirstLevel
            | Self::ExitUnwritten(_)
            | Self::ShowMines { .. }
            | Self::SearchAgain { .. } => {}
        }
    }
}
