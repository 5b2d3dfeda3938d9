use std::collections::BTreeSet;

use super::covered;
use super::oracle::{Evidence, chance};
use crate::board::{Action, Board, Cell, Layout, Level, Position};
use crate::solver::{Budget, GenerateError, Grade, Tier, graded_layout};

type Cells = BTreeSet<Cell>;

/// Safe cells by the easiest tier that finds any, with sets and brute force.
fn easiest_step(position: &Position, mines: &mut Cells) -> Option<(Tier, Cells)> {
    let (size, mut tier) = (position.size(), Tier::Single);
    loop {
        let unknown: Cells =
            covered(position).into_iter().filter(|it| !mines.contains(it)).collect();
        if mines.len() == position.mine_count() {
            return Some((tier, unknown));
        }
        let clue = |cell| {
            let cells: Cells = size.neighbours(cell).filter(|it| unknown.contains(it)).collect();
            let known = size.neighbours(cell).filter(|it| mines.contains(it)).count();
            let need = usize::from(position.number(cell)?) - known;
            (!cells.is_empty()).then_some((cell, cells, need))
        };
        let clues: Vec<_> = size.cells().filter_map(clue).collect();
        let (mut safe, mut found) = (Cells::new(), Cells::new());
        for (_, cells, need) in &clues {
            safe.extend(cells.iter().filter(|_| *need == 0));
            found.extend(cells.iter().filter(|_| *need == cells.len()));
        }
        if safe.is_empty() && found.is_empty() {
            tier = tier.max(Tier::Pair);
            for ((_, a, more), (_, b, fewer)) in
                clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b)))
            {
                if !a.is_disjoint(b) && *more == fewer + a.difference(b).count() {
                    found.extend(a.difference(b));
                    safe.extend(b.difference(a));
                }
            }
        }
        for (harder, uses_total) in [(Tier::Group, false), (Tier::Count, true)] {
            if safe.is_empty() && found.is_empty() {
                tier = tier.max(harder);
                let numbers: Vec<_> = clues.iter().map(|clue| clue.0).collect();
                let is_read =
                    |it: &&Cell| uses_total || clues.iter().any(|clue| clue.1.contains(it));
                let known_mines = mines.iter().copied().collect();
                let layouts = Evidence { position, numbers, known_mines, uses_total }.layouts();
                safe.extend(
                    unknown.iter().filter(is_read).filter(|&&it| chance(&layouts, it) == 0.0),
                );
                found.extend(unknown.iter().filter(|&&it| chance(&layouts, it) == 1.0));
            }
        }
        if !safe.is_empty() || found.is_empty() {
            return (!safe.is_empty()).then_some((tier, safe));
        }
        mines.extend(found);
    }
}

/// The tiers that come up, or `None` if a guess does.
fn tiers(layout: Layout, start: Cell) -> Option<BTreeSet<Tier>> {
    let (mut board, mut mines) = (Board::with_layout(layout), Cells::new());
    let (mut safe, mut tiers) = (Cells::from([start]), BTreeSet::from([Tier::Single]));
    while safe.iter().all(|&cell| board.apply(Action::Reveal(cell)).ending().is_none()) {
        let (tier, next) = easiest_step(board.position(), &mut mines)?;
        tiers.insert(tier);
        safe = next;
    }
    Some(tiers)
}

fn check(grade: Grade, levels: &[(usize, usize, usize)], seeds: u64) {
    for &(width, height, mines) in levels {
        for seed in 0..seeds {
            let (level, start) =
                (Level::new(width, height, mines).unwrap(), Cell::new(seed as u8 % 5, 3));
            let layout =
                graded_layout(level, Some(grade), start, seed, &Budget::default()).unwrap();
            assert_eq!((layout.mine_count(), layout.number(start)), (mines, Some(0)));
            let tiers = tiers(layout, start).expect("it needs no guess");
            let fits = match grade {
                Grade::Easy => tiers.last() == Some(&Tier::Single),
                Grade::Medium => tiers.last() == Some(&Tier::Pair),
                Grade::Hard => tiers.contains(&Tier::Group),
            };
            assert!(fits, "{grade:?} {level:?} {seed}: {tiers:?}");
        }
    }
}

#[test]
fn easy_and_medium_boards_have_their_tier_at_any_density() {
    for grade in [Grade::Easy, Grade::Medium] {
        check(grade, &[(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 20, 130), (30, 16, 170)], 6);
    }
}

#[test]
fn hard_boards_need_a_group_and_no_guess() {
    check(Grade::Hard, &[(9, 9, 10), (10, 10, 20), (8, 8, 24)], 15);
}

#[test]
fn a_grade_that_a_board_cannot_have_is_refused() {
    let (level, start) = (Level::new(5, 5, 16).unwrap(), Cell::new(2, 2));
    let layout = graded_layout(level, Some(Grade::Hard), start, 1, &Budget::default());
    assert_eq!(layout, Err(GenerateError::NotFound));
}
