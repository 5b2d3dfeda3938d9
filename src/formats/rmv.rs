//! Viennasweeper's RMV replays, versions 1 and 2.

use super::bytes::ByteReader;
use super::details::When;
use super::recorder::{Pixel, Recorder, Recording, Stroke};
use super::{FileFormat, FormatError, GameMode};
use crate::play::Button;

const MAGIC: &[u8] = b"*rmv";
/// Version 1 counts pixels from the window's corner, not the board's.
const BOARD_CORNER: Pixel = (12, 56);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

pub(super) fn resembles(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, FormatError> {
    let mut reader = ByteReader::new(FileFormat::Rmv, bytes);
    let version = read_version(&mut reader)?;
    let is_first = version == Version::One;
    // The program, in version 2, and the file's size, which it gets wrong.
    reader.skip(if is_first { 4 } else { 6 })?;
    let result = if is_first { reader.length()? } else { 0 };
    let texts = result + reader.length()? + reader.length()?;
    let (board, flags, properties) = (reader.length()?, reader.length()?, reader.length()?);
    let extensions = if is_first { 0 } else { reader.length()? };
    // The lengths of the events, which mark their own end, and of the checksum.
    reader.skip(6)?;
    reader.skip(texts)?;

    let mut board = reader.section(board)?;
    let played = When::from_epoch(u32::from_be_bytes(board.array()?).into());
    let mut recorder = Recorder::new(board.layout()?);
    recorder.played = played;
    let mut flags = reader.section(flags)?;
    read_properties(reader.section(properties)?, version, &mut recorder)?;
    reader.skip(extensions)?;

    if !flags.rest().is_empty() {
        let side = i64::from(recorder.cell_size);
        for cell in flags.cells()? {
            let pixel = (i64::from(cell.x()) * side, i64::from(cell.y()) * side);
            recorder.record(0, Stroke::EarlyFlag, pixel)?;
        }
    }
    read_events(reader, version, recorder)
}

fn read_version(reader: &mut ByteReader) -> Result<Version, FormatError> {
    if reader.take(MAGIC.len())? != MAGIC {
        return Err(reader.damaged(MAGIC.len(), "it does not begin with *rmv"));
    }
    match reader.u16()? {
        0 => Err(reader.damaged(2, "there is no version 0")),
        1 => Ok(Version::One),
        2 => Ok(Version::Two),
        found => {
            Err(FormatError::Newer { format: FileFormat::Rmv, found: found.into(), newest: 2 })
        }
    }
}

fn read_properties(
    mut reader: ByteReader,
    version: Version,
    recorder: &mut Recorder,
) -> Result<(), FormatError> {
    let [question_marks, _no_flags, mode, _level] = reader.array()?;
    recorder.mode = Some(GameMode::numbered(mode.into())?);
    recorder.question_marks = question_marks != 0;
    if version == Version::Two {
        let [_, _, cell_size] = reader.array()?;
        if cell_size == 0 {
            return Err(reader.damaged(1, "the cell size is 0"));
        }
        recorder.cell_size = cell_size.into();
    }
    Ok(())
}

fn read_events(
    mut reader: ByteReader,
    version: Version,
    mut recorder: Recorder,
) -> Result<Recording, FormatError> {
    let (mut time, mut pixel) = (0, (0, 0));
    let mut has_released = false;
    loop {
        let code = reader.u8()?;
        match (code, version, Stroke::numbered(code)) {
            (_, _, Some(stroke)) => {
                time = reader.u24()?.into();
                reader.skip(1)?;
                pixel = read_pixel(&mut reader, version)?;
                // The recording begins after the first click's press.
                if stroke == Stroke::Release(Button::Left) && !has_released {
                    has_released = true;
                    recorder.record(time, Stroke::Press(Button::Left), pixel)?;
                }
                recorder.record(time, stroke, pixel)?;
            }
            (28, Version::Two, _) => {
                time += i64::from(reader.u8()?);
                let steps = reader.u8()?.cast_signed();
                pixel = (pixel.0 + i64::from(steps >> 4), pixel.1 + i64::from(steps << 4 >> 4));
                recorder.record(time, Stroke::Move, pixel)?;
            }
            // A change of the system's clock.
            (0, Version::One, _) => reader.skip(4)?,
            // What a cell came to show, which the rules work out again.
            (9..=14 | 18..=27, ..) => reader.skip(2)?,
            (15..=17, ..) => return reader.skip(3).map(|()| recorder.finish()),
            _ => return Err(reader.damaged(1, &format!("unknown event {code}"))),
        }
    }
}

fn read_pixel(reader: &mut ByteReader, version: Version) -> Result<Pixel, FormatError> {
    let (left, top) = if version == Version::One { BOARD_CORNER } else { (0, 0) };
    Ok((i64::from(reader.i16()?) - left, i64::from(reader.i16()?) - top))
}
