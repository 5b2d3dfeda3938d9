//! What a dialog answers.

use crate::board::Level;
use crate::play::{GameId, ProgressChoices, Settings, Style};
use crate::session::{Answer, Command, Deal};
use crate::toolkit::text::Language;
use crate::ui::command::DialogName;

#[derive(Clone, Debug)]
pub enum Reply {
    /// As Esc does: what was ticked or typed is dropped.
    Close,
    /// To the session's question.
    Answer(Answer),
    Run(Command),
    RunAndStay(Command),
    Open(DialogName),
    /// Has the player choose a folder, or else files, to import.
    Import {
        folder: bool,
    },
    UndoImport(Vec<GameId>),
    RemoveImported(Vec<GameId>),
    ShowImported(bool),
    RememberProgress(ProgressChoices),
    CustomLevel(Level),
    Options {
        settings: Box<Settings>,
        deal: Deal,
        /// The command line's language, unless the player has chosen one.
        language_flag: Option<&'static Language>,
    },
    Appearance {
        theme: String,
        style: Style,
        random: bool,
    },
}

impl Reply {
    pub fn closes_dialog(&self) -> bool {
        !matches!(
            self,
            Self::RunAndStay(_)
                | Self::RemoveImported(_)
                | Self::ShowImported(_)
                | Self::RememberProgress(_)
        )
    }
}
