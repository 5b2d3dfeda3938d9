//! A proof, for `analyze --explain`.

use std::io::{self, Write};

use serde::Serialize;

use crate::board::Cell;
use crate::solver::{Number, Proof, Step};

type Cells = Vec<[u8; 2]>;

#[derive(Serialize)]
pub(super) struct Report {
    tier: &'static str,
    pattern: &'static str,
    safe: Cells,
    numbers: Cells,
    uses_total: bool,
    steps: Vec<StepReport>,
}

#[derive(Serialize)]
struct StepReport {
    tier: &'static str,
    pattern: &'static str,
    numbers: Cells,
    uses_total: bool,
    known_mines: Cells,
    safe: Cells,
    mines: Cells,
}

fn pairs(cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().map(|cell| [cell.x(), cell.y()]).collect()
}

impl Report {
    pub(super) fn of(proof: &Proof) -> Self {
        let step = |step: &Step| StepReport {
            tier: step.tier().name(),
            pattern: step.pattern.name(),
            numbers: pairs(step.numbers.iter().filter_map(|number| number.cell)),
            uses_total: step.uses_total(),
            known_mines: pairs(step.known_mines()),
            safe: pairs(step.safe.clone()),
            mines: pairs(step.mines.clone()),
        };
        Self {
            tier: proof.pattern().tier().name(),
            pattern: proof.pattern().name(),
            safe: pairs(proof.last_step().safe.clone()),
            numbers: pairs(proof.numbers()),
            uses_total: proof.uses_total(),
            steps: proof.steps.iter().map(step).collect(),
        }
    }
}

pub(super) fn describe(proof: &Proof, out: &mut dyn Write) -> io::Result<()> {
    let number = |number: &Number| match number.cell {
        Some(cell) => format!("the {} at {cell}", number.value()),
        None => "the mine total".to_owned(),
    };
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>();
    for (index, step) in (1..).zip(&proof.steps) {
        writeln!(out, "Step {index}: {}", step.pattern.name())?;
        let lists = [
            ("Numbers", step.numbers.iter().map(number).collect()),
            ("Known mines", names(&step.known_mines())),
            ("Mines", names(&step.mines)),
            ("Safe", names(&step.safe)),
        ];
        for (label, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
            writeln!(out, "  {label:<13}{}", items.join("; "))?;
        }
    }
    Ok(())
}
