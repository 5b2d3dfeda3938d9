//! One page of a proof, as sentences and the marks that they speak of.

use std::ops::Range;

use super::explanation::{Explanation, Pointer};
use crate::board::Cell;
use crate::solver::{Bound, Link, Number, Page, Reason, Step};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Sign, Tone};

pub(super) fn write(text: &Text, page: &Page<'_>, out: &mut Explanation) {
    let Page { step, links: shown } = page.clone();
    let mut writer = Writer { text, step, out };
    match &step.reason {
        Reason::Complete => writer.complete(),
        Reason::Full => writer.full(),
        Reason::Compare { .. } if step.uses_total() => writer.count(),
        &Reason::Compare { needy } => writer.compare(needy),
        Reason::Line => writer.line(),
        Reason::Links(links) => shown.for_each(|index| writer.link(links, index)),
        &Reason::Suppose { ref links, broken, has_too_many } => {
            writer.suppose(links, shown, broken, has_too_many);
        }
        Reason::Exhaustive => writer.exhaustive(),
    }
}

struct Writer<'a> {
    text: &'a Text,
    step: &'a Step,
    out: &'a mut Explanation,
}

/// The parts that sentences are made of.
impl Writer<'_> {
    fn say(&mut self, sentence: String) {
        self.out.say(self.text, sentence);
    }

    fn amount(&self, count: usize) -> String {
        tr!(self.text, "amount", count = count)
    }

    fn mines(&self, count: usize) -> String {
        tr!(self.text, "amount-of-mines", count = count, amount = self.amount(count))
    }

    fn list(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let first = items.join(&tr!(self.text, "proof-comma"));
        tr!(self.text, "proof-and", first = first, second = last)
    }

    /// Frames a number, and shows the cells that it has or has to do without.
    fn name(&mut self, number: &Number, tone: usize) -> String {
        let diagram = &mut self.out.diagram;
        let Some(cell) = number.cell else {
            // The counter's cells are everywhere, and lighting them would hide the groups.
            diagram.signs.extend(number.known_mines.iter().map(|&mine| (mine, Sign::KnownMine)));
            return tr!(self.text, "proof-the-board");
        };
        diagram.lit.extend(&number.unknown);
        diagram.add(Sign::KnownMine, &number.known_mines);
        diagram.add(Sign::KnownSafe, &number.known_safe);
        if !diagram.signs.contains(&(cell, Sign::Frame(Tone(tone)))) {
            diagram.signs.retain(|&(at, sign)| at != cell || !matches!(sign, Sign::Frame(_)));
            diagram.add(Sign::Frame(Tone(tone)), [&cell]);
        }
        self.out.point(Pointer::Number { cell, value: number.value(), tone: Tone(tone) })
    }

    /// "The 3 has one mine already and needs two more", or with `id` what it allows.
    fn state(&mut self, id: &str, number: &Number, tone: usize) -> String {
        let (name, known) = (self.name(number, tone), number.known_mines.len());
        let (mines, more) = (self.mines(number.need), self.amount(number.need));
        if number.cell.is_none() {
            let total = number.value();
            return tr!(
                self.text,
                "proof-total",
                known = known,
                total = total,
                mines = mines,
                more = more
            );
        }
        let had = self.mines(known);
        tr!(self.text, id, number = name, known = known, had = had, mines = mines, more = more)
    }

    /// As [`Self::state`], for one number or for two between them.
    fn state_side(&mut self, ids: [&str; 2], side: Range<usize>) -> String {
        let [first, second] = &self.step.numbers[side.clone()] else {
            return self.state(ids[0], &self.step.numbers[side.start], side.start);
        };
        let (known, need) =
            (first.known_mines.len() + second.known_mines.len(), first.need + second.need);
        let (first, second) = (self.name(first, side.start), self.name(second, side.start + 1));
        let (mines, more) = (self.mines(need), self.amount(need));
        tr!(
            self.text,
            ids[1],
            first = first,
            second = second,
            known = known,
            mines = mines,
            more = more
        )
    }

    /// Marks what the step proves, and says it: "the ticked cell is safe".
    fn conclusion(&mut self) -> String {
        let Step { safe, mines, .. } = self.step;
        self.out.diagram.add(Sign::Mine, mines);
        self.out.diagram.add(Sign::Safe, safe);
        match safe.len() {
            0 => tr!(self.text, "proof-are-mines", count = mines.len()),
            count => tr!(self.text, "proof-are-safe", count = count),
        }
    }

    fn area(&mut self, links: &[Link], index: usize) -> String {
        let (name, tone) = (char::from(b'A' + index as u8), Tone(index));
        self.out.diagram.add(Sign::Area(name, tone), &links[index].area);
        self.out.point(Pointer::Area(name, tone))
    }

    /// "A holds at most one"
    fn holds(&mut self, links: &[Link], index: usize) -> String {
        let (area, amount) = (self.area(links, index), self.amount(links[index].mines));
        let id = match links[index].bound {
            Bound::AtLeast => "proof-holds-at-least",
            Bound::AtMost => "proof-holds-at-most",
            Bound::Exactly => "proof-holds",
        };
        tr!(self.text, id, area = area, amount = amount)
    }
}

/// One for each [`Reason`].
impl Writer<'_> {
    fn complete(&mut self) {
        let number = &self.step.numbers[0];
        let (name, count) = (self.name(number, 0), number.value());
        let (mines, conclusion) = (self.mines(count), self.conclusion());
        self.say(match number.cell {
            None => tr!(self.text, "proof-none-left", count = count, conclusion = conclusion),
            Some(_) => tr!(
                self.text,
                "proof-complete",
                number = name,
                count = count,
                mines = mines,
                conclusion = conclusion
            ),
        });
    }

    fn full(&mut self) {
        let number = &self.step.numbers[0];
        let (needs, count) = (self.state("proof-needs", number, 0), number.need);
        let (amount, conclusion) = (self.amount(count), self.conclusion());
        self.say(tr!(
            self.text,
            "proof-full",
            needs = needs,
            count = count,
            amount = amount,
            conclusion = conclusion
        ));
    }

    fn stripe_shared(&mut self, first: &[Number], second: &[Number]) {
        let is_shared = |&&cell: &&Cell| second.iter().any(|number| number.touches(cell));
        let shared = first.iter().flat_map(|number| &number.unknown).filter(is_shared);
        self.out.diagram.add(Sign::Stripes(None), shared);
    }

    fn compare(&mut self, needy: usize) {
        const NEEDS: [&str; 2] = ["proof-needs", "proof-both-need"];
        let Step { numbers, mines, safe, .. } = self.step;
        self.stripe_shared(&numbers[..needy], &numbers[needy..]);
        let (first, others) = (self.state_side(NEEDS, 0..needy), needy..numbers.len());
        let conclusion = self.conclusion();
        if mines.is_empty() {
            let second = self.state_side(NEEDS, others);
            let id = "proof-inside";
            return self.say(tr!(
                self.text,
                id,
                first = first,
                second = second,
                conclusion = conclusion
            ));
        }
        let second = self.state_side(["proof-allows", "proof-both-allow"], others.clone());
        self.say(tr!(
            self.text,
            "proof-overlap",
            first = first,
            second = second,
            count = mines.len()
        ));
        if !safe.is_empty() {
            let count: usize = numbers[needy..].iter().map(|number| number.need).sum();
            let names = others.map(|index| {
                tr!(self.text, "proof-the-number", number = self.name(&numbers[index], index))
            });
            let names = names.collect();
            let (id, names) = ("proof-completes", self.list(names));
            self.say(tr!(self.text, id, count = count, numbers = names, conclusion = conclusion));
        }
    }

    fn line(&mut self) {
        let Step { numbers, pattern, safe, .. } = self.step;
        self.stripe_shared(&numbers[..1], &numbers[1..2]);
        let names: Vec<_> = numbers.iter().zip(0..).map(|(it, tone)| self.name(it, tone)).collect();
        if numbers.iter().any(|number| !number.known_mines.is_empty()) {
            self.say(tr!(self.text, "proof-line-reads", pattern = pattern.name()));
        }
        let (one, two, far) = (&names[0], &names[1], &names[names.len() - 1]);
        self.say(tr!(self.text, "proof-line", one = one, two = two, far = far));
        let conclusion = self.conclusion();
        if !safe.is_empty() {
            self.say(tr!(self.text, "proof-line-completes", conclusion = conclusion));
        }
    }

    fn count(&mut self) {
        let Some((counter, groups)) = self.step.numbers.split_last() else { return };
        let total = self.state("proof-needs", counter, 0);
        let mut needs = Vec::new();
        for (tone, number) in groups.iter().enumerate() {
            self.out.diagram.add(Sign::Stripes(Some(Tone(tone))), &number.unknown);
            let (name, amount) = (self.name(number, tone), self.amount(number.need));
            let known = number.known_mines.len();
            needs.push(tr!(
                self.text,
                "proof-share",
                number = name,
                known = known,
                amount = amount
            ));
        }
        let needs = needs.join(&tr!(self.text, "proof-comma"));
        let (count, conclusion) = (groups.len(), self.conclusion());
        let id = "proof-count";
        self.say(tr!(
            self.text,
            id,
            total = total,
            count = count,
            needs = needs,
            conclusion = conclusion
        ));
    }

    fn link(&mut self, links: &[Link], index: usize) {
        let (link, text) = (&links[index], self.text);
        let number = &self.step.numbers[link.number];
        if link.given.is_empty() && link.bound != Bound::AtLeast {
            let (id, verb) = match (link.bound, number.cell) {
                (Bound::Exactly, _) => ("proof-all-in", "proof-needs"),
                (_, Some(_)) => ("proof-only-in", "proof-allows"),
                (_, None) => ("proof-no-more-in", "proof-needs"),
            };
            let (fact, area) = (self.state(verb, number, index), self.area(links, index));
            return self.say(tr!(text, id, fact = fact, area = area));
        }
        let needs = self.state("proof-needs", number, index);
        let mut given: Vec<_> = link.given.iter().map(|&it| self.holds(links, it)).collect();
        let spoken_for: usize = link.given.iter().map(|&it| links[it].area.len()).sum();
        let others = number.unknown.len() - spoken_for - link.area.len();
        if link.bound == Bound::AtLeast && others > 0 {
            let (name, amount) = (self.name(number, index), self.amount(others));
            given.push(tr!(
                text,
                "proof-other-cells",
                number = name,
                count = others,
                amount = amount
            ));
        }
        let is_last = index + 1 == links.len();
        let conclusion = if is_last { self.conclusion() } else { self.holds(links, index) };
        let given = self.list(given);
        self.say(tr!(text, "proof-since", needs = needs, given = given, conclusion = conclusion));
    }

    fn suppose(&mut self, links: &[Link], shown: Range<usize>, broken: usize, has_too_many: bool) {
        let (text, numbers) = (self.text, &self.step.numbers);
        let opposite =
            if self.step.safe.is_empty() { "proof-suppose-safe" } else { "proof-suppose-mine" };
        if shown.start == 0 {
            self.say(tr!(text, opposite));
        }
        for (index, link) in links.iter().enumerate().take(shown.end) {
            if link.mines > 0 {
                self.out.diagram.add(Sign::SupposedMine, &link.area);
            }
            let area = self.area(links, index);
            if shown.contains(&index) {
                let name = self.name(&numbers[link.number], index);
                self.say(tr!(text, "proof-then", number = name, area = area, count = link.mines));
            }
        }
        let conclusion = self.conclusion();
        if shown.contains(&links.len()) {
            let id = if has_too_many { "proof-too-many" } else { "proof-too-few" };
            let name = self.name(&numbers[broken], links.len());
            self.say(tr!(text, id, number = name, conclusion = conclusion));
        }
    }

    fn exhaustive(&mut self) {
        self.step.numbers.iter().for_each(|number| _ = self.name(number, 0));
        let id = if self.step.uses_total() { "proof-every-count" } else { "proof-every-way" };
        let conclusion = self.conclusion();
        self.say(tr!(self.text, id, conclusion = conclusion));
    }
}
