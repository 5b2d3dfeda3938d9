//! The Sprint: three minutes of puzzles that get harder, with no pause between them.

use std::collections::BTreeMap;

use crate::board::{Board, Cell, Random};
use crate::play::lessons::{Attempt, Lesson};
use crate::play::puzzle::{Marking, Puzzle, sprint_recipe};
use crate::play::{Millis, Pattern, Preview};
use crate::session::advice::{Advice, Assignment, SprintResult, Topic};
use crate::session::command::{BoardInput, Command};
use crate::session::context::Context;
use crate::session::controls::Controls;
use crate::session::mode::{Flow, Mode};
use crate::session::notices::Notice;
use crate::session::request::Effect;
use crate::session::task::{Solution, Tag, Task};
use crate::session::view::{
    AdvicePanel, ClockFace, Heading, Mover, Offer, Panel, Probabilities, View,
};

const LENGTH: Millis = Millis(180_000);
pub const MOST_WRONG: usize = 3;
/// A move this soon after the screen has changed was meant for what was there before.
const TOO_SOON: Millis = Millis(250);

#[derive(Clone, Copy)]
enum Phase {
    Running,
    Over(SprintResult),
    /// Going through the misses, at this one.
    Miss(SprintResult, usize),
}

pub(in crate::session) struct Sprint {
    phase: Phase,
    time_left: Millis,
    /// `None` while the next is awaited, when the clock stands still.
    puzzle: Option<Box<Puzzle>>,
    /// The one after it, which is made meanwhile.
    ready: Option<Box<Puzzle>>,
    awaited: Option<Tag>,
    made: usize,
    /// With the player's flags, which are notes.
    board: Board,
    /// How long the screen has shown what it does.
    shown_for: Millis,
    /// How long each right answer took, by its puzzle's pattern.
    times: BTreeMap<Pattern, Vec<Millis>>,
    misses: Vec<(Box<Puzzle>, Cell)>,
    advice: Advice,
    random: Random,
    controls: Controls,
}

impl Sprint {
    pub(in crate::session) fn new(blank: Board, seed: u64, cx: &mut Context) -> Self {
        let mut sprint = Self {
            phase: Phase::Running,
            time_left: LENGTH,
            puzzle: None,
            ready: None,
            awaited: None,
            made: 0,
            board: blank,
            shown_for: Millis::ZERO,
            times: BTreeMap::new(),
            misses: Vec::new(),
            advice: Advice::about(Topic::Task(Assignment::Lesson(Lesson::Sprint), None)),
            random: Random::new(seed),
            controls: Controls::default(),
        };
        sprint.keep_supplied(cx);
        sprint
    }

    #[cfg(test)]
    pub(in crate::session) fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_deref()
    }

    fn score(&self) -> usize {
        self.times.values().map(Vec::len).sum()
    }

    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running)
    }

    /// Puts a puzzle on the screen if there is none, and has the one after it made.
    fn keep_supplied(&mut self, cx: &mut Context) {
        if self.puzzle.is_none()
            && let Some(next) = self.ready.take()
        {
            self.board = next.board.clone();
            self.puzzle = Some(next);
            self.shown_for = Millis::ZERO;
            self.controls.mouse.cancel();
        }
        if self.ready.is_none() && self.awaited.is_none() {
            let recipe = sprint_recipe(self.made, self.random.next());
            self.awaited = Some(cx.solve(Task::Puzzle(recipe, self.random.next())));
            self.made += 1;
        }
    }

    fn play(&mut self, input: BoardInput, cx: &mut Context) {
        let Some(action) = self.controls.action(input, &self.board, cx) else { return };
        let Some(puzzle) = self.puzzle.take() else { return };
        let wrong_cell = match puzzle.mark(action, &self.board) {
            Marking::SureMine(cell) | Marking::Unsure { cell, .. } => Some(cell),
            Marking::Right(_) | Marking::Elsewhere(_) => None,
            Marking::Note | Marking::ForTheJudge(_) | Marking::Picked(_) => {
                self.puzzle = Some(puzzle);
                return cx.effect(Effect::Moved(action.cell(), self.board.apply(action)));
            }
        };
        cx.effect(Effect::Answered { is_right: wrong_cell.is_none() });
        if let Some(cell) = wrong_cell {
            self.misses.push((puzzle, cell));
            cx.notices_mut().notify(Notice::SprintMiss);
        } else if let Some(proof) = puzzle.proof() {
            self.times.entry(proof.key_step().shown_pattern()).or_default().push(self.shown_for);
        }
        if self.misses.len() == MOST_WRONG { self.finish(cx) } else { self.keep_supplied(cx) }
    }

    fn finish(&mut self, cx: &mut Context) {
        let (score, best_before) = (self.score(), cx.training.scores().best_sprint);
        cx.score(Attempt::Sprint { score });
        let mean = |(&pattern, times): (&Pattern, &Vec<Millis>)| {
            (pattern, Millis(times.iter().map(|time| time.0).sum::<u64>() / times.len() as u64))
        };
        let result = SprintResult {
            score,
            best_before,
            wrong: self.misses.len(),
            slowest: self.times.iter().map(mean).max_by_key(|&(_, time)| time),
            next_step: cx.training.next_step(cx.today()),
        };
        (self.puzzle, self.awaited) = (None, None);
        self.enter(Phase::Over(result), Topic::SprintOver(result), cx);
    }

    fn enter(&mut self, phase: Phase, topic: Topic, cx: &mut Context) {
        self.phase = phase;
        self.advice = Advice::about(topic);
        self.shown_for = Millis::ZERO;
        self.controls.mouse.cancel();
        cx.effect(Effect::Advised);
    }

    /// Shows the miss at `index`, or after the last one the result again.
    fn show_miss(&mut self, result: SprintResult, index: usize, cx: &mut Context) {
        let miss = self.misses.get(index);
        let Some((puzzle, cell, proof)) =
            miss.and_then(|(it, cell)| Some((it, *cell, it.proof()?)))
        else {
            self.misses.clear();
            return self.enter(Phase::Over(result), Topic::SprintOver(result), cx);
        };
        self.board = puzzle.board.clone();
        self.enter(Phase::Miss(result, index), Topic::Miss(cell, proof.clone()), cx);
    }

    fn go_on(&mut self, cx: &mut Context) -> Flow {
        match self.phase {
            Phase::Running => {}
            Phase::Over(result) if self.misses.is_empty() => return Flow::Start(result.next_step),
            Phase::Over(result) => self.show_miss(result, 0, cx),
            Phase::Miss(result, index) => self.show_miss(result, index + 1, cx),
        }
        Flow::Stay
    }

    fn panel(&self) -> AdvicePanel<'_> {
        let mut panel = AdvicePanel::of(&self.advice);
        panel.links.clear();
        match self.phase {
            Phase::Running => panel.buttons.clear(),
            Phase::Over(result) if self.misses.is_empty() => {
                panel.buttons.extend([Offer::NextStep(result.next_step), Offer::Lessons]);
            }
            Phase::Over(result) => {
                panel.buttons.extend([Offer::Misses, Offer::NextStep(result.next_step)])
            }
            Phase::Miss(_, index) if index + 1 == self.misses.len() => {
                panel.buttons.push(Offer::Finish)
            }
            Phase::Miss(..) => panel.buttons.push(Offer::NextPuzzle),
        }
        panel.buttons.push(Offer::Close);
        panel
    }
}

impl Mode for Sprint {
    fn view(&self, _: &Context) -> View<'_> {
        let (score, wrong) = match self.phase {
            Phase::Running => (self.score(), self.misses.len()),
            Phase::Over(result) | Phase::Miss(result, _) => (result.score, result.wrong),
        };
        // A clock that counts down shows a second until it has wholly passed.
        let time = Millis(self.time_left.0.next_multiple_of(1000));
        View {
            board: &self.board,
            heading: Heading::Sprint { score, wrong },
            clock: Some(ClockFace { time, shows_hundredths: false }),
            mover: Mover::player(&self.controls, true),
            pause: None,
            start: None,
            ended: None,
            probabilities: Probabilities::Off,
            panel: Some(Panel::Advice(self.panel())),
        }
    }

    fn preview(&self, hovered: Option<Cell>) -> Option<Preview> {
        self.controls.mouse.preview(hovered?, &self.board)
    }

    fn allows(&self, command: Command) -> bool {
        match command {
            Command::BackToGame | Command::ToggleFlagging => true,
            Command::NextPuzzle => !self.is_running(),
            Command::Hint => self.advice.has_next(),
            _ => false,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Flow {
        let has_turned = match command {
            Command::NextPuzzle => return self.go_on(cx),
            Command::CloseAdvice => return Flow::BackToGame,
            Command::ToggleFlagging => {
                self.controls.is_flagging ^= true;
                false
            }
            Command::Hint => self.advice.turn_forward(),
            Command::PreviousPage => self.advice.turn_back(),
            _ => false,
        };
        if has_turned {
            cx.effect(Effect::Advised);
        }
        Flow::Stay
    }

    fn input(&mut self, input: BoardInput, cx: &mut Context) -> Flow {
        if self.shown_for < TOO_SOON && input.begins_move(self.board.size()) {
            return Flow::Stay;
        }
        if self.is_running() {
            self.play(input, cx);
        } else if matches!(input, BoardInput::Activate(_)) {
            return self.go_on(cx);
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
        if let Solution::Puzzle(Some(puzzle)) = solution {
            self.ready = Some(puzzle);
            self.keep_supplied(cx);
        } else {
            self.finish(cx);
        }
        Flow::Stay
    }

    fn tick(&mut self, elapsed: Millis, cx: &Context) {
        if cx.moment().hidden {
            return;
        }
        self.shown_for = self.shown_for + elapsed;
        if self.puzzle.is_some() {
            self.time_left = self.time_left - elapsed;
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.is_running() && self.time_left == Millis::ZERO {
            self.finish(cx);
        }
    }

    fn next_change(&self, _: &Context) -> Option<Millis> {
        self.puzzle.as_ref().map(|_| Millis((self.time_left.0 + 999) % 1000 + 1))
    }
}
