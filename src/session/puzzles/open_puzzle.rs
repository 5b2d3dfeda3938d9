//! One puzzle as the player works on it: their moves, and what the coach says of them.

use crate::board::{Action, Board, Cell, Layout, Outcome, Status};
use crate::play::puzzle::{ChordStep, Marking, Puzzle, PuzzleKind};
use crate::session::advice::{Advice, Assignment, ChordingResult, Refutation, Topic};
use crate::session::command::PuzzleSet;
use crate::session::context::Context;
use crate::session::notices::Notice;
use crate::session::request::Effect;
use crate::session::task::{Solution, Tag, Task};
use crate::solver::{Hint, Judgement, Proof};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Asked,
    /// The judge has yet to say what an answer is worth.
    Marking,
    Right,
    Wrong,
}

pub(super) struct OpenPuzzle {
    set: PuzzleSet,
    pub puzzle: Box<Puzzle>,
    /// The puzzle's board with the player's moves. Outside Chording those are only flags, as notes.
    board: Board,
    clicks: usize,
    pub stage: Stage,
    pub advice: Advice,
    /// Whether it was right first time, once there has been an answer or a hint.
    pub first_result: Option<bool>,
    awaited: Option<Tag>,
    seed: u64,
}

impl OpenPuzzle {
    pub(super) fn new(set: PuzzleSet, puzzle: Box<Puzzle>, seed: u64, cx: &mut Context) -> Self {
        let mut open = Self {
            set,
            board: puzzle.board.clone(),
            puzzle,
            clicks: 0,
            stage: Stage::Asked,
            advice: Advice::about(Topic::Waiting),
            first_result: None,
            awaited: None,
            seed,
        };
        open.ask(None, cx);
        open
    }

    /// The player's notes would hide the mines that show an answer to be wrong.
    pub(super) fn board(&self) -> &Board {
        let is_chording = matches!(self.puzzle.kind, PuzzleKind::Chording { .. });
        if self.stage == Stage::Wrong && !is_chording { &self.puzzle.board } else { &self.board }
    }

    pub(super) fn shows_hint(&self) -> bool {
        self.stage == Stage::Asked && !matches!(self.advice.topic, Topic::Task(..))
    }

    fn enter(&mut self, stage: Stage, advice: Advice, cx: &mut Context) {
        self.stage = stage;
        self.advice = advice;
        self.awaited = None;
        cx.effect(Effect::Advised);
    }

    /// `elsewhere` is a cell that the player has just tried, and that is beside the point.
    pub(super) fn ask(&mut self, elsewhere: Option<Cell>, cx: &mut Context) {
        let place = |proof: &Proof| proof.place(self.board.position());
        let assignment = match (&self.puzzle.kind, self.set) {
            (PuzzleKind::Flag(proof), _) => Assignment::FlagIn(place(proof)),
            (PuzzleKind::FiftyFifty(choices), _) => Assignment::Choose(choices.clone()),
            (&PuzzleKind::Chording { limit, .. }, _) => {
                Assignment::Clicks { used: self.clicks, limit }
            }
            (_, PuzzleSet::Lesson(lesson)) => Assignment::Lesson(lesson),
            (_, PuzzleSet::Mistakes) => {
                Assignment::OpenIn(self.puzzle.proof().map(place).unwrap_or_default())
            }
        };
        self.enter(Stage::Asked, Advice::about(Topic::Task(assignment, elsewhere)), cx);
    }

    pub(super) fn try_again(&mut self, cx: &mut Context) {
        if matches!(self.puzzle.kind, PuzzleKind::Chording { .. }) {
            self.start_afresh();
        }
        self.ask(None, cx);
    }

    fn start_afresh(&mut self) {
        self.board = self.puzzle.board.clone();
        self.clicks = 0;
    }

    /// Turns the page, or else gives a hint, which counts as a miss.
    pub(super) fn advise(&mut self, cx: &mut Context) {
        if self.advice.turn_forward() {
            return cx.effect(Effect::Advised);
        }
        if self.stage == Stage::Right || self.stage == Stage::Marking || self.shows_hint() {
            return;
        }
        self.first_result.get_or_insert(false);
        match (&self.puzzle.kind, self.set) {
            // A mistake's place is lit already, so only a lesson's hint has a nudge.
            (PuzzleKind::Open(search), PuzzleSet::Lesson(_)) => {
                let hint = Topic::Hint(Hint::Safe(search.proof.clone()));
                self.enter(Stage::Asked, Advice::nudging(hint), cx);
            }
            _ => self.show_solution(cx),
        }
    }

    pub(super) fn show_solution(&mut self, cx: &mut Context) {
        let topic = match &self.puzzle.kind {
            PuzzleKind::Open(search) => Topic::Reason(search.proof.clone()),
            PuzzleKind::Flag(proof) => Topic::Reason(proof.clone()),
            PuzzleKind::FiftyFifty(choices) => Topic::Choices(choices.clone(), None),
            PuzzleKind::BestCell => {
                self.enter(Stage::Asked, Advice::about(Topic::Waiting), cx);
                let position = self.board.position().clone();
                self.awaited =
                    Some(cx.solve(Task::Hint { position, flags: Vec::new(), near: None }));
                return;
            }
            &PuzzleKind::Chording { limit, .. } => {
                let clicks_left = limit.saturating_sub(self.clicks);
                if ChordStep::clicks_to_clear(&self.board, clicks_left).is_none() {
                    self.start_afresh();
                }
                ChordStep::best(&self.board).map_or(Topic::Waiting, Topic::Chord)
            }
        };
        self.enter(Stage::Asked, Advice::about(topic), cx);
    }

    pub(super) fn play(&mut self, action: Action, cx: &mut Context) {
        let position = self.board.position().clone();
        match self.puzzle.mark(action, &self.board) {
            Marking::Note => self.make_move(action, cx),
            Marking::Elsewhere(_) if matches!(self.puzzle.kind, PuzzleKind::Flag(_)) => {
                cx.notices_mut().notify(Notice::TaskIsToFlag);
            }
            Marking::Elsewhere(cell) => self.ask(Some(cell), cx),
            Marking::Right(proof) => {
                if matches!(action, Action::Mark(..)) {
                    self.make_move(action, cx);
                }
                self.answer(true, Topic::Correct(proof), cx);
            }
            Marking::SureMine(cell) => {
                self.answer(false, Topic::SureMine(cell, None), cx);
                self.awaited = Some(cx.solve(Task::Prove(position, cell)));
            }
            Marking::Unsure { cell, was_flagged } => {
                // Mines away from the numbers matter only to the count.
                let is_partial = !self.puzzle.proof().is_some_and(|proof| proof.uses_total());
                let refutation = Refutation { cell, was_flagged, mines: None, is_partial };
                self.answer(false, Topic::Refuted(refutation), cx);
                let task = Task::Refute { position, cell, was_flagged, seed: self.seed };
                self.awaited = Some(cx.solve(task));
            }
            Marking::ForTheJudge(cell) => {
                self.stage = Stage::Marking;
                self.awaited = Some(cx.solve(Task::Judge(self.puzzle.board.clone(), cell)));
            }
            Marking::Picked(index) => {
                let PuzzleKind::FiftyFifty(choices) = &self.puzzle.kind else { return };
                let is_right = choices[index].witnesses.is_empty();
                self.answer(is_right, Topic::Choices(choices.clone(), Some(index)), cx);
            }
        }
    }

    fn make_move(&mut self, action: Action, cx: &mut Context) {
        let PuzzleKind::Chording { limit, without_chords } = self.puzzle.kind else {
            return cx.effect(Effect::Moved(action.cell(), self.board.apply(action)));
        };
        let is_mine = |cell: &Cell| self.board.layout().is_some_and(|it| it.is_mine(*cell));
        if let Some(mine) = self.board.targets(action).into_iter().find(is_mine) {
            return self.answer(false, Topic::ChordingOver(ChordingResult::HitMine(mine)), cx);
        }
        let outcome = self.board.apply(action);
        if !matches!(outcome, Outcome::Opened(_) | Outcome::Marked { .. }) {
            return cx.effect(Effect::Moved(action.cell(), outcome));
        }
        self.clicks += 1;
        if self.board.status() == Status::Won {
            let cleared = ChordingResult::Cleared { clicks: self.clicks, without_chords };
            return self.answer(true, Topic::ChordingOver(cleared), cx);
        }
        cx.effect(Effect::Moved(action.cell(), outcome));
        let can_finish = ChordStep::clicks_to_clear(&self.board, limit - self.clicks).is_some();
        if self.clicks == limit {
            self.answer(false, Topic::ChordingOver(ChordingResult::OutOfClicks { limit }), cx);
        } else if self.shows_hint() && can_finish {
            self.show_solution(cx);
        } else {
            self.ask(None, cx);
        }
    }

    fn answer(&mut self, is_right: bool, topic: Topic, cx: &mut Context) {
        self.first_result.get_or_insert(is_right);
        cx.effect(Effect::Answered { is_right });
        self.enter(if is_right { Stage::Right } else { Stage::Wrong }, Advice::about(topic), cx);
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        self.awaited == Some(tag)
    }

    pub(super) fn receive(&mut self, solution: Solution, cx: &mut Context) {
        self.awaited = None;
        match solution {
            Solution::Proof(Some(proof)) => {
                let topic = Topic::SureMine(proof.cell, Some(proof));
                self.enter(Stage::Wrong, Advice::about(topic), cx);
            }
            Solution::Refutation(Some(layout)) => self.show_refutation(&layout, cx),
            Solution::Hint(Ok(Some(hint))) => {
                self.enter(Stage::Asked, Advice::about(Topic::Hint(hint)), cx);
            }
            Solution::Verdict(Some(verdict)) if verdict.judgement != Judgement::Unknown => {
                self.answer(!verdict.judgement.is_at_fault(), Topic::Marked(verdict), cx);
            }
            Solution::Hint(_) | Solution::Verdict(_) => self.ask(None, cx),
            _ => {}
        }
    }

    fn show_refutation(&mut self, layout: &Layout, cx: &mut Context) {
        let Topic::Refuted(refutation) = &mut self.advice.topic else { return };
        let Refutation { cell, is_partial, .. } = *refutation;
        let matters =
            |&mine: &Cell| !is_partial || mine == cell || self.board.position().is_edge(mine);
        refutation.mines = Some(layout.mines().filter(matters).collect());
        cx.effect(Effect::Advised);
    }
}
