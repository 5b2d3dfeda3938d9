//! Puts a game's moves to the judge, and finds what shows each verdict to be right.

use crate::board::{Action, Board, Cell, Mark, Status};
use crate::play::Replay;
use crate::solver::{Budget, Judge, Judgement, NearbyOdds, Proof, Prover, SolveError, TIE};

/// A move that was not provably safe, judged on the position before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The move's index in the replay's events. Playing on from this many events takes it back.
    pub event: usize,
    /// The cell that was risked. For a chord that lost it is the likeliest mine that was hit.
    pub cell: Cell,
    pub judgement: Judgement,
    /// The flag on a safe cell that let a chord through.
    pub wrong_flag: Option<Cell>,
    /// That the flag was wrong, or else that the cell was a mine, or else that another was safe.
    pub proof: Option<Proof>,
    /// What stands in for a proof after a forced guess, or a flag that was a guess.
    pub odds: Option<NearbyOdds>,
}

impl Verdict {
    /// Judges and explains the move that lost the game; `None` if it was not lost.
    pub fn of_loss(replay: &Replay, budget: &Budget) -> Option<Self> {
        let event = replay.last_move()?;
        let (before, action) = (replay.board_after(event), replay.events[event].action?);
        if !before.targets(action).iter().any(|&cell| replay.layout.is_mine(cell)) {
            return None;
        }
        let mut judge = Judge::new(before.position());
        let mut verdict = Self::of_move(replay, event, &before, &mut judge, budget).ok()??;
        verdict.explain(&before, &wrong_flags(replay, event, &before), budget);
        Some(verdict)
    }

    /// Judges and explains opening `cell` on `board`, even if that is sound.
    pub fn of_cell(board: &Board, cell: Cell, budget: &Budget) -> Self {
        let judged = Judge::new(board.position()).judge(board.position(), &[cell], budget);
        let judgement = judged.ok().and_then(|mut it| it.pop()).unwrap_or(Judgement::Unknown);
        let mut verdict =
            Self { event: 0, cell, judgement, wrong_flag: None, proof: None, odds: None };
        verdict.explain(board, &[], budget);
        verdict
    }

    /// The proof to show. One that says nothing of a wrong flag would put the blame elsewhere.
    pub fn shown_proof(&self) -> Option<&Proof> {
        self.proof.as_ref().filter(|proof| self.wrong_flag.is_none_or(|flag| flag == proof.cell))
    }

    /// Returns `None` if the move was sound, or was a first reveal that did not lose.
    fn of_move(
        replay: &Replay,
        event: usize,
        before: &Board,
        judge: &mut Judge,
        budget: &Budget,
    ) -> Result<Option<Self>, SolveError> {
        let Some(action) = replay.events[event].action else { return Ok(None) };
        let mut cells = before.targets(action);
        let has_lost = cells.iter().any(|&cell| replay.layout.is_mine(cell));
        if has_lost {
            cells.retain(|&cell| replay.layout.is_mine(cell));
        } else if before.status() != Status::Playing || cells.is_empty() {
            return Ok(None);
        }
        let judgements = judge.judge(before.position(), &cells, budget)?;
        let mut risky: Vec<_> = cells.into_iter().zip(judgements).collect();
        risky.retain(|(_, judgement)| *judgement != Judgement::Sound);
        // A lucky chord is a mistake if any of its cells was one.
        if !has_lost && risky.iter().any(|(_, judgement)| judgement.is_mistake()) {
            risky.retain(|(_, judgement)| judgement.is_mistake());
        }
        let Some((cell, judgement)) = likeliest_mine(risky) else { return Ok(None) };
        let wrong_flag = wrong_flags(replay, event, before).first().copied();
        Ok(Some(Self { event, cell, judgement, wrong_flag, proof: None, odds: None }))
    }

    /// Adds the proof or the odds, as far as the budget allows. `flags` let a chord through.
    fn explain(&mut self, before: &Board, flags: &[Cell], budget: &Budget) {
        let position = before.position();
        let prove = || {
            let mut prover = Prover::new(position, budget)?;
            if let Some(against_flag) = prover.safe_among(flags)? {
                return Ok(Some(against_flag));
            }
            match self.judgement {
                Judgement::Sound | Judgement::CertainMine => prover.cell(self.cell),
                Judgement::NeedlessGuess { .. } => prover.any_safe(Some(self.cell)),
                Judgement::ForcedGuess(_) | Judgement::Unknown => Ok(None),
            }
        };
        self.proof = prove().ok().flatten();
        if let Some(proof) = self.proof.as_ref().filter(|proof| flags.contains(&proof.cell)) {
            self.wrong_flag = Some(proof.cell);
            return;
        }
        self.odds = match (self.wrong_flag, &self.judgement) {
            (Some(flag), _) => NearbyOdds::around(position, &[self.cell, flag], budget).ok(),
            (None, Judgement::ForcedGuess(guess)) => {
                NearbyOdds::of_guess(position, self.cell, guess, budget).ok()
            }
            (None, _) => None,
        };
    }
}

/// Of equally likely ones it is the first.
fn likeliest_mine(judged: Vec<(Cell, Judgement)>) -> Option<(Cell, Judgement)> {
    let risk = |(_, judgement): &(Cell, Judgement)| judgement.risk().unwrap_or(0.0);
    judged
        .into_iter()
        .reduce(|best, next| if risk(&next) > risk(&best) + TIE { next } else { best })
}

/// The flags on safe cells around the number that the event chords, if it is a chord.
fn wrong_flags(replay: &Replay, event: usize, before: &Board) -> Vec<Cell> {
    let Some(Action::Chord(number)) = replay.events[event].action else { return Vec::new() };
    let is_wrong = |&cell: &Cell| before.mark(cell) == Mark::Flag && !replay.layout.is_mine(cell);
    before.size().neighbours(number).filter(is_wrong).collect()
}

/// Every move that was not provably safe, in order, with no proofs or odds yet.
///
/// `budget` applies to each position. Returns `None` if it was cancelled.
pub fn judge_game(replay: &Replay, budget: &Budget) -> Option<Vec<Verdict>> {
    let mut board = replay.fresh_board();
    let mut judge = Judge::new(board.position());
    let mut verdicts = Vec::new();
    for (index, event) in replay.events.iter().enumerate() {
        let Some(action) = event.action else { continue };
        verdicts.extend(Verdict::of_move(replay, index, &board, &mut judge, budget).ok()?);
        let outcome = board.apply(action);
        if board.status().is_over() {
            break;
        }
        judge.follow(outcome.opened(), board.position());
    }
    Some(verdicts)
}

/// Adds the proofs and the odds to what [`judge_game`] has found.
pub fn explain_all(verdicts: &mut [Verdict], replay: &Replay, budget: &Budget) {
    let (mut board, mut played) = (replay.fresh_board(), 0);
    for verdict in verdicts {
        for action in replay.events[played..verdict.event].iter().filter_map(|it| it.action) {
            let _ = board.apply(action);
        }
        played = verdict.event;
        verdict.explain(&board, &wrong_flags(replay, verdict.event, &board), budget);
    }
}

/// How many of a game's moves were not sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCounts {
    pub mistakes: usize,
    pub forced_guesses: usize,
}

impl MoveCounts {
    /// `None` if a move could not be judged.
    pub fn of(verdicts: &[Verdict]) -> Option<Self> {
        let count = |test: fn(&Judgement) -> bool| {
            verdicts.iter().filter(|verdict| test(&verdict.judgement)).count()
        };
        let (mistakes, forced_guesses) =
            (count(Judgement::is_mistake), count(Judgement::is_forced));
        (mistakes + forced_guesses == verdicts.len()).then_some(Self { mistakes, forced_guesses })
    }
}
