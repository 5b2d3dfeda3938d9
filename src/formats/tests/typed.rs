use serde_json::Value;

use super::refusal;
use crate::board::testing::layout;
use crate::board::{Cell, Position, Size, Status};
use crate::formats::{Document, FormatError, MAX_FILE_BYTES, layout_rows, read};

/// `text` as Windows and editors save it. Every line keeps its number.
fn saved(text: &str) -> Vec<Vec<u8>> {
    let encodings = |text: String| {
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [text.into_bytes(), marked.into_bytes(), little, big]
    };
    let texts = [
        text.to_owned(),
        text.trim_end_matches('\n').to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n") + "\n\n",
    ];
    texts.into_iter().flat_map(encodings).collect()
}

/// `text` as people might also type it, saved in each way.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let each_line = |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<String>();
    let parted = |separator: &str| {
        each_line(&|line| match line.starts_with("4x") {
            true => line.replace('x', " × ") + "\n",
            false => line.chars().map(String::from).collect::<Vec<_>>().join(separator) + "\n",
        })
    };
    let texts = [
        text.to_owned(),
        text.replace('\n', "\n\n"),
        text.to_lowercase(),
        text.to_uppercase(),
        format!("\n \n{text}\n\t\n"),
        format!("# 3x3x1\n  # ...!\n#\n#Note\n{text}# end"),
        text.replacen('\n', "\n# note\n", 1),
        format!("My board, no. 1\n\n{text}"),
        format!("Expert 30x16, 2024-01-05\n{text}"),
        format!("Board:\n{text}"),
        format!("(Моя игра)\n# note\n{text}"),
        format!("```\n{text}```"),
        format!("```{}```", text.trim_end()),
        format!("Try this\n```text\n{text}```\n"),
        format!("~~~\n{text}~~~"),
        each_line(&|line| format!("\t {line} \u{a0}\n")),
    ];
    let texts = texts.into_iter().chain([" ", "\t", ",", ", ", ";"].map(parted));
    texts.flat_map(|text| saved(&text)).collect()
}

fn assert_reads(text: &str, rows: &[&str]) {
    assert_eq!(read(text.as_bytes(), None), Ok(Document::Layout(layout(rows))), "{text:?}");
}

/// What the message must hold, for each refusal that `typed.jsonl` describes.
fn wording(described: &str) -> &'static str {
    match described {
        "names row 1, column 2, or its line and column" => "the number is 2",
        "says that a safe cell is written as a dot" => "a safe cell is written as a dot",
        "says that a position begins with width x height x mines" => {
            "a position begins with width x height x mines"
        }
        "says that the format is unknown, and nothing of hex" => "it is not a board or a replay",
        _ => panic!("no wording for {described:?}"),
    }
}

fn check_example(example: &Value, bytes: &[u8]) {
    let result = read(bytes, Some("txt"));
    let place = format!("{}, {:?}: {result:?}", example["name"], String::from_utf8_lossy(bytes));
    let rows = example.get("rows").unwrap_or(&example["refused_or_rows"]);
    match result {
        Ok(Document::Challenge(_)) => panic!("{place}"),
        Ok(Document::Layout(layout)) => {
            assert_eq!(&Value::from(layout_rows(&layout)), rows, "{place}");
            assert!(example["result"].is_null(), "{place}");
        }
        Ok(Document::Replay(replay)) => {
            assert_eq!(&Value::from(layout_rows(&replay.layout)), rows, "{place}");
            assert_eq!(replay.final_board().status() == Status::Won, example["result"] == "won");
            assert_eq!(replay.duration().0, example["milliseconds"], "{place}");
        }
        Ok(Document::Position(position)) => {
            let letter =
                |cell| position.number(cell).map_or('H', |number| char::from(b'0' + number));
            let letters: Vec<char> = position.size().cells().map(letter).collect();
            let rows = letters.chunks(position.size().width().into()).map(String::from_iter);
            assert_eq!(Value::from_iter(rows), example["position"], "{place}");
            assert_eq!(position.mine_count(), example["mines"], "{place}");
        }
        Err(error) => match example["refused"].as_str() {
            Some(described) => assert!(error.to_string().contains(wording(described)), "{place}"),
            None => assert!(example["refused_or_rows"].is_array(), "{place}"),
        },
    }
}

#[test]
fn every_example_holds_however_it_is_saved() {
    for line in include_str!("../../../tests/data/typed.jsonl").lines() {
        let example: Value = serde_json::from_str(line).unwrap();
        let text = example["text"].as_str().unwrap();
        let indented = text.lines().map(|line| format!("    {line}\n")).collect();
        for text in [text.to_owned(), indented, format!("\n\n{text}"), text.to_uppercase()] {
            saved(&text).iter().for_each(|bytes| check_example(&example, bytes));
        }
    }
}

#[test]
fn a_layout_reads_the_same_however_it_is_typed() {
    let rows = ["..*..", "*....", "....."];
    let spellings = [
        "..*..\n*....\n.....\n",
        "--#--\n#----\n-----\n",
        "ooMoo\nMoooo\nooooo\n",
        "00x00\nx0000\n00000\n",
        "00100\n10000\n00000\n",
        "12*10\n*2110\n11000\n",
        "12#1.\n#211.\n11...\n",
    ];
    let cases = spellings.map(|text| (text, &rows[..]));
    for (text, rows) in cases.into_iter().chain([("..*\n", &["..*"][..])]) {
        for bytes in variants(text) {
            let shown = String::from_utf8_lossy(&bytes);
            assert_eq!(read(&bytes, Some("mine")), Ok(Document::Layout(layout(rows))), "{shown:?}");
        }
    }
    assert_reads(".", &["."]);
    assert_reads("Title\n.\n*", &[".", "*"]);
    assert_reads("*.o\n-0.", &["*..", "..."]);
}

#[test]
fn a_position_reads_the_same_however_it_is_typed() {
    let open = [(Cell::new(2, 0), 1), (Cell::new(3, 0), 0), (Cell::new(3, 1), 0)];
    let position = Position::new(Size::new(4, 3).unwrap(), 2, open).unwrap();
    for rows in ["FH10\nH?H0\nHHHH", "##10\n###0\n####", "F.10\n...0\n....", "#H10\nHHH0\n#HHH"] {
        for bytes in variants(&format!("4x3x2\n{rows}\n")) {
            let (found, shown) = (read(&bytes, Some("mbf")), String::from_utf8_lossy(&bytes));
            assert_eq!(found, Ok(Document::Position(position.clone())), "{shown:?}");
        }
    }
}

#[test]
fn a_title_or_comment_may_have_cells_in_it() {
    let rows = [".*..", "....", "...*"];
    for above in [
        "# ...",
        "# 1",
        "# 4x3",
        "#12",
        "# ----",
        "########",
        "--------",
        "12",
        "3 4",
        "4 3",
        "4x3",
        "2024-01-05",
        "Foo",
        "Demo",
        "No. 1",
        "Room 101",
        "第1局",
    ] {
        assert_reads(&format!("{above}\n{}", rows.join("\n")), &rows);
    }
    assert_reads("3x3\n*..\n...\n...", &["*..", "...", "..."]);
    assert_reads("2 4\n*100\n1100", &["*...", "...."]);
}

#[test]
fn a_line_that_could_be_a_row_is_never_dropped() {
    for first in [
        "#....",
        "#...",
        "#.?..",
        "# . . . .",
        "#####",
        "-----",
        "xxx",
        "xx?xx",
        "@@@.@",
        "FFFFF",
        "11211",
        "……*",
        "Board: ..*..",
        "*.... is the top row of my board",
        "```xx.xx",
    ] {
        let text = format!("{first}\n.....\n.....\n");
        match read(text.as_bytes(), None) {
            Ok(Document::Layout(layout)) => assert_eq!(layout.size().height(), 3, "{first}"),
            other => assert!(matches!(other, Err(FormatError::Text { .. })), "{first}: {other:?}"),
        }
    }
    for cell in ["NaN", "n/a", "#REF!", "about 1"] {
        assert!(refusal(format!("{cell},0,0\n0,1,0\n0,0,0")).starts_with("line 1"), "{cell}");
    }
    assert_reads("#..\n#..\n# . .", &["*..", "*..", "*.."]);
}

#[test]
fn rows_that_look_like_a_header_or_like_hex_are_rows() {
    assert_reads("1x2x1\n11211", &[".*.*.", "....."]);
    assert_reads("00000\n0x0x0", &[".....", ".*.*."]);
    assert_reads("2 2\n* *\n2 2", &["..", "**", ".."]);
    assert_reads("1010\n0001\n0101", &["*.*.", "...*", ".*.*"]);
    assert_reads("0 1 0 1 0 0 0 0", &[".*.*...."]);
    for hex in ["01 01 00 00", "01010000", "0101 0000"] {
        assert_reads(hex, &["."]);
    }
}

#[test]
fn a_fault_is_refused_with_its_line_and_column() {
    for (text, message) in [
        ("...\n..\n...", "line 2, column 3: the row has 2 cells, not 3"),
        ("...\n . . . *", "line 2, column 8: the row has 4 cells, not 3"),
        ("..\n*..\n...", "line 1, column 3: the row has 2 cells, not 3"),
        ("# note\n...\n.q.", "line 3, column 2: unknown character 'q'; expected one of * x m #"),
        ("0190\n0110", "line 1, column 3: unknown character '9'; expected one of * x m #"),
        ("...\n.o.", "line 2, column 2: '.' and 'o' could mean different things"),
        (
            "*2000\n11000",
            "line 1, column 2: the number is 2, but the count of mines around it is 1",
        ),
        (
            "1x2x1\n1 1 2 1 0",
            "line 2, column 9: the number is 0, but the count of mines around it is 1",
        ),
        (
            "01##\n01##",
            "line 1, column 2: the number is 1, but the count of mines around it is 2; correct it, or if this is a position, begin with",
        ),
        ("*1 1*\n11 11", "line 1, column 1: a safe cell is written as a dot"),
        (",1,*\n,1,1", "line 1, column 1: a safe cell is written as a dot"),
        ("3x1x1\n1H.", "line 2, column 3: a dot could be empty or covered here"),
        ("3x1x1\n..*", "line 2, column 3: a position shows no mines"),
        ("1HH\n3x1x1\n1HH", "line 1, column 1: a position begins with"),
        ("2x1x1\n1#\n##", "line 3, column 1: the board has 2 rows, but its header says 1"),
        ("HHHHH\n11111\n00000", "line 1, column 1: a position begins with"),
        ("...\n.\x1b.", "line 2, column 2: unknown character '\\u{1b}'"),
        // Half of it is cells, so it is no title.
        (".*xx\n....", "line 1, column 3: '*' and 'x' could mean different things"),
        ("Title\nSubtitle\n...", "line 2, column 1: unknown character 'S'"),
        // Two boards.
        ("..\n.*\n\n*.\n..", "line 4, column 1: a blank line parts this row from those above"),
        ("2x2x1\nH9\nHH", "line 2, column 2: unknown character '9'; expected one of 0-8 H F ?"),
        ("3x2x1\nHH\nHH", "line 2, column 3: the row has 2 cells, not 3"),
        ("2x3x1\nHH\nHH", "line 4, column 1: the board has 2 rows, but its header says 3"),
        ("2x1x1\nHH\nHH", "line 3, column 1: the board has 2 rows, but its header says 1"),
        ("01H\n01H", "line 1, column 1: a position begins with width x height x mines"),
        ("3x2\n01H\n01H", "line 1, column 1: a position begins with width x height x mines"),
        ("2x1x1\n2H", "the number at row 1, column 1 is higher than its count of neighbours"),
        ("2x1x2\n1H", "the number of mines must be from 0 to 1 on this board, not 2"),
        ("3xx3\nxxx\n35x\n1x2", "line 1, column 4: the row has 4 cells, not 3"),
        ("# .. .\n. . .\n. # .", "line 1, column 6: the row has 4 cells, not 3"),
        ("#10\n1110\n0000", "line 1, column 4: the row has 3 cells, not 4"),
        ("**\n**", "line 1, column 1: a safe cell is written as a dot"),
        ("11\n11", "the number of mines must be from 0 to 3 on this board, not 4"),
        (" \r\n", "the file is empty"),
        ("Dear reader,\nthis is prose", "it is not a board or a replay; a board is one line a row"),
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

#[test]
fn a_grid_from_a_spreadsheet_or_a_data_tool_is_its_layout() {
    let expected = Ok(Document::Layout(layout(&[".*.", "...", "..*"])));
    for text in [
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"0\"\n\"0\",\"0\",\"1\"\n",
        "0.0,1.0,0.0\n0.0,0.0,0.0\n0.0,0.0,1.0\n",
        "0.00e+00 1.00e+00 0.00e+00\n0.00e+00 0.00e+00 0.00e+00\n0.00e+00 0.00e+00 1.00e+00\n",
        "0E+00,1E+00,0E+00\n0E+00,0E+00,0E+00\n0E+00,0E+00,1E+00\n",
        "My board,,\n,,\n0,1,0\n0,0,0\n0,0,1\n,,\n",
    ] {
        saved(text)
            .iter()
            .for_each(|bytes| assert_eq!(read(bytes, Some("csv")), expected, "{text}"));
    }
}

#[test]
fn a_table_of_results_is_called_no_board() {
    for text in [
        "Day,Month,Year,mode,Time,BBBV\n1,3,2026,BEG,5.00,12\n1,3,2026,BEG,5.01,12\n",
        "2026-03-01T10:00:00+0100 8 8 10 25\n2026-03-01T10:05:00+0100 8 8 10 31\n",
    ] {
        assert_eq!(read(text.as_bytes(), None), Err(FormatError::Unrecognised), "{text}");
    }
}
