//! A guess, explained: its odds on the board, and the reason that applies.

use super::explanation::{Explanation, Line, Pointer};
use super::values::amount_of_mines;
use crate::board::Cell;
use crate::solver::{Choice, Guess, GuessKind, NearbyOdds};
use crate::toolkit::text::{Text, tr};
use crate::ui::view::diagram::{Area, Diagram, Outline, Sign};
use crate::ui::view::marks::percent;

pub(super) fn draw_odds(odds: &NearbyOdds, diagram: &mut Diagram) {
    for &(cell, chance) in &odds.chances {
        diagram.add(Sign::Odds(chance), [&cell]);
    }
    diagram.add(Sign::KnownMine, &odds.mines);
    diagram.lit.extend(&odds.numbers);
}

/// Adds a line whose marks include all of the odds.
fn write(out: &mut Explanation, odds: &NearbyOdds, compose: impl FnOnce(&mut Line) -> String) {
    out.write(|line| {
        draw_odds(odds, &mut line.diagram);
        compose(line)
    });
}

/// Says what the choice is, and why waiting will not settle it.
fn describe_choice(text: &Text, choice: &Choice, odds: &NearbyOdds, out: &mut Explanation) {
    write(out, odds, |line| match choice {
        Choice::FiftyFifty(sides) if sides[0].len() > 1 => {
            let [first, second] =
                [0, 1].map(|it| line.point(Pointer::Area(Area::numbered(it, sides[it].clone()))));
            tr!(text, "guess-two-ways", first = first, second = second)
        }
        Choice::FiftyFifty(_) => {
            tr!(text, "guess-two-cells", cells = line.point(Pointer::Unpictured(choice.cells())))
        }
        Choice::Pocket { cells, mines } => {
            let (count, mines) = (cells.len(), amount_of_mines(text, *mines));
            let cells = line.point(Pointer::Unpictured(choice.cells()));
            tr!(text, "guess-sealed", count = count, cells = cells, mines = mines)
        }
    });
    out.say(match choice {
        Choice::FiftyFifty(_) => tr!(text, "guess-never-told-apart"),
        Choice::Pocket { .. } => tr!(text, "guess-nothing-outside"),
    });
}

/// What the labels on the board are, and the risk on the cells that touch no number.
pub(super) fn legend(text: &Text, odds: &NearbyOdds, guess: Option<&Guess>) -> String {
    let is_about_a_choice = matches!(guess, Some(Guess { kind: GuessKind::Unavoidable(_), .. }));
    match odds.interior {
        _ if odds.chances.is_empty() => tr!(text, "advice-faint-proved"),
        Some(risk) if !is_about_a_choice => {
            tr!(text, "guess-labels-and-rest", risk = percent(risk))
        }
        _ => tr!(text, "guess-labels"),
    }
}

/// The hint that `cell` is the best guess.
pub(super) fn hint(text: &Text, cell: Cell, guess: &Guess, odds: &NearbyOdds) -> Explanation {
    let mut out = Explanation::default();
    let (title, id) = match &guess.kind {
        GuessKind::Unavoidable(Choice::FiftyFifty(_)) => ("guess-fifty-fifty", "guess-take-now"),
        GuessKind::Unavoidable(Choice::Pocket { .. }) => ("guess-pocket", "guess-pocket-best"),
        GuessKind::Safest => ("guess-safest", "guess-lowest"),
        GuessKind::Fair(_) | GuessKind::Poor(_) => ("guess-best", "guess-riskier"),
    };
    match &guess.kind {
        GuessKind::Unavoidable(choice) => describe_choice(text, choice, odds, &mut out),
        _ => out.say(tr!(text, "guess-none-safe")),
    }
    let lowest = match &guess.kind {
        GuessKind::Fair(safest) | GuessKind::Poor(safest) => Some(safest.risk),
        GuessKind::Unavoidable(_) | GuessKind::Safest => None,
    };
    write(&mut out, odds, |line| {
        let mark = line.point(Pointer::Outline(Outline::Target, cell));
        let (risk, lowest) = (percent(guess.risk), percent(lowest.unwrap_or(guess.risk)));
        tr!(text, id, mark = mark, risk = risk, lowest = lowest)
    });
    if lowest.is_some() {
        out.say(tr!(text, "guess-tells-more"));
    }
    out.title = tr!(text, title);
    out.note = Some(legend(text, odds, Some(guess)));
    out.answer = Some((cell, true));
    out
}

/// Adds the lines that say how good a guess was that the player has made.
pub(super) fn looking_back(text: &Text, guess: &Guess, odds: &NearbyOdds, out: &mut Explanation) {
    let risk = percent(guess.risk);
    out.note = Some(legend(text, odds, Some(guess)));
    match &guess.kind {
        GuessKind::Unavoidable(choice) => describe_choice(text, choice, odds, out),
        GuessKind::Safest => write(out, odds, |_| tr!(text, "why-safest", risk = risk)),
        GuessKind::Fair(safest) => {
            write(out, odds, |_| tr!(text, "why-fair", risk = risk, lowest = percent(safest.risk)));
            out.say(tr!(text, "why-not-always-safest"));
        }
        GuessKind::Poor(best) => write(out, odds, |line| {
            let mark = line.point(Pointer::Outline(Outline::Target, best.cell));
            tr!(text, "why-poor", risk = risk, mark = mark, lowest = percent(best.risk))
        }),
    }
}
