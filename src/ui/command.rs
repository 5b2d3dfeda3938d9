//! What the menus and keys ask for, and the one table of shortcuts.

use eframe::egui::Key;

use crate::board::Level;
use crate::formats::FileFormat;
use crate::play::Settings;
use crate::session::{Command, Session};
use crate::toolkit::shortcut::{Shortcut, Shortcuts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiCommand {
    Run(Command),
    Open(DialogName),
    Paste,
}

/// The dialogs that the player opens. The others are the session's questions, and the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogName {
    Custom,
    Statistics,
    Progress,
    Import,
    Lessons,
    Options,
    Appearance,
    Export,
    HowToPlay,
    About,
}

/// The keyboard, the menus' labels, the pacing and the keys that cannot be rebound all go by this.
pub const SHORTCUTS: Shortcuts<UiCommand> = Shortcuts(&[
    (Shortcut::Mac(Key::N), UiCommand::Run(Command::NewGame)),
    (Shortcut::Mac(Key::Comma), UiCommand::Open(DialogName::Options)),
    (Shortcut::Mac(Key::W), UiCommand::Run(Command::Exit)),
    (Shortcut::Plain(Key::F1), UiCommand::Open(DialogName::HowToPlay)),
    (Shortcut::Plain(Key::F2), UiCommand::Run(Command::NewGame)),
    (Shortcut::Plain(Key::F4), UiCommand::Open(DialogName::Statistics)),
    (Shortcut::Plain(Key::F5), UiCommand::Open(DialogName::Options)),
    (Shortcut::Plain(Key::F7), UiCommand::Open(DialogName::Appearance)),
    (Shortcut::Command(Key::Num1), UiCommand::Run(Command::Level(Level::BEGINNER))),
    (Shortcut::Command(Key::Num2), UiCommand::Run(Command::Level(Level::INTERMEDIATE))),
    (Shortcut::Command(Key::Num3), UiCommand::Run(Command::Level(Level::EXPERT))),
    (Shortcut::Command(Key::O), UiCommand::Run(Command::Open)),
    (Shortcut::Command(Key::Z), UiCommand::Run(Command::TakeBack)),
    (Shortcut::Command(Key::C), UiCommand::Run(Command::CopyChallenge)),
    // egui reads the clipboard for this key itself, and reports the text.
    (Shortcut::Command(Key::V), UiCommand::Paste),
]);

impl UiCommand {
    pub fn is_enabled(self, session: &Session) -> bool {
        match self {
            Self::Run(command) => session.can(command),
            Self::Open(DialogName::Export) => session.can(Command::Export(FileFormat::Ron)),
            Self::Open(_) | Self::Paste => true,
        }
    }

    pub fn starts_new_game(self) -> bool {
        matches!(self, Self::Run(Command::NewGame | Command::Level(_) | Command::Daily))
    }

    pub fn may_open_dialog(self, settings: &Settings) -> bool {
        matches!(self, Self::Open(_) | Self::Run(Command::Exit))
            || (self.starts_new_game() && settings.confirm_new_game)
    }
}
