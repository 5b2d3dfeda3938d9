//! The command-line flags that name a board and its rule, shared by the programs.

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use crate::board::{BoardError, Level};
use crate::play::{DealRule, Grade};

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LevelName {
    Beginner,
    Intermediate,
    #[value(alias = "advanced")]
    Expert,
}

/// `--level NAME`, or `--size WxH --mines N`.
#[derive(Clone, Debug, Args)]
pub(crate) struct BoardArgs {
    /// A standard board
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines"])]
    level: Option<LevelName>,
    /// A custom board's width and height, each from 5 to 255, such as 30x16
    #[arg(long, value_name = "WxH", value_parser = parse_size, requires = "mines")]
    size: Option<(usize, usize)>,
    /// A custom board's mines, from 1 to nine fewer than its cells
    #[arg(long, value_name = "N", requires = "size")]
    mines: Option<usize>,
}

impl BoardArgs {
    /// Returns `None` if no board was named.
    pub(crate) fn level(&self) -> Result<Option<Level>, BoardError> {
        Ok(match (self.level, self.size.zip(self.mines)) {
            (Some(LevelName::Beginner), _) => Some(Level::BEGINNER),
            (Some(LevelName::Intermediate), _) => Some(Level::INTERMEDIATE),
            (Some(LevelName::Expert), _) => Some(Level::EXPERT),
            (None, Some(((width, height), mines))) => Some(Level::new(width, height, mines)?),
            (None, None) => None,
        })
    }
}

impl ValueEnum for Grade {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

/// `--no-guess` or `--logic GRADE`.
#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct RuleArgs {
    /// Deal only boards that logic alone can finish from the first click
    #[arg(long)]
    no_guess: bool,
    /// The same, with one number at a time (easy), pairs (medium), or a group at least once (hard)
    #[arg(long, value_name = "GRADE", ignore_case = true)]
    logic: Option<Grade>,
}

impl RuleArgs {
    /// Returns `None` if no rule was named.
    pub(crate) fn rule(self) -> Option<DealRule> {
        self.logic.map(DealRule::Graded).or(self.no_guess.then_some(DealRule::NoGuess))
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()))
        .ok_or("write a size as width x height, such as 30x16")
}
