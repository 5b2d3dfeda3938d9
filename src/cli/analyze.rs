//! The `analyze` command.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::{Failure, Format, input, proof};
use crate::board::{Cell, Position};
use crate::formats::Document;
use crate::solver::{Analysis, Budget, Proof, Prover, SolveError, analyze, best_move};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// A header such as 30x16x99, then rows of digits, H (covered) and F (flag); - is standard input
    #[arg(value_name = "POSITION", required = true)]
    positions: Vec<PathBuf>,
    /// Skip the search for the best move
    #[arg(long)]
    no_best: bool,
    /// Add the proof that a hint would show
    #[arg(long)]
    explain: bool,
}

pub(super) fn run(
    arguments: Arguments,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let mut separator = "";
    input::for_each(&arguments.positions, |path, document, _| {
        let position = match document {
            Document::Position(position) => position,
            Document::Layout(_) => return Err(input::refuse(path, not_a_position("layout"))),
            Document::Challenge(_) => return Err(input::refuse(path, not_a_position("challenge"))),
            Document::Replay(_) => return Err(input::refuse(path, not_a_position("replay"))),
        };
        let refuse = |error| input::refuse(path, error);
        let mut report = Report::of(position).map_err(refuse)?;
        if !arguments.no_best {
            report.find_best().map_err(refuse)?;
        }
        if arguments.explain {
            report.explain().map_err(refuse)?;
        }
        match format {
            Format::Json => report.write_json(out)?,
            Format::People => {
                write!(out, "{}{}: ", std::mem::replace(&mut separator, "\n"), input::name(path))?;
                report.write_for_people(out)?;
            }
        }
        Ok(())
    })
}

fn not_a_position(kind: &str) -> String {
    format!("this is a {kind}; a position has a header such as 30x16x99, then digits, H and F")
}

struct Report {
    position: Position,
    analysis: Analysis,
    best: Option<Cell>,
    /// `None` unless it was asked for.
    hint: Option<Option<Proof>>,
}

impl Report {
    fn of(position: Position) -> Result<Self, SolveError> {
        let analysis = analyze(&position, &Budget::default())?;
        Ok(Self { position, analysis, best: None, hint: None })
    }

    fn explain(&mut self) -> Result<(), SolveError> {
        self.hint = Some(Prover::new(&self.position, &Budget::default())?.any_safe(None)?);
        Ok(())
    }

    fn find_best(&mut self) -> Result<(), SolveError> {
        self.best = match self.position.size().cells().find(|&cell| self.analysis.is_safe(cell)) {
            Some(safe) => Some(safe),
            None => best_move(&self.position, &Budget::default())?,
        };
        Ok(())
    }

    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let size = self.position.size();
        (0..size.height()).map(move |y| (0..size.width()).map(move |x| Cell::new(x, y)))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line {
            width: u8,
            height: u8,
            mines: usize,
            probability: Vec<Vec<Option<f64>>>,
            best: Option<[u8; 2]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            hint: Option<Option<proof::Report>>,
        }
        let chance = |cell| self.analysis.probability(cell);
        let line = Line {
            width: self.position.size().width(),
            height: self.position.size().height(),
            mines: self.position.mine_count(),
            probability: self.rows().map(|row| row.map(chance).collect()).collect(),
            best: self.best.map(|cell| [cell.x(), cell.y()]),
            hint: self.hint.as_ref().map(|hint| hint.as_ref().map(proof::Report::of)),
        };
        writeln!(out, "{}", serde_json::to_string(&line)?)
    }

    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        let (size, mines) = (self.position.size(), self.position.mine_count());
        writeln!(out, "{size}, {mines} {}\n", if mines == 1 { "mine" } else { "mines" })?;
        let columns: String = (1..=size.width()).map(|column| format!("{column:>4}")).collect();
        writeln!(out, "     {columns}\n    +{}", "-".repeat(columns.len()))?;
        for (row, cells) in (1..).zip(self.rows()) {
            let labels: String = cells.map(|cell| format!("{:>4}", self.label(cell))).collect();
            writeln!(out, "{row:>3} |{labels}")?;
        }
        writeln!(out, "\nA percentage is the chance of a mine; ok is safe, and * is a mine.")?;
        match &self.hint {
            Some(Some(hint)) => proof::describe(hint, out)?,
            Some(None) => writeln!(out, "There is no proof, as no cell is safe.")?,
            None => {}
        }
        let Some(best) = self.best else { return Ok(()) };
        match self.analysis.probability(best).filter(|&risk| risk > 0.0) {
            None => writeln!(out, "Best move: {best}, which is safe."),
            Some(risk) => {
                writeln!(out, "No cell is safe. Best guess: {best}, risk {}.", percent(risk))
            }
        }
    }

    fn label(&self, cell: Cell) -> String {
        match (self.analysis.probability(cell), self.position.number(cell)) {
            (Some(0.0), _) => "ok".to_owned(),
            (Some(1.0), _) => "*".to_owned(),
            (Some(chance), _) => percent(chance),
            (None, Some(number @ 1..)) => number.to_string(),
            (None, _) => ".".to_owned(),
        }
    }
}

/// Three characters at most, and never a certainty.
fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 => "<1%".to_owned(),
        100.0 => ">99".to_owned(),
        whole => format!("{whole}%"),
    }
}
