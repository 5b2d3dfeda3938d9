//! With few layouts left, plays the rest of the game on all of them and counts the wins.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::board::Random;
use crate::solver::SolveError;
use crate::solver::budget::Meter;
use crate::solver::count::Odds;
use crate::solver::knowledge::{Knowledge, State};
use crate::solver::places::{Place, bits};

/// With more than this, even the narrowest search is seldom worth its time.
const MAX_LAYOUTS: f64 = 10_000.0;

/// One bit for each unknown cell.
type Cells = u64;

/// How many of the safest cells each turn tries. Each search that ends in time is followed by a
/// wider one, and the last is perfect play.
const WIDTHS: [usize; 4] = [2, 4, 8, Cells::BITS as usize];

/// Keeps `best` at the best guess so far. Does nothing if there are too many layouts or cells.
pub(super) fn search(
    knowledge: &Knowledge,
    odds: &Odds,
    best: &mut Option<Place>,
    meter: &mut Meter,
) -> Result<(), SolveError> {
    if odds.layouts.to_f64() > MAX_LAYOUTS || knowledge.unknown_count() > Cells::BITS as usize {
        return Ok(());
    }
    // With the frontier first, a hopeless beginning is dropped early.
    let mut cells: Vec<Place> = knowledge.unknown().collect();
    cells.sort_by_key(|&cell| {
        odds.frontier.iter().position(|&(place, _)| place == cell).unwrap_or(usize::MAX)
    });
    let mut worlds = worlds(knowledge, &cells, meter)?;
    let telling = Survey::of(&worlds).telling;
    let mut most = 0;
    for width in WIDTHS {
        let mut search = Search { known: HashMap::default(), width, meter };
        let (wins, guess) = search.best_guess(&mut worlds, telling, most, 4 * width)?;
        (most, *best) = (wins, guess.map(|guess| cells[guess]).or(*best));
    }
    Ok(())
}

/// One layout of the unknown cells.
#[derive(Clone, Copy, Debug)]
struct World {
    mines: Cells,
    /// For each binary digit of a number, the safe cells whose number has it set.
    digits: [Cells; 4],
    /// Random, so that a sum of them names a set of worlds.
    key: u64,
}

/// Some cells hold exactly this many mines.
type Rule = (Cells, u32);

fn worlds(
    knowledge: &Knowledge,
    cells: &[Place],
    meter: &mut Meter,
) -> Result<Vec<World>, SolveError> {
    let set_of = |places: &[Place]| -> Cells {
        (0..cells.len()).filter(|&bit| places.contains(&cells[bit])).map(|bit| 1 << bit).sum()
    };
    let around = |place| set_of(&knowledge.places().around(place));
    let rules_of = |&cell: &Place| -> Vec<Rule> {
        (knowledge.places().around(cell).into_iter())
            .filter(|&near| knowledge.state(near) == State::Open)
            .map(|near| (around(near), knowledge.clue(near).need as u32))
            .chain([(set_of(cells), knowledge.mines_left() as u32)])
            .collect()
    };
    let mut layouts = Vec::new();
    list_layouts(&cells.iter().map(rules_of).collect::<Vec<_>>(), 0, 0, &mut layouts, meter)?;

    let neighbours: Vec<Cells> = cells.iter().map(|&cell| around(cell)).collect();
    let mut random = Random::new(0);
    let world = |mines: Cells| {
        let mut digits = [0; 4];
        for mine in bits(mines) {
            let mut carry = neighbours[mine] & !mines;
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        World { mines, digits, key: random.next() }
    };
    Ok(layouts.into_iter().map(world).collect())
}

/// Lists the layouts that agree with `mines` on the cells before `cell`.
fn list_layouts(
    rules: &[Vec<Rule>],
    cell: usize,
    mines: Cells,
    layouts: &mut Vec<Cells>,
    meter: &mut Meter,
) -> Result<(), SolveError> {
    let Some(own_rules) = rules.get(cell) else {
        layouts.push(mines);
        return Ok(());
    };
    meter.spend(4 * own_rules.len())?;
    let later = Cells::MAX << cell << 1;
    for mines in [mines, mines | 1 << cell] {
        let can_hold = |&(cells, need): &Rule| {
            (mines & cells).count_ones() <= need && need <= ((mines | later) & cells).count_ones()
        };
        if own_rules.iter().all(can_hold) {
            list_layouts(rules, cell + 1, mines, layouts, meter)?;
        }
    }
    Ok(())
}

/// What a set of worlds has in common.
struct Survey {
    key: u64,
    /// The cells that are a mine in some world.
    risky: Cells,
    /// For each digit, the cells on which it varies.
    varying: [Cells; 4],
    /// The cells that can show more than one number.
    telling: Cells,
}

impl Survey {
    #[inline]
    fn of(worlds: &[World]) -> Self {
        let (mut key, mut risky, mut set, mut never_clear) = (0u64, 0, [0; 4], [Cells::MAX; 4]);
        for world in worlds {
            key = key.wrapping_add(world.key);
            risky |= world.mines;
            for digit in 0..4 {
                set[digit] |= world.digits[digit];
                never_clear[digit] &= world.digits[digit] | world.mines;
            }
        }
        let varying = std::array::from_fn(|digit| set[digit] & !never_clear[digit]);
        Self { key, risky, varying, telling: varying.iter().fold(0, |all, cells| all | cells) }
    }
}

#[derive(Clone, Copy, Debug)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

struct Search<'a, 'b> {
    known: HashMap<u64, Wins, BuildHasherDefault<AlreadyRandom>>,
    width: usize,
    meter: &'a mut Meter<'b>,
}

impl Search<'_, '_> {
    /// How many of `worlds` good play wins. A result up to `to_beat` is only an upper bound.
    fn wins(&mut self, worlds: &mut [World], to_beat: usize) -> Result<usize, SolveError> {
        if worlds.len() <= to_beat.max(1) {
            return Ok(worlds.len());
        }
        self.meter.spend(8 + 2 * worlds.len())?;
        let survey = Survey::of(worlds);
        if survey.telling == 0 {
            return Ok(1);
        }
        if survey.telling & !survey.risky != 0 {
            return self.open_safe_cell(worlds, &survey, to_beat);
        }
        match self.known.get(&survey.key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins as usize),
            Some(&Wins::AtMost(wins)) if wins as usize <= to_beat => return Ok(wins as usize),
            _ => {}
        }
        let (wins, guess) = self.best_guess(worlds, survey.telling, to_beat, self.width)?;
        let bound = if guess.is_some() { Wins::Exactly } else { Wins::AtMost };
        self.known.insert(survey.key, bound(wins as u32));
        Ok(wins)
    }

    /// Splits the worlds by one digit of one safe cell's number.
    fn open_safe_cell(
        &mut self,
        worlds: &mut [World],
        survey: &Survey,
        to_beat: usize,
    ) -> Result<usize, SolveError> {
        let cell = 1 << (survey.telling & !survey.risky).trailing_zeros();
        let digit = survey.varying.iter().position(|cells| cells & cell != 0).unwrap_or_default();
        let (a, b) = partition(worlds, |world| world.digits[digit] & cell == 0);
        let (fewer, more) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        let first = self.wins(fewer, to_beat.saturating_sub(more.len()))?;
        Ok(first + self.wins(more, to_beat.saturating_sub(first))?)
    }

    /// Tries the `width` safest telling cells. Names none if none passes `to_beat`.
    fn best_guess(
        &mut self,
        worlds: &mut [World],
        telling: Cells,
        to_beat: usize,
        width: usize,
    ) -> Result<(usize, Option<usize>), SolveError> {
        self.meter.spend(40 + 4 * worlds.len())?;
        let mut losses = [0u32; Cells::BITS as usize];
        for world in worlds.iter() {
            bits(world.mines & telling).for_each(|cell| losses[cell] += 1);
        }
        let (mut most, mut best, mut untried) = (to_beat, None, telling);
        for _ in 0..width {
            let Some(cell) = bits(untried).min_by_key(|&cell| losses[cell]) else { break };
            if worlds.len() - losses[cell] as usize <= most {
                break;
            }
            untried &= !(1 << cell);
            let (survivors, _) = partition(worlds, |world| world.mines & 1 << cell == 0);
            let wins = self.wins(survivors, most)?;
            if wins > most {
                (most, best) = (wins, Some(cell));
            }
        }
        Ok((most, best))
    }
}

/// The worlds that pass `test`, and the others.
#[inline]
fn partition(worlds: &mut [World], test: impl Fn(&World) -> bool) -> (&mut [World], &mut [World]) {
    let mut passed = 0;
    for index in 0..worlds.len() {
        // Swapping every time is quicker than a branch that cannot be predicted.
        let passes = test(&worlds[index]);
        worlds.swap(passed, index);
        passed += usize::from(passes);
    }
    worlds.split_at_mut(passed)
}

/// Hashes a key as itself.
#[derive(Default)]
struct AlreadyRandom(u64);

impl Hasher for AlreadyRandom {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
