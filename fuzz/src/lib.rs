//! What must hold for any bytes. A target's seed files and extension steer it to its reader.

use minesweeper::board::Layout;
use minesweeper::internals::metrics::{BoardMetrics, GameMetrics, zini};
use minesweeper::internals::review::Playback;
use minesweeper::internals::{
    Details, Document, ExportError, FileFormat, Millis, Replay, may_hold_replay, read,
    read_with_details, write,
};

/// Larger boards are only read, which keeps the fuzzer quick.
const CHECKED_AREA: usize = 256;

pub fn check(bytes: &[u8], extension: &str) {
    may_hold_replay(bytes);
    let outcome = read_with_details(bytes, Some(extension));
    let details = outcome.as_ref().map(|(_, details)| *details).unwrap_or_default();
    match outcome.map(|(document, _)| document) {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(Document::Layout(layout)) if layout.size().area() <= CHECKED_AREA => {
            check_no_row_is_dropped(bytes, &layout);
            check_layout(layout);
        }
        Ok(Document::Replay(replay)) if replay.layout.size().area() <= CHECKED_AREA => {
            check_replay(replay, &details, extension);
        }
        Ok(challenge @ Document::Challenge(_)) => {
            let code = write(FileFormat::Challenge, &challenge, &Details::default()).unwrap();
            assert_eq!(read(&code, None).unwrap(), challenge);
        }
        Ok(_) => {}
    }
}

fn check_no_row_is_dropped(bytes: &[u8], layout: &Layout) {
    if bytes.iter().all(|byte| matches!(byte, b'\n' | b' '..=b'~')) {
        let is_row = |line: &&[u8]| !line.is_empty() && line.iter().all(|it| b"*.".contains(it));
        let rows = bytes.split(|&byte| byte == b'\n').filter(is_row).count();
        assert!(rows <= layout.size().height().into());
    }
}

fn check_layout(layout: Layout) {
    assert!(zini(&layout) <= BoardMetrics::of(&layout).bbbv);
    let document = Document::Layout(layout);
    for format in [FileFormat::Mbf, FileFormat::Text] {
        assert_eq!(
            read(&write(format, &document, &Details::default()).unwrap(), None).unwrap(),
            document
        );
    }
}

fn check_replay(replay: Replay, details: &Details, extension: &str) {
    let metrics = GameMetrics::of(&replay);
    assert!(metrics.solved_bbbv <= metrics.bbbv);

    let mut playback = Playback::new(replay.clone());
    playback.seek_time(Millis(u64::MAX));
    playback.step_back();
    playback.step_forward();
    assert_eq!(playback.board(), &replay.final_board());

    // Only our own format can hold a game that the others cannot.
    let document = Document::Replay(replay);
    let ours = write(FileFormat::Ron, &document, details).unwrap();
    assert_eq!(read_with_details(&ours, None).unwrap().1.facts, details.facts);
    for format in [FileFormat::Evf, FileFormat::Rawvf] {
        let written = write(format, &document, details);
        assert!(extension == "ron" || matches!(written, Ok(_) | Err(ExportError::TooLong)));
    }
}
