//! Restates a game as bare mouse events, which is all that the community's formats hold.
//!
//! Plain clicks pass through as they are. Keys and shortcuts become the clicks that do the same.

use super::recorder::{Stroke, plain_gesture};
use crate::board::{Action, Board, Mark, Status};
use crate::play::metrics::{Buttons, Click};
use crate::play::{Button, Event, Input, Millis, Point, Replay};

/// One of [`Stroke::BASIC`], in cells of [`Point::PER_CELL`] pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct MouseEvent {
    pub at: Millis,
    pub stroke: Stroke,
    pub point: Point,
}

impl MouseEvent {
    /// Its place in [`Stroke::BASIC`].
    pub fn kind(self) -> usize {
        let index = Stroke::BASIC.iter().position(|&(_, stroke)| stroke == self.stroke);
        index.expect("only basic strokes are made")
    }
}

/// The events that play `replay` in a program that has `question_marks` on or off.
pub(super) fn mouse_events(replay: &Replay, question_marks: bool) -> Vec<MouseEvent> {
    let mut simulator = Simulator {
        question_marks,
        board: Board::with_layout(replay.layout.clone()),
        buttons: Buttons::default(),
        now: Millis::ZERO,
        events: Vec::new(),
    };
    let mut buttons = Buttons::default();
    for event in &replay.events {
        // Counting looks only at which cells are open, and both boards agree on that.
        let click = buttons.follow(event.input, event.action, &simulator.board);
        simulator.restate(event, click);
    }
    // An unfinished game lasts until its last event, even if that one did nothing.
    if let Some(last) = simulator.events.last().filter(|last| last.at < simulator.now) {
        simulator.emit(Input::Move(last.point));
    }
    simulator.events
}

/// The other program, as the events so far have left it.
struct Simulator {
    question_marks: bool,
    board: Board,
    buttons: Buttons,
    now: Millis,
    events: Vec<MouseEvent>,
}

impl Simulator {
    fn restate(&mut self, event: &Event, click: Option<Click>) {
        self.now = event.at;
        if self.passes_through(event, click) {
            return self.emit(event.input);
        }
        let cell = event.action.map(Action::cell);
        let point = event.input.point().filter(|point| point.cell(self.board.size()) == cell);
        let point = point.or(cell.map(Point::centre_of)).unwrap_or(self.outside());
        match (click, event.input) {
            (None, Input::Cancel) => {
                self.release(Button::Left, self.outside());
                self.release(Button::Right, self.outside());
            }
            (None, input) => input.point().into_iter().for_each(|at| self.emit(Input::Move(at))),
            (Some(Click::Left), _) => self.left_click(point),
            (Some(Click::Right), _) => self.mark(event.action, point),
            (Some(_), Input::Release(Button::Left | Button::Right, _)) => self.both_click(point),
            (Some(_), _) => self.middle_click(point),
        }
    }

    /// Whether the input alone would count and act as it did in the game.
    fn passes_through(&self, event: &Event, click: Option<Click>) -> bool {
        let is_readable = match event.input {
            Input::Move(_) => true,
            // ms_toollib misses a first reveal whose press was off the board.
            Input::Press(Button::Left, _) if self.board.status() == Status::Ready => false,
            Input::Press(button, _) => !self.buttons.holds(button),
            // It also panics on a middle release off the board.
            Input::Release(Button::Middle, _) if event.action.is_none() => false,
            Input::Release(button, _) => self.buttons.holds(button),
            Input::Key | Input::Cancel => false,
        };
        let plain_click = { self.buttons }.follow_plain(event.input, &self.board);
        let plain_action = self.action(plain_click, event.input);
        let same_action = plain_action.map(effect) == event.action.map(effect);
        is_readable && plain_click == click && same_action
    }

    fn action(&self, click: Option<Click>, input: Input) -> Option<Action> {
        plain_gesture(click, input, &self.board)
            .map(|gesture| gesture.action(&self.board, self.question_marks))
    }

    fn left_click(&mut self, point: Point) {
        self.release(Button::Right, self.outside());
        if !self.buttons.is_aiming() {
            self.release(Button::Left, point);
        }
        self.press(Button::Left, point);
        self.release(Button::Left, point);
    }

    fn mark(&mut self, action: Option<Action>, point: Point) {
        self.release(Button::Left, self.outside());
        self.release(Button::Right, self.outside());
        let Some(Action::Mark(cell, mark)) = action else { return self.right_click(point) };
        let is_done = |board: &Board| (board.mark(cell) == Mark::Flag) == (mark == Mark::Flag);
        if is_done(&self.board) {
            // Only a question mark changed: the click still counts, but must touch nothing.
            return self.right_click(self.outside());
        }
        self.right_click(point);
        if !is_done(&self.board) && self.board.can_open(cell) {
            self.right_click(point);
        }
    }

    fn right_click(&mut self, point: Point) {
        self.press(Button::Right, point);
        self.release(Button::Right, point);
    }

    fn both_click(&mut self, point: Point) {
        self.press(Button::Left, point);
        self.right_click(point);
        self.release(Button::Left, point);
    }

    /// Off the board it goes to a covered cell instead, where it counts and does just as little.
    fn middle_click(&mut self, point: Point) {
        let size = self.board.size();
        let covered = || size.cells().find(|&cell| !self.board.position().is_open(cell));
        let point = match point.cell(size) {
            Some(_) => point,
            None => covered().map_or(point, Point::centre_of),
        };
        self.press(Button::Middle, point);
        self.release(Button::Middle, point);
    }

    fn press(&mut self, button: Button, point: Point) {
        if !self.buttons.holds(button) {
            self.emit(Input::Press(button, point));
        }
    }

    fn release(&mut self, button: Button, point: Point) {
        if self.buttons.holds(button) {
            self.emit(Input::Release(button, point));
        }
    }

    /// The one place that EVF allows off the board.
    fn outside(&self) -> Point {
        let size = self.board.size();
        let side = |cells: u8| i16::from(cells) * Point::PER_CELL;
        Point { x: side(size.width()), y: side(size.height()) }
    }

    fn emit(&mut self, input: Input) {
        let (stroke, point) = match input {
            _ if self.board.status().is_over() => return,
            Input::Move(_) if self.board.status() == Status::Ready => return,
            Input::Move(point) => (Stroke::Move, point),
            Input::Press(button, point) => (Stroke::Press(button), point),
            Input::Release(button, point) => (Stroke::Release(button), point),
            Input::Key | Input::Cancel => return,
        };
        let point = if point.cell(self.board.size()).is_some() { point } else { self.outside() };
        self.events.push(MouseEvent { at: self.now, stroke, point });
        let click = self.buttons.follow_plain(input, &self.board);
        if let Some(action) = self.action(click, input) {
            let _ = self.board.apply(action);
        }
    }
}

/// An action as far as it bears on the game: a question mark is as good as none.
fn effect(action: Action) -> Action {
    match action {
        Action::Mark(cell, Mark::Question) => Action::Mark(cell, Mark::None),
        action => action,
    }
}
