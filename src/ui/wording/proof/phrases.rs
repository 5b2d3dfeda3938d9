//! The parts that a proof's sentences are made of. Each marks on its line what it speaks of.

use crate::board::{Board, Cell, Tile};
use crate::solver::{Number, Page, Reason, Step};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Area, Sign, Tone};
use crate::ui::wording::explanation::{Line, Pointer};
use crate::ui::wording::values::amount_of_mines;

pub(super) struct Phrases<'a> {
    pub text: &'a Text,
    pub board: &'a Board,
    pub page: &'a Page<'a>,
}

impl Phrases<'_> {
    pub fn step(&self) -> &Step {
        self.page.step
    }

    /// "two mines"
    pub fn mines(&self, count: usize) -> String {
        amount_of_mines(self.text, count)
    }

    /// "a, b and c"
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items = Vec::from_iter(items);
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let first = items.join(&tr!(self.text, "proof-comma"));
        tr!(self.text, "proof-and", first = first, second = last)
    }

    /// A number has the tone of the first area that it speaks of on this page.
    fn tone(&self, number: usize) -> Tone {
        let Page { step, links, shown } = self.page;
        if step.reason == Reason::Exhaustive {
            return Tone(0);
        }
        let is_its_turn = |&index: &usize| links.get(index).is_none_or(|it| it.number == number);
        Tone(shown.clone().find(is_its_turn).unwrap_or(number))
    }

    /// Frames the step's number at `index`, and shows the cells that it has or has to do without.
    pub fn number(&self, line: &mut Line, index: usize) -> String {
        let number = &self.step().numbers[index];
        let Some(cell) = number.cell else { return tr!(self.text, "proof-the-board") };
        let is_reduced = !number.known_mines.is_empty() && self.step().reason != Reason::Complete;
        let (tone, badge) = (self.tone(index), is_reduced.then_some(number.need));
        line.diagram.add(Sign::Frame { tone, badge }, [&cell]);
        line.diagram.add(Sign::KnownMine, &number.known_mines);
        line.diagram.add(Sign::KnownSafe, &number.known_safe);
        line.diagram.lit.extend(&number.unknown);
        line.point(Pointer::Number { cell, value: badge.unwrap_or(number.value()), tone })
    }

    /// The counter's are everywhere, and lighting them would hide the groups.
    pub fn known_mines<'n>(
        &self,
        line: &mut Line,
        numbers: impl IntoIterator<Item = &'n Number>,
    ) -> String {
        let mines = numbers.into_iter().flat_map(|number| number.known_mines.iter().copied());
        line.point(Pointer::Sign(Sign::KnownMine, Cell::sorted(mines)))
    }

    /// Marks an area, whose letter and colour follow from `index`.
    pub fn area(&self, line: &mut Line, index: usize, cells: Vec<Cell>) -> String {
        line.point(Pointer::Area(Area::numbered(index, cells)))
    }

    /// "! is a mine"
    pub fn are_mines(&self, line: &mut Line) -> String {
        let mines = &self.step().mines;
        let mark = line.point_at_sign(Sign::Mine, mines);
        tr!(self.text, "proof-are-mines", count = mines.len(), mark = mark)
    }

    /// "✓ is safe". A flag on such a cell is crossed instead.
    pub fn are_safe(&self, line: &mut Line) -> String {
        let (flagged, bare): (Vec<Cell>, Vec<Cell>) =
            self.step().safe.iter().partition(|&&cell| self.board.tile(cell) == Tile::Flag);
        let kinds =
            [("proof-are-wrong", Sign::WrongFlag, flagged), ("proof-are-safe", Sign::Safe, bare)];
        let mut parts = Vec::new();
        for (id, sign, cells) in kinds.iter().filter(|(.., cells)| !cells.is_empty()) {
            let mark = line.point_at_sign(*sign, cells);
            parts.push(tr!(self.text, id, count = cells.len(), mark = mark));
        }
        self.list(parts)
    }

    /// What a step proves that has only safe cells or only mines.
    pub fn conclusion(&self, line: &mut Line) -> String {
        if self.step().safe.is_empty() { self.are_mines(line) } else { self.are_safe(line) }
    }
}
