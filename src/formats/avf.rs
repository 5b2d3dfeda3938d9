//! Minesweeper Arbiter's AVF replays. The format is closed, so parts are found by searching.

use super::bytes::ByteReader;
use super::details::When;
use super::recorder::{Recorder, Recording, Stroke};
use super::{FileFormat, FormatError, GameMode};
use crate::board::{Cell, Layout, Size};
use crate::play::Button;

const QUESTION_MARKS_ON: u8 = 17;

pub(super) fn resembles(bytes: &[u8]) -> bool {
    matches!(bytes.get(5), Some(3..=6)) && find_summary(bytes).is_some()
}

/// Where the text block begins, as in `[2|18.10.2022…]`.
fn find_summary(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|window| matches!(window, [b'[', b'0'..=b'3', b'|']))
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, FormatError> {
    let mut reader = ByteReader::new(FileFormat::Avf, bytes);
    let mut recorder = Recorder::new(read_layout(&mut reader)?);
    recorder.mode = Some(GameMode::STANDARD);

    let summary = find_summary(reader.rest()).ok_or_else(|| reader.truncated())?;
    recorder.question_marks = matches!(reader.take(summary)?, [.., QUESTION_MARKS_ON, _]);
    recorder.played =
        reader.take_until(b']')?.split(|&byte| byte == b'|').take(3).skip(1).find_map(When::parse);
    let first_event = reader.rest().windows(3).position(|window| matches!(window, [_, 0 | 1, 1]));
    reader.skip(first_event.ok_or_else(|| reader.truncated())?)?;

    loop {
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            reader.array()?;
        let number = |high, low| i64::from(u16::from_be_bytes([high, low]));
        // Seconds count from 1, which leaves 0 to end the list.
        let seconds = number(seconds_high, seconds_low) - 1;
        if seconds < 0 {
            return Ok(recorder.finish());
        }
        let stroke =
            stroke(kind).ok_or_else(|| reader.damaged(8, &format!("unknown event {kind}")))?;
        let time = seconds * 1000 + i64::from(hundredths) * 10;
        recorder.record(time, stroke, (number(x_high, x_low), number(y_high, y_low)))?;
    }
}

fn read_layout(reader: &mut ByteReader) -> Result<Layout, FormatError> {
    reader.skip(5)?;
    let (width, height, mines) = match reader.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (usize::from(reader.u8()?) + 1, usize::from(reader.u8()?) + 1, reader.length()?),
        level => return Err(reader.damaged(1, &format!("unknown level {level}"))),
    };
    let size = Size::new(width, height)?;
    // They count from 1; a 0 wraps round to a place that is off every board.
    let cell = |&[row, column]: &[u8; 2]| Cell::new(column.wrapping_sub(1), row.wrapping_sub(1));
    Ok(Layout::new(size, reader.take(2 * mines)?.as_chunks().0.iter().map(cell))?)
}

fn stroke(kind: u8) -> Option<Stroke> {
    Some(match kind {
        1 => Stroke::Move,
        3 => Stroke::Press(Button::Left),
        5 | 21 => Stroke::Release(Button::Left),
        9 => Stroke::Press(Button::Right),
        17 | 145 => Stroke::Release(Button::Right),
        33 => Stroke::Press(Button::Middle),
        65 | 193 => Stroke::Release(Button::Middle),
        11 => Stroke::ShiftPress,
        _ => return None,
    })
}
