//! What a window can be used for. A mode owns its board, its input and its advice.

use super::command::{BoardInput, Command};
use super::context::Context;
use super::task::{Solution, Tag};
use super::view::View;
use crate::board::Cell;
use crate::formats::Details;
use crate::play::lessons::NextStep;
use crate::play::record::Record;
use crate::play::{Millis, Preview, Replay};

pub(super) trait Mode {
    fn view(&self, cx: &Context) -> View<'_>;

    /// What is sunk, with the pointer over `hovered`.
    fn preview(&self, hovered: Option<Cell>) -> Option<Preview>;

    /// It is asked only about commands that do not [work everywhere](Command::works_everywhere).
    fn allows(&self, command: Command) -> bool;

    /// Carries out a command that it allows, and that concerns no other part.
    fn run(&mut self, command: Command, cx: &mut Context) -> Flow;

    fn input(&mut self, input: BoardInput, cx: &mut Context) -> Flow;

    /// Forgets the held buttons without acting.
    fn cancel_gesture(&mut self, cx: &mut Context);

    fn awaits(&self, tag: Tag) -> bool;

    /// Takes the solution of a task that it awaits.
    fn receive(&mut self, solution: Solution, cx: &mut Context) -> Flow;

    /// Lets time pass, before a frame's input.
    fn tick(&mut self, _elapsed: Millis, _cx: &Context) {}

    /// Asks for whatever the board now needs worked out, after a frame's input.
    fn update(&mut self, _cx: &mut Context) {}

    /// How soon the screen changes with no input, if it will.
    fn next_change(&self, _cx: &Context) -> Option<Millis> {
        None
    }

    /// The game on the screen, to copy or export.
    fn shared_game(&self) -> Option<(Replay, Details)> {
        None
    }
}

/// What the session must do after a mode has acted.
#[must_use]
#[derive(Clone, Copy, Debug)]
pub(super) enum Flow {
    Stay,
    GameEnded(Record),
    BackToGame,
    StartSprint,
    Start(NextStep),
}
