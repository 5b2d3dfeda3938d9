use super::{refusal, replay_in, samples};
use crate::board::testing::picture;

#[test]
fn header_lines_that_the_board_makes_needless_may_be_missing_or_empty() {
    let whole = samples::rawvf();
    let needless = ["RawVF_Version: Rev6\n", "Width: 5\n", "Height: 4\n", "Mines: 3\n"];
    for missing in 0..1 << needless.len() {
        let gone = needless.iter().enumerate().filter(|(bit, _)| missing & 1 << bit != 0);
        let text = gone.fold(whole.clone(), |text, (_, line)| text.replace(line, ""));
        assert_eq!(replay_in(&text), replay_in(&whole), "{text}");
    }
    let no_height = whole.replace("Height: 4", "Height: ");
    assert_eq!(replay_in(no_height.replace("Events:\n", "")), replay_in(&whole));
}

#[test]
fn lines_that_are_no_mouse_event_change_nothing() {
    let whole = samples::rawvf();
    for extra in [
        "0.000 start",
        "won",
        "69.6",
        "-----",
        "***",
        "1.5 reduced 3 -2",
        "1.5 sx 0 (1 2)",
        "1.5 scroll (0 16)",
        "0.000  1 1 (0 0)",
        "0.5 won (3BV 6)",
        "Checksum: 12ab (version 2)",
        "Note: lc is a left click",
    ] {
        let text = whole.replace("closed 1 1", extra) + extra;
        assert_eq!(replay_in(text), replay_in(&whole), "{extra}");
    }
}

#[test]
fn no_row_is_passed_over_as_an_extra_line() {
    let no_height = samples::rawvf().replace("Height: 4", "Skin: 4").replace("Mines: 3", "Skin: 3");
    for (text, message) in [
        (
            samples::rawvf().replace("Height: 4", "Height: 3").replace("Mines: 3", "Mines: 2"),
            "line 9: this row is outside the board",
        ),
        (no_height.replace("00000", "note: 1\n00000"), "line 9: this row is outside the board"),
        (no_height.replace("00000", "xx0xx"), "line 8, column 1: unknown character 'x'"),
        (no_height.replace("00000", "0000"), "line 8, column 5: the row has 4 cells, not 5"),
    ] {
        assert!(refusal(&text).contains(message), "{}", refusal(&text));
    }
}

#[test]
fn rawvf_options_change_what_a_click_does() {
    let last_picture = |header: &str, events: &str| {
        let text = format!("width: 4\nHEIGHT: 1\nMines: 1\n{header}\nBoard:\n*000\n{events}");
        picture(&replay_in(text).final_board()).concat()
    };
    let two_rights = "0 rc (0 0)\n0 rr (0 0)\n".repeat(2);
    assert_eq!(last_picture("Lives: 0", &two_rights), "HHHH");
    assert_eq!(last_picture("Marks: On", &two_rights), "?HHH");
    assert_eq!(last_picture("QuestionMarks: on", &two_rights), "?HHH");
    assert_eq!(last_picture("", &format!("0 mt\n{two_rights}")), "?HHH");

    let clicks = "0 rc (0 0)\n0 rr (0 0)\n".to_owned() + &"0 lc (20 0)\n0 lr (20 0)\n".repeat(2);
    assert_eq!(last_picture("", &clicks), "F1HH");
    assert_eq!(last_picture("SuperClick: on", &clicks), "F100");
    assert_eq!(last_picture("SquareSize: 24", &clicks), "FHHH");
}

#[test]
fn a_bad_rawvf_is_refused_with_its_line() {
    for (from, to, message) in [
        ("Width: 5", "Width: 256", "the width must be from 1 to 255, not 256"),
        ("Width: 5", "Width: five", "line 2: Width cannot be five"),
        ("Mines: 3", "Mines: 3\nSquareSize: 0", "line 5: SquareSize cannot be 0"),
        ("Mines: 3", "Mines: 4", "line 5: the board has 3 mines, but the header says 4"),
        ("Board:", &"Note:\n".repeat(1000), "line 1001: no line so far says Board:"),
        ("00*00", "00*0", "line 7, column 5: the row has 4 cells, not 5"),
        ("(14 50)", "(14)", "line 15: expected pixels, such as (24 8)"),
        ("-0.08 mv", "soon mv", "line 15: expected a time in seconds"),
        ("-0.08 mv", "-0.08 zz", "line 15: this is no known mouse event"),
        ("69.65 boom", "Board:", "several boards in one file"),
        ("Mines: 3", "Mines: 3\nLives: \x1b[31m3", "not supported: Lives: [31m3"),
        ("Mines: 3", "Mines: 3\nLevel: Marathon", "not supported: Level: Marathon"),
    ] {
        let refusal = refusal(samples::rawvf().replace(from, to));
        assert!(refusal.contains(message), "{refusal}");
    }
}
