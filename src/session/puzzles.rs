//! Rounds of puzzles, of one pattern or from the player's own mistakes.

use super::advice::Topic;
use super::coach::Coach;
use super::command::{BoardInput, PuzzleSet};
use super::context::Context;
use super::controls::Controls;
use super::notices::Notice;
use super::request::Effect;
use super::task::{Solution, Tag, Task};
use super::training::Training;
use crate::board::{Action, Board, Cell, Layout, Mark, Random, Size};
use crate::play::puzzle::{Attempt, Puzzle, ROUND, Source};
use crate::play::{GameId, Replay};
use crate::solver::Hint;
use crate::storage::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The next puzzle is being made.
    Waiting,
    Asked,
    Right,
    Wrong {
        cell: Cell,
        was_flagged: bool,
    },
}

/// The other parts of the session that puzzles work with.
pub(super) struct Parts<'a> {
    pub training: &'a mut Training,
    pub coach: &'a mut Coach,
    pub cx: &'a mut Context,
}

pub struct Puzzles {
    set: PuzzleSet,
    round: Vec<Source>,
    /// Whether each puzzle of the round so far was right first time.
    results: Vec<bool>,
    /// The place in the round.
    index: usize,
    stage: Stage,
    puzzle: Option<Box<Puzzle>>,
    /// The puzzle's board with the player's flags, which are notes.
    board: Board,
    awaited: Option<Tag>,
    random: Random,
    pub(super) controls: Controls,
}

impl Puzzles {
    /// It shows a blank board of `size` until [`Self::next`] has brought a puzzle.
    pub(super) fn new(set: PuzzleSet, size: Size, seed: u64) -> Self {
        Self {
            set,
            round: Vec::new(),
            results: Vec::new(),
            index: 0,
            stage: Stage::Waiting,
            puzzle: None,
            board: Board::with_layout(Layout::new(size, []).expect("it has no mines")),
            awaited: None,
            random: Random::new(seed),
            controls: Controls::default(),
        }
    }

    pub fn set(&self) -> PuzzleSet {
        self.set
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_deref()
    }

    pub fn results(&self) -> &[bool] {
        &self.results
    }

    /// Which puzzle of how many, from 1.
    pub fn place_in_round(&self) -> (usize, usize) {
        (self.index + 1, self.round.len())
    }

    /// A refutation's mines would be hidden by the player's notes.
    pub(super) fn board(&self) -> &Board {
        match (&self.puzzle, self.stage) {
            (Some(puzzle), Stage::Wrong { .. }) => &puzzle.board,
            _ => &self.board,
        }
    }

    pub fn has_next(&self, training: &Training) -> bool {
        self.set != PuzzleSet::Mistakes || !training.mistakes().is_empty()
    }

    /// Asks for the next puzzle. Returns `false` if there is none.
    pub(super) fn next(&mut self, Parts { training, coach, cx }: Parts<'_>) -> bool {
        if self.results.len() == self.round.len() {
            self.results.clear();
            self.round = match self.set {
                PuzzleSet::Pattern(pattern) => vec![Source::Pattern(pattern); ROUND],
                PuzzleSet::Mistakes => {
                    training.mistakes().into_iter().take(ROUND).map(Source::Mistake).collect()
                }
            };
        }
        (self.index, self.stage, self.awaited) = (self.results.len(), Stage::Waiting, None);
        match self.round.get(self.index) {
            Some(&Source::Pattern(pattern)) => {
                let is_reduced = training.scores().is_ready_for_reduced(pattern);
                let task = Task::Puzzle { pattern, is_reduced, seed: self.random.next() };
                self.awaited = Some(cx.solve(task));
            }
            Some(&Source::Mistake(id)) => cx.request(Query::Replay(id)),
            None => return false,
        }
        if self.puzzle.is_none() {
            coach.show(Topic::Waiting, cx);
        }
        true
    }

    pub(super) fn awaits_replay(&self, id: GameId) -> bool {
        self.stage == Stage::Waiting && self.round.get(self.index) == Some(&Source::Mistake(id))
    }

    pub(super) fn receive_replay(&mut self, replay: Replay, cx: &mut Context) {
        self.awaited = Some(cx.solve(Task::Mistake(replay)));
    }

    /// Leaves out a mistake that makes no puzzle after all. Returns `false` if there is no other.
    pub(super) fn skip(&mut self, parts: Parts<'_>) -> bool {
        let Some(&Source::Mistake(id)) = self.round.get(self.index) else { return false };
        self.round.remove(self.index);
        parts.training.receive_losses(vec![(id, None)]);
        self.next(parts)
    }

    pub(super) fn awaits(&self, tag: Tag) -> bool {
        self.awaited == Some(tag)
    }

    /// Returns `false` if no puzzle could be had.
    pub(super) fn receive(&mut self, solution: Solution, parts: Parts<'_>) -> bool {
        self.awaited = None;
        match solution {
            Solution::Puzzle(None) => return self.skip(parts),
            Solution::Puzzle(Some(puzzle)) => {
                self.board = puzzle.board.clone();
                self.puzzle = Some(puzzle);
                self.ask(Topic::Puzzle, parts);
            }
            Solution::Proof(proof) => parts.coach.show(Topic::Correct(proof), parts.cx),
            Solution::Refutation(layout) => parts.coach.show(Topic::Refuted(layout), parts.cx),
            _ => {}
        }
        true
    }

    pub(super) fn ask(&mut self, topic: Topic, parts: Parts<'_>) {
        (self.stage, self.awaited) = (Stage::Asked, None);
        self.controls.mouse.cancel();
        parts.coach.show(topic, parts.cx);
    }

    /// A mistake's place is lit already, so its hint has no nudge.
    pub(super) fn hint(&mut self, mut parts: Parts<'_>) {
        let Some(proof) = self.puzzle().map(|puzzle| puzzle.proof.clone()) else { return };
        self.score(false, &mut parts);
        (self.stage, self.awaited) = (Stage::Asked, None);
        match self.set {
            PuzzleSet::Pattern(_) => parts.coach.show_nudge(Hint::Safe(proof), parts.cx),
            PuzzleSet::Mistakes => parts.coach.show(Topic::Reason(proof), parts.cx),
        }
    }

    /// After an answer, the key that opens a cell moves on, and a click tries again.
    pub(super) fn input(&mut self, input: BoardInput, parts: Parts<'_>) {
        match (self.stage, input) {
            (Stage::Asked, _) => self.play(input, parts),
            (Stage::Wrong { .. }, _) if input.begins_move(self.board.size()) => {
                self.ask(Topic::Puzzle, parts)
            }
            (Stage::Right, BoardInput::Activate(_)) if self.has_next(parts.training) => {
                self.next(parts);
            }
            _ => {}
        }
    }

    fn play(&mut self, input: BoardInput, mut parts: Parts<'_>) {
        let (now, settings) = (parts.cx.now(), parts.cx.settings());
        self.controls.mouse.number_click = settings.number_click();
        let gesture = self.controls.read(input, &self.board, now).and_then(|(_, gesture)| gesture);
        let (Some(gesture), Some(puzzle)) = (gesture, &self.puzzle) else { return };
        let action = gesture.action(&self.board, settings.question_marks);
        let (targets, analysis) = (self.board.targets(action), &puzzle.analysis);
        let unsafe_cell = targets.iter().find(|&&cell| !analysis.is_safe(cell));
        let (cell, is_right, was_flagged) = match (action, unsafe_cell.or(targets.first())) {
            (_, Some(_)) if puzzle.wants_flag() && unsafe_cell.is_none() => {
                return parts.cx.notices_mut().notify(Notice::TaskIsToFlag);
            }
            (_, Some(&cell)) => (cell, unsafe_cell.is_none(), false),
            // Another sure mine may be a step on the way.
            (Action::Mark(cell, Mark::Flag), _)
                if puzzle.wants_flag()
                    && (cell == puzzle.proof.cell || !analysis.is_mine(cell)) =>
            {
                (cell, cell == puzzle.proof.cell, true)
            }
            _ => return parts.cx.effect(Effect::Moved(action.cell(), self.board.apply(action))),
        };
        let (position, seed) = (self.board.position().clone(), self.random.next());
        let (stage, topic, task) = if !is_right {
            let task = Task::Refute { position, cell, was_flagged, seed };
            (Stage::Wrong { cell, was_flagged }, Topic::Refuted(None), Some(task))
        } else if puzzle.proof.last_step().proves(cell) {
            (Stage::Right, Topic::Correct(Some(puzzle.proof.clone())), None)
        } else {
            (Stage::Right, Topic::Correct(None), Some(Task::Prove(position, cell)))
        };
        self.score(is_right, &mut parts);
        self.controls.mouse.cancel();
        (self.stage, self.awaited) = (stage, task.map(|task| parts.cx.solve(task)));
        parts.cx.effect(Effect::Answered { is_right });
        parts.coach.show(topic, parts.cx);
    }

    /// Only the first try at each puzzle counts.
    fn score(&mut self, is_right: bool, parts: &mut Parts<'_>) {
        if self.results.len() == self.index {
            self.results.push(is_right);
            parts.training.score(Attempt { source: self.round[self.index], is_right }, parts.cx);
        }
    }
}
