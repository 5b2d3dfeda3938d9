//! Minesweeper's dialogs. They read the session, and change it only through their [`Reply`].

mod appearance;
mod export;
mod help;
mod import;
mod lessons;
pub(super) mod level;
mod options;
pub(super) mod picture;
pub(super) mod progress;
mod questions;
mod reply;
mod result;
mod statistics;
mod warnings;

pub use appearance::AppearanceForm;
pub use lessons::LessonsForm;
pub use level::LevelForm;
pub use options::OptionsForm;
pub use progress::ProgressForm;
pub use questions::QuestionForm;
pub use reply::Reply;
pub use statistics::StatisticsForm;

use super::appearance::Appearance;
use super::command::UiCommand;
use super::importer::Importer;
use super::view::atlas::Atlases;
use crate::session::{Command, Overlay, Question, Session};
use crate::toolkit::dialog::DialogContext;

/// The dialog that is open, with what has been typed or ticked in it.
pub enum Dialog {
    /// Whichever the session is asking.
    Question(QuestionForm),
    /// Game won or Game lost.
    Result,
    Custom(LevelForm),
    Options(Box<OptionsForm>),
    Statistics(StatisticsForm),
    Progress(Box<ProgressForm>),
    Import,
    Importing(Importer),
    Appearance(AppearanceForm),
    Lessons(LessonsForm),
    Export,
    HowToPlay,
    About,
}

/// What dialogs draw from.
pub struct Sources<'a> {
    pub session: &'a Session,
    pub appearance: &'a Appearance,
    pub atlases: &'a mut Atlases,
}

impl Dialog {
    pub fn show(&mut self, context: &mut DialogContext<'_>, sources: Sources<'_>) -> Option<Reply> {
        let Sources { session, appearance, atlases } = sources;
        match self {
            Self::Question(form) => form.show(context, session),
            Self::Lessons(form) => form.show(context, session, appearance.look(), atlases),
            Self::Result => result::show(context, session),
            Self::Custom(form) => level::custom(context, form),
            Self::Options(form) => form.show(context),
            Self::Statistics(form) => form.show(context, session),
            Self::Progress(form) => form.show(context, session),
            Self::Import => import::choose(context),
            Self::Importing(importer) => import::watch(context, importer),
            Self::Appearance(form) => form.show(context, session, appearance.themes(), atlases),
            Self::Export => export::show(context),
            Self::HowToPlay => help::how_to_play(context, session, appearance.look(), atlases),
            Self::About => help::about(context),
        }
    }

    pub fn overlay(&self) -> Overlay {
        match self {
            Self::Lessons(_) | Self::Progress(_) => Overlay::Page,
            _ => Overlay::Dialog,
        }
    }

    /// Whether the menus work over it, and close it. It must hold no typing or choice of the player's,
    /// and no question about the game.
    pub fn gives_way(&self, session: &Session) -> bool {
        match self {
            Self::Question(_) => session.question() == Some(&Question::FirstLevel),
            Self::Statistics(form) => !form.is_asking(),
            Self::Progress(form) => !form.is_asking(),
            Self::Importing(importer) => !importer.is_running(),
            Self::Custom(_) | Self::Options(_) | Self::Appearance(_) => false,
            Self::Result
            | Self::Import
            | Self::Lessons(_)
            | Self::Export
            | Self::HowToPlay
            | Self::About => true,
        }
    }

    /// Whether a command closes it and runs.
    pub fn lets_through(&self, command: UiCommand, session: &Session) -> bool {
        match (self, session.question()) {
            _ if command == UiCommand::Run(Command::Exit) => true,
            _ if self.gives_way(session) => command.is_enabled(session),
            (Self::Custom(_) | Self::Options(_) | Self::Appearance(_) | Self::Importing(_), _)
            | (_, Some(Question::Leave(_) | Question::Continue | Question::ExitUnwritten(_))) => {
                false
            }
            _ => command == UiCommand::Run(Command::NewGame),
        }
    }

    /// A file must not sweep away a question, or what is being typed.
    pub fn gives_way_to_file(&self, session: &Session) -> bool {
        matches!(self, Self::Result | Self::Progress(_) | Self::Import)
            || session.question() == Some(&Question::FirstLevel)
    }
}
