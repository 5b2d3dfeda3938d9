//! The lines of the steps that go from area to area: chains, mine counts and suppositions.

use super::phrases::Phrases;
use crate::solver::{Bound, Link, Page};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Area, Outline, Sign, Tone};
use crate::ui::wording::explanation::{Explanation, Line, Pointer};
use crate::ui::wording::values::amount;

const LETTERS: usize = 26;

/// Marks a link's area, which has the same letter and colour on every page.
fn area(page: &Page, line: &mut Line, index: usize) -> String {
    let mut letter = char::from(b'A' + (index % LETTERS) as u8).to_string();
    if index >= LETTERS {
        letter += &(index / LETTERS + 1).to_string();
    }
    let cells = page.links[index].area.clone();
    line.point(Pointer::Area(Area { letter, tone: Tone(index), cells }))
}

/// "at most one"
fn bounded(text: &Text, bound: Bound, count: usize) -> String {
    let id = match bound {
        Bound::AtLeast => "proof-at-least",
        Bound::AtMost => "proof-at-most",
        Bound::Exactly => "proof-exactly",
    };
    tr!(text, id, amount = amount(text, count))
}

/// "A holds at most one"
fn holds(phrases: &Phrases, line: &mut Line, index: usize) -> String {
    let (text, link) = (phrases.text, &phrases.page.links[index]);
    let share = bounded(text, link.bound, link.mines);
    tr!(text, "proof-holds", area = area(phrases.page, line, index), share = share)
}

pub(super) fn chain(phrases: &Phrases, out: &mut Explanation) {
    let recalled = phrases.page.recalled();
    if !recalled.is_empty() {
        out.write(|line| {
            let facts = phrases.list(recalled.iter().map(|&index| holds(phrases, line, index)));
            tr!(phrases.text, "proof-so-far", facts = facts)
        });
    }
    for index in phrases.page.shown.clone() {
        out.write(|line| link(phrases, line, index));
    }
}

fn link(phrases: &Phrases, line: &mut Line, index: usize) -> String {
    let (text, page) = (phrases.text, phrases.page);
    let (link, is_last) = (&page.links[index], index + 1 == page.links.len());
    let number = &page.step.numbers[link.number];
    let (name, mines) = (phrases.number(line, link.number), phrases.mines(number.need));
    if link.given.is_empty() && link.bound == Bound::Exactly && !is_last {
        let area = area(page, line, index);
        return tr!(text, "proof-all-in", number = name, mines = mines, area = area);
    }
    let areas = phrases.list(link.given.iter().map(|&given| area(page, line, given)));
    let given: Vec<&Link> = link.given.iter().map(|&given| &page.links[given]).collect();
    // They all err on one side, if they are not exact.
    let bound = given.iter().map(|it| it.bound).find(|&bound| bound != Bound::Exactly);
    let sum = given.iter().map(|it| it.mines).sum();
    let share = bounded(text, bound.unwrap_or(Bound::Exactly), sum);
    let spoken_for = link.area.len() + given.iter().map(|it| it.area.len()).sum::<usize>();
    let others = if link.bound == Bound::AtLeast { number.unknown.len() - spoken_for } else { 0 };

    let is_used_up = is_last && page.step.mines.is_empty();
    let id = match (given.is_empty(), others) {
        (true, 0) => "proof-needs",
        (true, _) => "proof-needs-outside",
        (false, 0) if is_used_up && number.cell.is_none() => "proof-use-up",
        (false, 0) if is_used_up => "proof-gets-all",
        (false, 0) => "proof-gets",
        (false, _) => "proof-gets-outside",
    };
    let own_area = if is_last { String::new() } else { area(page, line, index) };
    let reason = tr!(
        text,
        id,
        number = name,
        mines = mines,
        share = share,
        areas = areas,
        area = own_area,
        count = others,
        others = amount(text, others)
    );
    let result = if is_last { phrases.conclusion(line) } else { holds(phrases, line, index) };
    tr!(text, "proof-link", reason = reason, result = result)
}

pub(super) fn suppose(phrases: &Phrases, broken: usize, has_too_many: bool, out: &mut Explanation) {
    let (text, page, step) = (phrases.text, phrases.page, phrases.step());
    let Some(cell) = step.proved().next() else { return };
    let is_safe = step.mines.is_empty();
    let outline = out.lead.diagram.outlines.get(&cell).copied().unwrap_or(Outline::Target);
    // All that has been supposed, and has followed from it, before the link at `end`.
    let show_supposed = |line: &mut Line, end: usize| {
        line.diagram.add(if is_safe { Sign::SupposedMine } else { Sign::SupposedSafe }, [&cell]);
        for link in &page.links[..end] {
            let sign = if link.mines > 0 { Sign::SupposedMine } else { Sign::SupposedSafe };
            line.diagram.add(sign, &link.area);
        }
        line.point(Pointer::Outline(outline, cell))
    };
    out.write(|line| {
        let id = if is_safe { "proof-suppose-mine" } else { "proof-suppose-safe" };
        let earlier = page.shown.start;
        tr!(text, id, mark = show_supposed(line, earlier), earlier = earlier)
    });
    for index in page.shown.clone() {
        out.write(|line| {
            let Some(link) = page.links.get(index) else {
                let (mark, name) = (show_supposed(line, index), phrases.number(line, broken));
                let id = if has_too_many { "proof-too-many" } else { "proof-too-few" };
                let reason = tr!(text, id, number = name);
                let id = if is_safe { "proof-safe-after-all" } else { "proof-mine-after-all" };
                return tr!(
                    text,
                    "proof-link",
                    reason = reason,
                    result = tr!(text, id, mark = mark)
                );
            };
            show_supposed(line, index + 1);
            let (name, area) = (phrases.number(line, link.number), area(page, line, index));
            tr!(text, "proof-then", number = name, area = area, count = link.mines)
        });
    }
}
