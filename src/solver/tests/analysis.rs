use super::oracle::{Evidence, chance};
use super::{covered, position, random_layout, showing, small_position};
use crate::board::{Cell, Position, Random, Size};
use crate::solver::{Budget, SolveError, analyze};

fn assert_matches_brute_force(position: &Position) {
    let layouts = Evidence::all(position).layouts();
    let analysis = match analyze(position, &Budget::default()) {
        Ok(analysis) => analysis,
        Err(error) => {
            assert!(layouts.is_empty(), "{error}: {position:?}");
            let numbers_agree =
                !Evidence { uses_total: false, ..Evidence::all(position) }.layouts().is_empty();
            return match error {
                SolveError::Contradiction(cell) => {
                    assert!(!numbers_agree && position.is_open(cell));
                }
                _ => {
                    assert!(numbers_agree && error == SolveError::MineTotal(position.mine_count()))
                }
            };
        }
    };
    for cell in covered(position) {
        let expected = chance(&layouts, cell);
        assert!((analysis.probability(cell).unwrap() - expected).abs() < 1e-12, "{position:?}");
        assert_eq!(analysis.is_safe(cell), expected == 0.0);
        assert_eq!(analysis.is_mine(cell), expected == 1.0);
    }
    assert!(!layouts.is_empty(), "{position:?}");
}

#[test]
fn chances_agree_with_brute_force() {
    let mut random = Random::new(1);
    for _ in 0..1500 {
        assert_matches_brute_force(&small_position(&mut random));
    }
}

#[test]
fn a_position_is_refused_exactly_when_no_layout_fits() {
    let mut random = Random::new(2);
    for _ in 0..1500 {
        let sound = small_position(&mut random);
        let size = sound.size();
        let mut nudge = |value: usize, odds| match random.below(odds) {
            0 => value + 1,
            1 => value.saturating_sub(1),
            _ => value,
        };
        let mines = nudge(sound.mine_count(), 4);
        let numbers = (size.cells())
            .filter_map(|cell| Some((cell, nudge(sound.number(cell)?.into(), 12) as u8)));
        if let Ok(position) = Position::new(size, mines, numbers) {
            assert_matches_brute_force(&position);
        }
    }
}

#[test]
fn open_cells_and_cells_off_the_board_have_no_chance() {
    let analysis = analyze(&position(1, &["1H", "HH"]), &Budget::default()).unwrap();
    assert_eq!(analysis.probability(Cell::new(0, 0)), None);
    assert_eq!(analysis.probability(Cell::new(2, 0)), None);
    assert!(!analysis.is_safe(Cell::new(0, 0)));
}

#[test]
fn a_contradiction_names_a_number_that_takes_part_in_it() {
    let error = analyze(&position(2, &["1HHH0H2", "HHHHHH1"]), &Budget::default()).unwrap_err();
    assert!(matches!(error, SolveError::Contradiction(cell) if cell.x() >= 4), "{error}");
}

#[test]
fn chances_on_the_largest_board_add_up_to_its_mines() {
    let layout = random_layout(Size::new(255, 255).unwrap(), 20_000, &mut Random::new(3));
    let position = showing(&layout, |cell| cell.x() % 9 < 2 && cell.y() % 9 == 0);
    let analysis = analyze(&position, &Budget::default()).unwrap();
    let sum: f64 = covered(&position).iter().map(|&cell| analysis.probability(cell).unwrap()).sum();
    assert!((sum - 20_000.0).abs() < 1e-6, "{sum}");
}

#[test]
fn counts_beyond_the_range_of_a_float_make_nothing_certain() {
    // Each pair of 1s has one mine between them or two apart. The layouts of these 1,500 pairs
    // differ in number by far more than the range of a float.
    let pairs = (0..1500).map(|index| (index % 40 * 6 + 1, index / 40 * 4 + 1));
    let ones = pairs.flat_map(|(x, y)| [x, x + 2].map(|x| (Cell::new(x as u8, y as u8), 1)));
    let position = Position::new(Size::new(255, 255).unwrap(), 2999, ones).unwrap();
    let analysis = analyze(&position, &Budget::default()).unwrap();
    for cell in covered(&position) {
        assert!(!analysis.is_safe(cell) && !analysis.is_mine(cell), "{cell}");
    }
}

#[test]
fn a_lattice_of_numbers_is_too_complex_and_not_endless() {
    for (side, mines) in [(40, 400), (255, 16_000)] {
        let layout = random_layout(Size::new(side, side).unwrap(), mines, &mut Random::new(4));
        let position = showing(&layout, |cell| cell.x() % 2 == 1 && cell.y() % 2 == 1);
        assert_eq!(analyze(&position, &Budget::default()), Err(SolveError::TooComplex));
    }
}

#[test]
fn a_smaller_budget_gives_the_same_answer_or_none() {
    let position = position(4, &["HHHHH", "H2H1H", "HHHHH"]);
    let exact = analyze(&position, &Budget::default());
    let answers = [0, 10, 100, 1000, 10_000].map(|steps| analyze(&position, &Budget::steps(steps)));
    assert!(answers.iter().all(|it| *it == exact || *it == Err(SolveError::TooComplex)));
    assert_eq!((&answers[0], &answers[4]), (&Err(SolveError::TooComplex), &exact));
}
