//! Fits the weights of `src/solver/guess/weights.rs` to self-play, and tries them on other boards.
//!
//!     cargo run --release --example fit_weights --no-default-features \
//!         --features unstable-internals -- expert|beginner GAMES_TO_FIT GAMES_TO_TRY
//!
//! The model is that a guess's features multiply the chance to win by `exp(weights · features)`.
//! Further terms stand for how good the position was before the guess, and are then thrown away.

use std::io::{self, Write};
use std::ops::Range;
use std::thread;

use clap::{Parser, ValueEnum};
use minesweeper::board::Level;
use minesweeper::internals::{FITTED, FirstClick, Sample, Weights, deal, fitted, self_play, wins};

/// Neither run of seeds meets the other, nor those of the published win rates.
const FIRST_TO_FIT: u64 = 100_000_000;
const FIRST_TO_TRY: u64 = 200_000_000;
/// The games are played under each of these rules.
const FIRST_CLICKS: [FirstClick; 2] = [FirstClick::Opening, FirstClick::Safe];
/// The bounds on the share of unknown cells that part a game into stages.
const STAGES: [f64; 9] = [0.1, 0.2, 0.35, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98];
/// A constant for each stage, and five slopes.
const BASELINE_TERMS: usize = STAGES.len() + 1 + 5;
const TERMS: usize = FITTED.len() + BASELINE_TERMS;
const NEWTON_STEPS: usize = 8;
/// Holds a term that the games say nothing of at 0.
const RIDGE: f64 = 1.0;

struct Row {
    terms: [f32; TERMS],
    credit: f64,
    is_won: bool,
}

#[derive(Parser)]
struct Arguments {
    table: Table,
    games_to_fit: u64,
    games_to_try: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    Expert,
    Beginner,
}

fn main() -> io::Result<()> {
    let Arguments { table, games_to_fit, games_to_try } = Arguments::parse();
    let level = match table {
        Table::Expert => Level::EXPERT,
        Table::Beginner => Level::BEGINNER,
    };
    let (old, mut rows, mut out) = (fitted(level.mine_count()), Vec::new(), io::stdout());
    for first_click in FIRST_CLICKS {
        let games = in_parallel(FIRST_TO_FIT..FIRST_TO_FIT + games_to_fit, |seed| {
            let (layout, start) = deal(level, first_click, seed);
            let (samples, is_won) = self_play(&layout, start, &old, seed);
            Vec::from_iter(samples.iter().map(|sample| row(sample, is_won)))
        });
        rows.extend(games.into_iter().flatten());
    }
    let solution = regress(&rows);
    let new: Weights = std::array::from_fn(|index| solution[index]);
    writeln!(out, "From {} guesses:", rows.len())?;
    for (feature, ..) in FITTED {
        let index = feature as usize;
        writeln!(out, "{feature:?}: {:.4}, was {}", new[index], old[index])?;
    }
    for first_click in FIRST_CLICKS {
        let results = in_parallel(FIRST_TO_TRY..FIRST_TO_TRY + games_to_try, |seed| {
            let (layout, start) = deal(level, first_click, seed);
            [&old, &new].map(|weights| wins(&layout, start, weights))
        });
        let count = |result| results.iter().filter(|&&it| it == result).count() as f64;
        let (gained, lost) = (count([false, true]), count([true, false]));
        let percent = |games: f64| 100.0 * games / results.len() as f64;
        writeln!(
            out,
            "{first_click:?}: the old weights win {:.2}%, and the new gain {:+.2} ± {:.2} points",
            percent(count([true, true]) + lost),
            percent(gained - lost),
            percent(1.96 * (gained + lost).sqrt()),
        )?;
    }
    Ok(())
}

fn in_parallel<T: Send>(seeds: Range<u64>, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let seeds = Vec::from_iter(seeds);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let play_all = |share: &[u64]| Vec::from_iter(share.iter().copied().map(&play));
    thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(cores).max(1));
        let threads = Vec::from_iter(shares.map(|share| scope.spawn(|| play_all(share))));
        threads.into_iter().flat_map(|it| it.join().expect("no game panics")).collect()
    })
}

fn row(sample: &Sample, is_won: bool) -> Row {
    let mut terms = [0.0; TERMS];
    let (features, baseline) = terms.split_at_mut(FITTED.len());
    features.copy_from_slice(&sample.features);
    baseline[STAGES.partition_point(|&bound| bound < sample.unknown_share)] = 1.0;
    let &Sample { unknown_share, mine_density, doubt, interior_mines, credit, .. } = sample;
    let slopes =
        [mine_density, mine_density * unknown_share, unknown_share, doubt, interior_mines / 100.0];
    baseline[STAGES.len() + 1..].copy_from_slice(&slopes);
    Row { terms: terms.map(|term| term as f32), credit, is_won }
}

/// Poisson regression by Newton's method, which needs only the mean of the model to be right.
fn regress(rows: &[Row]) -> [f64; TERMS] {
    let mut solution = [0.0; TERMS];
    for _ in 0..NEWTON_STEPS {
        // Each equation is a row of the curvature, and then the gradient.
        let mut equations = [[0.0; TERMS + 1]; TERMS];
        for (index, equation) in equations.iter_mut().enumerate() {
            (equation[index], equation[TERMS]) = (RIDGE, -RIDGE * solution[index]);
        }
        for row in rows {
            let terms = row.terms.map(f64::from);
            let mean =
                row.credit * terms.iter().zip(solution).map(|(a, b)| a * b).sum::<f64>().exp();
            for (equation, term) in equations.iter_mut().zip(terms).filter(|it| it.1 != 0.0) {
                equation.iter_mut().zip(terms).for_each(|(sum, other)| *sum += mean * term * other);
                equation[TERMS] += (f64::from(row.is_won) - mean) * term;
            }
        }
        solution.iter_mut().zip(solve(equations)).for_each(|(value, step)| *value += step);
    }
    solution
}

/// Gauss-Jordan elimination. The ridge keeps every pivot above 0.
fn solve(mut equations: [[f64; TERMS + 1]; TERMS]) -> [f64; TERMS] {
    for column in 0..TERMS {
        let pivot = equations[column].map(|value| value / equations[column][column]);
        for equation in &mut equations {
            let factor = equation[column];
            equation.iter_mut().zip(pivot).for_each(|(value, part)| *value -= factor * part);
        }
        equations[column] = pivot;
    }
    equations.map(|equation| equation[TERMS])
}
