use super::oracle::{Evidence, Mines, by_number, chance, perfect_wins, wins_after};
use super::{covered, position, random_layout, showing};
use crate::board::{Cell, Position, Random, Size};
use crate::solver::{Budget, Choice, Guess, GuessKind, Judge, Judgement, best_move};

fn judge(position: &Position, cell: Cell) -> Judgement {
    Judge::new(position).judge(position, &[cell], &Budget::default()).unwrap().remove(0)
}

fn choice(judgement: &Judgement) -> Option<&Choice> {
    match judgement {
        Judgement::ForcedGuess(Guess { kind: GuessKind::Unavoidable(choice), .. }) => Some(choice),
        _ => None,
    }
}

/// A board that is mostly open, so that mines and numbers wall some cells in.
fn late_position(random: &mut Random) -> Position {
    let size = Size::new(3 + random.below(6), 1 + random.below(4)).unwrap();
    let layout = random_layout(size, 1 + random.below(size.area() / 3), random);
    let share = 3 + random.below(5);
    showing(&layout, |_| random.below(8) < share)
}

/// The most wins if `cell` must be the first of `choice` to be opened, but may wait for any others.
fn wins_by_waiting(cell: Cell, choice: &[Cell], layouts: &[Mines], covered: &[Cell]) -> usize {
    let after = |other: Cell| {
        let rest: Vec<Cell> = covered.iter().copied().filter(|&it| it != other).collect();
        by_number(other, layouts).map(|it| wins_by_waiting(cell, choice, &it, &rest)).sum()
    };
    let others = covered.iter().copied().filter(|other| !choice.contains(other));
    // A safe cell can only help, so it is opened first.
    if let Some(safe) = others.clone().find(|&other| chance(layouts, other) == 0.0) {
        return after(safe);
    }
    others.map(after).fold(wins_after(cell, layouts, covered), usize::max)
}

#[test]
fn whole_games_show_that_an_unavoidable_guess_loses_nothing_by_being_taken_at_once() {
    let mut random = Random::new(24);
    let (mut fifty_fifties, mut longer, mut pockets, mut with_safe_cells) = (0, 0, 0, 0);
    for _ in 0..20_000 {
        let position = late_position(&mut random);
        let mut cells = covered(&position);
        let layouts = if cells.len() <= 14 { Evidence::all(&position).layouts() } else { continue };
        cells.retain(|&cell| chance(&layouts, cell) < 1.0);
        if cells.len() > 8 {
            continue;
        }
        for &cell in &cells {
            let judgement = judge(&position, cell);
            let Some(choice) = choice(&judgement) else { continue };
            let at_once = |cell| wins_after(cell, &layouts, &cells);
            let waiting = wins_by_waiting(cell, &choice.cells(), &layouts, &cells);
            assert_eq!(at_once(cell), waiting, "{cell} in {position:?}");
            let perfect = perfect_wins(&layouts, &cells);
            match choice {
                Choice::FiftyFifty(own) => {
                    assert_eq!(at_once(cell), perfect, "{cell} in {position:?}");
                    fifty_fifties += 1;
                    longer += usize::from(own[0].len() > 1);
                }
                // One cell of a pocket can be a better first try than another.
                Choice::Pocket { cells: own, mines } => {
                    assert_eq!(own.iter().copied().map(at_once).max(), Some(perfect));
                    let inside = |all: &Mines| all.iter().filter(|it| own.contains(it)).count();
                    assert!(layouts.iter().all(|all| inside(all) == *mines), "{position:?}");
                    pockets += 1;
                }
            }
            with_safe_cells += usize::from(cells.iter().any(|&it| chance(&layouts, it) == 0.0));
        }
    }
    let counts = [fifty_fifties, longer, pockets, with_safe_cells];
    assert!(counts.iter().all(|&count| count >= 30), "{counts:?}");
}

#[test]
fn on_small_positions_each_cell_is_judged_by_the_table() {
    let (mut random, mut poor, mut twins) = (Random::new(25), 0, 0);
    for _ in 0..4000 {
        let position = late_position(&mut random);
        let cells = covered(&position);
        let layouts = if cells.len() <= 13 { Evidence::all(&position).layouts() } else { continue };
        let risk = |cell| chance(&layouts, cell);
        let lowest = cells.iter().map(|&cell| risk(cell)).fold(1.0, f64::min);
        let best = best_move(&position, &Budget::default()).unwrap();
        for &cell in &cells {
            let judgement = judge(&position, cell);
            assert!((judgement.risk().unwrap() - risk(cell)).abs() < 1e-9);
            assert_eq!(judgement == Judgement::Sound, risk(cell) == 0.0);
            assert_eq!(judgement == Judgement::CertainMine, risk(cell) == 1.0);
            if risk(cell) == 0.0 || risk(cell) == 1.0 {
                continue;
            }
            let is_avoidable = choice(&judgement).is_none();
            assert_eq!(judgement.is_forced(), lowest > 0.0 || !is_avoidable, "{position:?}");
            let is_far_riskier = risk(cell) - risk(best.unwrap()) > 0.1 - 1e-9;
            assert_eq!(judgement.is_poor(), lowest > 0.0 && is_avoidable && is_far_riskier);
            poor += usize::from(judgement.is_poor());

            let is_twin = |&other: &Cell| {
                let cannot_tell = |it: Cell| {
                    [cell, other].contains(&it)
                        || it.touches(cell) == it.touches(other)
                        || risk(it) == 1.0
                };
                layouts.iter().all(|mines| mines.contains(&cell) != mines.contains(&other))
                    && position.size().cells().all(cannot_tell)
            };
            if let Some(&twin) = cells.iter().find(|other| is_twin(other)) {
                let expected = Choice::FiftyFifty([vec![cell], vec![twin]]);
                assert_eq!(choice(&judgement), Some(&expected), "{position:?}");
                twins += 1;
            }
        }
    }
    assert!(poor >= 30 && twins >= 30, "{poor} {twins}");
}

#[test]
fn a_pocket_is_forced_only_if_its_mines_are_fixed_and_no_safe_cell_touches_it() {
    let corner = Cell::new(0, 0);
    // The three cells hold one mine behind a wall of two, and the last cells are safe.
    let sealed = position(3, &["HHH2HH", "H3H2HH"]);
    let cells = vec![corner, Cell::new(1, 0), Cell::new(0, 1)];
    assert_eq!(choice(&judge(&sealed, corner)), Some(&Choice::Pocket { cells, mines: 1 }));

    // The counter could yet say on which side of the wall the last mine is.
    let loose = position(3, &["HH2H1HH"]);
    assert_eq!(choice(&judge(&loose, corner)), None);
    assert!(judge(&position(1, &["H1HHH"]), corner).is_mistake());
}

#[test]
fn past_the_budget_only_what_the_plain_rules_prove_is_judged() {
    let position = position(3, &["1H1HH1HHHH"]);
    let cells = [1, 3, 4].map(|x| Cell::new(x, 0));
    let judgements = Judge::new(&position).judge(&position, &cells, &Budget::steps(0));
    assert_eq!(judgements.unwrap(), [Judgement::CertainMine, Judgement::Sound, Judgement::Unknown]);
}
