//! What the coach's panel is about, and how far through it the player has read.

use crate::board::{Cell, Layout};
use crate::play::review::{LongPause, Verdict};
use crate::solver::{Hint, Page, Proof, SolveError, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// The solver has yet to answer.
    Waiting,
    /// A move was made since the last hint. These are the cells that it proved safe.
    Moved(Vec<Cell>),
    Unsolved(SolveError),
    Hint(Hint),
    Verdict(Verdict),
    Pause(LongPause),
    /// A puzzle's task.
    Puzzle,
    /// A proof with no more said.
    Reason(Proof),
    /// The answer to a puzzle, with why it is right or a layout that shows it wrong.
    Correct(Option<Proof>),
    Refuted(Option<Layout>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub topic: Topic,
    /// The page of the reason. It is `None` while a hint only nudges.
    pub page: Option<usize>,
}

impl Advice {
    pub(super) fn about(topic: Topic) -> Self {
        Self { topic, page: Some(0) }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match &self.topic {
            Topic::Hint(Hint::Safe(proof) | Hint::WrongFlag(proof)) | Topic::Reason(proof) => {
                Some(proof)
            }
            Topic::Verdict(Verdict { proof, .. })
            | Topic::Pause(LongPause { proof, .. })
            | Topic::Correct(proof) => proof.as_ref(),
            _ => None,
        }
    }

    pub fn pages(&self) -> Vec<Page<'_>> {
        self.proof().map(Proof::pages).unwrap_or_default()
    }

    /// The step that shows.
    pub fn step(&self) -> Option<&Step> {
        self.pages().get(self.page?).map(|page| page.step)
    }

    pub fn has_next(&self) -> bool {
        match self.page {
            None => matches!(self.topic, Topic::Hint(_)),
            Some(page) => page + 1 < self.pages().len(),
        }
    }

    pub fn has_previous(&self) -> bool {
        self.page.is_some_and(|page| page > 0)
    }
}
