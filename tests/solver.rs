//! The public solver against answers from exact big-integer counting.

use minesweeper::board::{Cell, Position, Size};
use minesweeper::solver::{Budget, analyze};

#[derive(serde::Deserialize)]
struct Case {
    mines: usize,
    rows: Vec<String>,
    /// Rounded to ten places.
    probability: Vec<Vec<Option<f64>>>,
}

impl Case {
    fn position(&self) -> Position {
        let size = Size::new(self.rows[0].len(), self.rows.len()).expect("a valid size");
        let number = |cell: Cell| {
            let letter = self.rows[usize::from(cell.y())].as_bytes()[usize::from(cell.x())];
            letter.is_ascii_digit().then(|| (cell, letter - b'0'))
        };
        Position::new(size, self.mines, size.cells().filter_map(number)).expect("a valid position")
    }
}

fn cases() -> Vec<Case> {
    let lines = include_str!("data/positions.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).expect("a valid case")).collect()
}

#[test]
fn every_reference_position_matches_to_nine_places() {
    let cases = cases();
    assert_eq!(cases.len(), 180);
    for (index, case) in cases.iter().enumerate() {
        let position = case.position();
        let analysis = analyze(&position, &Budget::default()).unwrap();
        for cell in position.size().cells() {
            let expected = case.probability[usize::from(cell.y())][usize::from(cell.x())];
            let found = analysis.probability(cell);
            assert_eq!(found.is_some(), expected.is_some(), "case {index}, {cell}");
            let error = (found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs();
            assert!(error < 1e-9, "case {index}, {cell}: {found:?}, not {expected:?}");
        }
    }
}
