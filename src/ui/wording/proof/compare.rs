//! The lines of a step that sets some numbers against others: a 1-1, a 1-2, a corner and their kin.

use std::ops::Range;

use super::phrases::Phrases;
use crate::board::Cell;
use crate::solver::{Number, Step};
use crate::toolkit::text::tr;
use crate::ui::view::diagram::{Area, Sign, Tone};
use crate::ui::wording::explanation::{Explanation, Line, Pointer};
use crate::ui::wording::values::amount;

pub(super) fn shared_cells(first: &[Number], second: &[Number]) -> Vec<Cell> {
    let is_shared = |&cell: &Cell| second.iter().any(|number| number.touches(cell));
    Cell::sorted(first.iter().flat_map(|number| number.unknown.clone()).filter(is_shared))
}

/// The first `needy` numbers against the rest.
pub(super) fn write(phrases: &Phrases, needy: usize, out: &mut Explanation) {
    let Step { numbers, mines, .. } = phrases.step();
    let sides = Sides { phrases, needy: 0..needy, others: needy..numbers.len() };
    if sides.others.len() > 1 {
        sides.against_two(out);
    } else if mines.is_empty() {
        sides.inside(out);
    } else {
        sides.overlap(out);
    }
}

/// The indexes of a comparison's numbers.
struct Sides<'a> {
    phrases: &'a Phrases<'a>,
    needy: Range<usize>,
    others: Range<usize>,
}

impl Sides<'_> {
    fn numbers(&self, side: &Range<usize>) -> &[Number] {
        &self.phrases.step().numbers[side.clone()]
    }

    fn need(&self, side: &Range<usize>) -> usize {
        self.numbers(side).iter().map(|number| number.need).sum()
    }

    fn names(&self, line: &mut Line, side: &Range<usize>) -> String {
        self.phrases.list(side.clone().map(|index| self.phrases.number(line, index)))
    }

    fn stripes(&self, line: &mut Line) -> String {
        let shared = shared_cells(self.numbers(&self.needy), self.numbers(&self.others));
        line.point_at_sign(Sign::Stripes, &shared)
    }

    /// Stripes could not tell apart the shares of two numbers, so each has a lettered area.
    fn share(&self, line: &mut Line, index: usize) -> String {
        let (own, across) = if self.needy.contains(&index) {
            (&self.needy, &self.others)
        } else {
            (&self.others, &self.needy)
        };
        let cells = shared_cells(self.numbers(&(index..index + 1)), self.numbers(across));
        let area = Area { tone: Tone(index), ..Area::numbered(index - own.start, cells) };
        line.point(Pointer::Area(area))
    }

    fn shares(&self, line: &mut Line, side: &Range<usize>) -> String {
        self.phrases.list(side.clone().map(|index| self.share(line, index)))
    }

    /// A sentence that says `id` of each of two numbers and its share.
    fn each(&self, line: &mut Line, side: &Range<usize>, id: &str) -> String {
        let (phrases, text) = (self.phrases, self.phrases.text);
        let facts = phrases.list(side.clone().map(|index| {
            let (name, area) = (phrases.number(line, index), self.share(line, index));
            let mines = phrases.mines(phrases.step().numbers[index].need);
            tr!(text, id, number = name, mines = mines, area = area)
        }));
        tr!(text, "proof-facts", facts = facts)
    }

    /// All of the needy side's cells touch the other number too.
    fn inside(&self, out: &mut Explanation) {
        let (phrases, text, need) = (self.phrases, self.phrases.text, self.need(&self.needy));
        out.write(|line| {
            if self.needy.len() > 1 {
                return self.each(line, &self.needy, "proof-has-in");
            }
            let (name, stripes) = (self.names(line, &self.needy), self.stripes(line));
            tr!(text, "proof-inside", number = name, mines = phrases.mines(need), stripes = stripes)
        });
        out.write(|line| {
            if self.needy.len() > 1 {
                self.shares(line, &self.needy);
            } else {
                self.stripes(line);
            }
            tr!(text, "proof-inside-too", count = need, number = self.names(line, &self.others))
        });
        out.write(|line| tr!(text, "proof-so", conclusion = phrases.are_safe(line)));
    }

    /// The needy side needs more than the other number allows in the cells that they share.
    fn overlap(&self, out: &mut Explanation) {
        let (phrases, text, need) = (self.phrases, self.phrases.text, self.need(&self.others));
        out.write(|line| {
            let (name, stripes) = (self.names(line, &self.others), self.stripes(line));
            tr!(text, "proof-allows", number = name, mines = phrases.mines(need), stripes = stripes)
        });
        out.write(|line| {
            self.stripes(line);
            self.needs_more(line)
        });
        if !phrases.step().safe.is_empty() {
            out.write(|line| {
                self.stripes(line);
                let (name, safe) = (self.names(line, &self.others), phrases.are_safe(line));
                tr!(text, "proof-fills", count = need, number = name, conclusion = safe)
            });
        }
    }

    /// The needy side needs all that two other numbers allow in the cells that they share with it.
    fn against_two(&self, out: &mut Explanation) {
        let (phrases, text) = (self.phrases, self.phrases.text);
        out.write(|line| self.each(line, &self.others, "proof-allows-in"));
        out.write(|line| {
            let areas = self.shares(line, &self.others);
            if !phrases.step().mines.is_empty() {
                return self.needs_more(line);
            }
            let mines = phrases.mines(self.need(&self.needy));
            let (names, count) = (self.names(line, &self.needy), self.needy.len());
            tr!(
                text,
                "proof-has-only",
                count = count,
                numbers = names,
                mines = mines,
                areas = areas
            )
        });
        if !phrases.step().safe.is_empty() {
            out.write(|line| {
                let facts = phrases.list(self.others.clone().map(|index| {
                    let amount = amount(text, phrases.step().numbers[index].need);
                    tr!(text, "proof-must-hold", area = self.share(line, index), amount = amount)
                }));
                let (names, safe) = (self.names(line, &self.others), phrases.are_safe(line));
                tr!(text, "proof-link-fills", facts = facts, number = names, result = safe)
            });
        }
    }

    fn needs_more(&self, line: &mut Line) -> String {
        let (phrases, count) = (self.phrases, self.needy.len());
        let (names, mines) = (self.names(line, &self.needy), phrases.mines(self.need(&self.needy)));
        let conclusion = phrases.are_mines(line);
        let id = "proof-needs-more";
        tr!(
            phrases.text,
            id,
            count = count,
            numbers = names,
            mines = mines,
            conclusion = conclusion
        )
    }
}
