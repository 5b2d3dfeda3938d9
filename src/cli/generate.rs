//! The `generate` command.

use std::io::{self, IsTerminal, Write};

use clap::ArgGroup;
use serde_json::json;

use super::progress::{Batch, Progress};
use super::{Failure, Format};
use crate::arguments::{BoardArgs, RuleArgs};
use crate::board::{Cell, Layout, Level, Size};
use crate::entropy::fresh_seed;
use crate::formats::{layout_rows, layout_text};
use crate::solver::Budget;

#[derive(Debug, clap::Args)]
#[command(group = board_is_required())]
pub(super) struct Arguments {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    rule: RuleArgs,
    /// The first click, counted from 0,0 at the top left [default: the middle]
    #[arg(long, value_name = "X,Y", value_parser = parse_start)]
    start: Option<(u16, u16)>,
    /// The same seed gives the same boards on every system [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

pub(super) fn run(
    arguments: Arguments,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let Arguments { board, rule, start, seed, count } = arguments;
    let level = level_of(&board)?;
    let start = start_cell(level.size(), start)?;
    let rule = rule.rule().unwrap_or_default();
    let deal = |seed| {
        let layout = rule.layout(level, start, seed, &Budget::default());
        layout.map(|layout| describe(&layout, start, seed, format))
    };
    // On a terminal the boards themselves show the progress.
    let mut progress = (!io::stdout().is_terminal()).then(|| Progress::new(count));
    let mut separator = "";
    Batch { seed: seed.unwrap_or_else(fresh_seed), count, threads: None }.run(deal, |text| {
        let text = text.map_err(|error| {
            Failure::Input(rule.grade().map_or(error.to_string(), |grade| {
                format!("found no {} board; try another grade, size or mine count", grade.name())
            }))
        })?;
        write!(out, "{separator}{text}")?;
        separator = if format == Format::People { "\n" } else { "" };
        progress.iter_mut().for_each(Progress::advance);
        Ok(())
    })
}

/// For people, this is a layout file with a comment.
fn describe(layout: &Layout, start: Cell, seed: u64, format: Format) -> String {
    match format {
        Format::People => format!("# Seed {seed}; start at {start}\n{}", layout_text(layout)),
        Format::Json => {
            format!("{}\n", json!({ "rows": layout_rows(layout), "start": [start.x(), start.y()] }))
        }
    }
}

/// Goes with [`level_of`].
pub(super) fn board_is_required() -> ArgGroup {
    ArgGroup::new("board").args(["level", "size"]).required(true)
}

pub(super) fn level_of(board: &BoardArgs) -> Result<Level, Failure> {
    let level = board.level().map_err(|error| Failure::Input(error.to_string()))?;
    Ok(level.expect("clap requires a board"))
}

fn start_cell(size: Size, start: Option<(u16, u16)>) -> Result<Cell, Failure> {
    let Some((x, y)) = start else { return Ok(size.middle()) };
    size.cell(x.into(), y.into()).ok_or_else(|| {
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        Failure::Input(format!(
            "the start {x},{y} is off the board, which runs from 0,0 to {right},{bottom}"
        ))
    })
}

fn parse_start(text: &str) -> Result<(u16, u16), &'static str> {
    text.split_once(',')
        .and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()))
        .ok_or("write a cell as column,row, counted from 0, such as 3,3")
}
