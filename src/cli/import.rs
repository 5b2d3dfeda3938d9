//! The `import` command.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use serde_json::json;

use super::progress::Progress;
use super::{Failure, Format, input, report};
use crate::storage::{self, Folders, ImportReport};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// Replays in any known format, or folders to search for them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Keep the games in this folder, not in the usual place
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub(super) fn run(
    arguments: Arguments,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let mut progress = Progress::new(0);
    let watch = move |report: &ImportReport| {
        progress.set(report.files_done as u64, report.files as u64);
        ControlFlow::Continue(())
    };
    let ImportReport { imported, duplicates, skipped, .. } =
        storage::import(&Folders::locate(arguments.data_dir), &arguments.paths, watch)
            .map_err(|problem| Failure::Input(problem.to_string()))?;
    skipped.iter().for_each(|(path, cause)| report(&input::refuse(path, cause)));
    let skipped = skipped.len();
    match format {
        Format::Json => writeln!(
            out,
            "{}",
            json!({ "imported": imported, "duplicates": duplicates, "skipped": skipped })
        )?,
        Format::People => {
            writeln!(out, "Imported {imported}; already there: {duplicates}; skipped: {skipped}.")?
        }
    }
    if skipped > 0 { Err(Failure::Reported) } else { Ok(()) }
}
