//! What the coach's panel is about, and how far through it the player has read.

use std::collections::BTreeSet;

use super::command::PuzzleSet;
use crate::board::Cell;
use crate::play::lessons::{Lesson, NextStep};
use crate::play::puzzle::{ChordStep, OpenChoice};
use crate::play::review::{Exhibit, Verdict};
use crate::play::{Millis, Pattern};
use crate::solver::{Hint, Page, Proof, SolveError};

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// The solver has yet to answer.
    Waiting,
    /// A move was made since the last hint. These are the cells that it proved safe.
    Moved(Vec<Cell>),
    Unsolved(SolveError),
    Hint(Hint),
    Verdict(Verdict),
    /// A proof with no more said.
    Reason(Proof),
    /// What a puzzle asks, and any cell that the player has just tried that is beside the point.
    Task(Assignment, Option<Cell>),
    Correct(Proof),
    /// A puzzle's answer was a sure mine. The proof comes once it has been found.
    SureMine(Cell, Option<Proof>),
    Refuted(Refutation),
    /// The judge's verdict on a puzzle's answer.
    Marked(Verdict),
    /// Which of these choices can be settled, and the one that the player picked, if any.
    Choices(Vec<OpenChoice>, Option<usize>),
    Chord(ChordStep),
    ChordingOver(ChordingResult),
    /// The cell that was opened in a Sprint, and the proof that was there to find.
    Miss(Cell, Proof),
    RoundOver(RoundResult),
    SprintOver(SprintResult),
    /// Where a reviewed game's seconds and clicks went, with a page for each.
    Exhibits(Vec<Exhibit>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChordingResult {
    Cleared { clicks: usize, without_chords: usize },
    OutOfClicks { limit: usize },
    HitMine(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub set: PuzzleSet,
    pub right: usize,
    pub length: usize,
    /// Whether its lesson has a tick now.
    pub is_learnt: bool,
    pub next_step: NextStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SprintResult {
    pub score: usize,
    pub best_before: usize,
    pub wrong: usize,
    /// With its mean time.
    pub slowest: Option<(Pattern, Millis)>,
    pub next_step: NextStep,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Assignment {
    /// What this lesson's puzzles all ask.
    Lesson(Lesson),
    /// Pick the one that nothing can settle.
    Choose(Vec<OpenChoice>),
    /// Clear the board.
    Clicks {
        used: usize,
        limit: usize,
    },
    OpenIn(BTreeSet<Cell>),
    FlagIn(BTreeSet<Cell>),
}

/// Why a puzzle's answer was not certain.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub cell: Cell,
    pub was_flagged: bool,
    /// The mines of a layout that fits the numbers but not the answer, once one has been found.
    pub mines: Option<Vec<Cell>>,
    /// Whether those leave out the mines that touch no number.
    pub is_partial: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub topic: Topic,
    /// The page of the reason. It is `None` while a hint only nudges.
    pub page: Option<usize>,
    page_count: usize,
}

impl Advice {
    pub fn about(topic: Topic) -> Self {
        let mut advice = Self { topic, page: Some(0), page_count: 1 };
        advice.page_count = match &advice.topic {
            Topic::Exhibits(exhibits) => exhibits.len(),
            _ => advice.proof().map_or(1, |proof| proof.pages().len()),
        };
        advice
    }

    pub(super) fn nudging(topic: Topic) -> Self {
        Self { page: None, ..Self::about(topic) }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match &self.topic {
            Topic::Hint(Hint::Safe(proof) | Hint::WrongFlag(proof))
            | Topic::Reason(proof)
            | Topic::Correct(proof)
            | Topic::Miss(_, proof) => Some(proof),
            Topic::Verdict(verdict) | Topic::Marked(verdict) => verdict.shown_proof(),
            Topic::SureMine(_, proof) => proof.as_ref(),
            Topic::Waiting
            | Topic::Moved(_)
            | Topic::Unsolved(_)
            | Topic::Hint(Hint::Guess { .. })
            | Topic::Task(..)
            | Topic::Refuted(_)
            | Topic::Choices(..)
            | Topic::Chord(_)
            | Topic::ChordingOver(_)
            | Topic::RoundOver(_)
            | Topic::SprintOver(_)
            | Topic::Exhibits(_) => None,
        }
    }

    pub fn exhibit(&self) -> Option<&Exhibit> {
        let Topic::Exhibits(exhibits) = &self.topic else { return None };
        exhibits.get(self.page?)
    }

    /// The lesson that teaches what it is about.
    pub(super) fn lesson(&self) -> Option<Lesson> {
        if let Some(proof) = self.proof() {
            return Some(Lesson::Pattern(proof.key_step().shown_pattern()));
        }
        if let Some(Exhibit::MissedChord(_) | Exhibit::UnusedFlags(_)) = self.exhibit() {
            return Some(Lesson::Chording);
        }
        match &self.topic {
            Topic::Hint(Hint::Guess { .. }) => Some(Lesson::SafeOrGuess),
            Topic::Verdict(verdict) if verdict.judgement.is_poor() => Some(Lesson::SafeOrGuess),
            _ => None,
        }
    }

    /// What it says to do next, at the end of a round.
    pub(super) fn next_step(&self) -> Option<NextStep> {
        match self.topic {
            Topic::RoundOver(RoundResult { next_step, .. })
            | Topic::SprintOver(SprintResult { next_step, .. }) => Some(next_step),
            _ => None,
        }
    }

    /// The page of the proof that shows.
    pub fn shown_page(&self) -> Option<Page<'_>> {
        self.proof()?.pages().into_iter().nth(self.page?)
    }

    pub fn page_count(&self) -> usize {
        self.page_count
    }

    pub fn is_nudge(&self) -> bool {
        self.page.is_none()
    }

    /// Whether a hint is the next thing to ask for.
    pub fn invites_hint(&self) -> bool {
        matches!(self.topic, Topic::Moved(_) | Topic::Task(..) | Topic::Refuted(_))
    }

    pub fn has_next(&self) -> bool {
        match self.page {
            None => matches!(self.topic, Topic::Hint(_)),
            Some(page) => page + 1 < self.page_count,
        }
    }

    pub fn has_previous(&self) -> bool {
        self.page.is_some_and(|page| page > 0)
    }

    /// Returns whether there was a page to turn to.
    pub fn turn_forward(&mut self) -> bool {
        let has_next = self.has_next();
        if has_next {
            self.page = Some(self.page.map_or(0, |page| page + 1));
        }
        has_next
    }

    /// Returns whether there was a page to turn to.
    pub(super) fn turn_back(&mut self) -> bool {
        let has_previous = self.has_previous();
        if has_previous {
            self.page = self.page.map(|page| page - 1);
        }
        has_previous
    }
}
