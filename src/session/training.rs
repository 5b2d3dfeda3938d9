//! What is known of the player's learning: their scores, their goals and how their games went.
//!
//! Nothing is read or worked out until a page or a lesson asks for it.

use std::collections::HashSet;

use jiff::civil::Date;

use super::request::Request;
use crate::play::GameId;
use crate::play::history::History;
use crate::play::lessons::{Attempt, Goal, Goals, NextStep, RECENT_GAMES, RecentGame, Scores};
use crate::play::record::{Category, Ending, Record};
use crate::play::selection::Purpose;
use crate::play::summary::{HABIT_WINS, Summaries, Summary};

/// How many of the latest losses are looked at. Older ones have no replay.
const LOSSES: usize = 500;
/// How many games are worked out before the pages fill in further.
const BATCH: usize = 100;

#[derive(Default)]
pub struct Training {
    scores: Scores,
    summaries: Summaries,
    goals: Goals,
    /// These three are newest first.
    recent: Vec<GameId>,
    lost: Vec<GameId>,
    expert_wins: Vec<GameId>,
    /// The losses that made no puzzle after all.
    unplayable: HashSet<GameId>,
    /// The games whose summaries are wanted, with the next one last.
    queue: Vec<GameId>,
    has_read_summaries: bool,
    awaits_summaries: bool,
    awaits_history: bool,
}

impl Training {
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn summaries(&self) -> &Summaries {
        &self.summaries
    }

    pub fn goals(&self) -> &Goals {
        &self.goals
    }

    /// The avoidable losses that are due, in the order that they come back.
    pub fn mistakes(&self, today: Date) -> Vec<GameId> {
        let is_avoidable = |&id: &GameId| {
            self.summaries.loss(id).is_some_and(|loss| loss.missed.is_some())
                && !self.unplayable.contains(&id)
        };
        self.scores.due(self.lost.iter().copied().filter(is_avoidable), today)
    }

    pub fn next_step(&self, today: Date) -> NextStep {
        let recent = |&id: &GameId| RecentGame {
            id,
            missed: self.summaries.loss(id).and_then(|it| it.missed),
        };
        let recent: Vec<_> = self.recent.iter().map(recent).collect();
        let habit = self.summaries.habit(self.expert_wins.iter().copied()).map(|(habit, _)| habit);
        NextStep::choose(self.mistakes(today).len(), &recent, habit, &self.scores, &self.goals)
    }

    /// Whether the mistakes and the next step may yet change.
    pub fn is_judging(&self) -> bool {
        let mut games = self.lost.iter().chain(&self.expert_wins);
        self.awaits_history || games.any(|&id| !self.summaries.has_looked_at(id))
    }

    /// Whether any game is yet to be worked out.
    pub fn is_summarising(&self) -> bool {
        self.awaits_history || self.awaits_summaries || !self.queue.is_empty()
    }

    /// Whether so little is left to work out, or it is needed so soon, that it should not wait.
    pub(super) fn is_urgent(&self) -> bool {
        self.queue.len() <= LOSSES || self.is_judging()
    }

    pub(super) fn latest_game(&self) -> Option<GameId> {
        self.recent.first().copied()
    }

    /// Has the next history that is read looked through.
    pub(super) fn await_history(&mut self) {
        self.awaits_history = true;
    }

    pub(super) fn receive_history(&mut self, history: &History, with_imported: bool) {
        if !self.awaits_history {
            return;
        }
        self.awaits_history = false;
        let games = history.select(Purpose::List { with_imported }, None);
        self.goals = Goals::of(&games);
        let finished = history.select(Purpose::Finished, None);
        let newest_first = || finished.iter().rev();
        self.recent = newest_first().map(|game| game.id).take(RECENT_GAMES).collect();
        let losses = newest_first().filter(|game| game.ending == Ending::Lost);
        self.lost = losses.map(|game| game.id).take(LOSSES).collect();

        let is_expert = |game: &&Record| Goal::aimed_at(game) >= Some(Goal::ExpertWithNoGuessing);
        let expert_wins = games.iter().rev().filter(|game| game.could_be_best()).filter(is_expert);
        self.expert_wins = expert_wins.map(|game| game.id).take(HABIT_WINS).collect();

        let wanted = games.iter().filter(|game| game.is_imported || game.ending == Ending::Won);
        self.queue = wanted.map(|game| game.id).collect();
        self.queue.extend(self.expert_wins.iter().chain(&self.lost).rev());
    }

    /// Has the losses on `board` worked out that do not say how far they got, unless it has been won.
    pub(super) fn want_old_losses(&mut self, history: &History, board: Category) {
        let games = || history.own().iter().filter(|game| game.category == board);
        if games().any(|game| game.ending == Ending::Won && Purpose::Finished.covers(game)) {
            return;
        }
        let is_wanted = |game: &&Record| {
            Purpose::Losses.covers(game)
                && game.opened.is_none()
                && !self.summaries.has_looked_at(game.id)
        };
        let wanted: Vec<GameId> = games().filter(is_wanted).map(|game| game.id).collect();
        self.queue.extend(wanted);
    }

    /// The next piece of the work on summaries, unless one is under way.
    pub(super) fn next_request(&mut self) -> Option<Request> {
        if self.awaits_summaries || self.queue.is_empty() {
            return None;
        }
        if !self.has_read_summaries {
            self.has_read_summaries = true;
            self.awaits_summaries = true;
            return Some(Request::ReadSummaries);
        }
        let mut batch = Vec::new();
        while batch.len() < BATCH
            && let Some(id) = self.queue.pop()
        {
            if !self.summaries.has_looked_at(id) && !batch.contains(&id) {
                batch.push(id);
            }
        }
        self.awaits_summaries = !batch.is_empty();
        self.awaits_summaries.then_some(Request::Summarise(batch))
    }

    pub(super) fn receive_summaries(&mut self, summaries: Vec<(GameId, Option<Summary>)>) {
        self.awaits_summaries = false;
        self.summaries.extend(summaries);
    }

    pub(super) fn pass_over(&mut self, mistake: GameId) {
        self.unplayable.insert(mistake);
    }

    pub(super) fn receive_scores(&mut self, scores: Scores) {
        self.scores = scores;
    }

    pub(super) fn score(&mut self, attempt: Attempt) {
        self.scores.add(attempt);
    }
}
