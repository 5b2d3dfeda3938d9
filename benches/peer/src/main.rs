//! Times the solver beside `ms_toollib` on one core: `cargo run --release` in this folder.
//!
//! Times are CPU time, and the two take turns, so that a busy machine slows both alike.

use std::hint::black_box;

use cpu_time::ThreadTime;
use minesweeper::board::{Cell, Level, Position, Size};
use minesweeper::solver::{Budget, analyze, no_guess_layout};
use ms_toollib::{
    cal_probability_onboard, is_solvable, laymine_op, laymine_solvable_adjust, mark_board,
};
use serde::Deserialize;

const POSITIONS: &str = include_str!("../../../tests/data/positions.jsonl");
const ROUNDS: usize = 21;
const BOARDS: u64 = 1000;
const START: Cell = Cell::new(15, 8);
/// How the peer writes a covered cell.
const COVERED: i32 = 10;

#[derive(Deserialize)]
struct Case {
    kind: String,
    mines: usize,
    rows: Vec<String>,
}

/// Microseconds.
#[derive(Clone, Copy, Default)]
struct Times {
    ours: f64,
    peer: f64,
}

impl Times {
    fn median(all: &[Self]) -> Self {
        let median = |side: fn(&Self) -> f64| {
            let mut times: Vec<f64> = all.iter().map(side).collect();
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        };
        Self { ours: median(|it| it.ours), peer: median(|it| it.peer) }
    }

    fn ratio(self) -> f64 {
        self.peer / self.ours
    }

    fn print(self, work: &str) {
        println!("{work:<52}{:>10.1}{:>12.1}{:>8.1}x", self.ours, self.peer, self.ratio());
    }
}

fn main() {
    println!("{:<52}{:>10}{:>12}{:>9}", "Microseconds", "ours", "ms_toollib", "ratio");
    probabilities();
    let (row, column) = (START.y().into(), START.x().into());
    boards(99, || (0..).any(|_| is_solvable(&laymine_op(16, 30, 99, row, column), row, column)));
    boards(170, || laymine_solvable_adjust(16, 30, 170, row, column).1);
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e6)
}

fn probabilities() {
    let (mut expert, mut hard) = (Vec::new(), Vec::new());
    for line in POSITIONS.lines() {
        let case: Case = serde_json::from_str(line).expect("a valid case");
        let is_expert = (case.rows[0].len(), case.rows.len(), case.mines) == (30, 16, 99);
        if is_expert || case.kind == "hard" {
            let times = time_case(&case);
            expert.extend(is_expert.then_some(times));
            hard.extend((case.kind == "hard").then_some(times));
        }
    }
    Times::median(&expert).print(&format!("Probabilities, median of {} Expert", expert.len()));
    let closest = hard.iter().min_by(|a, b| a.ratio().total_cmp(&b.ratio())).expect("hard cases");
    closest.print(&format!("Probabilities, the closest of {} hard", hard.len()));
}

/// Each side starts from its own form of the position, and keeps nothing between rounds.
/// The peer gets the better of two ways: as it is, and with its simple deductions marked first.
fn time_case(case: &Case) -> Times {
    let number = |letter: char| letter.to_digit(10).map_or(COVERED, |digit| digit as i32);
    let grid: Vec<Vec<i32>> =
        case.rows.iter().map(|row| row.chars().map(number).collect()).collect();
    let size = Size::new(grid[0].len(), grid.len()).expect("a valid size");
    let open = size.cells().zip(grid.concat()).filter(|&(_, number)| number != COVERED);
    let position = Position::new(size, case.mines, open.map(|(cell, number)| (cell, number as u8)))
        .expect("a valid position");
    let round = |_| {
        let (analysis, ours) = timed(|| analyze(black_box(&position), &Budget::default()));
        let (answer, peer) = timed(|| cal_probability_onboard(black_box(&grid), case.mines as f64));
        assert!(analysis.is_ok() && answer.is_ok(), "both must solve it for the times to compare");
        let (marked_answer, marked) = timed(|| {
            let mut grid = black_box(&grid).clone();
            mark_board(&mut grid, false)?;
            cal_probability_onboard(&grid, case.mines as f64)
        });
        Times { ours, peer: if marked_answer.is_ok() { peer.min(marked) } else { peer } }
    };
    Times::median(&(0..ROUNDS).map(round).collect::<Vec<_>>())
}

/// `peer_deals` says whether it found a board.
fn boards(mines: usize, peer_deals: impl Fn() -> bool) {
    let level = Level::new(30, 16, mines).expect("a valid level");
    let (mut mean, mut our_failures, mut peer_failures) = (Times::default(), 0, 0);
    for seed in 0..BOARDS {
        let (layout, ours) = timed(|| no_guess_layout(level, START, seed, &Budget::default()));
        let (is_dealt, peer) = timed(&peer_deals);
        mean.ours += ours / BOARDS as f64;
        mean.peer += peer / BOARDS as f64;
        our_failures += u32::from(layout.is_err());
        peer_failures += u32::from(!is_dealt);
    }
    mean.print(&format!("No-guess 30x16 with {mines} mines, mean of {BOARDS}"));
    println!("{:<52}{our_failures:>10}{peer_failures:>12}", "  failures");
}
