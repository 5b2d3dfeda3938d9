use crate::board::testing::*;
use crate::board::*;

fn played(rows: &[&str], actions: &[Action]) -> Board {
    let mut board = board(rows);
    for &action in actions {
        let _ = board.apply(action);
    }
    board
}

fn unflag(x: u8, y: u8) -> Action {
    Action::Mark(Cell::new(x, y), Mark::None)
}

fn ring_cells() -> Vec<Action> {
    let ring = layout(RING);
    ring.size().cells().filter(|&cell| !ring.is_mine(cell)).map(Action::Reveal).collect()
}

#[test]
fn an_opening_stops_at_numbers() {
    let board = played(&["*...", "....", "...*"], &[reveal(3, 0)]);
    assert_eq!(picture(&board), ["H100", "H111", "HHHH"]);
}

#[test]
fn nothing_opens_after_a_loss() {
    let mut board = played(RING, &ring_cells()[..7]);
    assert_eq!(board.apply(reveal(1, 1)).ending(), Some(Status::Lost));
    assert_eq!(board.apply(reveal(2, 2)), Outcome::Unchanged);
    assert_eq!(picture(&board), ["111", "1!1", "11H"]);
}

#[test]
fn flags_win_only_under_the_flag_rule() {
    assert_eq!(played(RING, &[reveal(0, 0), flag(1, 1)]).status(), Status::Playing);

    let mut board = board(RING).winning_by(WinRule::OpenOrFlag);
    for action in [reveal(0, 0), flag(2, 2), flag(1, 1)] {
        assert_eq!(board.apply(action).ending(), None);
    }
    assert_eq!(board.apply(unflag(2, 2)).ending(), Some(Status::Won));
}

#[test]
fn a_win_turns_a_question_mark_into_a_flag() {
    let question = Action::Mark(Cell::new(1, 1), Mark::Question);
    let board = played(RING, &[vec![question], ring_cells()].concat());
    assert_eq!(picture(&board), ["111", "1F1", "111"]);
    assert_eq!((board.status(), board.mines_left()), (Status::Won, 0));
}

#[test]
fn a_flag_stops_a_flood() {
    let board = played(STRIP, &[flag(1, 0), reveal(0, 0)]);
    assert_eq!(picture(&board), ["0FHHH"]);
    assert_eq!(board.mines_left(), 0);
}

#[test]
fn a_chord_on_a_zero_resumes_a_flood() {
    let board = played(STRIP, &[flag(1, 0), reveal(0, 0), unflag(1, 0), chord(0, 0)]);
    assert_eq!(board.status(), Status::Won);
}

#[test]
fn marks_work_before_the_mines_are_laid() {
    let mut board = Board::new(Level::BEGINNER, 1);
    let _ = board.apply(flag(0, 0));
    assert_eq!(board.apply(reveal(0, 0)), Outcome::Unchanged);
    assert_eq!((board.status(), board.layout()), (Status::Ready, None));
    let _ = board.apply(reveal(8, 8));
    assert_eq!((board.tile(Cell::new(0, 0)), board.mines_left()), (Tile::Flag, 9));
}

#[test]
fn a_chord_with_the_wrong_count_of_flags_is_refused() {
    let mut board = played(RING, &[reveal(0, 0)]);
    assert_eq!(board.apply(chord(0, 0)), Outcome::ChordRefused(Cell::new(0, 0)));
    assert_eq!(picture(&board), ["1HH", "HHH", "HHH"]);
}

#[test]
fn a_chord_past_wrong_flags_hits_every_mine_it_reaches() {
    let board =
        played(&["*.*", "...", "..*"], &[reveal(1, 0), flag(0, 1), flag(1, 1), chord(1, 0)]);
    assert_eq!(picture(&board), ["!2!", "XX2", "HH*"]);
}

#[test]
fn moves_off_the_board_change_nothing() {
    let mut board = board(RING);
    for action in [reveal(3, 0), chord(0, 3), flag(255, 255)] {
        assert_eq!(board.apply(action), Outcome::Unchanged);
    }
}

#[test]
fn the_largest_board_floods_on_a_small_stack() {
    let flood = || {
        let layout = Layout::new(Size::new(255, 255).unwrap(), [Cell::new(254, 254)]).unwrap();
        Board::with_layout(layout).apply(reveal(0, 0))
    };
    let thread = std::thread::Builder::new().stack_size(64 * 1024).spawn(flood).unwrap();
    let outcome = thread.join().unwrap();
    assert_eq!((outcome.opened().len(), outcome.ending()), (255 * 255 - 1, Some(Status::Won)));
}
