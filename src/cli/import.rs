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
    /// Replays in any known format, folders to search for them, or a whole data folder
    #[arg(value_name = "PATH", required_unless_present = "remove_all")]
    paths: Vec<PathBuf>,
    /// Take the games of each PATH out again
    #[arg(long)]
    remove: bool,
    /// Take every imported game out again
    #[arg(long, conflicts_with_all = ["paths", "remove"])]
    remove_all: bool,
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
    let Arguments { paths, remove, remove_all, data_dir } = arguments;
    let folders = Folders::locate(data_dir);
    let outcome = match (remove_all, remove) {
        (true, _) => storage::remove_all_imported(&folders),
        (false, true) => storage::remove_imported(&folders, &paths, watch),
        (false, false) => storage::import(&folders, &paths, watch),
    };
    let ImportReport { games, duplicates, corrected, skipped, .. } =
        outcome.map_err(|problem| Failure::Input(problem.to_string()))?;
    skipped.iter().for_each(|(path, cause)| report(&input::refuse(path, cause)));
    let (games, skipped) = (games.len(), skipped.len());
    let line = match (format, remove || remove_all) {
        (Format::Json, true) => json!({ "removed": games, "skipped": skipped }).to_string(),
        (Format::Json, false) => json!({
            "imported": games, "duplicates": duplicates, "corrected": corrected, "skipped": skipped
        })
        .to_string(),
        (Format::People, true) => format!("Removed {games}; skipped: {skipped}."),
        (Format::People, false) => {
            let note = if corrected > 0 { &format!(" ({corrected} corrected)") } else { "" };
            format!("Imported {games}; already there: {duplicates}{note}; skipped: {skipped}.")
        }
    };
    writeln!(out, "{line}")?;
    if skipped > 0 { Err(Failure::Reported) } else { Ok(()) }
}
