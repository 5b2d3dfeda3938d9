use crate::board::testing::*;
use crate::board::{Action, Board, Cell, Layout, Level, Outcome, Status};
use crate::play::game::*;
use crate::play::{DealRule, Input, Millis, Point, Standing};

fn ring_game() -> Game {
    Game::new(GameId(1), board(RING), Standing::Counted)
}

fn play(game: &mut Game, action: Action, now: u64) -> Outcome {
    game.play(Input::Key, Some(action), Millis(now))
}

#[test]
fn the_clock_starts_at_the_first_reveal_and_not_at_a_mark() {
    let mut game = ring_game();
    let _ = play(&mut game, flag(1, 1), 1000);
    assert_eq!(game.time(Millis(4000)), Millis(0));
    let _ = play(&mut game, reveal(0, 0), 5000);
    assert_eq!(game.time(Millis(6234)), Millis(1234));
}

#[test]
fn the_clock_stops_at_a_losing_chord_that_also_opens_cells() {
    let mut game = ring_game();
    let _ = (play(&mut game, reveal(1, 0), 0), play(&mut game, flag(0, 0), 0));
    assert_eq!(play(&mut game, chord(1, 0), 5000).ending(), Some(Status::Lost));
    game.resume(Millis(6000));
    let _ = play(&mut game, reveal(2, 2), 7000);
    assert_eq!(game.time(Millis(60_000)), Millis(5000));
    assert_eq!(game.replay().unwrap().duration(), Millis(5000));
}

#[test]
fn a_pause_is_left_out_of_the_time() {
    let mut game = ring_game();
    let _ = play(&mut game, reveal(0, 0), 0);
    game.pause(Millis(3400));
    game.resume(Millis(103_400));
    assert_eq!(game.time(Millis(105_500)), Millis(5500));
}

#[test]
fn a_restored_game_is_the_saved_one_with_its_clock_stopped() {
    let mut game = ring_game();
    let _ = (play(&mut game, reveal(0, 0), 0), play(&mut game, flag(2, 2), 700));
    game.lower_standing(Standing::Assisted);
    let saved = game.saved(Millis(900)).unwrap();
    let restored = Game::restore(saved.clone());
    assert_eq!(restored.board(), game.board());
    assert_eq!(restored.saved(Millis(99_000)), Some(saved));
}

#[test]
fn help_never_makes_practice_count() {
    let mut game = Game::new(GameId(1), board(RING), Standing::Practice);
    game.lower_standing(Standing::Assisted);
    assert_eq!(game.standing(), Standing::Practice);
}

#[test]
fn a_no_guess_game_never_lays_ordinary_mines() {
    let board = Board::new(Level::BEGINNER, 1);
    let mut game = Game::new(GameId(1), board, Standing::Counted).dealt_under(DealRule::NoGuess);
    assert_eq!(play(&mut game, reveal(4, 4), 0), Outcome::Unchanged);
    assert_eq!(game.board().layout(), None);
    game.lay(Layout::random(Level::BEGINNER, Cell::new(4, 4), 9));
    assert!(play(&mut game, reveal(4, 4), 300).opened().len() >= 9);
    assert_eq!(game.time(Millis(400)), Millis(100));
}

#[test]
fn the_pointers_path_is_thinned() {
    let mut game = ring_game();
    let _ = play(&mut game, reveal(0, 0), 0);
    for step in 0..=160 {
        let _ = game.play(Input::Move(Point { x: step, y: 0 }), None, Millis(step as u64));
    }
    assert_eq!(game.replay().unwrap().events.len(), 1 + 10);
}
