//! Where a game's clicks went: flags that no chord used, clicks that did nothing, and missed chords.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Action, Board, Cell, Mark, Outcome, WinRule};
use crate::play::metrics::{Buttons, Click};
use crate::play::{Millis, Replay};
use crate::solver::Reasoning;

/// A chord that would save fewer clicks than this is not worth a word.
const LEAST_SAVING: usize = 2;
/// A player who sets fewer flags than one for this many reveals plays without them.
const REVEALS_A_FLAG: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WastedClicks {
    /// The indices in the replay's events of the moves that set them.
    pub unused_flags: Vec<usize>,
    /// The cell of each click that changed nothing.
    pub idle: Vec<Cell>,
    /// The greatest saving comes first. No two replace the same click.
    pub missed_chords: Vec<MissedChord>,
    /// How many flags were set.
    pub flags: usize,
    /// How many chords opened a cell.
    pub chords: usize,
}

/// Flags and a chord that could have stood in for several clicks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedChord {
    /// The index in the replay's events of the first of those clicks.
    pub event: usize,
    pub number: Cell,
    /// Its mines that had no flag then.
    pub to_flag: Vec<Cell>,
    pub to_open: Vec<Cell>,
    /// The events that it makes needless: the reveals, and the same flags set later.
    pub replaces: Vec<usize>,
}

impl MissedChord {
    pub fn clicks(&self) -> usize {
        self.to_flag.len() + 1
    }

    pub fn saving(&self) -> usize {
        self.replaces.len().saturating_sub(self.clicks())
    }
}

impl WastedClicks {
    pub fn of(replay: &Replay) -> Self {
        let moves = Moves::of(replay);
        let (flags, chords) = (moves.flags_set, moves.chords);
        let mut waste = Self { idle: idle_clicks(replay), flags, chords, ..Self::default() };
        // Where flags can win the game, no flag is wasted, and one more could end it early.
        if replay.win_rule == WinRule::Open {
            // A flag that was set before the clock started has cost nothing.
            waste.unused_flags = unused_flags(replay);
            waste.unused_flags.retain(|&index| replay.events[index].at > Millis::ZERO);
            if flags * REVEALS_A_FLAG >= moves.reveals.len() {
                waste.missed_chords = missed_chords(replay, moves);
            }
        }
        waste
    }

    pub fn chord_savings(&self) -> usize {
        self.missed_chords.iter().map(MissedChord::saving).sum()
    }
}

/// Each action, with its index in the replay's events.
fn actions(replay: &Replay) -> impl Iterator<Item = (usize, Action)> {
    replay.events.iter().enumerate().filter_map(|(index, event)| Some((index, event.action?)))
}

/// The events that set a flag which was never beside a number that was then chorded with effect.
pub fn unused_flags(replay: &Replay) -> Vec<usize> {
    let (mut board, mut unused) = (replay.fresh_board(), BTreeSet::new());
    let mut latest_flag = BTreeMap::new();
    for (index, action) in actions(replay) {
        match (action, board.apply(action)) {
            (Action::Mark(cell, Mark::Flag), Outcome::Marked { .. }) => {
                latest_flag.insert(cell, index);
                unused.insert(index);
            }
            (Action::Mark(cell, _), Outcome::Marked { .. }) => _ = latest_flag.remove(&cell),
            (Action::Chord(number), Outcome::Opened(_)) => {
                for flag in board.size().neighbours(number).filter_map(|it| latest_flag.get(&it)) {
                    unused.remove(flag);
                }
            }
            _ => {}
        }
    }
    Vec::from_iter(unused)
}

fn idle_clicks(replay: &Replay) -> Vec<Cell> {
    let (mut board, mut buttons, mut idle) = (replay.fresh_board(), Buttons::default(), Vec::new());
    // The last click, if it did nothing and was no chord.
    let mut lone_press = None;
    for event in &replay.events {
        let click = buttons.follow(event.input, event.action, &board);
        let outcome = event.action.map(|action| board.apply(action));
        let Some(click) = click else { continue };
        let pointed = event.input.point().and_then(|point| point.cell(board.size()));
        let cell = event.action.map(Action::cell).or(pointed);
        // A double click and a press of both buttons each begin with a part that does nothing.
        let is_part_of_chord = match click {
            Click::Double => lone_press == cell,
            Click::DoubleAfterIdleRight => true,
            Click::Left | Click::Right => false,
        };
        if lone_press.take().is_some() && is_part_of_chord {
            idle.pop();
        }
        if !matches!(outcome, Some(Outcome::Opened(_) | Outcome::Marked { .. })) {
            idle.extend(cell);
            lone_press = cell.filter(|_| matches!(click, Click::Left | Click::Right));
        }
    }
    idle
}

/// What the player went on to do, by cell.
struct Moves {
    /// The events of the reveals that opened something, and that no missed chord has yet replaced.
    reveals: BTreeMap<Cell, usize>,
    /// The same of the flags on mines.
    flags: BTreeMap<Cell, usize>,
    flags_set: usize,
    chords: usize,
    /// The cells where one more flag could change what a later move does.
    unsettled: BTreeSet<Cell>,
    end: Board,
}

impl Moves {
    fn of(replay: &Replay) -> Self {
        let (mut board, size) = (replay.fresh_board(), replay.layout.size());
        let (mut reveals, mut flags, mut chords) = (BTreeMap::new(), BTreeMap::new(), 0);
        let (mut flags_set, mut unsettled) = (0, BTreeSet::new());
        for (index, action) in actions(replay) {
            let outcome = board.apply(action);
            flags_set += usize::from(matches!(outcome, Outcome::Marked { mark: Mark::Flag, .. }));
            match (action, outcome) {
                (Action::Reveal(cell), Outcome::Opened(_)) if !replay.layout.is_mine(cell) => {
                    reveals.insert(cell, index);
                }
                (Action::Chord(_), Outcome::Opened(_)) => chords += 1,
                (Action::Mark(cell, Mark::Flag), Outcome::Marked { .. })
                    if replay.layout.is_mine(cell) =>
                {
                    flags.insert(cell, index);
                }
                (Action::Mark(cell, _), Outcome::Marked { .. }) => {
                    let near = size.neighbours(cell).flat_map(|it| size.neighbours(it));
                    unsettled.extend(near.chain([cell]));
                }
                (_, Outcome::ChordRefused(_) | Outcome::Opened(_)) => {
                    unsettled.extend(size.neighbours(action.cell()).chain([action.cell()]));
                }
                _ => {}
            }
        }
        Self { reveals, flags, flags_set, chords, unsettled, end: board }
    }

    /// The chord on `number`, if all of its mines are known and it opens nothing that stayed covered.
    fn chord(
        &self,
        event: usize,
        number: Cell,
        board: &Board,
        known: &Reasoning,
    ) -> Option<MissedChord> {
        let value = board.position().number(number)?;
        let covered = board.position().covered_neighbours(number);
        let is_flag = |cell: Cell| board.mark(cell) == Mark::Flag;
        let (mines, to_open): (Vec<Cell>, Vec<Cell>) =
            covered.partition(|&cell| is_flag(cell) || known.knows_mine(cell));
        let is_mine = |cell: &Cell| board.layout().is_some_and(|layout| layout.is_mine(*cell));
        if mines.len() != usize::from(value)
            || !mines.iter().all(is_mine)
            || !to_open.iter().all(|&cell| self.end.position().is_open(cell))
        {
            return None;
        }
        let to_flag: Vec<Cell> = mines.into_iter().filter(|&mine| !is_flag(mine)).collect();
        if to_flag.iter().any(|mine| self.unsettled.contains(mine)) {
            return None;
        }
        let reveals = to_open.iter().filter_map(|cell| self.reveals.get(cell));
        let flags = to_flag.iter().filter_map(|mine| self.flags.get(mine));
        let replaces = reveals.chain(flags).copied().collect();
        Some(MissedChord { event, number, to_flag, to_open, replaces })
    }
}

fn missed_chords(replay: &Replay, mut moves: Moves) -> Vec<MissedChord> {
    let (mut board, mut missed) = (replay.fresh_board(), Vec::new());
    let mut known = Reasoning::new(board.position());
    for (index, action) in actions(replay) {
        if moves.reveals.get(&action.cell()) == Some(&index) {
            let numbers = board.size().neighbours(action.cell());
            let chords = numbers.filter_map(|number| moves.chord(index, number, &board, &known));
            let best = chords.max_by_key(MissedChord::saving);
            if let Some(chord) = best.filter(|chord| chord.saving() >= LEAST_SAVING) {
                chord.to_open.iter().for_each(|cell| _ = moves.reveals.remove(cell));
                chord.to_flag.iter().for_each(|mine| _ = moves.flags.remove(mine));
                missed.push(chord);
            }
        }
        let outcome = board.apply(action);
        known.follow(outcome.opened(), board.position());
    }
    missed.sort_by_key(|chord| Reverse(chord.saving()));
    missed
}
