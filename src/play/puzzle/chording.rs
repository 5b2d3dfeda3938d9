//! Puzzles that ask for a small board to be cleared in fewer clicks than left clicks alone would take.

use super::kinds::{Puzzle, PuzzleKind};
use crate::board::{Action, Board, Cell, Layout, Level, Mark, Random, Status};
use crate::play::metrics::bbbv_left;
use crate::solver::Budget;

const MOST_CLICKS: usize = 7;
/// About one board in a hundred will do.
const MOST_BOARDS: usize = 20_000;

/// One number, and the cheapest way to open what it proves safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChordStep {
    pub number: Cell,
    /// Its mines that have no flag yet.
    pub to_flag: Vec<Cell>,
    pub to_open: Vec<Cell>,
}

impl ChordStep {
    /// The step that saves most, of those that a player can see by one number at a time.
    pub fn best(board: &Board) -> Option<Self> {
        let (size, mines) = (board.size(), plain_mines(board));
        let step = |number: Cell| {
            let covered = board.position().covered_neighbours(number);
            let (own, to_open): (Vec<Cell>, Vec<Cell>) = covered.partition(|it| mines.contains(it));
            let is_full = usize::from(board.position().number(number)?) == own.len();
            let to_flag = own.into_iter().filter(|&mine| board.can_open(mine)).collect();
            (is_full && !to_open.is_empty()).then_some(Self { number, to_flag, to_open })
        };
        let saving = |step: &Self| step.to_open.len() as isize - step.chord_clicks() as isize;
        size.cells().filter_map(step).max_by_key(saving)
    }

    /// The flags, and the chord itself.
    pub fn chord_clicks(&self) -> usize {
        self.to_flag.len() + 1
    }

    /// Whether flags and a chord are no dearer than a click on each cell.
    pub fn pays(&self) -> bool {
        self.chord_clicks() <= self.to_open.len()
    }

    pub fn actions(&self) -> Vec<Action> {
        if !self.pays() {
            return vec![Action::Reveal(self.to_open[0])];
        }
        let flags = self.to_flag.iter().map(|&mine| Action::Mark(mine, Mark::Flag));
        flags.chain([Action::Chord(self.number)]).collect()
    }

    /// How many clicks the best steps take to clear `board`, if they can within `limit`.
    pub fn clicks_to_clear(board: &Board, limit: usize) -> Option<usize> {
        let (mut board, mut clicks) = (board.clone(), 0);
        while board.status() == Status::Playing && clicks < limit {
            for action in Self::best(&board)?.actions() {
                let _ = board.apply(action);
                clicks += 1;
            }
        }
        (board.status() == Status::Won && clicks <= limit).then_some(clicks)
    }
}

/// The mines that one number proves, by having no other covered cell.
pub(super) fn plain_mines(board: &Board) -> Vec<Cell> {
    let (size, position) = (board.size(), board.position());
    let mut mines = Vec::new();
    for cell in size.cells() {
        let covered = || position.covered_neighbours(cell);
        if position.number(cell).is_some_and(|number| usize::from(number) == covered().count()) {
            mines.extend(covered());
        }
    }
    Cell::sorted(mines)
}

/// The limit leaves one click to spare, and is still too few without a chord.
pub(super) fn puzzle(seed: u64, budget: &Budget) -> Option<Puzzle> {
    let (level, mut random) = (Level::new(6, 5, 5).ok()?, Random::new(seed));
    for _ in 0..MOST_BOARDS {
        let start = level.size().cell_at(random.below(level.size().area()));
        let layout = Layout::random(level, start, random.next());
        let mut board = Board::with_layout(layout.clone());
        let _ = board.apply(Action::Reveal(start));
        let without_chords = bbbv_left(&layout, board.position());
        let most = MOST_CLICKS.min(without_chords.saturating_sub(2));
        let starts_with_chord =
            ChordStep::best(&board).is_some_and(|step| step.chord_clicks() < step.to_open.len());
        if starts_with_chord && let Some(clicks) = ChordStep::clicks_to_clear(&board, most) {
            let kind = PuzzleKind::Chording { limit: clicks + 1, without_chords };
            return Puzzle::new(board, kind, budget);
        }
    }
    None
}
