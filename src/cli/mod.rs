//! `minesweeper-cli`: everything that needs no window.

mod analyze;
mod autoplay;
mod convert;
mod generate;
mod import;
mod input;
mod inspect;
mod progress;
mod proof;
mod stats;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Debug, Parser)]
#[command(name = "minesweeper-cli", version, about = "Minesweeper without a window")]
struct Arguments {
    /// Print each result as one line of JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Show your statistics and best times
    Stats(stats::Arguments),
    /// Work out each covered cell's exact chance of a mine, and the best move
    Analyze(analyze::Arguments),
    /// Make random boards, with or without guessing
    Generate(generate::Arguments),
    /// Have the solver play random boards, and count its wins
    Autoplay(autoplay::Arguments),
    /// Describe layouts, positions and replays
    Inspect(inspect::Arguments),
    /// Write a layout or a replay in another format
    Convert(convert::Arguments),
    /// Bring the replays of other programs into your progress
    Import(import::Arguments),
}

/// Who reads the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    People,
    Json,
}

/// Why a command ends with status 1.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// Bad input, with the file and the cause named.
    #[error("{0}")]
    Input(String),
    /// The causes were reported as they came, and the other files were done.
    #[error("some files could not be read")]
    Reported,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Runs the program.
pub fn main() -> ExitCode {
    let Arguments { json, command } = Arguments::parse();
    let format = if json { Format::Json } else { Format::People };
    let mut out = io::stdout().lock();
    match run(command, format, &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wanted, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            report(&failure);
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, format: Format, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Stats(arguments) => stats::run(arguments, format, out),
        Command::Analyze(arguments) => analyze::run(arguments, format, out),
        Command::Generate(arguments) => generate::run(arguments, format, out),
        Command::Autoplay(arguments) => autoplay::run(arguments, format, out),
        Command::Inspect(arguments) => inspect::run(arguments, format, out),
        Command::Convert(arguments) => convert::run(arguments, format, out),
        Command::Import(arguments) => import::run(arguments, format, out),
    }
}

fn report(problem: &dyn std::fmt::Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minesweeper-cli: {problem}");
}
