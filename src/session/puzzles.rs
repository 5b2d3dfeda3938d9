//! The mode that sets rounds of puzzles, of one pattern or from the player's own mistakes.

use super::advice::{Advice, Assignment, Refutation, Topic};
use super::command::{BoardInput, Command, PuzzleSet};
use super::context::Context;
use super::controls::Controls;
use super::mode::{Flow, Mode};
use super::notices::Notice;
use super::request::Effect;
use super::task::{Solution, Tag, Task};
use super::view::{AdvicePanel, Heading, Offer, Panel, Probabilities, Round, View};
use crate::board::{Board, Cell, Layout, Random, Size};
use crate::play::puzzle::{Attempt, Marking, Puzzle, ROUND, Source};
use crate::play::{GameId, Preview, Replay};
use crate::solver::Hint;
use crate::storage::{Change, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The next puzzle is being made. The last one stays on the screen meanwhile.
    Waiting,
    Asked,
    Right,
    Wrong,
}

pub(super) struct Puzzles {
    set: PuzzleSet,
    round: Vec<Source>,
    /// Whether each puzzle of the round so far was right first time.
    results: Vec<bool>,
    /// The place in the round.
    index: usize,
    /// Whether no puzzle of the set is left.
    is_exhausted: bool,
    stage: Stage,
    advice: Advice,
    puzzle: Option<Box<Puzzle>>,
    /// The puzzle's board with the player's flags, which are notes.
    board: Board,
    awaited: Option<Tag>,
    random: Random,
    controls: Controls,
}

impl Puzzles {
    /// It shows a blank board of `size` until [`Command::NextPuzzle`] has brought a puzzle.
    pub(super) fn new(set: PuzzleSet, size: Size, seed: u64) -> Self {
        Self {
            set,
            round: Vec::new(),
            results: Vec::new(),
            index: 0,
            is_exhausted: false,
            stage: Stage::Waiting,
            advice: Advice::about(Topic::Waiting),
            puzzle: None,
            board: Board::with_layout(Layout::new(size, []).expect("it has no mines")),
            awaited: None,
            random: Random::new(seed),
            controls: Controls::default(),
        }
    }

    #[cfg(test)]
    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_deref()
    }

    pub(super) fn awaits_replay(&self, id: GameId) -> bool {
        self.stage == Stage::Waiting && self.round.get(self.index) == Some(&Source::Mistake(id))
    }

    pub(super) fn receive_replay(&mut self, replay: Option<Replay>, cx: &mut Context) -> Flow {
        let Some(replay) = replay else { return self.skip(cx) };
        self.awaited = Some(cx.solve(Task::Mistake(replay)));
        Flow::Stay
    }

    fn next(&mut self, cx: &mut Context) -> Flow {
        if self.results.len() == self.round.len() {
            self.results.clear();
            self.round = match self.set {
                PuzzleSet::Pattern(pattern) => vec![Source::Pattern(pattern); ROUND],
                PuzzleSet::Mistakes => {
                    cx.training.mistakes().into_iter().take(ROUND).map(Source::Mistake).collect()
                }
            };
        }
        self.index = self.results.len();
        self.stage = Stage::Waiting;
        self.awaited = None;
        match self.round.get(self.index) {
            Some(&Source::Pattern(pattern)) => {
                let is_reduced = cx.training.scores().is_ready_for_reduced(pattern);
                let task = Task::Puzzle { pattern, is_reduced, seed: self.random.next() };
                self.awaited = Some(cx.solve(task));
            }
            Some(&Source::Mistake(id)) => cx.request(Query::Replay(id)),
            None => return give_up(cx),
        }
        Flow::Stay
    }

    /// Leaves out a mistake that makes no puzzle after all.
    fn skip(&mut self, cx: &mut Context) -> Flow {
        let Some(&Source::Mistake(id)) = self.round.get(self.index) else { return give_up(cx) };
        self.round.remove(self.index);
        cx.training.receive_losses(vec![(id, None)]);
        self.next(cx)
    }

    fn enter(&mut self, stage: Stage, advice: Advice, cx: &mut Context) {
        self.stage = stage;
        self.advice = advice;
        self.awaited = None;
        self.controls.mouse.cancel();
        cx.effect(Effect::Advised);
    }

    /// `elsewhere` is a cell that the player has just found safe for another reason.
    fn ask(&mut self, elsewhere: Option<Cell>, cx: &mut Context) {
        let Some(puzzle) = &self.puzzle else { return };
        let assignment = match self.set {
            PuzzleSet::Pattern(pattern) => Assignment::Pattern(pattern),
            PuzzleSet::Mistakes if puzzle.wants_flag() => Assignment::FlagIn(puzzle.proof.place()),
            PuzzleSet::Mistakes => Assignment::OpenIn(puzzle.proof.place()),
        };
        self.enter(Stage::Asked, Advice::about(Topic::Task(assignment, elsewhere)), cx);
    }

    fn advise(&mut self, cx: &mut Context) {
        if self.advice.turn_forward() {
            return cx.effect(Effect::Advised);
        }
        let Some(puzzle) = &self.puzzle else { return };
        if !self.advice.invites_hint() {
            return;
        }
        // A mistake's place is lit already, so its hint has no nudge.
        let advice = match self.set {
            PuzzleSet::Pattern(_) => Advice::nudging(Topic::Hint(Hint::Safe(puzzle.proof.clone()))),
            PuzzleSet::Mistakes => Advice::about(Topic::Reason(puzzle.proof.clone())),
        };
        self.score(false, cx);
        self.enter(Stage::Asked, advice, cx);
    }

    fn shows_hint(&self) -> bool {
        matches!(self.advice.topic, Topic::Hint(_) | Topic::Reason(_))
    }

    fn play(&mut self, input: BoardInput, cx: &mut Context) {
        self.controls.mouse.number_click = cx.settings().number_click();
        let Some((_, Some(gesture))) = self.controls.read(input, &self.board, cx.now()) else {
            return;
        };
        let Some(puzzle) = &self.puzzle else { return };
        let action = gesture.action(&self.board, cx.settings().question_marks);
        let position = self.board.position().clone();
        match puzzle.mark(action, &self.board) {
            Marking::Note => cx.effect(Effect::Moved(action.cell(), self.board.apply(action))),
            Marking::Elsewhere(_) if puzzle.wants_flag() => {
                cx.notices_mut().notify(Notice::TaskIsToFlag);
            }
            Marking::Elsewhere(cell) => self.ask(Some(cell), cx),
            Marking::Right(proof) => self.answer(Stage::Right, Topic::Correct(proof), cx),
            Marking::SureMine(cell) => {
                self.answer(Stage::Wrong, Topic::SureMine(cell, None), cx);
                self.awaited = Some(cx.solve(Task::Prove(position, cell)));
            }
            Marking::Unsure { cell, was_flagged } => {
                // Mines away from the numbers matter only to the count.
                let is_partial = !puzzle.proof.uses_total();
                let refutation = Refutation { cell, was_flagged, mines: None, is_partial };
                self.answer(Stage::Wrong, Topic::Refuted(refutation), cx);
                let seed = self.random.next();
                self.awaited = Some(cx.solve(Task::Refute { position, cell, was_flagged, seed }));
            }
        }
    }

    fn answer(&mut self, stage: Stage, topic: Topic, cx: &mut Context) {
        let is_right = stage == Stage::Right;
        self.score(is_right, cx);
        cx.effect(Effect::Answered { is_right });
        self.enter(stage, Advice::about(topic), cx);
    }

    /// Only the first try at each puzzle counts.
    fn score(&mut self, is_right: bool, cx: &mut Context) {
        if self.results.len() == self.index {
            self.results.push(is_right);
            let attempt = Attempt { source: self.round[self.index], is_right };
            cx.training.score(attempt);
            cx.request(Change::Attempt(attempt));
            self.is_exhausted =
                self.set == PuzzleSet::Mistakes && cx.training.mistakes().is_empty();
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

    fn buttons(&self, mut buttons: Vec<Offer>) -> Vec<Offer> {
        let has_room = self.advice.page_count() == 1;
        match self.stage {
            Stage::Wrong => buttons.insert(0, Offer::TryAgain),
            Stage::Right if !self.is_exhausted => buttons.push(Offer::NextPuzzle),
            Stage::Waiting | Stage::Asked | Stage::Right => {}
        }
        if has_room && matches!(self.advice.topic, Topic::Task(..) | Topic::Correct(_)) {
            buttons.push(Offer::OtherPuzzles);
        }
        buttons.push(if self.shows_hint() { Offer::HideHint } else { Offer::Close });
        buttons
    }
}

fn give_up(cx: &mut Context) -> Flow {
    cx.notices_mut().notify(Notice::NoPuzzle);
    Flow::BackToGame
}

impl Mode for Puzzles {
    fn view(&self, _: &Context) -> View<'_> {
        let round = Round {
            set: self.set,
            number: self.index + 1,
            length: self.round.len(),
            results: &self.results,
            is_exhausted: self.is_exhausted,
        };
        let mut panel = AdvicePanel::of(&self.advice);
        panel.links.clear();
        panel.buttons = self.buttons(panel.buttons);
        panel.round = Some(round);
        // The player's notes would hide a refutation's mines.
        let board = match (&self.puzzle, self.stage) {
            (Some(puzzle), Stage::Wrong) => &puzzle.board,
            _ => &self.board,
        };
        View {
            board,
            heading: Heading::Puzzle(round),
            clock: None,
            mover: self.controls.mover(true),
            pause: None,
            start: None,
            ended: None,
            probabilities: Probabilities::Off,
            panel: Some(Panel::Advice(panel)),
        }
    }

    fn preview(&self, hovered: Option<Cell>) -> Option<Preview> {
        self.controls.mouse.preview(hovered?, &self.board)
    }

    fn allows(&self, command: Command) -> bool {
        match command {
            Command::BackToGame | Command::ToggleFlagging => true,
            Command::Hint => self.stage != Stage::Waiting,
            Command::NextPuzzle => self.stage == Stage::Right,
            Command::TryAgain => self.stage == Stage::Wrong,
            _ => false,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Flow {
        match command {
            Command::NextPuzzle => return self.next(cx),
            Command::TryAgain => self.ask(None, cx),
            Command::Hint => self.advise(cx),
            Command::PreviousPage => {
                let has_turned = self.advice.turn_back();
                if has_turned {
                    cx.effect(Effect::Advised);
                }
            }
            // A hint gives way to the task. Without the task's panel there are no puzzles.
            Command::CloseAdvice if self.shows_hint() => self.ask(None, cx),
            Command::CloseAdvice => return Flow::BackToGame,
            Command::ToggleFlagging => self.controls.is_flagging ^= true,
            _ => {}
        }
        Flow::Stay
    }

    /// After an answer, the key that opens a cell moves on, and a click tries again.
    fn input(&mut self, input: BoardInput, cx: &mut Context) -> Flow {
        match (self.stage, input) {
            (Stage::Asked, _) => self.play(input, cx),
            (Stage::Wrong, _) if input.begins_move(self.board.size()) => self.ask(None, cx),
            (Stage::Right, BoardInput::Activate(_)) if !self.is_exhausted => return self.next(cx),
            (Stage::Waiting | Stage::Wrong | Stage::Right, _) => {}
        }
        Flow::Stay
    }

    fn cancel_gesture(&mut self, _: &mut Context) {
        self.controls.mouse.cancel();
    }

    fn awaits(&self, tag: Tag) -> bool {
        self.awaited == Some(tag)
    }

    fn receive(&mut self, solution: Solution, cx: &mut Context) -> Flow {
        self.awaited = None;
        match solution {
            Solution::Puzzle(None) => return self.skip(cx),
            Solution::Puzzle(Some(puzzle)) => {
                self.board = puzzle.board.clone();
                self.puzzle = Some(puzzle);
                self.ask(None, cx);
            }
            Solution::Proof(Some(proof)) => {
                let topic = Topic::SureMine(proof.cell, Some(proof));
                self.enter(Stage::Wrong, Advice::about(topic), cx);
            }
            Solution::Refutation(Some(layout)) => self.show_refutation(&layout, cx),
            _ => {}
        }
        Flow::Stay
    }
}
