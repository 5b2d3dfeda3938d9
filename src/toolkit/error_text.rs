//! Words for what can go wrong in either game: the disk, and the fonts.

use std::path::Path;

use super::text::{Text, tr};
use crate::printable::printable_path;
use crate::storage::Problem;

pub fn problem(text: &Text, problem: &Problem) -> String {
    match problem {
        Problem::NoHome => tr!(text, "no-home"),
        Problem::SetAside { file, moved_to, cause } => {
            let name = printable_path(moved_to.file_name().map_or(moved_to, Path::new));
            tr!(text, "set-aside", file = printable_path(file), name = name, cause = cause)
        }
        Problem::NotUtf8 { file, copy } => {
            let name = printable_path(copy.file_name().map_or(copy, Path::new));
            tr!(text, "not-utf8", file = printable_path(file), name = name)
        }
        Problem::DamagedLines { file, first, count } => {
            tr!(text, "damaged-lines", file = printable_path(file), first = first, count = count)
        }
        Problem::Newer { file } => tr!(text, "newer-data", file = printable_path(file)),
        Problem::CannotRead { file, cause } => {
            tr!(text, "cannot-read", file = printable_path(file), cause = cause)
        }
        Problem::CannotWrite { file, cause } => {
            tr!(text, "cannot-write", file = printable_path(file), cause = cause)
        }
        Problem::Typo { file, cause } => {
            tr!(text, "settings-typo", file = printable_path(file), cause = cause)
        }
        Problem::BadSetting { file, key, cause } => {
            tr!(text, "bad-setting", file = printable_path(file), key = key, cause = cause)
        }
    }
}

/// `language` is its name in English.
pub fn no_font(text: &Text, language: &str) -> String {
    tr!(text, "no-font", language = language)
}
