//! The game's own messages, so that a test can find a control in any language.

pub const LANGUAGES: [&str; 3] = ["en", "ru", "zh-CN"];

/// A message of one line, with no variables.
pub fn message(language: &str, id: &str) -> String {
    let folder = format!("{}/assets/text/{language}", env!("CARGO_MANIFEST_DIR"));
    let read = |file| std::fs::read_to_string(format!("{folder}/{file}.ftl")).unwrap();
    let source = ["common", "minesweeper", "coach"].map(read).concat();
    let start = format!("{id} = ");
    source.lines().find_map(|line| line.strip_prefix(&start)).unwrap().to_owned()
}
