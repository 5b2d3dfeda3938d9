//! Looking back on a game: which moves were guesses, and whether a loss could have been avoided.

mod pauses;
mod playback;

pub use pauses::{LongPause, long_pauses};
pub use playback::Playback;

use super::Replay;
use crate::board::{Action, Board, Cell, Grid, Mark, Status};
use crate::solver::{Analysis, Budget, Proof, Prover, SolveError, analyze};

/// Chances this close differ only by rounding.
const TIE: f64 = 1e-12;

/// A move that was not provably safe, judged on the position before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The move's index in the replay's events. Playing on from this many events takes it back.
    pub event: usize,
    /// The cell that was risked. For a chord it is the one that was most likely a mine.
    pub cell: Cell,
    pub kind: VerdictKind,
    /// The flag on a safe cell that let a chord through.
    pub wrong_flag: Option<Cell>,
    /// That the flag was wrong, or else that the cell was a mine, or else that another was safe.
    pub proof: Option<Proof>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VerdictKind {
    CertainMine,
    /// `safe` is the nearest cell that was provably safe.
    NeedlessGuess {
        risk: f64,
        safe: Cell,
    },
    /// No cell was provably safe. `safest` is the nearest one with the lowest risk.
    ForcedGuess {
        risk: f64,
        lowest_risk: f64,
        safest: Cell,
    },
    /// The position was past the solver's budget.
    Unknown,
}

impl VerdictKind {
    /// The chance of a mine that the move ran.
    pub fn risk(self) -> Option<f64> {
        match self {
            Self::CertainMine => Some(1.0),
            Self::NeedlessGuess { risk, .. } | Self::ForcedGuess { risk, .. } => Some(risk),
            Self::Unknown => None,
        }
    }
}

impl Verdict {
    /// Judges the move that lost the game; `None` if it was not lost.
    pub fn of_loss(replay: &Replay, budget: &Budget) -> Option<Self> {
        let event = replay.last_move()?;
        let (before, action) = (replay.board_after(event), replay.events[event].action?);
        let outcome = before.clone().apply(action);
        let hit = Some(outcome.exploded()).filter(|hit| !hit.is_empty())?;
        let analysis = analyze(before.position(), budget).ok();
        Self::judge(event, action, hit, &before, analysis.as_ref(), budget)
    }

    /// Whether it could have been avoided.
    pub fn is_mistake(&self) -> bool {
        matches!(self.kind, VerdictKind::CertainMine | VerdictKind::NeedlessGuess { .. })
    }

    /// Returns `None` if all of `risked`, which is in reading order, was provably safe.
    fn judge(
        event: usize,
        action: Action,
        risked: &[Cell],
        board: &Board,
        analysis: Option<&Analysis>,
        budget: &Budget,
    ) -> Option<Self> {
        let (cell, kind) = match analysis {
            Some(analysis) => classify(risked, board, analysis)?,
            None => (*risked.first()?, VerdictKind::Unknown),
        };
        let is_wrong = |&flag: &Cell| {
            board.mark(flag) == Mark::Flag && board.layout().is_some_and(|it| !it.is_mine(flag))
        };
        let wrong_flags: Vec<_> = match action {
            Action::Chord(number) => board.size().neighbours(number).filter(is_wrong).collect(),
            _ => Vec::new(),
        };
        let prove = || {
            let mut prover = Prover::new(board.position(), budget)?;
            match (prover.safe_among(&wrong_flags)?, kind) {
                (Some(against_flag), _) => Ok(Some(against_flag)),
                (None, VerdictKind::CertainMine) => prover.cell(cell),
                (None, _) => prover.any_safe(Some(cell)),
            }
        };
        let proof = analysis.and_then(|_| prove().ok()?);
        let disproved = proof.as_ref().map(|it| it.cell).filter(|it| wrong_flags.contains(it));
        let wrong_flag = disproved.or(wrong_flags.first().copied());
        Some(Self { event, cell, kind, wrong_flag, proof })
    }
}

/// The likeliest mine among `risked`, and what kind of move it was to open it.
fn classify(risked: &[Cell], board: &Board, analysis: &Analysis) -> Option<(Cell, VerdictKind)> {
    let with_chance = |cell| Some((cell, analysis.probability(cell)?));
    let risked = risked.iter().copied().filter_map(with_chance).filter(|&(_, risk)| risk > 0.0);
    let highest = risked.clone().map(|(_, risk)| risk).reduce(f64::max)?;
    let (cell, risk) = risked.clone().find(|&(_, risk)| is_tied(risk, highest))?;

    let on_offer = || board.size().cells().filter_map(with_chance);
    let lowest_risk = on_offer().map(|(_, risk)| risk).reduce(f64::min)?;
    let safest = on_offer().filter(|&(_, risk)| is_tied(risk, lowest_risk));
    let safest = safest.map(|(other, _)| other).min_by_key(|&other| cell.distance(other))?;
    let kind = if analysis.is_mine(cell) {
        VerdictKind::CertainMine
    } else if analysis.is_safe(safest) {
        VerdictKind::NeedlessGuess { risk, safe: safest }
    } else {
        VerdictKind::ForcedGuess { risk, lowest_risk, safest }
    };
    Some((cell, kind))
}

/// A certainty ties only with itself.
fn is_tied(chance: f64, other: f64) -> bool {
    let is_certain = other == 0.0 || other == 1.0;
    if is_certain { chance == other } else { (chance - other).abs() <= TIE }
}

/// Every move that was not provably safe, in order. The first reveal counts only if it lost.
///
/// `budget` applies to each position. Returns `None` if it was cancelled.
pub fn guesses(replay: &Replay, budget: &Budget) -> Option<Vec<Verdict>> {
    let mut board = replay.fresh_board();
    // What is proved safe stays so, which spares most moves an analysis of their own.
    let mut proved_safe = Grid::filled(board.size(), false);
    let mut guesses = Vec::new();
    for (event, action) in replay.events.iter().enumerate() {
        let Some(action) = action.action else { continue };
        let mut risked = board.targets(action);
        if risked.iter().any(|&cell| replay.layout.is_mine(cell)) {
            risked.retain(|&cell| replay.layout.is_mine(cell));
        } else {
            risked.retain(|&cell| board.status() != Status::Ready && !proved_safe[cell]);
        }
        if !risked.is_empty() {
            let analysis = match analyze(board.position(), budget) {
                Err(SolveError::Cancelled) => return None,
                other => other.ok(),
            };
            if let Some(analysis) = &analysis {
                board.size().cells().for_each(|cell| proved_safe[cell] = analysis.is_safe(cell));
            }
            guesses.extend(Verdict::judge(
                event,
                action,
                &risked,
                &board,
                analysis.as_ref(),
                budget,
            ));
        }
        let _ = board.apply(action);
    }
    Some(guesses)
}
