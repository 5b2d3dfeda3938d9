//! The reasons that hints and verdicts give for guesses.

use std::collections::BTreeMap;

use eframe::egui::Key;

use super::window::*;
use crate::board::{Action, Board, Cell, Level};
use crate::session::GameFile;
use crate::solver::{Budget, Choice, GuessKind, Hint, hint};
use crate::toolkit::testing::assert_is_whole;
use crate::ui::view::diagram::{Outline, Sign};

/// After (3,0) nothing is safe, and the two cells in the corner can never be told apart.
const CORNER_PAIR: &[&str] = &[
    "*......*.",
    ".......*.",
    "**....**.",
    "..*..*...",
    "....*....",
    "......*..",
    "*........",
    ".........",
    ".......**",
];

fn hint_after(rows: &[&str], opened: &[(u8, u8)]) -> Window {
    let mut window = Profile::new().launch_layout(rows);
    opened.iter().for_each(|&(x, y)| window.click(x, y));
    window.key(Key::H);
    window.expect("You have to guess.");
    window.key(Key::H);
    window
}

#[test]
fn a_fifty_fifty_is_named_and_taking_it_as_the_hint_says_is_not_criticised() {
    let mut window = hint_after(CORNER_PAIR, &[(3, 0)]);
    window.expect("Best guess: row 1, column 1. A fifty-fifty. One of these two cells");
    assert_is_whole(&mut window, "guess-fifty-fifty");
    let (diagram, corner) = (window.controller().explanation().unwrap().diagram(), Cell::new(0, 0));
    assert_eq!(
        (diagram.signs[&corner], diagram.outlines[&corner]),
        (Sign::Odds(0.5), Outline::Target)
    );
    assert!(diagram.lit.contains(&Cell::new(0, 1)) && !diagram.lit.contains(&Cell::new(5, 5)));

    window.click(0, 0);
    window.expect("You had to guess: it was a fifty-fifty that nothing could settle.");
    window.press("Show me why");
    window.expect("Nothing that you could open would tell you which.");
    assert_is_whole(&mut window, "why-fifty-fifty");
}

#[test]
fn a_hint_says_that_a_guess_is_the_safest_only_if_it_is() {
    let mut window = hint_after(&["*.....*"], &[(1, 0)]);
    window.expect("The safest guess.");
    window.expect("no cell on the board has a lower risk than its 25%.");
    assert_is_whole(&mut window, "guess-safest");

    window.click(0, 0);
    window
        .expect("chose poorly: your cell's chance of a mine was 50%, and another's was only 25%.");
    window.press("Show me why");
    window.expect("was far safer at 25%.");
    assert_is_whole(&mut window, "why-poor");
}

#[test]
fn a_flag_that_was_a_guess_is_shown_with_the_odds_and_no_proof_of_something_else() {
    let mut window = Profile::new().launch_layout(&["*...."]);
    window.click(1, 0);
    window.flag(2, 0);
    window.activate(Cell::new(1, 0));
    window.key(Key::H);
    window.expect("The flag marked (row 1, column 3) was a guess");
    assert!(window.session().view().advice().unwrap().proof().is_none());
}

#[test]
fn a_verdict_says_how_many_steps_a_long_proof_takes() {
    let mut window = Profile::new().launch_layout(&[".*...*...*...."]);
    [0, 2, 4, 6, 8].into_iter().for_each(|x| window.click(x, 0));
    window.click(9, 0);
    window.expect("That had to be a mine, but seeing it took four steps of one number each.");
}

/// For each reason, a game that follows the hints until one gives it, and the moves up to there.
fn guesses_from_play() -> BTreeMap<&'static str, (Board, Vec<Cell>)> {
    let mut found = BTreeMap::new();
    for seed in 0..300 {
        let mut board = Board::new(Level::new(12, 10, 26).unwrap(), seed);
        let mut moves = vec![Cell::new(3, 3)];
        while board.apply(Action::Reveal(moves[moves.len() - 1])).ending().is_none() {
            let (cell, kind) = match hint(board.position(), &[], None, &Budget::default()) {
                Ok(Some(Hint::Guess { cell, guess, .. })) => (cell, guess.kind),
                Ok(Some(Hint::Safe(proof))) => {
                    moves.push(proof.cell);
                    continue;
                }
                other => panic!("{other:?}"),
            };
            let words = match kind {
                GuessKind::Unavoidable(Choice::FiftyFifty([side, _])) if side.len() > 1 => {
                    "or every"
                }
                GuessKind::Unavoidable(Choice::FiftyFifty(_)) => "these two cells",
                GuessKind::Unavoidable(Choice::Pocket { .. }) => "walled in",
                GuessKind::Safest => "no cell on the board",
                GuessKind::Fair(_) => "spare you later guesses",
                GuessKind::Poor(_) => panic!("seed {seed}: the hint calls its own guess poor"),
            };
            found.entry(words).or_insert((board.clone(), moves.clone()));
            moves.push(cell);
        }
    }
    found
}

#[test]
fn each_reason_for_a_guess_comes_up_in_play_and_fits_the_panel() {
    let examples = guesses_from_play();
    assert_eq!(examples.len(), 5, "{:?}", examples.keys());
    for language in ["en", "ru"] {
        let profile = Profile::with(&format!("animations: false, language: \"{language}\""));
        for (words, (board, moves)) in &examples {
            let layout = board.layout().cloned().map(|it| GameFile::Layout(it, None));
            let mut window = profile.launch_with(|start| start.file = layout);
            moves.iter().for_each(|&cell| window.activate(cell));
            window.keys(&[Key::H, Key::H]);
            assert_is_whole(&mut window, &format!("guess-{language}-{words}"));
            if language == "en" {
                window.expect(words);
            }
        }
    }
}
