use super::driver::*;
use crate::board::{Cell, Level, Random, Status, testing};
use crate::play::{DealRule, Game, Settings, forgive};
use crate::solver::{Budget, analyze};

fn forgiving(level: Level, entropy: u64) -> Driver {
    let settings = Settings { level: Some(level), forgive: true, ..Settings::default() };
    Driver::start(Start { settings, entropy, ..Start::default() })
}

/// The covered cells that are sure to be safe, and those that might be.
fn choices(driver: &Driver) -> (Vec<Cell>, Vec<Cell>) {
    let board = driver.session.board();
    let analysis = analyze(board.position(), &Budget::default()).unwrap();
    let cells =
        board.size().cells().filter(|&it| analysis.probability(it).is_some_and(|it| it < 1.0));
    cells.partition(|&cell| analysis.is_safe(cell))
}

fn open(driver: &mut Driver, cell: Cell) {
    driver.activate(cell);
    driver.solve();
}

/// Returns the cells that could be guessed, or none if the game is won first.
fn play_until_stuck(driver: &mut Driver) -> Vec<Cell> {
    while driver.session.board().status() == Status::Playing {
        let (safe, unsure) = choices(driver);
        if safe.is_empty() {
            return unsure;
        }
        for cell in safe {
            if !driver.session.board().position().is_open(cell) {
                open(driver, cell);
            }
        }
    }
    Vec::new()
}

/// A game in which the next move must be a guess, and one that would hit a mine.
fn stuck() -> (Driver, Cell) {
    let attempt = |entropy| {
        let mut driver = forgiving(Level::EXPERT, entropy).begun();
        let (unsure, mines) = (play_until_stuck(&mut driver), driver.covered(true));
        unsure.into_iter().find(|cell| mines.contains(cell)).map(|cell| (driver, cell))
    };
    (0..).find_map(attempt).unwrap()
}

#[test]
fn a_player_who_never_guesses_needlessly_always_wins_and_no_number_changes() {
    guess_only_when_forced(60);
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_player_who_never_guesses_needlessly_always_wins_in_a_thousand_games() {
    guess_only_when_forced(1000);
}

fn guess_only_when_forced(games: u64) {
    let (mut random, mut forgiven) = (Random::new(1), 0);
    for entropy in 0..games {
        let (mut driver, mut guesses) = (forgiving(Level::EXPERT, entropy).begun(), 0);
        while let unsure @ [_, ..] = &play_until_stuck(&mut driver)[..] {
            let before = driver.session.board().position().clone();
            open(&mut driver, unsure[random.below(unsure.len())]);
            let layout = driver.session.board().layout().unwrap();
            let is_kept =
                |cell| before.number(cell).is_none_or(|it| layout.number(cell) == Some(it));
            assert!(before.size().cells().all(is_kept) && layout.mine_count() == 99);
            guesses += 1;
        }
        let game = driver.session.current().game();
        assert_eq!((game.board().status(), game.forgiven()), (Status::Won, guesses));
        assert_eq!(&game.replay().unwrap().final_board(), game.board());
        assert_eq!(driver.records()[0].category.rule, DealRule::Forgiving);
        forgiven += guesses;
    }
    assert!(u64::from(forgiven) > games, "{forgiven}");
}

#[test]
fn a_guess_takes_its_chances_while_a_cell_is_safe_and_taking_it_back_still_forgives() {
    let mut driver = forgiving(Level::EXPERT, 1).begun();
    let ((safe, unsure), mines) = (choices(&driver), driver.covered(true));
    assert!(!safe.is_empty());
    open(&mut driver, unsure.into_iter().find(|cell| mines.contains(cell)).unwrap());
    assert_eq!(driver.session.board().status(), Status::Lost);
    driver.run(Command::TakeBack);
    assert_eq!(driver.session.current().game().rule(), DealRule::Forgiving);
}

#[test]
fn a_fifty_fifty_that_nothing_can_settle_is_forgiven_while_other_cells_are_safe() {
    let mut board = testing::board(&["*.*...", "..*..."]);
    for (x, y) in [(1, 0), (1, 1), (3, 0)] {
        let _ = board.apply(testing::reveal(x, y));
    }
    let (corner, budget) = (Cell::new(0, 0), Budget::default());
    assert!(analyze(board.position(), &budget).unwrap().is_safe(Cell::new(5, 0)));
    assert!(!forgive(&board, &[corner], 1, &budget).unwrap().unwrap().is_mine(corner));
}

#[test]
fn moves_made_while_the_first_is_judged_wait_their_turn_and_the_save_has_the_new_mines() {
    let (mut driver, mine) = stuck();
    let other = driver.covered(true).into_iter().rfind(|&cell| cell.distance(mine) > 50).unwrap();
    driver.activate(mine);
    driver.input(BoardInput::CycleMark(other));
    assert_eq!(driver.session.board().mines_left(), 99);
    driver.solve();
    assert!(driver.session.board().position().is_open(mine));
    assert_eq!(driver.session.board().mines_left(), 98);
    assert_eq!(driver.session.notices().notice(), Some(Notice::Forgiven));

    driver.wait(1000);
    let restored = Game::restore(driver.saves().pop().unwrap());
    assert_eq!((restored.board(), restored.forgiven()), (driver.session.board(), 1));
}

#[test]
fn a_move_that_cannot_be_judged_is_made_only_when_the_player_has_been_told() {
    let (mut driver, mine) = stuck();
    driver.activate(mine);
    driver.solve_within(&Budget::steps(0));
    assert!(driver.session.current().is_too_complex_to_forgive());
    driver.activate(mine);
    assert_eq!(driver.session.board().status(), Status::Lost);
}

#[test]
fn a_flag_that_waited_for_a_move_that_could_not_be_judged_is_placed() {
    let (mut driver, cell) = stuck();
    let other = driver.covered(true).into_iter().find(|&it| it != cell).unwrap();
    let mines_left = driver.session.board().mines_left();
    driver.activate(cell);
    driver.input(BoardInput::CycleMark(other));
    driver.solve_within(&Budget::steps(0));
    assert_eq!(driver.session.board().mines_left(), mines_left - 1);
}
