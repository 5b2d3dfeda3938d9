//! Each pattern as the manual draws it, turned every way, with and without known mines.

use super::proof::any_safe;
use super::{position, showing, small_position};
use crate::board::{Cell, Layout, Position, Random, Size};
use crate::solver::Pattern::{self, *};
use crate::solver::{Budget, Prover};

/// `s` is proved safe, `m` a mine, and `?` stays unknown. `o` is any open cell.
const PICTURES: [(Pattern, &[&str]); 9] = [
    (OneNumber, &["sss", "s0s", "sss"]),
    (OneOne, &["??s", "11o"]),
    (OneTwo, &["s??m", "o12o"]),
    (OneTwoOne, &["smsms", "o121o"]),
    (OneTwoTwoOne, &["ssmmss", "o1221o"]),
    (Hole, &["sss", "?1?", "o1o"]),
    (Triangle, &["sss", "?1?", "?2o", "moo"]),
    (Corner, &["s??m", "o13?", "oo1?", "ooos"]),
    (Corner, &["m??s", "o22?", "oo2?", "ooom"]),
];
const MARGIN: u8 = 2;

/// Mirrors by the lower two bits of `way`, and swaps the axes by the third.
fn turned(cell: Cell, size: Size, way: u8) -> Cell {
    let x = if way & 1 == 0 { cell.x() } else { size.width() - 1 - cell.x() };
    let y = if way & 2 == 0 { cell.y() } else { size.height() - 1 - cell.y() };
    if way & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
}

fn turned_position(position: &Position, way: u8) -> Position {
    let size = position.size();
    let [width, height] = [size.width(), size.height()].map(usize::from);
    let new = if way & 4 == 0 { size } else { Size::new(height, width).unwrap() };
    let open = size.cells().filter_map(|it| Some((turned(it, size, way), position.number(it)?)));
    Position::new(new, position.mine_count(), open).unwrap()
}

fn letter(picture: &[&str], cell: Cell) -> Option<u8> {
    let row = picture.get(usize::from(cell.y().checked_sub(MARGIN)?))?;
    row.as_bytes().get(usize::from(cell.x().checked_sub(MARGIN)?)).copied()
}

/// The picture in random surroundings. Beside its digits is no other covered cell, but for one mine
/// if that is asked for.
fn surround(picture: &[&str], has_mine: bool, random: &mut Random) -> Option<Position> {
    let margins = 2 * usize::from(MARGIN);
    let size = Size::new(picture[0].len() + margins, picture.len() + margins).unwrap();
    let letter = |cell| letter(picture, cell).unwrap_or(b' ');
    let digits: Vec<_> = size.cells().filter(|&cell| letter(cell).is_ascii_digit()).collect();
    let is_near = |cell: Cell| digits.iter().any(|digit| digit.touches(cell));
    let mut spare: Vec<_> =
        size.cells().filter(|&it| is_near(it) && b"o ".contains(&letter(it))).collect();
    let known = random.sample(&mut spare, has_mine.into()).to_vec();
    let (mut mines, mut open) = (known.clone(), Vec::new());
    for cell in size.cells().filter(|cell| !known.contains(cell)) {
        match (letter(cell), random.below(6)) {
            (b'm', _) | (b'?', 0..3) => mines.push(cell),
            (b's' | b'?', _) => {}
            (b' ', _) if known.iter().any(|mine| mine.touches(cell)) => open.push(cell),
            (b' ', 0..2) if !is_near(cell) => mines.push(cell),
            (b' ', _) if !is_near(cell) => {}
            _ => open.push(cell),
        }
    }
    let layout = Layout::new(size, mines).unwrap();
    let fits = |&digit: &Cell| {
        let taken_away = known.iter().filter(|mine| mine.touches(digit)).count() as u8;
        layout.number(digit) == Some(letter(digit) - b'0' + taken_away)
    };
    digits.iter().all(fits).then(|| showing(&layout, |cell| open.contains(&cell)))
}

#[test]
fn each_picture_gives_its_name_and_its_cells() {
    let (mut random, budget) = (Random::new(1), Budget::default());
    for (pattern, picture) in PICTURES {
        for (way, has_mine) in (0..8).flat_map(|way| [(way, false), (way, true)]) {
            let picture = if pattern == OneNumber && has_mine { &["o0s"] } else { picture };
            // The surroundings often give a proof of their own, so look for some that do not.
            let found = (0..20_000).find_map(|_| {
                let upright = surround(picture, has_mine, &mut random)?;
                let (size, position) = (upright.size(), turned_position(&upright, way));
                let those = |letters: &[u8]| {
                    let is_one =
                        |&it: &Cell| letter(picture, it).is_some_and(|it| letters.contains(&it));
                    let mut cells: Vec<_> =
                        size.cells().filter(is_one).map(|it| turned(it, size, way)).collect();
                    cells.sort();
                    cells
                };
                let (safe, mines, digits) = (those(b"s"), those(b"m"), those(b"0123"));
                let proof = Prover::new(&position, &budget).ok()?.cell(safe[0]).ok()??;
                let [step] = &proof.steps[..] else { return None };
                let mut read: Vec<_> = step.numbers.iter().filter_map(|it| it.cell).collect();
                read.sort();
                let is_pictured =
                    read == digits && step.known_mines().len() == usize::from(has_mine);
                is_pictured.then(|| {
                    ((step.pattern, step.safe.clone(), step.mines.clone()), (pattern, safe, mines))
                })
            });
            let (found, expected) = found.unwrap_or_else(|| panic!("{picture:?} {way} {has_mine}"));
            assert_eq!(found, expected, "{picture:?} {way} {has_mine}");
        }
    }
}

#[test]
fn a_one_one_is_a_hole_only_with_unknown_cells_on_both_sides_of_the_way_in() {
    let name = |mines, rows: &[&str]| {
        let (position, budget) = (position(mines, rows), Budget::default());
        Prover::new(&position, &budget).unwrap().cell(Cell::new(2, 0)).unwrap().unwrap().pattern()
    };
    assert_eq!(name(2, &["HHHHH", "HH1HH", "H111H"]), Hole);
    // Along a wall, and at a wall's end, where it frees a cell straight ahead too.
    assert_eq!(name(2, &["HHHHH", "111HH"]), OneOne);
    assert_eq!(name(2, &["HHHHH", "11HHH"]), OneOne);
}

#[test]
fn a_chain_and_a_mine_count_keep_their_names_when_turned() {
    let mut random = Random::new(2);
    for wanted in [(Chain, false), (Chain, true), (MineCount, false), (MineCount, true)] {
        let name = |position: &Position| {
            any_safe(position).map(|it| (it.pattern(), !it.key_step().known_mines().is_empty()))
        };
        let mut positions = (0..100_000).map(|_| small_position(&mut random));
        let position = positions.find(|it| name(it) == Some(wanted)).unwrap();
        for way in 0..8 {
            assert_eq!(name(&turned_position(&position, way)), Some(wanted), "{position:?}");
        }
    }
}
