//! The `autoplay` command.

use std::io::Write;

use clap::{ValueEnum, value_parser};
use serde_json::json;

use super::generate::{board_is_required, level_of};
use super::progress::{Batch, Progress};
use super::{Failure, Format};
use crate::arguments::BoardArgs;
use crate::entropy::fresh_seed;
use crate::solver::{FirstClick, wins_game};

#[derive(Debug, clap::Args)]
#[command(group = board_is_required())]
pub(super) struct Arguments {
    #[command(flatten)]
    board: BoardArgs,
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: u64,
    /// The same seed gives the same games on every system [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What the first click is sure of
    #[arg(long, value_name = "RULE", ignore_case = true, default_value = "opening")]
    first_click: Rule,
    /// How many games to play at a time [default: one on each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Rule {
    /// It opens an area, as in this game
    Opening,
    /// It is no mine, as in older Windows
    Safe,
}

pub(super) fn run(
    arguments: Arguments,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let Arguments { board, games, seed, first_click, threads } = arguments;
    let level = level_of(&board)?;
    let first_click = match first_click {
        Rule::Opening => FirstClick::Opening,
        Rule::Safe => FirstClick::Safe,
    };
    let seed = seed.unwrap_or_else(fresh_seed);
    let (mut won, mut progress) = (0, Progress::new(games));
    Batch { seed, count: games, threads: threads.map(usize::from) }.run(
        |seed| wins_game(level, first_click, seed),
        |is_won| {
            won += u64::from(is_won);
            progress.advance();
            Ok(())
        },
    )?;
    drop(progress);
    match format {
        Format::Json => writeln!(out, "{}", json!({ "games": games, "won": won }))?,
        Format::People => writeln!(out, "{}\nSeed      {seed}", summary(won, games))?,
    }
    Ok(())
}

pub(super) fn summary(won: u64, games: u64) -> String {
    let counts = format!("Games     {games}\nWon       {won}");
    if games == 0 {
        return counts;
    }
    let rate = 100.0 * won as f64 / games as f64;
    let [low, high] = interval(won as f64, games as f64).map(|share| 100.0 * share);
    format!("{counts}\nWin rate  {rate:.2}% (95% interval: {low:.2}% to {high:.2}%)")
}

/// Wilson's interval, which unlike the plain one is sound for few games and for extreme rates.
fn interval(won: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let margin = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt();
    [-margin, margin].map(|margin| ((won + Z * Z / 2.0 + margin) / (games + Z * Z)).clamp(0.0, 1.0))
}
