//! Where a game's time went: its longest waits, and the step that ended each.

use std::cmp::Reverse;

use crate::board::{Action, Outcome};
use crate::play::{Millis, Replay};
use crate::solver::{Budget, Proof, Prover};

const COUNT: usize = 3;
/// A shorter wait is no pause to speak of.
const SHORTEST: Millis = Millis(1000);

#[derive(Clone, Debug, PartialEq)]
pub struct LongPause {
    /// The index in the replay's events of the move that ended it.
    pub event: usize,
    pub length: Millis,
    /// Of that move, or else of the nearest safe cell. `None` if neither can be proved.
    pub proof: Option<Proof>,
}

/// The longest waits between two moves that changed the board, in the order of play.
pub fn long_pauses(replay: &Replay, budget: &Budget) -> Vec<LongPause> {
    let (mut board, mut last, mut waits) = (replay.fresh_board(), Millis::ZERO, Vec::new());
    for (index, event) in replay.events.iter().enumerate() {
        if let Some(action) = event.action
            && matches!(board.apply(action), Outcome::Opened(_) | Outcome::Marked { .. })
        {
            waits.push((index, action, event.at - std::mem::replace(&mut last, event.at)));
        }
    }
    waits.retain(|&(.., length)| length >= SHORTEST);
    waits.sort_by_key(|&(.., length)| Reverse(length));
    waits.truncate(COUNT);
    waits.sort_by_key(|&(event, ..)| event);
    let pause = |(event, action, length)| LongPause {
        event,
        length,
        proof: prove_move(replay, event, action, budget),
    };
    waits.into_iter().map(pause).collect()
}

fn prove_move(replay: &Replay, event: usize, action: Action, budget: &Budget) -> Option<Proof> {
    let board = replay.board_after(event);
    let mut prover = Prover::new(board.position(), budget).ok()?;
    let own = match action {
        Action::Mark(cell, _) => prover.cell(cell),
        _ => prover.safe_among(&board.targets(action)),
    };
    own.ok()?.or_else(|| prover.any_safe(Some(action.cell())).ok()?)
}
