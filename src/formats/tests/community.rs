use super::samples::{self, MBF, ROWS};
use super::{refusal, replay_in};
use crate::board::testing::{layout, picture};
use crate::board::{Cell, Layout, Size, Tile};
use crate::formats::{Details, Document, FileFormat, FormatError, read, write};
use crate::play::metrics::{Clicks, GameMetrics};
use crate::play::{Input, Millis, Point};

#[test]
fn every_format_and_version_gives_the_same_game_whatever_the_extension() {
    for (extension, bytes) in samples::replays() {
        let replay = replay_in(&bytes);
        let metrics = GameMetrics::of(&replay);
        let name = format!("{extension} {:?}", &bytes[..6]);

        assert_eq!(picture(&replay.final_board()), ["011H*", "01FHH", "0112H", "0001!"], "{name}");
        assert_eq!(metrics.time, Millis(69_750), "{name}");
        assert_eq!(metrics.clicks, Clicks { left: 2, right: 1, double: 1 }, "{name}");
        let path = Input::Move(Point { x: 14, y: 50 });
        assert!(
            replay.events.iter().any(|event| (event.at, event.input) == (Millis(20), path)),
            "{name}"
        );
        for misnamed in ["mbf", "txt", "RMV", "avf", "evf", "mine", "ron", "mvf"] {
            assert_eq!(
                read(&bytes, Some(misnamed)),
                Ok(Document::Replay(replay.clone())),
                "{name}"
            );
        }
    }
}

#[test]
fn mbf_reads_as_bytes_and_as_pasted_hex() {
    let document = Document::Layout(layout(ROWS));
    let texts = ["05 04 00 03 04 00 02 01 04 03", "My puzzle\r\n 0504 0003\r\n0403 0400 0201\r\n"];
    for bytes in [&MBF, texts[0].as_bytes(), texts[1].as_bytes()] {
        assert_eq!(read(bytes, None).as_ref(), Ok(&document));
    }
    assert_eq!(write(FileFormat::Mbf, &document, &Details::default()).unwrap(), MBF);
    assert_eq!(read(b"0A010000", None), read(b"0a010000", Some("mine")));
}

#[test]
fn an_mbf_that_begins_like_another_format_is_still_mbf() {
    // UTF-16's mark, MVF's, and EVF's version.
    for (width, height) in [(255, 254), (0x11, 0x4D), (4, 128)] {
        let layout = Layout::new(Size::new(width, height).unwrap(), [Cell::new(1, 1)]).unwrap();
        let document = Document::Layout(layout);
        assert_eq!(
            read(&write(FileFormat::Mbf, &document, &Details::default()).unwrap(), None),
            Ok(document)
        );
    }
}

#[test]
fn a_bad_mbf_is_refused_with_its_fault() {
    for (hex, message) in [
        ("00 04 00 00", "the width must be from 1 to 255, not 0"),
        ("05 04 00 02 01 01", "the MBF file is truncated: it ends too soon"),
        ("05 04 00 00 01 01", "the MBF file is damaged at byte 4: it goes on after the last mine"),
        ("05 04 00 01 05 00", "row 1, column 6 is off the board"),
        ("05 04 00 02 01 02 01 02", "row 3, column 2 is listed twice"),
        ("05 04 00 0", "the MBF file is damaged at line 1: a hex digit is missing"),
        ("05 04 0g 00", "line 1, column 8: unknown character 'g'; expected one of 0-9 a-f"),
    ] {
        assert_eq!(refusal(hex), message);
    }
}

#[test]
fn early_flags_are_set_and_counted() {
    let evf = samples::evf(4, &[(8, 0, 72, 8), (2, 300, 8, 56), (3, 400, 8, 56)]);
    for (bytes, rights) in [(evf, 1), (samples::rmv(2, &[0, 1, 4, 0]), 2)] {
        let replay = replay_in(bytes);
        assert_eq!(replay.board_after(1).tile(Cell::new(4, 0)), Tile::Flag);
        assert_eq!(GameMetrics::of(&replay).clicks.right, rights);
    }
}

#[test]
fn evf_toggles_and_second_buttons_make_clicks() {
    let codes = [10, 10, 11, 11, 12, 12, 2, 9, 3, 9, 5, 3];
    let replay = replay_in(samples::evf(3, &codes.map(|code| (code, 0, 8, 56))));
    assert_eq!(GameMetrics::of(&replay).clicks, Clicks { left: 1, right: 1, double: 3 });
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    assert_eq!(
        read(&[0x11, 0x4D, 0, 0, 0, 0, 0], None),
        Err(FormatError::Unsupported(FileFormat::Mvf))
    );
    assert_eq!(read(&[0, 0, 7, 7, 7], Some("MVF")), Err(FormatError::Unsupported(FileFormat::Mvf)));
    assert_eq!(
        refusal(samples::rmv(3, &[])),
        "this is RMV version 3; the newest that can be read is 2"
    );

    let mut evf = samples::evf(4, &[]);
    evf[9] = 11;
    assert!(refusal(&evf).ends_with("mode 11, recursive chords or flags"));
    evf[0] = 5;
    assert!(matches!(read(&evf, Some("evf")), Err(FormatError::Newer { found: 5, .. })));
    evf[0] = 200;
    assert!(matches!(read(&evf, Some("evf")), Err(FormatError::Damaged { .. })));
}

#[test]
fn metasweepers_sets_and_boards_are_refused_by_name_under_any_extension() {
    let evf = samples::evf(4, &[]);
    let length = (evf.len() as u32).to_be_bytes();
    let set = [&b"\0\0\x20first.evf\0"[..], &length, &evf, &[7; 32]].concat();
    let board = "# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 3\nmines: 1\n\n[real]\n01*\n";
    for extension in [None, Some("evf"), Some("txt")] {
        let refusal = |bytes: &[u8]| read(bytes, extension).unwrap_err().to_string();
        assert_eq!(refusal(&set), "Metasweeper .evfs files are not supported");
        assert_eq!(refusal(board.as_bytes()), "Metasweeper .board files are not supported");
    }
    assert_eq!(read(&set[..20], Some("evfs")), Err(FormatError::Unsupported(FileFormat::Evfs)));
    assert_eq!(read(b"..*", Some("board")), Ok(Document::Layout(layout(&["..*"]))));
    assert!(!FileFormat::readable_extensions().contains(&"evfs"));
}
