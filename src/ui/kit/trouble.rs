//! Words for what can go wrong in either game: the disk, and the fonts.

use std::path::Path;

use super::text::{Language, Text, tr};
use crate::formats::printable;
use crate::storage::Problem;

/// A path that is safe to show.
pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy()).collect()
}

pub fn problem(text: &Text, problem: &Problem) -> String {
    match problem {
        Problem::NoHome => tr!(text, "no-home"),
        Problem::SetAside { file, moved_to, cause } => {
            let name = path(moved_to.file_name().map_or(moved_to, Path::new));
            tr!(text, "set-aside", file = path(file), name = name, cause = cause)
        }
        Problem::DamagedLines { file, first, count } => {
            tr!(text, "damaged-lines", file = path(file), first = first, count = count)
        }
        Problem::Newer { file } => tr!(text, "newer-data", file = path(file)),
        Problem::CannotRead { file, cause } => {
            tr!(text, "cannot-read", file = path(file), cause = cause)
        }
        Problem::CannotWrite { file, cause } => {
            tr!(text, "cannot-write", file = path(file), cause = cause)
        }
        Problem::BadSetting { file, key, cause } => {
            tr!(text, "bad-setting", file = path(file), key = key, cause = cause)
        }
    }
}

pub fn no_font(text: &Text, language: &Language) -> String {
    tr!(text, "no-font", language = language.english_name)
}
