use std::collections::HashSet;

use super::oracle::{Evidence, chance};
use super::proof::any_safe;
use super::{covered, showing};
use crate::solver::{Budget, Given, Pattern, draw_layout, exercise};

#[test]
fn each_exercise_is_new_and_its_pattern_is_the_easiest_way_to_a_safe_cell() {
    let (budget, mut seen) = (Budget::default(), HashSet::new());
    for (pattern, seed) in
        Pattern::ALL.into_iter().flat_map(|it| (0..12).map(move |seed| (it, seed)))
    {
        let is_reduced = seed % 2 == 1;
        let (board, proof) =
            exercise(pattern, is_reduced, seed + 100 * pattern as u64, &budget).unwrap();
        let (position, step) = (board.position(), proof.key_step());
        assert!(seen.insert(position.numbers().to_vec()));
        assert_eq!((proof.pattern(), any_safe(position)), (pattern, Some(proof.clone())));
        if ![Pattern::OneNumber, Pattern::MineCount].contains(&pattern) {
            assert_eq!(!step.known_mines().is_empty(), is_reduced);
        }
        let evidence = Evidence {
            position,
            numbers: proof.numbers(),
            known_mines: Vec::new(),
            uses_total: false,
        };
        assert!(step.uses_total() || chance(&evidence.layouts(), proof.cell) == 0.0);

        // Any wrong answer has a refutation, which shows the same numbers and the same total.
        let analysis = crate::solver::analyze(position, &budget).unwrap();
        let safe = covered(position).into_iter().filter(|&cell| analysis.is_safe(cell)).count();
        assert!(4 * safe <= position.covered_count(), "{position:?}");
        for cell in covered(position) {
            let layout = draw_layout(position, Given::Mine(cell), seed, &budget).unwrap();
            assert_eq!(layout.is_none(), analysis.is_safe(cell));
            if let Some(layout) = layout {
                assert!(layout.is_mine(cell));
                assert_eq!(&showing(&layout, |cell| position.is_open(cell)), position);
            }
        }
    }
}
