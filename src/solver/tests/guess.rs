use super::oracle::{Evidence, chance, perfect_wins, wins_after};
use super::{covered, position, small_position};
use crate::board::{Action, Board, Cell, Layout, Level, Random, Status};
use crate::solver::autoplay::{FirstClick, wins, wins_game};
use crate::solver::guess::weights::fitted;
use crate::solver::{Budget, best_move};

#[test]
fn the_best_move_is_safe_if_it_can_be_and_perfect_in_small_endings() {
    let mut random = Random::new(6);
    let mut beat_the_safest = 0;
    for _ in 0..3000 {
        let position = small_position(&mut random);
        let cells = covered(&position);
        if cells.len() > 9 {
            continue;
        }
        let layouts = Evidence::all(&position).layouts();
        let lowest = cells.iter().map(|&cell| chance(&layouts, cell)).fold(1.0, f64::min);
        match best_move(&position, &Budget::default()).unwrap() {
            None => assert_eq!(lowest, 1.0),
            Some(best) if lowest == 0.0 => assert_eq!(chance(&layouts, best), 0.0),
            Some(best) => {
                let most = perfect_wins(&layouts, &cells);
                assert_eq!(wins_after(best, &layouts, &cells), most, "{position:?}");
                let safest = cells.iter().find(|&&cell| chance(&layouts, cell) == lowest).unwrap();
                beat_the_safest += usize::from(wins_after(*safest, &layouts, &cells) < most);
            }
        }
    }
    assert!(beat_the_safest > 0);
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_safer_guesses() {
    // No number can tell the pair at the left apart, and the rest is too much for a full search.
    let rows = ["H3H4", "H3H4"].map(|row| format!("{row:H<60}"));
    let position = position(20, &rows.each_ref().map(String::as_str));
    let best = best_move(&position, &Budget::default()).unwrap().unwrap();
    assert!(best.x() == 0, "{best}");
}

#[test]
fn a_small_budget_still_gives_the_safest_cell() {
    let position = position(20, &["HHHHHHHHHHHH", "H1HHHHHHHHHH", "HHHHHHHHHHHH", "HHHHHHHHHHHH"]);
    let best = best_move(&position, &Budget::steps(800)).unwrap().unwrap();
    assert!(best.touches(Cell::new(1, 1)));
}

#[test]
fn autoplay_wins_the_games_that_best_move_wins_from_the_position_alone() {
    let (level, start) = (Level::new(9, 9, 16).unwrap(), Cell::new(2, 2));
    let mut results = [0, 0];
    for seed in 0..40 {
        let layout = Layout::random(level, start, seed);
        let mut board = Board::with_layout(layout.clone());
        let _ = board.apply(Action::Reveal(start));
        while !board.status().is_over() {
            let cell = best_move(board.position(), &Budget::default()).unwrap().unwrap();
            let _ = board.apply(Action::Reveal(cell));
        }
        let won = board.status() == Status::Won;
        assert_eq!(wins(&layout, start, &fitted(level.mine_count())), won, "seed {seed}");
        results[usize::from(won)] += 1;
    }
    assert!(results[0] > 0 && results[1] > results[0], "{results:?}");
}

#[test]
fn after_a_one_in_a_corner_of_expert_the_best_guess_is_another_corner() {
    // Some 470 cells are as safe, and a corner is the likeliest of them to open an area.
    let mut rows = vec!["H".repeat(30); 16];
    rows[0].replace_range(..1, "1");
    let position = position(99, &rows.iter().map(String::as_str).collect::<Vec<_>>());
    let best = best_move(&position, &Budget::default()).unwrap().unwrap();
    assert!([0, 29].contains(&best.x()) && [0, 15].contains(&best.y()), "{best}");
}

#[test]
fn the_guesses_win_as_many_seeded_games_as_when_the_weights_were_fitted() {
    // Few games cannot tell a slightly worse guess from luck, so the count is exact. It is the same
    // on every system. If a change to the guess is meant, `fit_weights` says whether it is a gain.
    let won =
        |level, games| (0..games).filter(|&it| wins_game(level, FirstClick::Safe, it)).count();
    assert_eq!(won(Level::EXPERT, 150), 46);
    assert_eq!(won(Level::BEGINNER, 2000), 1841);
}
