//! What a puzzle asks for, and what each move in it is worth.

use crate::board::{Action, Board, Cell, Mark};
use crate::solver::{Analysis, Budget, Proof, Prover, analyze};

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub kind: PuzzleKind,
    pub analysis: Analysis,
}

#[derive(Clone, Debug)]
pub enum PuzzleKind {
    /// Open a cell that must be safe.
    Open(Search),
    /// Flag the mine that this proves.
    Flag(Proof),
    /// Open a safe cell if there is one, and otherwise a good guess.
    BestCell,
    /// Open a cell of the choice that nothing can settle.
    FiftyFifty(Vec<OpenChoice>),
    /// Clear the board in this many clicks, where left clicks alone would take `without_chords`.
    Chording { limit: usize, without_chords: usize },
}

/// Two cells of which one is a mine, each as likely as the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenChoice {
    pub cells: [Cell; 2],
    /// The covered cells that touch only one of the two, and might yet show a number. The choice that
    /// nothing can settle has none.
    pub witnesses: Vec<Cell>,
}

/// The safe cells that solve a puzzle, with their proofs.
#[derive(Clone, Debug)]
pub struct Search {
    /// The easiest.
    pub proof: Proof,
    others: Vec<Proof>,
}

/// What a move in a puzzle is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    /// It is no answer, and is made on the board.
    Note,
    Right(Proof),
    /// The cell is not what the puzzle is about. It earns nothing and costs nothing.
    Elsewhere(Cell),
    SureMine(Cell),
    /// The cell could be the opposite of what the player took it for.
    Unsure {
        cell: Cell,
        was_flagged: bool,
    },
    /// The judge has to say.
    ForTheJudge(Cell),
    /// The player has picked the open choice at this index.
    Picked(usize),
}

impl Puzzle {
    pub(super) fn new(board: Board, kind: PuzzleKind, budget: &Budget) -> Option<Self> {
        Some(Self { analysis: analyze(board.position(), budget).ok()?, board, kind })
    }

    /// One whose answers are those of `proof`, and any safe one of `cells` whose proof `counts`.
    pub(super) fn to_open(
        board: Board,
        proof: Proof,
        cells: Vec<Cell>,
        counts: impl Fn(&Proof) -> bool,
        budget: &Budget,
    ) -> Option<Self> {
        let analysis = analyze(board.position(), budget).ok()?;
        let (mut prover, mut others) = (Prover::new(board.position(), budget).ok()?, Vec::new());
        for cell in cells {
            if analysis.is_safe(cell) && !proof.last_step().proves(cell) {
                others.extend(prover.cell(cell).ok().flatten().filter(&counts));
            }
        }
        Some(Self { board, kind: PuzzleKind::Open(Search { proof, others }), analysis })
    }

    /// The easiest way to its answer, if that is a proof.
    pub fn proof(&self) -> Option<&Proof> {
        match &self.kind {
            PuzzleKind::Open(Search { proof, .. }) | PuzzleKind::Flag(proof) => Some(proof),
            PuzzleKind::BestCell | PuzzleKind::FiftyFifty(_) | PuzzleKind::Chording { .. } => None,
        }
    }

    /// What `action` is worth on `board`, which is the puzzle's own with the player's moves.
    pub fn mark(&self, action: Action, board: &Board) -> Marking {
        if let (PuzzleKind::Flag(proof), Action::Mark(cell, Mark::Flag)) = (&self.kind, action) {
            return self.mark_flag(proof, cell);
        }
        let opened = board.targets(action);
        let risk = |cell: &Cell| self.analysis.probability(*cell).unwrap_or(0.0);
        let Some(&riskiest) = opened.iter().max_by(|a, b| risk(a).total_cmp(&risk(b))) else {
            return Marking::Note;
        };
        match &self.kind {
            PuzzleKind::Chording { .. } => Marking::Note,
            PuzzleKind::BestCell => Marking::ForTheJudge(riskiest),
            PuzzleKind::FiftyFifty(choices) => {
                let picked = choices.iter().position(|choice| choice.cells.contains(&riskiest));
                picked.map_or(Marking::Elsewhere(riskiest), Marking::Picked)
            }
            PuzzleKind::Open(_) | PuzzleKind::Flag(_) => self.mark_opening(&opened, riskiest),
        }
    }

    fn mark_opening(&self, opened: &[Cell], riskiest: Cell) -> Marking {
        if self.analysis.is_mine(riskiest) {
            return Marking::SureMine(riskiest);
        }
        if !self.analysis.is_safe(riskiest) {
            return Marking::Unsure { cell: riskiest, was_flagged: false };
        }
        let PuzzleKind::Open(Search { proof, others }) = &self.kind else {
            return Marking::Elsewhere(riskiest);
        };
        // A step may prove several cells, and is told as heading for the player's.
        if let Some(&cell) = opened.iter().find(|&&cell| proof.last_step().proves(cell)) {
            return Marking::Right(Proof { cell, ..proof.clone() });
        }
        let other = others.iter().find(|other| opened.contains(&other.cell));
        other.cloned().map_or(Marking::Elsewhere(riskiest), Marking::Right)
    }

    fn mark_flag(&self, proof: &Proof, cell: Cell) -> Marking {
        if cell == proof.cell {
            Marking::Right(proof.clone())
        } else if self.analysis.is_mine(cell) {
            // Another sure mine may be a step on the way.
            Marking::Note
        } else {
            Marking::Unsure { cell, was_flagged: true }
        }
    }
}

pub(super) fn flag(board: &mut Board, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        let _ = board.apply(Action::Mark(cell, Mark::Flag));
    }
}
