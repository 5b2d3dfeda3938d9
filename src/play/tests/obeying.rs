//! The hint, the verdict, the review and the forgiving rule, tried together.

use std::ops::Range;

use crate::board::{Action, Board, Cell, Level, Status};
use crate::play::review::{MoveCounts, Verdict, judge_game};
use crate::play::{Game, GameId, Input, Millis, Standing, forgive};
use crate::solver::{Budget, GuessKind, Hint, Judgement, hint};

/// Plays Expert by hints alone. Returns how many guesses were not the safest, and how many lost.
fn obey(seeds: Range<u64>) -> (usize, usize) {
    let (budget, mut bold, mut losses) = (Budget::default(), 0, 0);
    for seed in seeds {
        let mut game = Game::new(GameId(seed), Board::new(Level::EXPERT, seed), Standing::Practice);
        let (mut cells, mut guesses) = (vec![Cell::new(3, 3)], 0);
        loop {
            for &cell in &cells {
                let _ = game.play(Input::Key, Some(Action::Reveal(cell)), Millis::ZERO);
            }
            if game.board().status().is_over() {
                break;
            }
            cells = match hint(game.board().position(), &[], cells.pop(), &budget).unwrap().unwrap()
            {
                Hint::Safe(proof) | Hint::WrongFlag(proof) => proof.last_step().safe.clone(),
                Hint::Guess { cell, guess, .. } => {
                    assert!(forgive(game.board(), &[cell], seed, &budget).unwrap().is_some());
                    bold += usize::from(matches!(guess.kind, GuessKind::Fair(_)));
                    guesses += 1;
                    vec![cell]
                }
            };
        }
        let replay = game.replay().unwrap();
        let mut verdicts = judge_game(&replay, &budget).unwrap();
        let counts = MoveCounts { mistakes: 0, forced_guesses: guesses };
        assert_eq!(MoveCounts::of(&verdicts), Some(counts), "seed {seed}");
        verdicts.extend(Verdict::of_loss(&replay, &budget));
        for Verdict { judgement, wrong_flag, .. } in verdicts {
            let is_blameless =
                matches!(judgement, Judgement::ForcedGuess(_)) && !judgement.is_poor();
            assert!(is_blameless && wrong_flag.is_none(), "seed {seed}: {judgement:?}");
        }
        losses += usize::from(game.board().status() == Status::Lost);
    }
    (bold, losses)
}

#[test]
fn a_player_who_obeys_the_hint_is_never_criticised() {
    let (bold, losses) = obey(0..60);
    assert!(bold > 10 && losses > 10, "{bold} {losses}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_player_who_obeys_the_hint_is_never_criticised_in_a_thousand_games() {
    let (bold, losses) = obey(1000..2000);
    assert!(bold > 200 && losses > 300, "{bold} {losses}");
}
