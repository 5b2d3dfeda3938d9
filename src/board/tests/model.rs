//! Holds the rules against a slow model that recounts everything after each move.

use std::collections::BTreeSet;

use crate::board::*;

struct Model {
    cells: Vec<Cell>,
    mines: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
    flags: BTreeSet<Cell>,
    questions: BTreeSet<Cell>,
    rule: WinRule,
}

fn adjacent(a: Cell, b: Cell) -> bool {
    a != b && a.x().abs_diff(b.x()) < 2 && a.y().abs_diff(b.y()) < 2
}

fn count_around(cell: Cell, set: &BTreeSet<Cell>) -> u8 {
    set.iter().filter(|&&other| adjacent(cell, other)).count() as u8
}

impl Model {
    fn status(&self) -> Status {
        if self.open.is_empty() {
            Status::Ready
        } else if !self.open.is_disjoint(&self.mines) {
            Status::Lost
        } else if self.open.len() + self.mines.len() == self.cells.len()
            || (self.rule == WinRule::OpenOrFlag && self.flags == self.mines)
        {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn reveal(&mut self, cell: Cell) {
        let opened = !self.flags.contains(&cell) && self.open.insert(cell);
        if opened && !self.mines.contains(&cell) && count_around(cell, &self.mines) == 0 {
            self.reveal_around(cell);
        }
    }

    fn reveal_around(&mut self, cell: Cell) {
        for other in self.cells.clone() {
            if adjacent(cell, other) {
                self.reveal(other);
            }
        }
    }

    fn apply(&mut self, action: Action) {
        let cell = action.cell();
        let is_open = self.open.contains(&cell);
        let satisfied = count_around(cell, &self.flags) == count_around(cell, &self.mines);
        match action {
            _ if self.status().is_over() => {}
            Action::Reveal(_) => self.reveal(cell),
            Action::Chord(_) if is_open && satisfied => self.reveal_around(cell),
            Action::Mark(_, mark) if !is_open => {
                self.flags.remove(&cell);
                self.questions.remove(&cell);
                self.flags.extend((mark == Mark::Flag).then_some(cell));
                self.questions.extend((mark == Mark::Question).then_some(cell));
            }
            _ => {}
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        let [mine, open, flag] =
            [&self.mines, &self.open, &self.flags].map(|set| set.contains(&cell));
        match self.status() {
            _ if open && mine => Tile::Exploded,
            _ if open => Tile::Open(count_around(cell, &self.mines)),
            Status::Won if mine => Tile::Flag,
            Status::Won => Tile::Covered,
            Status::Lost if flag && !mine => Tile::WrongFlag,
            Status::Lost if mine && !flag => Tile::Mine,
            _ if flag => Tile::Flag,
            _ if self.questions.contains(&cell) => Tile::Question,
            _ => Tile::Covered,
        }
    }
}

/// Mostly sound moves, so that games last.
fn random_action(random: &mut Random, model: &Model) -> Action {
    let cell = model.cells[random.below(model.cells.len())];
    match random.below(20) {
        0 => Action::Reveal(cell),
        1..=3 => Action::Mark(cell, [Mark::None, Mark::Flag, Mark::Question][random.below(3)]),
        4..=11 => Action::Chord(cell),
        _ if model.mines.contains(&cell) => Action::Mark(cell, Mark::Flag),
        _ => Action::Reveal(cell),
    }
}

#[test]
fn the_rules_agree_with_a_naive_model() {
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..600 {
        let mut random = Random::new(seed);
        let size = Size::new(1 + random.below(7), 1 + random.below(7)).unwrap();
        let cells: Vec<_> = size.cells().collect();
        let count = random.below(size.area().div_ceil(3));
        let mines: BTreeSet<_> = random.sample(&mut cells.clone(), count).iter().copied().collect();
        let rule = [WinRule::Open, WinRule::OpenOrFlag][random.below(2)];
        let mut board =
            Board::with_layout(Layout::new(size, mines.clone()).unwrap()).winning_by(rule);
        let [open, flags, questions] = Default::default();
        let mut model = Model { cells, mines, open, flags, questions, rule };

        let mut endings = 0;
        for _ in 0..80 {
            let action = random_action(&mut random, &model);
            let before = model.open.clone();
            model.apply(action);
            let outcome = board.apply(action);

            let mut uncovered = [outcome.opened(), outcome.exploded()].concat();
            uncovered.sort();
            assert!(uncovered.iter().eq(model.open.difference(&before)), "seed {seed}");
            assert_eq!(board.status(), model.status(), "seed {seed}");
            assert!(size.cells().all(|cell| board.tile(cell) == model.tile(cell)), "seed {seed}");
            let left = model.mines.len() as i32 - model.flags.len() as i32;
            assert_eq!(board.mines_left(), if board.status() == Status::Won { 0 } else { left });
            endings += usize::from(outcome.ending().is_some());
        }
        assert_eq!(endings, usize::from(board.status().is_over()), "seed {seed}");
        wins += usize::from(board.status() == Status::Won);
        losses += usize::from(board.status() == Status::Lost);
    }
    assert!(wins > 100 && losses > 100, "{wins} wins, {losses} losses");
}
