//! What a proof's words mention is in its diagram, whole. These tests never look at the proof.

use std::collections::BTreeSet;

use crate::board::testing::four_linked_numbers;
use crate::board::{Action, Board, Cell, Level, Mark, Random, Tile};
use crate::play::Settings;
use crate::play::review::Verdict;
use crate::session::{Advice, AdvicePanel, Topic};
use crate::solver::{Budget, Hint, Judgement, Prover, Tier, hint, no_guess_layout};
use crate::toolkit::text::{Language, Text};
use crate::ui::view::diagram::{Diagram, Sign};
use crate::ui::view::signs::colour;
use crate::ui::wording::{Explanation, Line, MESSAGES, Pointer, explain};

fn pages(text: &Text, board: &Board, topic: Topic) -> Vec<Explanation> {
    let (mut advice, mut pages) = (Advice::about(topic), Vec::new());
    loop {
        let (links, buttons) = (Vec::new(), Vec::new());
        let (round, example_of) = (None, None);
        let panel =
            AdvicePanel { advice: &advice, is_forgiven: false, links, buttons, round, example_of };
        pages.push(explain(text, &Settings::default(), board, &panel));
        if !advice.turn_forward() {
            return pages;
        }
    }
}

fn pointers(line: &Line) -> impl Iterator<Item = &Pointer> {
    line.pieces().filter_map(|(_, pointer)| pointer)
}

fn says(page: &Explanation, words: &str) -> bool {
    page.lines.iter().flat_map(Line::pieces).any(|(plain, _)| plain.contains(words))
}

fn check_pointer(pointer: &Pointer, diagram: &Diagram, board: &Board) {
    match pointer {
        &Pointer::Number { cell, value, tone } => {
            let Some(&Sign::Frame { tone: drawn, badge }) = diagram.signs.get(&cell) else {
                panic!("{cell} has no frame");
            };
            let digit = usize::from(board.position().number(cell).unwrap());
            let is_known = |near: &Cell| diagram.signs.get(near) == Some(&Sign::KnownMine);
            let known = board.size().neighbours(cell).filter(is_known).count();
            assert_eq!((drawn, value), (tone, badge.unwrap_or(digit)));
            // With no badge, it has no known mine or else all of its mines.
            assert!(badge.map_or(known == 0 || known == digit, |need| need + known == digit));
            let covered = board.size().neighbours(cell).filter(|&it| !board.position().is_open(it));
            assert!(covered.chain([cell]).all(|it| diagram.lit.contains(&it)));
        }
        Pointer::Area(area) => {
            let drawn: Vec<_> =
                diagram.areas.iter().filter(|it| it.letter == area.letter).collect();
            assert_eq!(drawn, [area]);
            assert!(!area.cells.is_empty() && area.cells.iter().all(|it| diagram.lit.contains(it)));
        }
        Pointer::Sign(sign, cells) => {
            assert!(!cells.is_empty());
            assert!(cells.iter().all(|cell| diagram.signs.get(cell) == Some(sign)), "{pointer:?}");
        }
        Pointer::Outline(outline, cell) => {
            let alike = diagram.outlines.iter().filter(|(_, other)| *other == outline);
            assert_eq!(Vec::from_iter(alike.map(|(cell, _)| cell)), [cell]);
        }
        Pointer::Unpictured(cells) => assert!(cells.iter().all(|&cell| diagram.marks(cell))),
    }
}

fn check(page: &Explanation, board: &Board) {
    let (diagram, mut numbers) = (page.diagram(), BTreeSet::new());
    assert!(page.lines.len() <= 4);
    pointers(&page.lead).for_each(|pointer| check_pointer(pointer, &diagram, board));
    for (index, line) in page.lines.iter().enumerate() {
        for pointer in pointers(line) {
            check_pointer(pointer, &diagram, board);
            check_pointer(pointer, &page.diagram_for(Some(index)), board);
            if let &Pointer::Number { cell, tone, .. } = pointer {
                numbers.insert((cell, tone.0));
            }
        }
    }
    // There are four shapes of frame. A step with no short reason speaks of no number alone.
    let shapes = BTreeSet::from_iter(numbers.iter().map(|(_, tone)| tone % 4));
    assert!(shapes.len() == numbers.len() || says(page, "no short"));
    let colours = BTreeSet::from_iter(diagram.areas.iter().map(|it| colour(it.tone).to_array()));
    assert_eq!(colours.len(), diagram.areas.len());
    for (&cell, &sign) in &diagram.signs {
        assert_eq!(matches!(sign, Sign::Frame { .. }), board.position().is_open(cell));
        assert!(sign != Sign::WrongFlag || board.tile(cell) == Tile::Flag);
        assert!(sign != Sign::KnownMine || board.layout().unwrap().is_mine(cell));
    }
    // A cell has four corners for letters.
    let letters = |cell| diagram.areas.iter().filter(|it| it.cells.contains(&cell)).count();
    assert!(board.size().cells().all(|cell| letters(cell) <= 4));
    if says(page, "uppose that") {
        assert!(diagram.signs.values().all(|sign| ![Sign::Safe, Sign::Mine].contains(sign)));
    }
}

#[test]
fn all_that_the_words_mention_is_drawn_whole_and_no_two_areas_look_alike() {
    let (text, budget) = (Text::new(Language::english(), &MESSAGES), Budget::default());
    let (mut random, mut overlaps, mut badges, mut supposed) = (Random::new(3), 0, 0, 0);
    for seed in 0..900 {
        let (level, mut cell) = (Level::new(10, 9, 20).unwrap(), Cell::new(3, 3));
        let mut board = Board::with_layout(no_guess_layout(level, cell, seed, &budget).unwrap());
        while board.apply(Action::Reveal(cell)).ending().is_none() {
            let mut prover = Prover::new(board.position(), &budget).unwrap();
            let proof = prover.any_safe(Some(cell)).unwrap().unwrap();
            cell = proof.cell;
            if proof.pattern().tier() < Tier::Group && random.below(20) > 0 {
                continue;
            }
            // The player's own flags, right or wrong, and the mine that they may have opened.
            let (mut shown, size) = (board.clone(), board.size());
            let mut any_cell = || size.cell_at(random.below(size.area()));
            (0..4).for_each(|_| _ = shown.apply(Action::Mark(any_cell(), Mark::Flag)));
            let mut topics = vec![Topic::Hint(Hint::Safe(proof.clone()))];
            topics.extend(
                hint(board.position(), &shown.flags(), None, &budget).unwrap().map(Topic::Hint),
            );
            let opened = any_cell();
            if !board.position().is_open(opened) {
                let proof = prover.cell(opened).unwrap().or(Some(proof));
                let judgement = Judgement::CertainMine;
                let (event, wrong_flag, odds) = (0, None, None);
                let verdict = Verdict { event, cell: opened, judgement, wrong_flag, proof, odds };
                topics.push(Topic::Verdict(verdict));
            }
            for page in topics.into_iter().flat_map(|topic| pages(&text, &shown, topic)) {
                let result = std::panic::catch_unwind(|| check(&page, &shown));
                assert!(result.is_ok(), "seed {seed}: {}", page.spoken(&text));
                let Diagram { signs, areas, .. } = page.diagram();
                let cells: Vec<Cell> = areas.into_iter().flat_map(|area| area.cells).collect();
                overlaps += usize::from(Cell::sorted(cells.clone()).len() < cells.len());
                let any = |test: fn(&Sign) -> bool| usize::from(signs.values().any(test));
                badges += any(|sign| matches!(sign, Sign::Frame { badge: Some(_), .. }));
                supposed += any(|sign| *sign == Sign::SupposedMine);
            }
        }
    }
    assert!(overlaps > 20 && badges > 500 && supposed > 20, "{overlaps} {badges} {supposed}");
}

#[test]
fn two_numbers_against_two_take_one_page() {
    let (text, board) = (Text::new(Language::english(), &MESSAGES), four_linked_numbers());
    let hint = hint(board.position(), &[], None, &Budget::default()).unwrap().unwrap();
    let [proof] = &pages(&text, &board, Topic::Hint(hint))[..] else { panic!() };
    check(proof, &board);
    assert!(says(proof, "need three mines, and have only"), "{}", proof.spoken(&text));
}
