use super::oracle::{Evidence, chance};
use super::{covered, position, random_layout, showing, small_position};
use crate::board::testing::{four_linked_numbers, layout};
use crate::board::{Action, Board, Cell, Level, Position, Random, Size};
use crate::solver::proof::Link;
use crate::solver::{
    Bound, Budget, Guess, Hint, Proof, Prover, Reason, SolveError, Step, Tier, analyze, best_move,
    logic, no_guess_layout,
};

fn hint(position: &Position, flags: &[Cell], near: Option<Cell>) -> Option<Hint> {
    crate::solver::hint(position, flags, near, &Budget::default()).unwrap()
}

pub(super) fn any_safe(position: &Position) -> Option<Proof> {
    Prover::new(position, &Budget::default()).unwrap().any_safe(None).unwrap()
}

/// Every layout that fits these numbers, where `None` is the total, and the settled cells.
fn layouts(
    position: &Position,
    numbers: &[Option<Cell>],
    mines: &[Cell],
    safe: &[Cell],
) -> Vec<Vec<Cell>> {
    let (uses_total, known_mines) = (numbers.contains(&None), mines.to_vec());
    let numbers = numbers.iter().flatten().copied().collect();
    let mut layouts = Evidence { position, numbers, known_mines, uses_total }.layouts();
    layouts.retain(|layout| !safe.iter().any(|cell| layout.contains(cell)));
    layouts
}

fn follows(position: &Position, step: &Step, numbers: &[Option<Cell>]) -> bool {
    let safe: Vec<_> = step.numbers.iter().flat_map(|it| it.known_safe.clone()).collect();
    let found = layouts(position, numbers, &step.known_mines(), &safe);
    let is_read = |cell: Cell| numbers.iter().any(|it| it.is_none_or(|it| it.touches(cell)));
    step.safe.iter().all(|&cell| is_read(cell) && chance(&found, cell) == 0.0)
        && step.mines.iter().all(|&cell| chance(&found, cell) == 1.0)
}

/// Each link must follow from its own number and the links that it names, and nothing else.
fn check_links(step: &Step) {
    let (Reason::Links(links) | Reason::Suppose { links, .. }) = &step.reason else { return };
    let supposed = matches!(step.reason, Reason::Suppose { .. }).then(|| step.proved().next());
    let ways = |number: usize, given: &[usize]| {
        let number = &step.numbers[number];
        let mines_of = |bits: u32| -> Vec<Cell> {
            (0..).zip(&number.unknown).filter(|(i, _)| bits >> i & 1 == 1).map(|it| *it.1).collect()
        };
        let all = (0..1 << number.unknown.len())
            .filter(|it: &u32| it.count_ones() as usize == number.need);
        let mut ways: Vec<_> = all.map(mines_of).collect();
        if let Some(cell) = supposed.flatten().filter(|&cell| number.touches(cell)) {
            ways.retain(|mines| mines.contains(&cell) == step.mines.is_empty());
        }
        for link in given.iter().map(|&it| &links[it]) {
            let mut link = link.clone();
            if supposed.is_some() {
                link.area.retain(|&cell| number.touches(cell));
                link.mines = link.mines.min(link.area.len());
            }
            ways.retain(|mines| holds(&link, mines));
        }
        ways
    };
    let is_small = |number: usize| step.numbers[number].unknown.len() <= 16;
    for (index, link) in links.iter().enumerate().filter(|(_, link)| is_small(link.number)) {
        assert!(link.given.iter().all(|&given| given < index));
        assert!(ways(link.number, &link.given).iter().all(|it| holds(link, it)), "{step:?}");
    }
    match step.reason {
        Reason::Suppose { broken, .. } if is_small(broken) => {
            assert!(ways(broken, &Vec::from_iter(0..links.len())).is_empty(), "{step:?}");
        }
        Reason::Links(_) => assert!(step.proved().eq(links.last().unwrap().area.iter().copied())),
        _ => {}
    }
}

fn holds(link: &Link, mines: &[Cell]) -> bool {
    let count = link.area.iter().filter(|cell| mines.contains(cell)).count();
    match link.bound {
        Bound::AtLeast => count >= link.mines,
        Bound::AtMost => count <= link.mines,
        Bound::Exactly => count == link.mines,
    }
}

fn check(position: &Position, proof: &Proof) {
    let around = |cell| position.size().neighbours(cell).filter(|&it| !position.is_open(it));
    let (mut mines, mut safe, place) = (Vec::new(), Vec::new(), proof.place(position));
    for &number in &proof.full_numbers {
        assert!(proof.uses_total() || around(number).all(|it| place.contains(&it)));
        assert_eq!(position.number(number), Some(around(number).count() as u8));
        mines.extend(around(number));
    }
    for step in &proof.steps {
        for number in &step.numbers {
            let shown = number.cell.map(|cell| position.number(cell).unwrap().into());
            assert_eq!(number.value(), shown.unwrap_or(position.mine_count()));
            assert!(number.known_mines.iter().all(|it| mines.contains(it)), "{proof:?}");
            assert!(number.known_safe.iter().all(|it| safe.contains(it)), "{proof:?}");
        }
        let numbers: Vec<_> = step.numbers.iter().map(|number| number.cell).collect();
        check_links(step);
        if !step.uses_total() || covered(position).len() - step.known_mines().len() <= 24 {
            assert!(follows(position, step, &numbers), "{step:?} in {position:?}");
            for index in 0..numbers.len() {
                let fewer = [&numbers[..index], &numbers[index + 1..]].concat();
                assert!(
                    !follows(position, step, &fewer),
                    "{step:?} in {position:?} has one too many"
                );
            }
        }
        mines.extend(&step.mines);
        safe.extend(&step.safe);
    }
    assert!(proof.last_step().proves(proof.cell));
}

/// The easiest tier whose rules, used again and again, settle a cell that `is_goal` picks.
pub(super) fn tier_by_brute_force(
    position: &Position,
    is_goal: impl Fn(Cell, bool) -> bool,
) -> Option<Tier> {
    let mut numbers: Vec<_> = Evidence::all(position).numbers.into_iter().map(Some).collect();
    numbers.retain(|it| covered(position).iter().any(|cell| cell.touches(it.unwrap())));
    let (mut mines, mut safe, mut sets) = (Vec::new(), Vec::new(), Vec::new());
    for tier in [Tier::Single, Tier::Pair, Tier::Group, Tier::Count] {
        match tier {
            Tier::Single => sets.extend(numbers.iter().map(|&it| vec![it])),
            Tier::Pair => {
                let pairs = numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| vec![a, b]));
                sets.extend(
                    pairs
                        .filter(|it| it[0] < it[1] && it[0].unwrap().distance(it[1].unwrap()) <= 8),
                );
            }
            Tier::Group => sets.push(numbers.clone()),
            Tier::Count => sets.push([&numbers[..], &[None]].concat()),
        }
        loop {
            let before = mines.len() + safe.len();
            let mut unknown = covered(position);
            unknown.retain(|cell| !mines.contains(cell) && !safe.contains(cell));
            let is_decided = [0, unknown.len()].contains(&(position.mine_count() - mines.len()));
            let total = if is_decided { vec![vec![None]] } else { Vec::new() };
            for set in total.iter().chain(&sets) {
                let found = layouts(position, set, &mines, &safe);
                let is_read =
                    |&&cell: &&Cell| set.iter().any(|it| it.is_none_or(|it| it.touches(cell)));
                for &cell in unknown.iter().filter(is_read) {
                    match chance(&found, cell) {
                        0.0 if !safe.contains(&cell) => safe.push(cell),
                        1.0 if !mines.contains(&cell) => mines.push(cell),
                        _ => {}
                    }
                }
            }
            if safe.iter().any(|&it| is_goal(it, false))
                || mines.iter().any(|&it| is_goal(it, true))
            {
                return Some(tier);
            }
            if mines.len() + safe.len() == before {
                break;
            }
        }
    }
    None
}

#[test]
fn on_small_positions_each_proof_is_sound_needs_its_numbers_and_has_the_easiest_tier() {
    let (mut random, budget, mut tiers) = (Random::new(5), Budget::default(), [0; 4]);
    for _ in 0..2500 {
        let position = small_position(&mut random);
        let cell = position.size().cell_at(random.below(position.size().area()));
        let of_cell = Prover::new(&position, &budget).unwrap().cell(cell).unwrap();
        assert!(of_cell.as_ref().is_none_or(|proof| proof.cell == cell));
        for (proof, tier) in [
            (any_safe(&position), tier_by_brute_force(&position, |_, is_mine| !is_mine)),
            (of_cell, tier_by_brute_force(&position, |settled, _| settled == cell)),
        ] {
            assert_eq!(
                proof.as_ref().map(|it| it.pattern().tier()),
                tier,
                "{proof:?} {position:?}"
            );
            proof.iter().for_each(|proof| check(&position, proof));
            tier.iter().for_each(|&tier| tiers[tier as usize] += 1);
        }
    }
    assert!(tiers.iter().all(|&count| count >= 10), "{tiers:?}");
}

#[test]
fn in_expert_games_each_proof_is_sound_and_nearly_every_group_has_a_reason() {
    let (mut groups, mut exhaustive) = (0, 0);
    for seed in 0..300 {
        let start = Cell::new(3, 3);
        let layout = no_guess_layout(Level::EXPERT, start, seed, &Budget::default()).unwrap();
        let mut board = Board::with_layout(layout);
        let _ = board.apply(Action::Reveal(start));
        while !board.status().is_over() {
            let proof = any_safe(board.position()).unwrap();
            if proof.pattern().tier() >= Tier::Group || seed < 3 {
                check(board.position(), &proof);
            }
            groups += usize::from(proof.pattern().tier() >= Tier::Group);
            exhaustive += usize::from(proof.key_step().reason == Reason::Exhaustive);
            proof.last_step().safe.iter().for_each(|&cell| _ = board.apply(Action::Reveal(cell)));
        }
    }
    assert!(groups >= 60 && exhaustive * 20 < groups, "{exhaustive} of {groups}");
}

#[test]
fn four_numbers_in_a_ring_are_set_two_against_two() {
    let board = four_linked_numbers();
    let proof = any_safe(board.position()).unwrap();
    check(board.position(), &proof);
    assert_eq!(proof.cell, Cell::new(2, 0));
    assert_eq!(proof.key_step().reason, Reason::Compare { needy: 2 });
    assert_eq!(proof.key_step().numbers.len(), 4);
}

#[test]
fn tiers_match_those_of_an_independent_solver() {
    for line in include_str!("../../../tests/data/tiers.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<_> =
            case["rows"].as_array().unwrap().iter().flat_map(|it| it.as_str()).collect();
        let tier = if case["kind"] == "position" {
            let position = position(case["mines"].as_u64().unwrap() as usize, &rows);
            any_safe(&position).inspect(|it| check(&position, it)).map(|it| it.pattern().tier())
        } else {
            let layout = layout(&rows);
            let [x, y] = [0, 1].map(|index| case["start"][index].as_u64().unwrap() as u8);
            let logic = logic(&layout, Cell::new(x, y), &Budget::default()).unwrap();
            assert_eq!(logic.needs_group, case["group_steps"], "{line}");
            logic.tier
        };
        assert_eq!(tier.map_or("guess", Tier::name), case["tier"], "{line}");
    }
}

#[test]
fn of_equal_proofs_a_hint_takes_the_one_near_the_last_move() {
    let position = position(2, &["H1H11H1H"]);
    for x in [0, 7] {
        let hint = hint(&position, &[], Some(Cell::new(x, 0)));
        assert!(matches!(hint, Some(Hint::Safe(proof)) if proof.cell == Cell::new(x, 0)));
    }
}

#[test]
fn a_flag_matters_only_if_it_is_provably_wrong() {
    let flags = [Cell::new(0, 0), Cell::new(9, 9), Cell::new(1, 0)];
    let doubtful = hint(&position(1, &["H1H"]), &flags, None);
    assert!(
        matches!(doubtful, Some(Hint::Guess { guess: Guess { risk: 0.5, .. }, .. })),
        "{doubtful:?}"
    );

    let (position, flag) = (position(2, &["1H1HH1HH"]), Cell::new(7, 0));
    assert_eq!(hint(&position, &[Cell::new(4, 0)], None), hint(&position, &[], None));
    let Some(Hint::WrongFlag(proof)) = hint(&position, &[flag], None) else { panic!() };
    assert_eq!((proof.cell, proof.pattern().tier()), (flag, Tier::Count));
}

#[test]
fn contradictory_numbers_prove_nothing_even_where_a_step_looks_easy() {
    for position in [position(2, &["1H1HH2H0"]), position(3, &["1H1HH"])] {
        let error = Prover::new(&position, &Budget::default()).err();
        assert!(matches!(error, Some(SolveError::Contradiction(_) | SolveError::MineTotal(_))));
    }
}

#[test]
fn a_simple_step_is_found_in_a_position_too_complex_to_count() {
    let layout = random_layout(Size::new(60, 60).unwrap(), 900, &mut Random::new(4));
    let position = showing(&layout, |cell| cell.x() % 2 == 1 && cell.y() % 2 == 1);
    assert_eq!(analyze(&position, &Budget::default()), Err(SolveError::TooComplex));

    check(&position, &any_safe(&position).unwrap());
    assert!(!layout.is_mine(best_move(&position, &Budget::default()).unwrap().unwrap()));
}
