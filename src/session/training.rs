//! What is known of the player's learning: their puzzle scores, and how they lost their last games.

use std::collections::BTreeMap;

use crate::play::GameId;
use crate::play::history::History;
use crate::play::puzzle::{Attempt, Loss, Scores};
use crate::play::selection::Purpose;

/// How many of the latest losses are looked at. Older ones have no replay.
const LOSSES: usize = 500;

#[derive(Default)]
pub struct Training {
    scores: Scores,
    /// `None` for a loss that has no replay, or could not be judged.
    judged: BTreeMap<GameId, Option<Loss>>,
    /// Newest first.
    lost: Vec<GameId>,
    awaits_history: bool,
}

impl Training {
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn loss(&self, id: GameId) -> Option<Loss> {
        *self.judged.get(&id)?
    }

    /// The avoidable losses that are yet to be solved, in the order that they come back.
    pub fn mistakes(&self) -> Vec<GameId> {
        let is_avoidable = |&id: &GameId| self.loss(id).is_some_and(|loss| loss.missed.is_some());
        self.scores.due(self.lost.iter().copied().filter(is_avoidable))
    }

    pub fn is_judging(&self) -> bool {
        self.awaits_history || self.lost.iter().any(|id| !self.judged.contains_key(id))
    }

    /// Has the next history that is read looked through for new losses.
    pub(super) fn await_history(&mut self) {
        self.awaits_history = true;
    }

    /// Returns the losses that are yet to be judged, if the history was awaited.
    pub(super) fn receive_history(&mut self, history: &History) -> Option<Vec<GameId>> {
        if !self.awaits_history {
            return None;
        }
        self.awaits_history = false;
        let lost = history.select(Purpose::Losses, None);
        self.lost = lost.iter().rev().map(|record| record.id).take(LOSSES).collect();
        Some(self.lost.iter().copied().filter(|id| !self.judged.contains_key(id)).collect())
    }

    pub(super) fn receive_losses(&mut self, losses: Vec<(GameId, Option<Loss>)>) {
        self.judged.extend(losses);
    }

    pub(super) fn receive_scores(&mut self, scores: Scores) {
        self.scores = scores;
    }

    pub(super) fn score(&mut self, attempt: Attempt) {
        self.scores.add(attempt);
    }
}
