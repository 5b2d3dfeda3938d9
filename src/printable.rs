//! Makes text from outside safe to show.

use std::path::Path;

/// Leaves out what could steer a terminal or reorder the words around it.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(move |&c| !c.is_control() && !reorders(c))
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy()).collect()
}

/// For a parser's message that quotes a file, which can hold anything at any length.
pub fn excerpt(text: &str) -> String {
    printable(text).take(240).collect()
}
