use super::oracle::{Evidence, chance};
use super::{covered, position, random_layout, showing, small_position};
use crate::board::{Action, Board, Cell, Level, Mark, Position, Random, Size, Status};
use crate::solver::{
    Budget, Deduction, Hint, Reason, SolveError, analyze, best_move, hint, no_guess_layout,
};

fn hint_for(position: &Position, flags: &[Cell]) -> Hint {
    hint(position, flags, &Budget::default()).unwrap()
}

fn cells(places: &[(u8, u8)]) -> Vec<Cell> {
    places.iter().map(|&(x, y)| Cell::new(x, y)).collect()
}

/// Whether the stated cells alone, with these numbers, give the stated conclusion.
fn follows(position: &Position, proof: &Deduction, numbers: &[Cell]) -> bool {
    let layouts = Evidence {
        position,
        numbers: numbers.to_vec(),
        known_mines: proof.known_mines.clone(),
        uses_total: matches!(proof.reason, Reason::MineCount { .. }),
    };
    let is_covered_by_evidence =
        |&cell: &Cell| layouts.uses_total || numbers.iter().any(|it| it.touches(cell));
    let found = layouts.layouts();
    proof.safe.iter().all(|cell| is_covered_by_evidence(cell) && chance(&found, *cell) == 0.0)
        && proof.mines.iter().all(|&cell| chance(&found, cell) == 1.0)
}

fn assert_sound(position: &Position, flags: &[Cell], proof: &Deduction) {
    let analysis = analyze(position, &Budget::default()).unwrap();
    assert!(!proof.safe.is_empty() || !proof.mines.is_empty());
    assert!(proof.mines.iter().all(|mine| !flags.contains(mine)));
    assert!(proof.known_mines.iter().all(|mine| flags.contains(mine) && analysis.is_mine(*mine)));
    assert!(follows(position, proof, &proof.numbers), "{proof:?} in {position:?}");
    for index in 0..proof.numbers.len() {
        let fewer = [&proof.numbers[..index], &proof.numbers[index + 1..]].concat();
        let can_spare = follows(position, proof, &fewer);
        assert!(!can_spare, "{proof:?} has a needless number in {position:?}");
    }
}

/// Whether some `count` numbers prove anything that the flags do not already say.
fn numbers_suffice(position: &Position, known_mines: &[Cell], count: usize) -> bool {
    let all = Evidence::all(position).numbers;
    let sets = all.iter().flat_map(|&a| all.iter().map(move |&b| vec![a, b]));
    sets.filter(|set| (set[0] == set[1]) == (count == 1) && set[0] <= set[1]).any(|numbers| {
        let mut near = covered(position);
        near.retain(|it| !known_mines.contains(it) && numbers.iter().any(|n| n.touches(*it)));
        let known_mines = known_mines.to_vec();
        let layouts = Evidence { position, numbers, known_mines, uses_total: false }.layouts();
        near.iter().any(|&cell| chance(&layouts, cell).fract() == 0.0)
    })
}

#[test]
fn every_hint_is_proved_and_is_the_simplest_whatever_the_flags() {
    let mut random = Random::new(5);
    for _ in 0..1200 {
        let position = small_position(&mut random);
        let layouts = Evidence::all(&position).layouts();
        let risk_of = |cell| chance(&layouts, cell);
        let mut flags = covered(&position);
        flags.retain(|&cell| random.below(12) < if risk_of(cell) == 1.0 { 10 } else { 1 });
        let has_safe = covered(&position).into_iter().any(|cell| risk_of(cell) == 0.0);
        let has_wrong = flags.iter().any(|&flag| risk_of(flag) == 0.0);
        match hint_for(&position, &flags) {
            Hint::WrongFlag { flag, proof } => {
                assert!(flags.contains(&flag) && proof.safe.contains(&flag));
                assert_sound(&position, &flags, &proof);
            }
            Hint::Step(proof) => {
                assert!(has_safe && !has_wrong);
                assert_sound(&position, &flags, &proof);
                flags.retain(|&flag| risk_of(flag) == 1.0);
                let simpler = match proof.reason {
                    Reason::Satisfied { .. } | Reason::Full { .. } => 0,
                    Reason::Pair { .. } => 1,
                    Reason::Group | Reason::MineCount { .. } => 2,
                };
                assert!(!(1..=simpler).any(|count| numbers_suffice(&position, &flags, count)));
            }
            Hint::Guess { cell, risk } => {
                assert!(!has_safe && risk < 1.0 && (risk - risk_of(cell)).abs() < 1e-12);
            }
            Hint::Finished => assert_eq!(covered(&position).len(), position.mine_count()),
        }
    }
}

#[test]
fn following_the_hints_wins_a_no_guess_board() {
    let mut groups = 0;
    for seed in 0..12 {
        let start = Cell::new(3, 3);
        let layout = no_guess_layout(Level::EXPERT, start, seed, &Budget::default()).unwrap();
        let mut board = Board::with_layout(layout);
        let mut flags = Vec::new();
        let _ = board.apply(Action::Reveal(start));
        while !board.status().is_over() {
            let Hint::Step(proof) = hint_for(board.position(), &flags) else { panic!("{seed}") };
            groups += usize::from(proof.reason == Reason::Group);
            assert_sound(board.position(), &flags, &proof);
            let marks = proof.mines.iter().map(|&mine| Action::Mark(mine, Mark::Flag));
            for action in marks.chain(proof.safe.iter().map(|&cell| Action::Reveal(cell))) {
                let _ = board.apply(action);
            }
            flags.extend(proof.mines);
        }
        assert_eq!(board.status(), Status::Won);
    }
    assert!(groups > 0);
}

#[test]
fn a_flagged_mine_is_known_and_an_unflagged_one_is_news() {
    let position = position(1, &["1H1H"]);
    let Hint::Step(first) = hint_for(&position, &[]) else { panic!() };
    assert_eq!((first.reason, &first.mines), (Reason::Full { number: 1 }, &cells(&[(1, 0)])));

    let expected = Deduction {
        reason: Reason::Satisfied { number: 1 },
        safe: cells(&[(3, 0)]),
        mines: Vec::new(),
        numbers: cells(&[(2, 0)]),
        known_mines: cells(&[(1, 0)]),
    };
    assert_eq!(hint_for(&position, &first.mines), Hint::Step(expected));
}

#[test]
fn a_pair_puts_the_needier_number_first() {
    let expected = Deduction {
        reason: Reason::Pair { numbers: [3, 1], needs: [3, 1] },
        safe: cells(&[(0, 0), (0, 1)]),
        mines: cells(&[(3, 0), (3, 1)]),
        numbers: cells(&[(2, 1), (1, 1)]),
        known_mines: Vec::new(),
    };
    assert_eq!(hint_for(&position(3, &["HHHH", "H13H"]), &[]), Hint::Step(expected));
}

#[test]
fn the_mine_count_comes_last() {
    let Hint::Step(proof) = hint_for(&position(1, &["H1HHH"]), &[]) else { panic!() };
    assert_eq!(proof.reason, Reason::MineCount { mines_left: 1 });
    assert_eq!((proof.safe, proof.numbers), (cells(&[(3, 0), (4, 0)]), cells(&[(1, 0)])));
}

#[test]
fn a_flag_that_may_be_wrong_proves_nothing() {
    let hint = hint_for(&position(1, &["H1H"]), &cells(&[(0, 0), (0, 0), (9, 9), (1, 0)]));
    assert!(matches!(hint, Hint::Guess { risk: 0.5, .. }), "{hint:?}");
}

#[test]
fn a_simple_step_is_found_in_a_position_too_complex_to_count() {
    let layout = random_layout(Size::new(60, 60).unwrap(), 900, &mut Random::new(4));
    let position = showing(&layout, |cell| cell.x() % 2 == 1 && cell.y() % 2 == 1);
    assert_eq!(analyze(&position, &Budget::default()), Err(SolveError::TooComplex));

    let Hint::Step(proof) = hint_for(&position, &[]) else { panic!() };
    assert!(!proof.safe.is_empty() && follows(&position, &proof, &proof.numbers));
    assert!(!layout.is_mine(best_move(&position, &Budget::default()).unwrap().unwrap()));
}
