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
    /// The file to write: .txt or .mbf for the layout; .rawvf, .evf or .ron for the whole game
    #[arg(value_name = "OUT")]
    target: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: Arguments, _: Format, _: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { source, target, force } = arguments;
    let format = format_of(&target)?;
    let bytes = formats::write(format, &input::read(&source)?)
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
        let known: Vec<_> = FileFormat::writable().map(FileFormat::extension).collect();
        input::refuse(target, format!("the extension must be one of .{}", known.join(", .")))
    })
}
