//! Metasweeper's EVF replays: versions 0 to 4 are read, and 4 is written.

use super::bytes::{ByteReader, mine_bits, mines_in};
use super::details::When;
use super::mouse_events::mouse_events;
use super::recorder::{Recorder, Recording, Stroke};
use super::{Details, FileFormat, FormatError, GameMode, PROGRAM, game_mode};
use crate::board::{Action, Layout, Mark, Size, Status};
use crate::play::metrics::GameMetrics;
use crate::play::{Button, Millis, Point, Replay};

const NEWEST: u8 = 4;
/// A higher first byte is more likely some other file than a future EVF.
const LAST_PLAUSIBLE_VERSION: u8 = 15;
const MIN_CELL_SIZE: u8 = 5;
/// The most that the header can state.
pub(super) const MAX_TIME: Millis = Millis(u32::MAX as u64);

// Bits of the summary.
const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

// Event codes.
const END: u8 = 0;
const PAUSE: u8 = 255;

/// The start that all versions share.
struct Header {
    version: u8,
    summary: u8,
    size: Size,
    mines: usize,
    cell_size: u8,
    mode: u16,
}

/// With no magic number, a header that makes sense is all that marks an EVF file.
pub(super) fn resembles(bytes: &[u8]) -> bool {
    read_header(&mut ByteReader::new(FileFormat::Evf, bytes)).is_ok_and(|header| {
        header.mines < header.size.area() && matches!(header.mode, 0..=16 | u16::MAX)
    })
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, FormatError> {
    let mut reader = ByteReader::new(FileFormat::Evf, bytes);
    let header = read_header(&mut reader)?;
    let mode = GameMode::numbered(header.mode)?;
    let played = read_start(&mut reader, &header)?;
    let mut recorder = Recorder::new(read_layout(&mut reader, &header)?);
    (recorder.mode, recorder.played) = (Some(mode), played);
    recorder.is_vouched_for = header.summary & FAIR != 0;
    recorder.cell_size = header.cell_size.into();
    if header.version == NEWEST {
        read_relative_events(&mut reader, &mut recorder)?;
    } else {
        read_absolute_events(&mut reader, &mut recorder)?;
    }
    Ok(recorder.finish())
}

fn read_header(reader: &mut ByteReader) -> Result<Header, FormatError> {
    let version = reader.u8()?;
    if version > LAST_PLAUSIBLE_VERSION {
        return Err(reader.damaged(1, "it does not begin with a version"));
    }
    if version > NEWEST {
        let (found, newest) = (version.into(), NEWEST.into());
        return Err(FormatError::Newer { format: FileFormat::Evf, found, newest });
    }
    let summary = reader.u8()?;
    // The settings. Programs disagree on what their bit for question marks means.
    reader.skip(usize::from(version >= 3))?;
    let [height, width] = reader.array()?;
    let size = Size::new(width.into(), height.into())?;
    let (mines, cell_size) = (reader.length()?, reader.u8()?);
    if cell_size < MIN_CELL_SIZE {
        return Err(reader.damaged(1, &format!("a cell of {cell_size} pixels is too small")));
    }
    let mode = reader.u16()?;
    // The 3BV and the time, which are worked out again.
    reader.skip(if version == NEWEST { 6 } else { 5 })?;
    Ok(Header { version, summary, size, mines, cell_size, mode })
}

/// When the game began. It skips who played, and with what.
fn read_start(reader: &mut ByteReader, header: &Header) -> Result<Option<When>, FormatError> {
    if header.version < NEWEST {
        reader.skip_texts(4)?;
        let start = When::parse(reader.take_until(0)?);
        return reader.skip_texts(if header.version < 2 { 2 } else { 3 }).map(|()| start);
    }
    reader.skip(2)?;
    let start = When::from_epoch(u64::from_be_bytes(reader.array()?));
    reader.skip(8)?;
    reader.skip_texts(if header.summary & CONVERTED == 0 { 4 } else { 6 })?;
    let device = reader.length()?;
    reader.skip(device).map(|()| start)
}

fn read_layout(reader: &mut ByteReader, header: &Header) -> Result<Layout, FormatError> {
    let size = header.size;
    let bitmap = reader.take(size.area().div_ceil(8))?;
    let layout = Layout::new(size, mines_in(size, bitmap))?;
    let (found, stated) = (layout.mine_count(), header.mines);
    if found != stated {
        let detail = format!("the board has {found} mines, but the header says {stated}");
        return Err(reader.damaged(bitmap.len(), &detail));
    }
    Ok(layout)
}

fn stroke(code: u8) -> Option<Stroke> {
    match code {
        8 => Some(Stroke::EarlyFlag),
        9 => Some(Stroke::BothDown),
        10 => Some(Stroke::Toggle(Button::Left)),
        11 => Some(Stroke::Toggle(Button::Right)),
        12 => Some(Stroke::Toggle(Button::Middle)),
        _ => Stroke::numbered(code),
    }
}

/// The events of versions 0 to 3.
fn read_absolute_events(
    reader: &mut ByteReader,
    recorder: &mut Recorder,
) -> Result<(), FormatError> {
    const CHECKSUM_BYTES: usize = 32;
    const END_WITHOUT_CHECKSUM: u8 = 255;
    loop {
        let code = reader.u8()?;
        match (code, stroke(code)) {
            (_, Some(stroke)) => {
                let time = reader.u24()?.into();
                recorder.record(time, stroke, (reader.u16()?.into(), reader.u16()?.into()))?;
            }
            (END, _) => return reader.skip(CHECKSUM_BYTES),
            (END_WITHOUT_CHECKSUM, _) => return Ok(()),
            _ => return Err(reader.damaged(1, &format!("unknown event {code}"))),
        }
    }
}

/// The events of version 4, each timed and placed from the one before.
fn read_relative_events(
    reader: &mut ByteReader,
    recorder: &mut Recorder,
) -> Result<(), FormatError> {
    let metric_names = reader.length()?;
    reader.skip_texts(metric_names)?;
    let (mut time, mut x, mut y) = (0, 0, 0);
    loop {
        let code = reader.u8()?;
        time += match code {
            END => break,
            PAUSE => i64::from(reader.u16()?),
            _ => i64::from(reader.u8()?),
        };
        match (code, stroke(code)) {
            (_, Some(stroke)) => {
                x += i64::from(reader.i16()?);
                y += i64::from(reader.i16()?);
                recorder.record(time, stroke, (x, y))?;
            }
            // The state of the game, then of a cell, which the rules work out again.
            (PAUSE | 81..=83 | 99, _) => {}
            (100..=108 | 110 | 111 | 114..=116 | 118 | 120 | 121, _) => reader.skip(2)?,
            // A custom metric, as a number or as text.
            (200, _) => reader.skip(2 + 8)?,
            (201, _) => reader.skip(2).and_then(|()| reader.skip_texts(1))?,
            _ => return Err(reader.damaged(2, &format!("unknown event {code}"))),
        }
    }
    let checksum = reader.length()?;
    reader.skip(checksum)
}

/// Writes a game of at most [`MAX_TIME`], with no claim to be official and no names.
pub(super) fn write(replay: &Replay, Details { facts, mode, .. }: &Details) -> Vec<u8> {
    let mode = mode.unwrap_or_else(|| GameMode::of(replay, facts));
    let fair = if game_mode::is_fair(facts) { FAIR } else { 0 };
    let metrics = GameMetrics::of(replay);
    let (layout, size) = (&replay.layout, replay.layout.size());
    let won = if metrics.status == Status::Won { WON } else { 0 };
    // A right click is effective only if it flags a mine.
    let is_effective =
        |action| matches!(action, Action::Mark(cell, Mark::Flag) if layout.is_mine(cell));
    let mut actions = replay.events.iter().filter_map(|event| event.action);
    let no_flags = if actions.any(is_effective) { 0 } else { NO_FLAGS };

    let mut bytes = vec![NEWEST, won | fair | no_flags, 0, size.height(), size.width()];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(Point::PER_CELL as u8);
    bytes.extend(mode.number().to_be_bytes());
    bytes.extend((metrics.bbbv as u16).to_be_bytes());
    bytes.extend((metrics.time.0 as u32).to_be_bytes());
    // No country. The start and the end are in microseconds, and 0 stands for no date.
    bytes.extend(b"XX");
    let seconds = facts.played.and_then(|it| u32::try_from(it.unix_seconds).ok()).unwrap_or(0);
    let start = u64::from(seconds) * 1_000_000;
    bytes.extend([start, start + metrics.time.0 * 1000].into_iter().flat_map(u64::to_be_bytes));
    bytes.extend(PROGRAM.as_bytes());
    // The end of that text; an empty player, tournament and id; a device id of no length.
    bytes.extend([0; 1 + 3 + 2]);

    bytes.extend(mine_bits(layout));
    // No custom metrics.
    bytes.extend([0; 2]);
    write_events(replay, &mut bytes);
    // A checksum of no length.
    bytes.extend([END, 0, 0]);
    bytes
}

fn write_events(replay: &Replay, bytes: &mut Vec<u8>) {
    let (mut time, mut point) = (Millis::ZERO, Point::default());
    let events = mouse_events(replay, false);
    // ms_toollib takes no other kind of event first.
    let may_begin = [Stroke::Press(Button::Left), Stroke::Press(Button::Right)];
    if events.first().is_none_or(|first| !may_begin.contains(&first.stroke)) {
        bytes.extend([1, 0, 0, 0, 0, 0]);
    }
    for event in events {
        let mut wait = (event.at - time).0;
        while wait > u8::MAX.into() {
            let pause = u16::try_from(wait).unwrap_or(u16::MAX);
            bytes.push(PAUSE);
            bytes.extend(pause.to_be_bytes());
            wait -= u64::from(pause);
        }
        bytes.extend([event.kind() as u8 + 1, wait as u8]);
        bytes.extend((event.point.x - point.x).to_be_bytes());
        bytes.extend((event.point.y - point.y).to_be_bytes());
        (time, point) = (event.at, event.point);
    }
}
