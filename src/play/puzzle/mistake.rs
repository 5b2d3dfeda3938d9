//! Makes a puzzle of a loss that could have been avoided.

use super::kinds::{Puzzle, PuzzleKind, flag};
use crate::board::{Action, Board, Cell, Layout, Size};
use crate::play::Replay;
use crate::play::review::Verdict;
use crate::solver::{Budget, Prover, analyze};

impl Puzzle {
    /// The position before the move that lost a game. After earlier `tries` it is turned or mirrored.
    pub fn of_mistake(replay: &Replay, tries: usize, budget: &Budget) -> Option<Self> {
        let replay = turned(replay, tries)?;
        let verdict = Verdict::of_loss(&replay, budget).filter(|it| it.judgement.is_mistake())?;
        let before = replay.board_after(verdict.event);
        let (analysis, mut proof) = (analyze(before.position(), budget).ok()?, verdict.proof?);
        if analysis.is_mine(proof.cell) {
            let numbers = proof.key_step().numbers.iter();
            let place: Vec<_> = numbers.flat_map(|number| number.unknown.clone()).collect();
            let safe =
                Prover::new(before.position(), budget).and_then(|mut it| it.safe_among(&place));
            proof = safe.ok().flatten().unwrap_or(proof);
        }
        // A flag that was a guess would mislead, and may lie on the answer.
        let mut board = Board::showing(replay.layout.clone(), |it| before.position().is_open(it));
        flag(&mut board, before.flags().into_iter().filter(|&it| analysis.is_mine(it)));
        if analysis.is_mine(proof.cell) {
            return Self::new(board, PuzzleKind::Flag(proof), budget);
        }
        let place = Vec::from_iter(proof.place(board.position()));
        Self::to_open(board, proof, place, |_| true, budget)
    }
}

/// The same game, the next way round after each try. Only its moves are turned, not its pointer.
fn turned(replay: &Replay, tries: usize) -> Option<Replay> {
    let size = replay.layout.size();
    // Only a square board keeps its shape through a quarter turn.
    let other_ways = if size.width() == size.height() { 7 } else { 3 };
    let way = tries.checked_sub(1).map_or(0, |earlier| 1 + earlier % other_ways);
    let mut events = replay.events.clone();
    for action in events.iter_mut().filter_map(|event| event.action.as_mut()) {
        let (Action::Reveal(cell) | Action::Chord(cell) | Action::Mark(cell, _)) = action;
        if size.contains(*cell) {
            *cell = turn(*cell, size, way);
        }
    }
    let layout = Layout::new(size, replay.layout.mines().map(|mine| turn(mine, size, way))).ok()?;
    Some(Replay { layout, events, win_rule: replay.win_rule })
}

/// Mirrors by the lower two bits of `way`, and swaps the axes by the third.
fn turn(cell: Cell, size: Size, way: usize) -> Cell {
    let x = if way & 1 == 0 { cell.x() } else { size.width() - 1 - cell.x() };
    let y = if way & 2 == 0 { cell.y() } else { size.height() - 1 - cell.y() };
    if way & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
}
