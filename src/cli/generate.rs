//! The `generate` command.

use std::io::Write;

use super::{Failure, Format};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {}

pub(super) fn run(_: Arguments, _: Format, _: &mut dyn Write) -> Result<(), Failure> {
    Err(Failure::Input("not built yet".to_owned()))
}
