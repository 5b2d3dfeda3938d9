//! Puzzles that ask which of several even choices can never be settled.

use super::kinds::{OpenChoice, Puzzle, PuzzleKind, flag};
use crate::board::{Board, Cell};
use crate::solver::{Analysis, Budget, Choice, Judge, TIE, analyze, stuck_position};

const MOST_CHOICES: usize = 3;

pub(super) fn puzzle(seed: u64, budget: &Budget) -> Option<Puzzle> {
    let make = |mut board: Board| {
        let analysis = analyze(board.position(), budget).ok()?;
        let choices = open_choices(&board, &analysis, budget)?;
        let mines: Vec<Cell> = board.size().cells().filter(|&it| analysis.is_mine(it)).collect();
        flag(&mut board, mines);
        Some(Puzzle { board, kind: PuzzleKind::FiftyFifty(choices), analysis })
    };
    stuck_position(seed, budget, make).ok()
}

/// In reading order. It is `None` unless the judge calls just one of two or more unavoidable.
fn open_choices(board: &Board, analysis: &Analysis, budget: &Budget) -> Option<Vec<OpenChoice>> {
    let (size, position) = (board.size(), board.position());
    let is_uncertain = |cell: &Cell| analysis.probability(*cell).is_some_and(|risk| risk < 1.0);
    let is_even = |cell| analysis.probability(cell).is_some_and(|risk| (risk - 0.5).abs() < TIE);
    let (mut unavoidable, mut avoidable) = (None, Vec::<OpenChoice>::new());
    let mut judge = Judge::new(position);
    for number in size.cells().filter(|&cell| position.is_open(cell)) {
        let around: Vec<Cell> = size.neighbours(number).filter(is_uncertain).collect();
        let &[first, second] = &around[..] else { continue };
        let is_taken = |choice: &OpenChoice| around.iter().any(|it| choice.cells.contains(it));
        if !is_even(first) || avoidable.iter().any(is_taken) {
            continue;
        }
        let tells =
            |cell: &Cell| !around.contains(cell) && cell.touches(first) != cell.touches(second);
        let witnesses: Vec<Cell> = size.cells().filter(tells).filter(is_uncertain).collect();
        let choice = OpenChoice { cells: [first, second], witnesses };
        match judge.choice_of(first, budget).ok()? {
            Some(found @ Choice::FiftyFifty(_)) if found.cells() == around => {
                unavoidable.get_or_insert(choice);
            }
            None if !choice.witnesses.is_empty() => avoidable.push(choice),
            Some(_) | None => {}
        }
    }
    // A cell that has to be guessed would make a poor reason to wait.
    let unavoidable = unavoidable?;
    for choice in &mut avoidable {
        choice.witnesses.retain(|cell| !unavoidable.cells.contains(cell));
    }
    avoidable.retain(|choice| !choice.witnesses.is_empty());
    if avoidable.is_empty() {
        return None;
    }
    avoidable.truncate(MOST_CHOICES - 1);
    let mut choices = avoidable;
    choices.push(unavoidable);
    choices.sort_by_key(|choice| choice.cells);
    Some(choices)
}
