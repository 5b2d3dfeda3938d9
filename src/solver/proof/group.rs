//! Finds few numbers that prove a cell, when two are not enough, and a reason to go with them.

use super::step::{Number, Reason, Step};
use super::worksheet::{Goal, Worksheet};
use super::{links, patterns, suppose};
use crate::board::Cell;
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::{Counter, Rest};
use crate::solver::knowledge::State;
use crate::solver::places::Place;

/// For finding a better step than the first, which can be broken off.
const IMPROVING_STEPS: u64 = 1_000_000;
const LINKING_STEPS: u64 = 200_000;

/// A step that reaches the goal, or that brings the counter nearer to doing so by itself.
pub(super) fn step(
    sheet: &Worksheet,
    goal: &Goal,
    counter: &mut Counter,
    meter: &mut Meter,
) -> Result<Step, SolveError> {
    let (known, places) = (&sheet.known, sheet.known.places());
    let all: Vec<Place> = known.clues().map(|clue| clue.place).collect();
    let mut search = Search { sheet, counter, uses_total: false };
    let chances = search.chances(&all, meter)?;
    let certain = |chance: f64| known.unknown().filter(|&it| chances[it] == chance).count();
    let (mines, safe) = (certain(1.0) as isize, certain(0.0) as isize);
    let decides_counter =
        [mines, known.unknown_count() as isize - safe].contains(&known.mines_left());

    let mut cells = goal.cells.clone();
    let is_certain = |&cell: &Cell| is_certain(chances[places.place(cell)]);
    if cells.iter().any(is_certain) {
        cells.retain(is_certain);
    } else if decides_counter {
        cells = known.unknown().map(|place| places.cell(place)).filter(is_certain).collect();
    } else {
        search.uses_total = true;
    }
    cells.sort_by_key(|&cell| goal.distance(cell));

    let first = *cells.first().ok_or(SolveError::TooComplex)?;
    let mut best = search.step(first, None, meter)?.ok_or(SolveError::TooComplex)?;
    meter.attempt(IMPROVING_STEPS, |meter| search.improve(&cells, &mut best, meter))?;
    Ok(best)
}

struct Search<'a> {
    sheet: &'a Worksheet<'a>,
    counter: &'a mut Counter,
    uses_total: bool,
}

impl Search<'_> {
    /// Tries the other cells, and then each cell without one of the best step's numbers.
    fn improve(
        &mut self,
        cells: &[Cell],
        best: &mut Step,
        meter: &mut Meter,
    ) -> Result<(), SolveError> {
        for &cell in cells {
            if !best.proves(cell) {
                keep_better(best, self.step(cell, None, meter)?);
            }
        }
        let proved: Vec<_> = cells.iter().copied().filter(|&cell| best.proves(cell)).collect();
        for (&cell, number) in proved.iter().cycle().zip(best.numbers.clone()) {
            if best.numbers.len() > 3 && number.cell.is_some() {
                keep_better(best, self.step(cell, number.cell, meter)?);
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        cell: Cell,
        without: Option<Cell>,
        meter: &mut Meter,
    ) -> Result<Option<Step>, SolveError> {
        let places = self.sheet.known.places();
        let (goal, without) = (places.place(cell), without.map(|it| places.place(it)));
        let Some(mut chosen) = self.gather(goal, without, meter)? else { return Ok(None) };
        for index in (0..chosen.len()).rev() {
            let fewer = [&chosen[..index], &chosen[index + 1..]].concat();
            if is_certain(self.chance(&fewer, goal, meter)?) {
                chosen = fewer;
            }
        }
        let is_mine = self.chance(&chosen, goal, meter)? == 1.0;
        chosen.sort_unstable();
        let numbers = chosen.iter().map(|&place| self.sheet.number_at(place));
        let numbers = numbers.chain(self.uses_total.then(|| self.sheet.number(None))).collect();
        explain(numbers, cell, is_mine, meter).map(Some)
    }

    /// Takes in ring after ring of linked numbers until they prove `goal`, nearest first.
    fn gather(
        &mut self,
        goal: Place,
        without: Option<Place>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Place>>, SolveError> {
        let known = &self.sheet.known;
        let is_allowed =
            |&place: &Place| known.state(place) == State::Open && Some(place) != without;
        let mut numbers: Vec<_> = match self.uses_total {
            // Those that need most use the counter up soonest.
            true => {
                let mut all: Vec<_> = known.clues().collect();
                all.sort_by_key(|clue| (-clue.need, clue.spare()));
                all.into_iter().map(|clue| clue.place).filter(is_allowed).collect()
            }
            false => known.places().around(goal).into_iter().filter(is_allowed).collect(),
        };
        let mut ring = 0..numbers.len();
        while !ring.is_empty() {
            if is_certain(self.chance(&numbers, goal, meter)?) {
                return Ok(Some(numbers));
            }
            for index in ring.clone() {
                for (clue, _) in known.clues_near(numbers[index]) {
                    if is_allowed(&clue.place) && !numbers.contains(&clue.place) {
                        numbers.push(clue.place);
                    }
                }
            }
            ring = ring.end..numbers.len();
        }
        Ok(None)
    }

    fn chance(
        &mut self,
        numbers: &[Place],
        at: Place,
        meter: &mut Meter,
    ) -> Result<f64, SolveError> {
        self.count(numbers, meter)?;
        let odds = self.counter.last_odds();
        let on_frontier = odds.frontier.iter().find(|&&(place, _)| place == at);
        Ok(on_frontier.map_or(odds.interior, |&(_, chance)| chance))
    }

    fn chances(&mut self, numbers: &[Place], meter: &mut Meter) -> Result<Vec<f64>, SolveError> {
        self.count(numbers, meter)?;
        Ok(self.counter.last_odds().by_place(self.sheet.known.places()))
    }

    fn count(&mut self, numbers: &[Place], meter: &mut Meter) -> Result<(), SolveError> {
        let known = &self.sheet.known;
        let clues = numbers.iter().map(|&place| known.clue(place));
        let mines = self.uses_total.then_some(known.mines_left());
        let unknown = Rest { cells: known.unknown_count(), mines };
        self.counter.count_with(known.places(), clues, unknown, meter).map(drop)
    }
}

fn is_certain(chance: f64) -> bool {
    chance == 0.0 || chance == 1.0
}

fn keep_better(best: &mut Step, rival: Option<Step>) {
    let cost = |step: &Step| {
        let sentences = match &step.reason {
            Reason::Links(links) => links.len(),
            Reason::Suppose { links, .. } => links.len() + 2,
            _ => 0,
        };
        (step.reason == Reason::Exhaustive, step.numbers.len(), sentences, step.pattern)
    };
    if let Some(rival) = rival.filter(|rival| cost(rival) < cost(best)) {
        *best = rival;
    }
}

/// The plainest reason why `numbers` prove `cell`.
fn explain(
    mut numbers: Vec<Number>,
    cell: Cell,
    is_mine: bool,
    meter: &mut Meter,
) -> Result<Step, SolveError> {
    if let Some(step) = comparisons(&numbers).find(|step| step.proves(cell)) {
        return Ok(step);
    }
    let mut link = |numbers: &[Number]| {
        meter.attempt(LINKING_STEPS, |meter| links::find(numbers, cell, is_mine, meter))
    };
    let mut links = link(&numbers)?.flatten();
    if links.is_none() {
        // Of two numbers that claim a cell the first gets it, and that may be the wrong one.
        numbers.reverse();
        links = link(&numbers)?.flatten();
    }
    let supposed = suppose::find(&numbers, cell, is_mine);
    let (proved, reason) = match (links, supposed) {
        // A number that comes up twice is harder to follow than a supposition.
        (Some(links), supposed) if links.len() == numbers.len() || supposed.is_none() => {
            (links[links.len() - 1].area.clone(), Reason::Links(links))
        }
        (_, Some(supposed)) => (vec![cell], supposed),
        (_, None) => match two_against_two(&numbers).find(|step| step.proves(cell)) {
            Some(step) => return Ok(step),
            None => (vec![cell], Reason::Exhaustive),
        },
    };
    let (safe, mines) = if is_mine { (Vec::new(), proved) } else { (proved, Vec::new()) };
    Ok(Step { pattern: patterns::group_pattern(&numbers), reason, numbers, safe, mines })
}

/// One of three numbers against the other two, or all the numbers against the counter.
fn comparisons(numbers: &[Number]) -> impl Iterator<Item = Step> {
    let count = numbers.len();
    let splits = match numbers.last() {
        Some(Number { cell: None, .. }) => vec![(0, count - 1)],
        _ if count == 3 => (0..3).flat_map(|turn| [(turn, 1), (turn, 2)]).collect(),
        _ => Vec::new(),
    };
    splits.into_iter().filter_map(|(turn, needy)| {
        patterns::compare([&numbers[turn..], &numbers[..turn]].concat(), needy)
    })
}

/// It is harder to see than a chain, but also explains four numbers that are linked in a ring.
fn two_against_two(numbers: &[Number]) -> impl Iterator<Item = Step> {
    const ORDERS: [[usize; 4]; 6] =
        [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [1, 2, 0, 3], [1, 3, 0, 2], [2, 3, 0, 1]];
    let is_four = numbers.len() == 4 && numbers.iter().all(|number| number.cell.is_some());
    let orders = ORDERS.into_iter().filter(move |_| is_four);
    orders.filter_map(|order| patterns::compare(order.map(|it| numbers[it].clone()).to_vec(), 2))
}
