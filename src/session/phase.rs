//! How far the current game has got.

use super::task::{Pending, Tag};
use crate::board::{Cell, Layout};
use crate::play::metrics::GameMetrics;
use crate::play::record::Record;
use crate::play::review::Verdict;
use crate::play::tally::Tally;
use crate::play::{Gesture, Input, Millis};

#[derive(Debug)]
pub enum Phase {
    /// No cell is open yet.
    Ready,
    Dealing(Dealing),
    Running,
    Paused(Pause),
    Ended(Box<Ended>),
}

impl Phase {
    pub(super) fn awaits(&self, tag: Tag) -> bool {
        match self {
            Self::Dealing(dealing) => dealing.layout.awaits(tag),
            Self::Ended(ended) => ended.verdict.awaits(tag),
            Self::Ready | Self::Running | Self::Paused(_) => false,
        }
    }
}

/// The first reveal waits for a layout. So does all later input, in order, so that none is lost.
#[derive(Debug)]
pub struct Dealing {
    pub(super) start: Cell,
    pub(super) layout: Pending<Option<Layout>>,
    pub(super) waiting: Vec<(Input, Option<Gesture>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Until the player resumes.
    Asked,
    /// Until the window is restored.
    Minimised,
    /// Until the page that covers the board is closed.
    BehindPage,
    /// A saved game, until the player continues it.
    Offered,
    /// Until the player decides to stay.
    Exiting,
}

/// A game that was won or lost, and is still on the screen.
#[derive(Debug)]
pub struct Ended {
    pub at: Millis,
    pub record: Record,
    pub metrics: GameMetrics,
    /// Empty until the history has been read.
    pub tally: Tally,
    pub(super) verdict: Pending<Option<Verdict>>,
}

impl Ended {
    pub fn awaits_verdict(&self) -> bool {
        self.verdict.ready().is_none()
    }

    /// `None` for a win, and until a loss has been judged.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.ready()?.as_ref()
    }
}
