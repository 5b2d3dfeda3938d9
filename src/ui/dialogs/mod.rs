//! Minesweeper's dialogs. They read the session, and change it only through their [`Reply`].

mod appearance;
mod help;
mod history;
mod keys;
mod level;
mod options;
mod picture;
mod plot;
mod questions;
mod result;
mod statistics;

pub use appearance::AppearanceForm;
pub use history::HistoryForm;
pub use level::LevelForm;
pub use options::OptionsForm;
pub use statistics::StatisticsForm;

use super::kit::dialog::Stage;
use super::session::{Command, Next, Reply, Session};
use super::view::atlas::Atlases;
use super::view::geometry::Placement;
use crate::board::Cell;

/// The dialog that is open, with what has been typed or ticked in it.
pub enum Dialog {
    FirstLaunch,
    Custom(LevelForm),
    Options(Box<OptionsForm>),
    Statistics(StatisticsForm),
    History(HistoryForm),
    Appearance(AppearanceForm),
    HowToPlay,
    About,
    Export,
    Leave { next: Next, stop_asking: bool },
    Exit { always: bool },
    Continue { always: bool },
    NotSaved,
    FirstHint(Command),
    NoFairBoard { start: Cell },
    End,
}

impl Dialog {
    pub fn show(
        &mut self,
        stage: &mut Stage<'_>,
        session: &Session,
        atlases: &mut Atlases,
        board: &Placement,
    ) -> Option<Reply> {
        match self {
            Self::FirstLaunch => level::first_launch(stage, session),
            Self::Custom(form) => level::custom(stage, form),
            Self::Options(form) => form.show(stage),
            Self::Statistics(form) => form.show(stage, session),
            Self::History(form) => form.show(stage, session),
            Self::Appearance(form) => form.show(stage, session, atlases),
            Self::HowToPlay => help::how_to_play(stage, session, atlases),
            Self::About => help::about(stage),
            Self::Export => questions::export(stage),
            Self::Leave { stop_asking, .. } => questions::leave(stage, session, stop_asking),
            Self::Exit { always } => questions::exit(stage, session, always),
            Self::Continue { always } => questions::offer_saved_game(stage, session, always),
            Self::NotSaved => questions::not_saved(stage, session),
            Self::FirstHint(command) => questions::first_hint(stage, *command),
            Self::NoFairBoard { start } => questions::no_fair_board(stage, *start),
            Self::End => result::show(stage, session, board),
        }
    }

    /// Whether F2 must leave it open: it holds the player's typing, or a question about the game.
    pub fn outlasts_new_game(&self) -> bool {
        matches!(self, Self::Options(_) | Self::Leave { .. } | Self::Continue { .. })
    }
}
