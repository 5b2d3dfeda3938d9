use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::board::testing::{RING, chord, flag, picture, reveal};
use crate::board::{Action, Cell, Random, Status, WinRule};
use crate::formats::testing::{RandomPlayer, clicked, keyed, random_game};
use crate::play::review::*;
use crate::play::{Button, Game, GameId, Millis, Preview};
use crate::solver::{Budget, Guess, GuessKind, Judgement, analyze};

fn loss(rows: &[&str], actions: &[Action]) -> Verdict {
    Verdict::of_loss(&keyed(rows, actions), &Budget::default()).unwrap()
}

#[test]
fn opening_a_proven_mine_is_a_certain_mine() {
    let verdict = loss(&[".*.."], &[reveal(0, 0), reveal(1, 0)]);
    let mine = Cell::new(1, 0);
    assert_eq!((verdict.event, verdict.cell, verdict.judgement), (1, mine, Judgement::CertainMine));
    assert_eq!(verdict.proof.unwrap().last_step().mines, [mine]);
}

#[test]
fn a_guess_is_needless_when_only_the_mine_total_proves_a_cell_safe() {
    let verdict = loss(&["*...."], &[reveal(1, 0), reveal(0, 0)]);
    assert_eq!(verdict.judgement, Judgement::NeedlessGuess { risk: 0.5, safe: Cell::new(3, 0) });
}

#[test]
fn a_forced_guess_far_riskier_than_the_best_is_poor() {
    let verdict = loss(&["*.....*"], &[reveal(1, 0), reveal(0, 0)]);
    let Judgement::ForcedGuess(Guess { risk, kind }) = verdict.judgement else { panic!() };
    assert!(risk == 0.5 && matches!(kind, GuessKind::Poor(best) if best.risk == 0.25), "{kind:?}");
}

#[test]
fn a_first_reveal_that_hits_a_mine_is_a_forced_guess() {
    let guess = Guess { risk: 0.25, kind: GuessKind::Safest };
    assert_eq!(loss(&["*..."], &[reveal(0, 0)]).judgement, Judgement::ForcedGuess(guess));
}

#[test]
fn a_chord_is_judged_by_its_likeliest_mine_and_a_tie_by_reading_order() {
    let rows = &["*..", "...", "..*", "..."];
    let wrong_chord = [flag(1, 0), flag(2, 0), chord(1, 1)];
    let tied = [&[reveal(1, 1)], &wrong_chord[..]].concat();
    assert_eq!(loss(rows, &tied).cell, Cell::new(0, 0));

    let informed = [&[reveal(1, 1), reveal(2, 3)], &wrong_chord[..]].concat();
    assert_eq!(loss(rows, &informed).cell, Cell::new(2, 2));
}

#[test]
fn a_chord_past_a_wrong_flag_is_put_down_to_the_flag_with_any_proof_against_it() {
    let flag_cell = Some(Cell::new(2, 0));
    let provable = loss(&[".*...."], &[reveal(0, 0), reveal(2, 0), flag(3, 0), chord(2, 0)]);
    assert_eq!(provable.wrong_flag, Some(Cell::new(3, 0)));
    assert_eq!(provable.proof.map(|proof| proof.cell), provable.wrong_flag);

    let guessed = loss(&["*.."], &[reveal(1, 0), flag(2, 0), chord(1, 0)]);
    assert_eq!((guessed.wrong_flag, guessed.proof), (flag_cell, None));
    assert_eq!(loss(&["*.."], &[reveal(1, 0), flag(2, 0), reveal(0, 0)]).wrong_flag, None);
}

#[test]
fn the_three_longest_waits_are_marked_with_the_step_that_ended_each() {
    let moves = [reveal(0, 0), flag(1, 0), reveal(2, 0), reveal(3, 0), flag(4, 0), reveal(5, 0)];
    let mut replay = keyed(&[".*..*..*."], &moves);
    for (event, at) in replay.events.iter_mut().zip([0, 1900, 3700, 6000, 7100, 7200]) {
        event.at = Millis(at);
    }
    let pauses = long_pauses(&replay, &Budget::default());
    let found =
        pauses.iter().map(|it| (it.event, it.length.0, it.proof.as_ref().map(|it| it.cell.x())));
    assert_eq!(Vec::from_iter(found), [(1, 1900, Some(1)), (2, 1800, None), (3, 2300, Some(3))]);
}

#[test]
fn only_a_lost_game_has_a_verdict() {
    for actions in [&[][..], &[reveal(0, 0)], &[reveal(0, 0), reveal(2, 0)]] {
        assert_eq!(Verdict::of_loss(&keyed(&[".*."], actions), &Budget::default()), None);
    }
}

#[test]
fn past_the_budget_the_verdict_is_unknown_and_a_cancelled_review_has_no_answer() {
    let replay = keyed(RING, &[reveal(0, 0), reveal(1, 1)]);
    let unknown = Verdict {
        event: 1,
        cell: Cell::new(1, 1),
        judgement: Judgement::Unknown,
        wrong_flag: None,
        proof: None,
        odds: None,
    };
    assert_eq!(Verdict::of_loss(&replay, &Budget::steps(0)), Some(unknown.clone()));
    assert_eq!(judge_game(&replay, &Budget::steps(0)), Some(vec![unknown]));

    let cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(judge_game(&replay, &cancelled), None);
}

#[test]
fn guesses_are_the_moves_that_a_fresh_analysis_finds_unsafe() {
    let mut losses = 0;
    for seed in 0..150 {
        let replay = random_game(seed, RandomPlayer::Everything, WinRule::Open).replay().unwrap();
        let mut board = replay.fresh_board();
        let mut expected = Vec::new();
        for (index, event) in replay.events.iter().enumerate() {
            let Some(action) = event.action else { continue };
            let before = board.clone();
            let outcome = board.apply(action);
            let is_aimed_at = |cell: &&Cell| match action {
                Action::Chord(centre) => cell.touches(centre),
                _ => **cell == action.cell(),
            };
            let mut risked = outcome.opened().iter().chain(outcome.exploded()).filter(is_aimed_at);
            let analysis = analyze(before.position(), &Budget::default()).unwrap();
            if before.status() == Status::Playing && risked.any(|&cell| !analysis.is_safe(cell)) {
                expected.push(index);
            }
        }

        let mut found = judge_game(&replay, &Budget::default()).unwrap();
        explain_all(&mut found, &replay, &Budget::default());
        assert_eq!(found.iter().map(|guess| guess.event).collect::<Vec<_>>(), expected, "{seed}");
        if let Some(loss) = Verdict::of_loss(&replay, &Budget::default()) {
            losses += 1;
            // Chances that are added up in another order differ in their last digits.
            let rounded = |it: &Verdict| {
                let risk = it.judgement.risk().map(|risk| (risk * 1e9).round());
                (it.event, it.cell, it.wrong_flag, risk, it.judgement.is_forced(), it.proof.clone())
            };
            assert_eq!(found.last().map(rounded), Some(rounded(&loss)));
            assert!(Game::practice_from(GameId(0), replay, loss.event).in_progress());
        }
    }
    assert!(losses > 20);
}

#[test]
fn any_seek_gives_the_board_that_playing_from_the_start_gives() {
    let mut random = Random::new(1);
    for seed in 0..50 {
        let replay =
            random_game(seed, RandomPlayer::Everything, WinRule::OpenOrFlag).replay().unwrap();
        let mut playback = Playback::new(replay.clone());
        for _ in 0..30 {
            let time = Millis(random.below(replay.duration().0 as usize + 500) as u64);
            playback.seek_time(time);
            let count = replay.events.iter().filter(|event| event.at <= time).count();
            assert_eq!(playback.board(), &replay.board_after(count));
            assert_eq!(playback.time(), time.min(replay.duration()));
        }
    }
}

#[test]
fn steps_pass_over_events_that_change_nothing_and_stop_at_the_ends() {
    let script = "rc 2 0, rr 2 0, lc 0 0, lr 0 0, lc 0 0, lr 0 0, lc 1 0, lr 1 0";
    let mut playback = Playback::new(clicked(&[".*."], script));
    let mut after = |step: fn(&mut Playback)| {
        step(&mut playback);
        picture(playback.board()).concat()
    };
    assert_eq!([(); 4].map(|()| after(Playback::step_forward)), ["HHF", "1HF", "1!X", "1!X"]);
    assert_eq!([(); 4].map(|()| after(Playback::step_back)), ["1HF", "HHF", "HHH", "HHH"]);
}

#[test]
fn playback_shows_the_pointer_its_path_and_the_held_buttons() {
    let script = "lc 0 0, lr 0 0, lc 2 0, mv 2 1, rc 2 2, rr 2 2, lr 2 2";
    let mut playback = Playback::new(clicked(RING, script));
    assert_eq!(playback.pointer(), None);
    let previews = [250, 350, 450].map(|time| {
        playback.seek_time(Millis(time));
        playback.preview()
    });

    let (aimed, chorded) = (Preview::Reveal(Cell::new(2, 1)), Preview::Chord(Cell::new(2, 2)));
    assert_eq!(previews, [Some(aimed), Some(chorded), None]);
    assert!(playback.holds(Button::Left) && !playback.holds(Button::Right));
    let path: Vec<_> = playback.path(Millis(250)).map(|(at, point)| (at.0, point.y)).collect();
    assert_eq!(path, [(200, 16), (300, 32), (400, 32)]);
}
