//! The lines of the steps that go from area to area: chains, mine counts and suppositions.

use super::phrases::Phrases;
use crate::solver::Bound;
use crate::toolkit::text::tr;
use crate::ui::view::diagram::{Outline, Sign};
use crate::ui::wording::explanation::{Explanation, Line, Pointer};
use crate::ui::wording::values::amount;

/// Marks a link's area, which has the same letter and colour on every page.
fn area(phrases: &Phrases, line: &mut Line, index: usize) -> String {
    phrases.area(line, index, phrases.page.links[index].area.clone())
}

/// "A holds at most one"
fn holds(phrases: &Phrases, line: &mut Line, index: usize) -> String {
    let (text, link) = (phrases.text, &phrases.page.links[index]);
    let id = match link.bound {
        Bound::AtMost | Bound::Exactly if link.mines == 0 => "proof-holds-none",
        Bound::AtLeast => "proof-holds-at-least",
        Bound::AtMost => "proof-holds-at-most",
        Bound::Exactly => "proof-holds",
    };
    tr!(text, id, area = area(phrases, line, index), amount = amount(text, link.mines))
}

/// "it has only one cell • outside A"
fn spare_cells(phrases: &Phrases, line: &mut Line, index: usize) -> Option<String> {
    let (text, page, link) = (phrases.text, phrases.page, &phrases.page.links[index]);
    let spare = page.spare_cells(link);
    if spare.is_empty() {
        return None;
    }
    line.diagram.add(Sign::Dot, &spare);
    // The conclusion's own mark leaves no room for a dot.
    let is_last_page = page.shown.end == page.links.len();
    let is_hidden = is_last_page && spare.iter().any(|&cell| page.step.proves(cell));
    let mark = if is_hidden {
        String::new()
    } else {
        format!(" {}", line.point_at_sign(Sign::Dot, &spare))
    };
    let (count, amount) = (spare.len(), amount(text, spare.len()));
    if !link.given.is_empty() || index + 1 == page.links.len() {
        return Some(tr!(text, "proof-other-cells", count = count, amount = amount, mark = mark));
    }
    let area = area(phrases, line, index);
    Some(tr!(text, "proof-cells-outside", count = count, amount = amount, mark = mark, area = area))
}

pub(super) fn chain(phrases: &Phrases, out: &mut Explanation) {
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
        let area = area(phrases, line, index);
        return tr!(text, "proof-all-in", number = name, mines = mines, area = area);
    }
    let mut facts: Vec<_> = link.given.iter().map(|&given| holds(phrases, line, given)).collect();
    facts.extend(spare_cells(phrases, line, index));
    let id = match (is_last && page.step.mines.is_empty(), number.cell) {
        (true, Some(_)) => "proof-link-fills",
        (true, None) => "proof-link-uses-up",
        (false, _) if facts.is_empty() => "proof-link-alone",
        (false, _) => "proof-link",
    };
    let result = if is_last { phrases.conclusion(line) } else { holds(phrases, line, index) };
    tr!(text, id, number = name, mines = mines, facts = phrases.list(facts), result = result)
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
                let after_all =
                    if is_safe { "proof-safe-after-all" } else { "proof-mine-after-all" };
                return tr!(text, id, number = name, result = tr!(text, after_all, mark = mark));
            };
            show_supposed(line, index + 1);
            let (name, area) = (phrases.number(line, link.number), area(phrases, line, index));
            tr!(text, "proof-then", number = name, area = area, count = link.mines)
        });
    }
}
