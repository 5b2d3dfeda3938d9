//! The `convert` command.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;

use super::{Failure, Format, input};
use crate::formats::{self, ExportFormat};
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
    let extension = target.extension().and_then(OsStr::to_str);
    let format = extension.and_then(ExportFormat::from_extension).ok_or_else(|| {
        input::refuse(&target, "the extension must be .txt, .mbf, .rawvf, .evf or .ron")
    })?;
    let bytes = formats::write(format, &input::read(&source)?)
        .map_err(|error| input::refuse(&source, error))?;
    if !force && target.symlink_metadata().is_ok() {
        return Err(input::refuse(&target, "the file exists; add --force to replace it"));
    }
    storage::write_atomically(&target, &bytes).map_err(|error| input::refuse(&target, error))
}
