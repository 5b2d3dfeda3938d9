//! `memory.ron`: what the game remembers by itself.

use serde::{Deserialize, Serialize};

use super::{StoredError, envelope, settings};
use crate::board::Size;
use crate::formats::decode_text;
use crate::play::{Corner, GameFilter, Measure, Memory, ProgressChoices, Resized, Settings, Tip};

pub const VERSION: u64 = 2;
/// The least window in which every dialog floats.
const ROOM_FOR_DIALOGS: (u16, u16) = (400, 460);

/// Version 2 adds `hides_imported` and `progress`, and its window is one that the board fills.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct MemoryV1 {
    tips_shown: Vec<TipV1>,
    resized: Option<ResizedV1>,
    corner: Option<CornerV1>,
    maximised: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hides_imported: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<ProgressV2>,
}

#[derive(Serialize, Deserialize)]
struct ProgressV2 {
    measure: Option<MeasureV2>,
    filter: FilterV2,
    column: usize,
    is_reversed: bool,
}

#[derive(Serialize, Deserialize)]
enum MeasureV2 {
    Cleared,
    Mistakes,
    Time,
    Speed,
}

#[derive(Serialize, Deserialize)]
enum FilterV2 {
    All,
    Wins,
    Losses,
    NoFlags,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tip")]
enum TipV1 {
    Flag,
    Chord,
    Restart,
    TouchFlag,
    TouchChord,
    Hint,
}

#[derive(Serialize, Deserialize)]
struct ResizedV1 {
    cell_size: u16,
    setting: u16,
    board: (u8, u8),
    window: (u16, u16),
    zoom: Option<u16>,
}

#[derive(Serialize, Deserialize)]
struct CornerV1 {
    x: i32,
    y: i32,
    scale_percent: Option<u16>,
}

mirror!(Tip, TipV1: Flag, Chord, Restart, TouchFlag, TouchChord, Hint);
mirror!(Measure, MeasureV2: Cleared, Mistakes, Time, Speed);
mirror!(GameFilter, FilterV2: All, Wins, Losses, NoFlags);

impl From<ProgressChoices> for ProgressV2 {
    fn from(ProgressChoices { measure, filter, column, is_reversed }: ProgressChoices) -> Self {
        Self { measure: measure.map(Into::into), filter: filter.into(), column, is_reversed }
    }
}

impl From<ProgressV2> for ProgressChoices {
    fn from(ProgressV2 { measure, filter, column, is_reversed }: ProgressV2) -> Self {
        Self { measure: measure.map(Into::into), filter: filter.into(), column, is_reversed }
    }
}

pub fn write(memory: &Memory) -> String {
    let file = MemoryV1 {
        tips_shown: memory.tips_shown.iter().map(|&tip| tip.into()).collect(),
        resized: memory.resized.map(|Resized { cell_size, setting, board, window, zoom }| {
            ResizedV1 { cell_size, setting, board: (board.width(), board.height()), window, zoom }
        }),
        maximised: memory.maximised,
        hides_imported: memory.hides_imported,
        progress: (memory.progress != ProgressChoices::default()).then(|| memory.progress.into()),
        corner: memory.corner.map(|Corner { x, y, scale_percent }| CornerV1 {
            x,
            y,
            scale_percent,
        }),
    };
    envelope::write(VERSION, &file)
}

pub fn read(bytes: &[u8]) -> Result<Memory, StoredError> {
    let mut file = envelope::read::<MemoryV1>(VERSION, bytes)?;
    if envelope::version_of(&decode_text(bytes))? == 1 {
        file.resized = file.resized.map(ResizedV1::with_room_for_dialogs);
    }
    Ok(file.into())
}

/// Release 1 kept the tips and the corner in `settings.ron`.
pub fn read_from_settings(bytes: &[u8]) -> Memory {
    let tips_shown = settings::read_key(bytes, "tips_shown").unwrap_or_default();
    let corner = settings::read_key::<Option<(i32, i32)>>(bytes, "window_position").flatten();
    let corner = corner.map(|(x, y)| CornerV1 { x, y, scale_percent: None });
    MemoryV1 { tips_shown, corner, ..MemoryV1::default() }.into()
}

impl ResizedV1 {
    /// Release 2 opened smaller windows, and grew them for each dialog. A player who went on to make
    /// the cells smaller wanted a small window, and keeps it.
    fn with_room_for_dialogs(mut self) -> Self {
        if self.cell_size >= self.setting {
            self.window.0 = self.window.0.max(ROOM_FOR_DIALOGS.0);
            self.window.1 = self.window.1.max(ROOM_FOR_DIALOGS.1);
        }
        self
    }

    fn checked(self) -> Option<Resized> {
        let Self { cell_size, setting, board: (width, height), window, zoom } = self;
        let board = Size::new(width.into(), height.into()).ok()?;
        let is_sound = zoom.iter().chain([&cell_size]).all(|it| Settings::CELL_SIZES.contains(it));
        is_sound.then_some(Resized { cell_size, setting, board, window, zoom })
    }
}

impl From<MemoryV1> for Memory {
    fn from(file: MemoryV1) -> Self {
        Self {
            tips_shown: file.tips_shown.into_iter().map(Tip::from).collect(),
            resized: file.resized.and_then(ResizedV1::checked),
            maximised: file.maximised,
            hides_imported: file.hides_imported,
            progress: file.progress.map(Into::into).unwrap_or_default(),
            corner: file.corner.map(|CornerV1 { x, y, scale_percent }| Corner {
                x,
                y,
                scale_percent,
            }),
        }
    }
}
