//! How long the next puzzle and a graded board take, beside a no-guess Expert board of any grade.
//!
//!     cargo bench --bench training --no-default-features --features unstable-internals

use std::io::{self, Write};
use std::time::{Duration, Instant};

use minesweeper::board::{Cell, Level};
use minesweeper::internals::lessons::Lesson;
use minesweeper::internals::puzzle::{Puzzle, Recipe, sprint_recipe};
use minesweeper::internals::{DealRule, Grade};
use minesweeper::solver::Budget;

const RUNS: u64 = 1000;

/// Prints the times of `work`, which says whether it succeeded, and returns their median.
fn report(name: &str, unit: Option<Duration>, work: impl Fn(u64) -> bool) -> io::Result<Duration> {
    let timed = |seed| {
        let began = Instant::now();
        let is_found = work(seed);
        (began.elapsed(), is_found)
    };
    let mut runs: Vec<_> = (0..RUNS).map(timed).collect();
    runs.sort();
    let [median, slow] = [50, 99].map(|percent| runs[runs.len() * percent / 100].0);
    let (ratio, failed) =
        (median.div_duration_f64(unit.unwrap_or(median)), runs.iter().filter(|it| !it.1).count());
    writeln!(
        io::stdout(),
        "{name:<24} median {median:>9.2?} ({ratio:>5.1}×), p99 {slow:>9.2?}, {failed} failed"
    )?;
    Ok(median)
}

fn main() -> io::Result<()> {
    let budget = &Budget::default();
    let deal = |rule: DealRule, level| {
        move |seed| rule.layout(level, Cell::new(seed as u8 % 9, 3), seed, budget).is_ok()
    };
    let unit = Some(report("any grade, Expert", None, deal(DealRule::NoGuess, Level::EXPERT))?);
    for (width, height, mines) in [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 20, 130)] {
        let level = Level::new(width, height, mines).map_err(io::Error::other)?;
        for grade in Grade::ALL {
            let name = format!("{}, {width}x{height}x{mines}", grade.name());
            report(&name, unit, deal(DealRule::Graded(grade), level))?;
        }
    }
    for lesson in Lesson::all() {
        for (is_reduced, stage) in [(false, "early"), (true, "later")] {
            if is_reduced && !matches!(lesson, Lesson::Pattern(_)) {
                continue;
            }
            let recipe = |seed| match lesson {
                Lesson::Sprint => sprint_recipe(seed as usize % 30, seed),
                _ => Recipe::Lesson { lesson, is_reduced },
            };
            let name = format!("{}, {stage}", lesson.name());
            report(&name, unit, |seed| Puzzle::of(recipe(seed), seed, budget).is_some())?;
        }
    }
    Ok(())
}
