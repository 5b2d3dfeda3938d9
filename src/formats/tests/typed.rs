use super::refusal;
use crate::board::testing::layout;
use crate::board::{Cell, Position, Size};
use crate::formats::{Document, FormatError, MAX_FILE_BYTES, read};

/// `text` as people and their editors might save it.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let each_line = |change: fn(&str) -> String| text.lines().map(change).collect::<String>();
    let spaced = |line: &str| match line.contains('x') {
        true => line.replace('x', " x ") + "\n",
        false => line.chars().flat_map(|c| [c, ' ']).chain(['\n']).collect(),
    };
    let texts = [
        text.to_owned(),
        text.trim_end().to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replace('x', "×"),
        text.to_lowercase(),
        text.to_uppercase(),
        format!("\n \n{text}\n\t\n"),
        format!("# 3x3x1\n  # ...\n{text}# end"),
        text.replacen('\n', "\n# note\n", 1),
        format!("My board, no. 1\n\n{text}"),
        format!("Board:\n{text}"),
        format!("(Моя игра)\n# note\n{text}"),
        each_line(|line| format!("\t {line} \u{a0}\n")),
        each_line(spaced),
    ];
    let encodings = |text: String| {
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [text.into_bytes(), marked.into_bytes(), little, big]
    };
    texts.into_iter().flat_map(encodings).collect()
}

#[test]
fn a_layout_reads_the_same_however_it_is_saved() {
    for rows in [&["..*.", "*...", "...."][..], &["."], &[".", "*"]] {
        for bytes in variants(&(rows.join("\n") + "\n")) {
            assert_eq!(read(&bytes, Some("mine")), Ok(Document::Layout(layout(rows))), "{bytes:?}");
        }
    }
}

#[test]
fn a_position_reads_the_same_however_it_is_saved() {
    let open = [(Cell::new(0, 0), 0), (Cell::new(1, 0), 1), (Cell::new(0, 1), 0)];
    let position = Position::new(Size::new(4, 2).unwrap(), 2, open).unwrap();
    for bytes in variants("4x2x2\n01FH\n0H?H\n") {
        assert_eq!(
            read(&bytes, Some("mbf")),
            Ok(Document::Position(position.clone())),
            "{bytes:?}"
        );
    }
}

#[test]
fn a_fault_is_refused_with_its_line_and_column() {
    for (text, message) in [
        ("...\n..\n...", "line 2, column 3: the row has 2 cells, not 3"),
        ("...\n . . . *", "line 2, column 8: the row has 4 cells, not 3"),
        ("# note\n...\n.o.", "line 3, column 2: unknown character 'o'; expected one of * ."),
        ("...\n.\x1b.", "line 2, column 2: unknown character '\\u{1b}'"),
        // Half of it is cells, so it is no title.
        (".*xx\n....", "line 1, column 3: unknown character 'x'"),
        ("Title\nSubtitle\n...", "line 2, column 1: unknown character 'S'"),
        // Two boards.
        ("..\n.*\n\n*.\n..", "line 3, column 1: the row has 0 cells, not 2"),
        ("2x2x1\nH9\nHH", "line 2, column 2: unknown character '9'; expected one of 0-8 H F ?"),
        ("3x2x1\nHH\nHH", "line 2, column 3: the row has 2 cells, not 3"),
        ("2x3x1\nHH\nHH", "line 4, column 1: the board has 2 rows, but its header says 3"),
        ("2x1x1\nHH\nHH", "line 3, column 1: the board has 2 rows, but its header says 1"),
        ("01H\n01H", "line 1, column 1: a position begins with width x height x mines"),
        ("3x2\n01H\n01H", "line 1, column 1: a position begins with width x height x mines"),
        ("2x1x1\n2H", "the number at row 1, column 1 is higher than its count of neighbours"),
        ("2x1x2\n1H", "the number of mines must be from 0 to 1 on this board, not 2"),
        ("**\n**", "the number of mines must be from 0 to 3 on this board, not 4"),
        (" \r\n", "the file is empty"),
        ("Dear reader,\nthis is prose", "this is no layout, position or replay"),
    ] {
        assert!(refusal(text).starts_with(message), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn limits_are_refused_by_name() {
    assert!(read((".".repeat(255) + "\n").repeat(255).as_bytes(), None).is_ok());
    assert_eq!(refusal(".".repeat(256)), "the width must be from 1 to 255, not 256");
    assert_eq!(refusal(".\n".repeat(256)), "the height must be from 1 to 255, not 256");
    assert_eq!(refusal("99999x99999x1\nH"), "the width must be from 1 to 255, not 99999");
    assert_eq!(read(&vec![0; MAX_FILE_BYTES + 1], None), Err(FormatError::TooLarge));
}
