//! What a player can do to a board, and what comes of it.

use super::{Cell, Status};

/// The player's note on a covered cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// No mark.
    #[default]
    None,
    /// Blocks reveals and floods, and counts toward chords.
    Flag,
    /// Blocks nothing and counts as no flag.
    Question,
}

/// One move. One that the rules do not allow, or that is off the board, changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Opens a covered, unflagged cell.
    Reveal(Cell),
    /// Opens the unflagged neighbours of an open cell whose number equals the flags around it.
    Chord(Cell),
    /// Sets the mark on a covered cell.
    Mark(Cell, Mark),
}

impl Action {
    /// The cell that the move is made on.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Reveal(cell) | Self::Chord(cell) | Self::Mark(cell, _) => cell,
        }
    }
}

/// What an [`Action`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing changed.
    Unchanged,
    /// A mark changed.
    #[non_exhaustive]
    Marked {
        /// The cell that was marked.
        cell: Cell,
        /// Its new mark.
        mark: Mark,
        /// Whether that won the game, under [`WinRule::OpenOrFlag`](super::WinRule::OpenOrFlag).
        won: bool,
    },
    /// A chord on this cell opened nothing, since the flags around it do not match its number.
    ChordRefused(Cell),
    /// Cells were opened, mines were hit, or both.
    Opened(Opening),
}

/// The cells that one reveal or chord uncovered; read it through [`Outcome`]'s methods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub(super) opened: Vec<Cell>,
    pub(super) exploded: Vec<Cell>,
    pub(super) status: Status,
}

impl Outcome {
    /// The safe cells that opened, in the order that the flood reached them.
    pub fn opened(&self) -> &[Cell] {
        match self {
            Self::Opened(opening) => &opening.opened,
            _ => &[],
        }
    }

    /// The mines that were hit, in reading order. A chord can hit several.
    pub fn exploded(&self) -> &[Cell] {
        match self {
            Self::Opened(opening) => &opening.exploded,
            _ => &[],
        }
    }

    /// [`Status::Won`] or [`Status::Lost`] if this move ended the game, which only one move does.
    pub fn ending(&self) -> Option<Status> {
        match self {
            Self::Opened(opening) => Some(opening.status).filter(|status| status.is_over()),
            Self::Marked { won: true, .. } => Some(Status::Won),
            _ => None,
        }
    }
}
