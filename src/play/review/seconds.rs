//! Where a game's seconds went, measured against the player's own pace in that game.

use std::collections::BTreeMap;

use crate::board::{Action, Board, Cell, Mark, Outcome, Status};
use crate::play::{Millis, Pattern, Replay};
use crate::solver::{Budget, Prover, Reasoning};

/// A move this many cells or more from the one before comes after a long jump.
const LONG_JUMP: u32 = 5;
/// A wait before an easy move is a pause if it lasts this long, and this many usual moves.
const SHORTEST_PAUSE: Millis = Millis(1000);
const MOVES_A_PAUSE: u64 = 4;

/// A game's time, of which each part but the ordinary is what some moves took beyond the pace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeParts {
    pub whole: Millis,
    /// The median wait before a move that one number proves, near the move before.
    pub pace: Millis,
    pub jumps: Millis,
    /// In the order of [`Pattern::ALL`].
    pub by_pattern: [Millis; Pattern::ALL.len()],
    pub guesses: Millis,
    /// Long waits before moves that were easy and near.
    pub pauses: Millis,
}

impl TimeParts {
    pub fn patterns(&self) -> Millis {
        self.by_pattern.iter().fold(Millis::ZERO, |sum, &time| sum + time)
    }

    pub fn ordinary(&self) -> Millis {
        self.whole - self.jumps - self.patterns() - self.guesses - self.pauses
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The index in the replay's events of the move that ended it.
    pub event: usize,
    pub from: Cell,
    pub to: Cell,
    pub time: Millis,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TimeSpent {
    pub parts: TimeParts,
    /// The waits before the moves on each cell.
    pub by_cell: BTreeMap<Cell, Millis>,
    /// Of those that ended on a move that needed no thought.
    pub slowest_jump: Option<Jump>,
    /// How many moves were timed.
    pub moves: usize,
}

/// A move that changed the board, after the first reveal.
struct Move {
    event: usize,
    from: Cell,
    cell: Cell,
    wait: Millis,
    /// `None` for a guess.
    pattern: Option<Pattern>,
}

impl Move {
    fn is_jump(&self) -> bool {
        self.from.distance(self.cell) >= LONG_JUMP * LONG_JUMP
    }

    fn is_easy(&self) -> bool {
        self.pattern == Some(Pattern::OneNumber)
    }
}

impl TimeSpent {
    pub fn of(replay: &Replay, budget: &Budget) -> Self {
        let moves = timed_moves(replay, budget);
        let mut by_cell = BTreeMap::new();
        for step in &moves {
            let spent = by_cell.entry(step.cell).or_default();
            *spent = *spent + step.wait;
        }
        let jumps = moves.iter().filter(|step| step.is_easy() && step.is_jump());
        let slowest_jump = jumps.max_by_key(|step| step.wait).map(|step| Jump {
            event: step.event,
            from: step.from,
            to: step.cell,
            time: step.wait,
        });
        Self { parts: parts(&moves, replay.duration()), by_cell, slowest_jump, moves: moves.len() }
    }
}

fn timed_moves(replay: &Replay, budget: &Budget) -> Vec<Move> {
    let mut board = replay.fresh_board();
    let mut reasoning = Reasoning::new(board.position());
    let (mut moves, mut last) = (Vec::new(), None);
    for (index, event) in replay.events.iter().enumerate() {
        let Some(action) = event.action else { continue };
        let cells = match action {
            Action::Mark(cell, Mark::Flag) if board.can_open(cell) => vec![cell],
            _ => board.targets(action),
        };
        let is_playing = board.status() == Status::Playing;
        let mut pattern =
            if is_playing { reasoning.learn(&cells, board.position(), budget) } else { None };
        let wait = last.map_or(Millis::ZERO, |(_, at)| event.at - at);
        // A player who stops where a pattern has been used before is working it out again.
        if let (Action::Reveal(cell), Some(Pattern::OneNumber)) = (action, pattern)
            && wait >= SHORTEST_PAUSE
        {
            pattern = pattern_from_scratch(&board, cell, budget).or(pattern);
        }
        let outcome = board.apply(action);
        if !matches!(outcome, Outcome::Opened(_) | Outcome::Marked { .. }) {
            continue;
        }
        reasoning.follow(outcome.opened(), board.position());
        let cell = action.cell();
        if let (true, Some((from, _))) = (is_playing, last) {
            moves.push(Move { event: index, from, cell, wait, pattern });
        }
        last = Some((cell, event.at));
    }
    moves
}

fn pattern_from_scratch(board: &Board, cell: Cell, budget: &Budget) -> Option<Pattern> {
    let proof = Prover::new(board.position(), budget).ok()?.cell(cell).ok()??;
    Some(proof.key_step().shown_pattern())
}

fn parts(moves: &[Move], whole: Millis) -> TimeParts {
    let median_wait = |is_jump: bool| {
        let easy = moves.iter().filter(|step| step.is_easy() && step.is_jump() == is_jump);
        let mut waits: Vec<Millis> = easy.map(|step| step.wait).collect();
        waits.sort();
        waits.get(waits.len() / 2).copied()
    };
    let Some(pace) = median_wait(false) else { return TimeParts { whole, ..TimeParts::default() } };
    let usual_jump = median_wait(true).unwrap_or(pace) - pace;
    let shortest_pause = Millis(pace.0.saturating_mul(MOVES_A_PAUSE)).max(SHORTEST_PAUSE);

    // Moves that beat the pace count too, or mere unevenness would look like a cost.
    let (mut jumps, mut guesses, mut pauses) = (0.0, 0.0, 0.0);
    let mut by_pattern = [0.0; Pattern::ALL.len()];
    for step in moves {
        let beyond = step.wait.0 as f64 - pace.0 as f64;
        let travel = match (step.is_jump(), step.is_easy()) {
            (false, _) => 0.0,
            (true, true) => beyond,
            // The rest of its wait was thought.
            (true, false) => (step.wait - pace).min(usual_jump).0 as f64,
        };
        jumps += travel;
        match step.pattern {
            Some(Pattern::OneNumber) if step.wait >= shortest_pause => pauses += beyond - travel,
            Some(Pattern::OneNumber) => {}
            Some(pattern) => by_pattern[pattern as usize] += beyond - travel,
            None => guesses += beyond - travel,
        }
    }
    let time = |sum: f64| Millis(sum.max(0.0) as u64);
    let [jumps, guesses, pauses] = [jumps, guesses, pauses].map(time);
    TimeParts { whole, pace, jumps, by_pattern: by_pattern.map(time), guesses, pauses }
}
