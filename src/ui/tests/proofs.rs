//! Real hints of every pattern and every kind of reason, page by page.

use std::collections::BTreeMap;
use std::mem::discriminant;

use eframe::egui::{Key, Rect, Shape, Vec2};

use super::window::*;
use crate::board::{Action, Board, Cell, Level};
use crate::session::GameFile;
use crate::solver::{Budget, Proof, Prover, no_guess_layout};
use crate::toolkit::testing::assert_is_whole;

/// The moves of a game that follows the hints, up to one of them.
struct Example {
    board: Board,
    moves: Vec<Cell>,
    proof: Proof,
}

/// The first few hints of each pattern that differ in their reason or their length.
fn examples(level: Level) -> BTreeMap<String, Example> {
    let (budget, mut found, mut kinds) = (Budget::default(), BTreeMap::new(), Vec::new());
    for seed in 0..400 {
        let mut moves = vec![Cell::new(3, 3)];
        let mut board =
            Board::with_layout(no_guess_layout(level, moves[0], seed, &budget).unwrap());
        while board.apply(Action::Reveal(moves[moves.len() - 1])).ending().is_none() {
            let mut prover = Prover::new(board.position(), &budget).unwrap();
            let proof = prover.any_safe(moves.last().copied()).unwrap().unwrap();
            let (step, cell) = (proof.key_step(), proof.cell);
            let shape = (step.known_mines().is_empty(), step.mines.is_empty(), step.uses_total());
            let kind =
                (step.pattern, discriminant(&step.reason), shape, proof.pages().len().min(3));
            if !kinds.contains(&kind) {
                let name = format!("{}-{:02}", step.pattern.name(), kinds.len());
                found.insert(name, Example { board: board.clone(), moves: moves.clone(), proof });
                kinds.push(kind);
            }
            moves.push(cell);
        }
    }
    found
}

/// Each cell of each area wears its letter, and no letter lies over another.
fn assert_letters_are_painted(window: &Window) {
    let shapes = window.harness.output().shapes.iter();
    let texts: Vec<_> = (shapes.filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some((text.galley.text(), text.visual_bounding_rect())),
        _ => None,
    }))
    .collect();
    let side = window.at(1, 0).x - window.at(0, 0).x;
    for area in window.controller().explanation().unwrap().diagram().areas {
        for cell in area.cells {
            let bounds = Rect::from_center_size(window.at(cell.x(), cell.y()), Vec2::splat(side));
            let is_its_own =
                |it: &&(&str, Rect)| it.0 == area.letter && bounds.contains(it.1.center());
            let (_, letter) = texts.iter().find(is_its_own).unwrap();
            assert_eq!(texts.iter().filter(|it| it.1.intersects(*letter)).count(), 1);
        }
    }
}

#[test]
fn every_page_is_whole_and_a_screen_reader_hears_the_safe_cell_first() {
    let examples = examples(Level::new(10, 9, 20).unwrap());
    assert!(examples.len() >= 30, "{:?}", examples.keys());
    for language in ["en", "ru"] {
        let profile =
            Profile::with(&format!("animations: false, tips: false, language: \"{language}\""));
        for (name, Example { board, moves, proof }) in &examples {
            // Russian is the longest, so its longest proofs are enough.
            if language == "ru" && proof.key_step().known_mines().is_empty() {
                continue;
            }
            let layout = board.layout().cloned().map(|it| GameFile::Layout(it, None));
            let mut window = profile.launch_with(|start| start.file = layout);
            moves.iter().for_each(|&cell| window.activate(cell));
            window.key(Key::H);
            assert_is_whole(&mut window, &format!("hint-{language}-{name}-0"));
            for page in 1..=proof.pages().len() {
                window.key(Key::H);
                assert_is_whole(&mut window, &format!("hint-{language}-{name}-{page}"));
                if language == "en" {
                    assert_letters_are_painted(&window);
                }
                let start = format!("Safe: {}. ", proof.cell);
                assert!(language != "en" || window.names().iter().any(|it| it.starts_with(&start)));
            }
            // The reason for a loss has more words, and more links under them.
            let mine = *window.covered(true).last().unwrap();
            window.activate(proof.key_step().mines.first().copied().unwrap_or(mine));
            window.key(Key::H);
            assert_is_whole(&mut window, &format!("hint-{language}-{name}-why"));
        }
    }
}
