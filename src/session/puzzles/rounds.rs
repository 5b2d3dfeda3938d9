//! The mode that opens a lesson with its worked example, and sets rounds of its puzzles or of the
//! player's own mistakes.

use super::open_puzzle::{OpenPuzzle, Stage};
use crate::board::{Board, Cell, Random};
use crate::play::lessons::{Attempt, Lesson, NextStep, ROUND};
use crate::play::puzzle::{Puzzle, PuzzleKind, Recipe};
use crate::play::{GameId, Preview, Replay};
use crate::session::advice::{Advice, RoundResult, Topic};
use crate::session::command::{BoardInput, Command, PuzzleSet};
use crate::session::context::Context;
use crate::session::controls::Controls;
use crate::session::mode::{Flow, Mode};
use crate::session::notices::Notice;
use crate::session::request::Effect;
use crate::session::task::{Solution, Tag, Task};
use crate::session::view::{AdvicePanel, Heading, Mover, Offer, Panel, Probabilities, Round, View};
use crate::storage::Query;

enum Phase {
    Example(Lesson),
    Round,
    Over(Box<Advice>),
}

pub(in crate::session) struct Puzzles {
    set: PuzzleSet,
    phase: Phase,
    /// The games of a round of mistakes.
    mistakes: Vec<GameId>,
    /// Whether each puzzle of the round so far was right first time.
    results: Vec<bool>,
    /// The place in the round.
    index: usize,
    /// It stays on the screen while the next is being made.
    open: Option<OpenPuzzle>,
    is_making: bool,
    awaited: Option<Tag>,
    /// What shows until there is a puzzle.
    blank: (Board, Advice),
    random: Random,
    controls: Controls,
}

impl Puzzles {
    /// It has no puzzle until [`Self::open_lesson`] or [`Self::start_round`] has brought one.
    pub(in crate::session) fn new(set: PuzzleSet, blank: Board, seed: u64) -> Self {
        Self {
            set,
            phase: Phase::Round,
            mistakes: Vec::new(),
            results: Vec::new(),
            index: 0,
            open: None,
            is_making: true,
            awaited: None,
            blank: (blank, Advice::about(Topic::Waiting)),
            random: Random::new(seed),
            controls: Controls::default(),
        }
    }

    #[cfg(test)]
    pub(in crate::session) fn puzzle(&self) -> Option<&Puzzle> {
        self.open.as_ref().map(|open| &*open.puzzle)
    }

    /// Whether a round of `set` has just ended here.
    pub(in crate::session) fn has_finished(&self, set: PuzzleSet) -> bool {
        self.set == set && matches!(self.phase, Phase::Over(_))
    }

    pub(in crate::session) fn open_lesson(&mut self, lesson: Lesson, cx: &mut Context) -> Flow {
        self.phase = Phase::Example(lesson);
        self.make(Recipe::Example(lesson), cx)
    }

    pub(in crate::session) fn start_round(&mut self, cx: &mut Context) -> Flow {
        match self.set {
            PuzzleSet::Lesson(Lesson::Sprint) => return Flow::StartSprint,
            PuzzleSet::Lesson(_) => {}
            PuzzleSet::Mistakes => self.mistakes = cx.training.mistakes(cx.today()),
        }
        self.results.clear();
        if self.length() == 0 {
            return give_up(cx);
        }
        self.phase = Phase::Round;
        self.next(cx)
    }

    fn length(&self) -> usize {
        if self.set == PuzzleSet::Mistakes { self.mistakes.len() } else { ROUND }
    }

    fn make(&mut self, recipe: Recipe, cx: &mut Context) -> Flow {
        self.is_making = true;
        self.awaited = Some(cx.solve(Task::Puzzle(recipe, self.random.next())));
        Flow::Stay
    }

    /// Asks for the round's next puzzle, or ends the round.
    fn next(&mut self, cx: &mut Context) -> Flow {
        if self.results.len() == self.length() {
            return self.finish_round(cx);
        }
        self.index = self.results.len();
        if let PuzzleSet::Lesson(lesson) = self.set {
            let is_reduced = cx.training.scores().is_ready_for_reduced(lesson);
            return self.make(Recipe::Lesson { lesson, is_reduced }, cx);
        }
        self.is_making = true;
        cx.request(Query::Replay(self.mistakes[self.index]));
        Flow::Stay
    }

    fn finish_round(&mut self, cx: &mut Context) -> Flow {
        if self.results.is_empty() {
            return give_up(cx);
        }
        let mut is_learnt = false;
        if let PuzzleSet::Lesson(lesson) = self.set {
            is_learnt = cx.training.scores().is_learnt(lesson);
            if let Some(latest_game) = cx.training.latest_game() {
                cx.score(Attempt::Round { lesson, latest_game });
            }
        }
        let result = RoundResult {
            set: self.set,
            right: self.results.iter().filter(|&&is_right| is_right).count(),
            length: self.results.len(),
            is_learnt,
            next_step: cx.training.next_step(cx.today()),
        };
        self.is_making = false;
        self.phase = Phase::Over(Box::new(Advice::about(Topic::RoundOver(result))));
        cx.effect(Effect::Advised);
        Flow::Stay
    }

    pub(in crate::session) fn awaits_replay(&self, id: GameId) -> bool {
        self.is_making && self.mistakes.get(self.index) == Some(&id)
    }

    pub(in crate::session) fn receive_replay(
        &mut self,
        replay: Option<Replay>,
        cx: &mut Context,
    ) -> Flow {
        let Some(replay) = replay else { return self.skip(cx) };
        let tries = cx.training.scores().tries_at(self.mistakes[self.index]);
        self.awaited = Some(cx.solve(Task::Mistake(replay, tries)));
        Flow::Stay
    }

    /// Leaves out a mistake that makes no puzzle after all.
    fn skip(&mut self, cx: &mut Context) -> Flow {
        if self.set != PuzzleSet::Mistakes {
            return give_up(cx);
        }
        cx.training.pass_over(self.mistakes.remove(self.index));
        self.next(cx)
    }

    fn receive_puzzle(&mut self, puzzle: Box<Puzzle>, cx: &mut Context) {
        let mut open = OpenPuzzle::new(self.set, puzzle, self.random.next(), cx);
        if matches!(self.phase, Phase::Example(_)) {
            open.show_solution(cx);
        }
        self.open = Some(open);
        self.is_making = false;
        self.controls.mouse.cancel();
    }

    /// Lets the open puzzle act, and then scores its first result if that is new.
    fn with_open(&mut self, cx: &mut Context, act: impl FnOnce(&mut OpenPuzzle, &mut Context)) {
        let Some(open) = &mut self.open else { return };
        let (stage, result) = (open.stage, open.first_result);
        act(open, cx);
        if open.stage != stage {
            self.controls.mouse.cancel();
        }
        let (None, Some(is_right), Phase::Round) = (result, open.first_result, &self.phase) else {
            return;
        };
        self.results.push(is_right);
        cx.score(match self.set {
            PuzzleSet::Lesson(lesson) => Attempt::Lesson { lesson, is_right },
            PuzzleSet::Mistakes => {
                Attempt::Mistake { game: self.mistakes[self.index], is_right, day: cx.today() }
            }
        });
    }

    /// `None` outside a round, and while its next puzzle is being made.
    fn stage(&self) -> Option<Stage> {
        let is_set = matches!(self.phase, Phase::Round) && !self.is_making;
        if is_set { self.open.as_ref().map(|open| open.stage) } else { None }
    }

    fn shows_hint(&self) -> bool {
        self.stage().is_some() && self.open.as_ref().is_some_and(OpenPuzzle::shows_hint)
    }

    fn go_on(&mut self, cx: &mut Context) -> Flow {
        match &self.phase {
            Phase::Example(_) => {
                cx.notices_mut().clear_passing();
                self.start_round(cx)
            }
            Phase::Round => self.next(cx),
            Phase::Over(advice) => advice.next_step().map_or(Flow::Stay, Flow::Start),
        }
    }

    fn round(&self) -> Round<'_> {
        Round {
            set: self.set,
            number: self.index + 1,
            length: self.length(),
            results: &self.results,
        }
    }

    fn panel(&self) -> AdvicePanel<'_> {
        let advice = match (&self.phase, &self.open) {
            (Phase::Over(advice), _) => advice,
            (_, Some(open)) => &open.advice,
            (_, None) => &self.blank.1,
        };
        let mut panel = AdvicePanel::of(advice);
        panel.links.clear();
        match self.phase {
            Phase::Example(lesson) => {
                panel.example_of = Some(lesson);
                panel.buttons.push(Offer::Start);
            }
            Phase::Round => {
                panel.round = Some(self.round());
                let is_last = self.index + 1 == self.length();
                match self.open.as_ref().map(|open| open.stage) {
                    Some(Stage::Wrong) => panel.buttons.insert(0, Offer::TryAgain),
                    Some(Stage::Right) if is_last && !self.is_making => {
                        panel.buttons.push(Offer::Finish)
                    }
                    Some(Stage::Right) => panel.buttons.push(Offer::NextPuzzle),
                    Some(Stage::Asked | Stage::Marking) | None => {}
                }
            }
            Phase::Over(_) => {
                panel.round = Some(self.round());
                if let PuzzleSet::Lesson(lesson) = self.set
                    && advice.next_step().and_then(NextStep::lesson) != Some(lesson)
                {
                    panel.links.push(Offer::AnotherRound(lesson));
                }
                panel.buttons.extend(advice.next_step().map(Offer::NextStep));
                panel.buttons.push(Offer::Lessons);
            }
        }
        panel.buttons.push(if self.shows_hint() { Offer::HideHint } else { Offer::Close });
        panel
    }

    /// After a guess has been marked, every cell's odds appear.
    fn probabilities(&self) -> Probabilities<'_> {
        let Some(open) = &self.open else { return Probabilities::Off };
        let is_marked =
            matches!(open.advice.topic, Topic::Marked(_)) && open.advice.proof().is_none();
        if is_marked && matches!(open.puzzle.kind, PuzzleKind::BestCell) && self.stage().is_some() {
            return Probabilities::Known(&open.puzzle.analysis);
        }
        Probabilities::Off
    }
}

fn give_up(cx: &mut Context) -> Flow {
    cx.notices_mut().notify(Notice::NoPuzzle);
    Flow::BackToGame
}

impl Mode for Puzzles {
    fn view(&self, _: &Context) -> View<'_> {
        let heading = match self.phase {
            Phase::Example(lesson) => Heading::Lesson(lesson),
            Phase::Round | Phase::Over(_) => Heading::Puzzle(self.round()),
        };
        View {
            board: self.open.as_ref().map_or(&self.blank.0, OpenPuzzle::board),
            heading,
            clock: None,
            mover: Mover::player(&self.controls, true),
            pause: None,
            start: None,
            ended: None,
            probabilities: self.probabilities(),
            panel: Some(Panel::Advice(self.panel())),
        }
    }

    fn preview(&self, hovered: Option<Cell>) -> Option<Preview> {
        self.controls.mouse.preview(hovered?, self.open.as_ref()?.board())
    }

    fn allows(&self, command: Command) -> bool {
        match command {
            Command::BackToGame | Command::ToggleFlagging => true,
            Command::Hint => !self.is_making && !matches!(self.phase, Phase::Over(_)),
            Command::NextPuzzle => {
                !self.is_making && self.stage().is_none_or(|it| it == Stage::Right)
            }
            Command::TryAgain => self.stage() == Some(Stage::Wrong),
            _ => false,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Flow {
        match command {
            Command::NextPuzzle => return self.go_on(cx),
            Command::TryAgain => self.with_open(cx, OpenPuzzle::try_again),
            Command::Hint => self.with_open(cx, OpenPuzzle::advise),
            Command::PreviousPage => self.with_open(cx, |open, cx| {
                if open.advice.turn_back() {
                    cx.effect(Effect::Advised);
                }
            }),
            // A hint gives way to the task. Without the task's panel there are no puzzles.
            Command::CloseAdvice if self.shows_hint() => {
                self.with_open(cx, |it, cx| it.ask(None, cx))
            }
            Command::CloseAdvice => return Flow::BackToGame,
            Command::ToggleFlagging => self.controls.is_flagging ^= true,
            _ => {}
        }
        Flow::Stay
    }

    /// Where no answer is asked for, the key that opens a cell moves on. A click tries again.
    fn input(&mut self, input: BoardInput, cx: &mut Context) -> Flow {
        let Some(open) = &self.open else { return Flow::Stay };
        let is_a_move = input.begins_move(open.board().size());
        match (self.stage(), input) {
            (Some(Stage::Asked), _) => {
                if let Some(action) = self.controls.action(input, open.board(), cx) {
                    self.with_open(cx, |open, cx| open.play(action, cx));
                }
            }
            (Some(Stage::Wrong), _) if is_a_move => self.with_open(cx, OpenPuzzle::try_again),
            (_, BoardInput::Activate(_)) if self.allows(Command::NextPuzzle) => {
                return self.go_on(cx);
            }
            _ if is_a_move && matches!(self.phase, Phase::Example(_)) => {
                cx.notices_mut().notify(Notice::OnlyAnExample);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn cancel_gesture(&mut self, _: &mut Context) {
        self.controls.mouse.cancel();
    }

    fn awaits(&self, tag: Tag) -> bool {
        self.awaited == Some(tag) || self.open.as_ref().is_some_and(|open| open.awaits(tag))
    }

    fn receive(&mut self, solution: Solution, cx: &mut Context) -> Flow {
        let Solution::Puzzle(puzzle) = solution else {
            self.with_open(cx, |open, cx| open.receive(solution, cx));
            return Flow::Stay;
        };
        self.awaited = None;
        let Some(puzzle) = puzzle else { return self.skip(cx) };
        self.receive_puzzle(puzzle, cx);
        Flow::Stay
    }
}
