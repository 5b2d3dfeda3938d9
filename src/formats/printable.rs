//! Makes text from outside safe to show.

/// Leaves out what could steer a terminal or reorder the words around it.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(move |&c| !c.is_control() && !reorders(c))
}

/// For a parser's message that quotes a file, which can hold anything at any length.
pub fn excerpt(text: &str) -> String {
    printable(text).take(240).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_and_direction_overrides_go_and_every_script_stays() {
        assert_eq!(excerpt("\x1b[2J扫雷\n\u{202e}Сапёр\u{2066}\u{9b}"), "[2J扫雷Сапёр");
        assert_eq!(excerpt(&"я".repeat(1000)).chars().count(), 240);
    }
}
