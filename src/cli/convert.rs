//! The `convert` command.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Failure, Format, input};
use crate::formats::{self, FileFormat};
use crate::storage;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// A layout or a replay in any known format, or - for standard input
    #[arg(value_name = "IN")]
    source: PathBuf,
    #[arg(value_name = "OUT", help = target_help())]
    target: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: Arguments, _: Format, _: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { source, target, force } = arguments;
    let format = format_of(&target)?;
    let (document, details) = input::read(&source)?;
    let details = storage::with_date(details, &source);
    let bytes = formats::write(format, &document, &details)
        .map_err(|error| input::refuse(&source, error))?;
    if !force && target.symlink_metadata().is_ok() {
        return Err(input::refuse(&target, "the file exists; add --force to replace it"));
    }
    storage::write_atomically(&target, &bytes).map_err(|error| input::refuse(&target, error))
}

fn format_of(target: &Path) -> Result<FileFormat, Failure> {
    let extension = target.extension().unwrap_or_default();
    let is_named = |format: &FileFormat| extension.eq_ignore_ascii_case(format.extension());
    FileFormat::writable().find(is_named).ok_or_else(|| {
        input::refuse(target, format!("the extension must be {}", list(FileFormat::writable())))
    })
}

fn target_help() -> String {
    let [layout, game] = [false, true]
        .map(|game| list(FileFormat::writable().filter(|it| it.writes_replay() == game)));
    format!("The file to write: {layout} for the layout; {game} for the whole game")
}

/// Writes `.a, .b or .c`.
fn list(formats: impl Iterator<Item = FileFormat>) -> String {
    let mut names: Vec<_> = formats.map(|format| format!(".{}", format.extension())).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}
