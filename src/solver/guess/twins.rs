//! Fifty-fifties: two layouts that show the same numbers on every cell that is safe in both.
//!
//! No play wins on both twins, so half of such layouts are lost whatever happens. A guess that
//! fails on exactly that half costs nothing.

use crate::solver::knowledge::{Knowledge, State};
use crate::solver::places::{OVERLAPS, Place};

/// Each wall that is still unknown makes a fifty-fifty several times less likely.
const MAX_UNKNOWN_WALLS: usize = 3;

/// Two sets of cells, either of which could hold the mines.
#[derive(Debug)]
pub(super) struct Twins {
    pub(super) sides: [Vec<Place>; 2],
    /// The unknown cells whose number would tell the sides apart, unless they are mines.
    pub(super) walls: Vec<Place>,
}

impl Twins {
    fn of(knowledge: &Knowledge, sides: [Vec<Place>; 2]) -> Option<Self> {
        let around = |side: &[Place]| -> Vec<Place> {
            side.iter().flat_map(|&place| knowledge.places().around(place)).collect()
        };
        let (first, second) = (around(&sides[0]), around(&sides[1]));
        let times = |list: &[Place], place| list.iter().filter(|&&it| it == place).count();
        let mut walls = Vec::new();
        for &place in first.iter().chain(&second) {
            let is_inside = sides.iter().any(|side| side.contains(&place));
            if is_inside || times(&first, place) == times(&second, place) {
                continue;
            }
            match knowledge.state(place) {
                State::Open | State::Safe => return None,
                State::Unknown if !walls.contains(&place) => walls.push(place),
                _ => {}
            }
        }
        (walls.len() <= MAX_UNKNOWN_WALLS).then_some(Self { sides, walls })
    }
}

/// The likelier fifty-fifties that a number touches: pairs, squares and chains.
pub(super) fn find(knowledge: &Knowledge, frontier: impl Iterator<Item = Place>) -> Vec<Twins> {
    let mut shapes = Vec::new();
    for place in frontier {
        shapes.extend(pairs(knowledge, place));
        shapes.extend(squares(knowledge, place));
        shapes.extend(chain(knowledge, place));
    }
    for sides in &mut shapes {
        sides.iter_mut().for_each(|side| side.sort_unstable());
        sides.sort_unstable();
    }
    shapes.sort_unstable();
    shapes.dedup();
    shapes.into_iter().filter_map(|sides| Twins::of(knowledge, sides)).collect()
}

fn pairs(knowledge: &Knowledge, place: Place) -> impl Iterator<Item = [Vec<Place>; 2]> {
    OVERLAPS[OVERLAPS.len() / 2..].iter().filter_map(move |overlap| {
        let other = knowledge.places().step(place, overlap.step);
        let walls = (knowledge.clue(place).unknown & !overlap.here).count_ones()
            + (knowledge.clue(other).unknown & !overlap.there).count_ones();
        (knowledge.state(other) == State::Unknown && walls as usize <= MAX_UNKNOWN_WALLS)
            .then(|| [vec![place], vec![other]])
    })
}

/// The two diagonals of each unknown 2 × 2 square around `place`.
fn squares(knowledge: &Knowledge, place: Place) -> impl Iterator<Item = [Vec<Place>; 2]> {
    [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().filter_map(move |(x, y)| {
        let at = |step| knowledge.places().step(place, step);
        let others = [(x, y), (x, 0), (0, y)].map(at);
        let corners = [(-x, -y), (2 * x, -y), (-x, 2 * y), (2 * x, 2 * y)].map(at);
        (others.iter().all(|&it| knowledge.state(it) == State::Unknown)
            && corners.iter().all(|&it| knowledge.state(it) != State::Open))
        .then(|| [vec![place, others[0]], vec![others[1], others[2]]])
    })
}

/// The cells linked to `place` by numbers that need one mine in two cells, so that they alternate.
fn chain(knowledge: &Knowledge, place: Place) -> Option<[Vec<Place>; 2]> {
    const MAX_LENGTH: usize = 16;
    let places = knowledge.places();
    let mut links = vec![(place, 0)];
    let mut next = 0;
    while let Some(&(cell, side)) = links.get(next).filter(|_| next < MAX_LENGTH) {
        next += 1;
        let numbers = places.around(cell).into_iter();
        let clues = numbers.filter(|&it| knowledge.state(it) == State::Open);
        for clue in clues.map(|it| knowledge.clue(it)).filter(|it| it.unknown.count_ones() == 2) {
            for other in places.masked(clue.place, clue.unknown) {
                if links.iter().all(|&(linked, _)| linked != other) {
                    links.push((other, 1 - side));
                }
            }
        }
    }
    let on = |side| links.iter().filter(move |link| link.1 == side).map(|link| link.0);
    (on(0).count() == on(1).count()).then(|| [on(0).collect(), on(1).collect()])
}
