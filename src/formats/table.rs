//! The one table of file formats. Reading, exporting, messages and file choosers all go by it.

use std::fmt;

use super::Document::{self, Layout, Position, Replay};
use super::{FormatError, avf, decode_text, evf, layout_text, mbf, rawvf, replay_ron, rmv, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Ron,
    Evf,
    Rawvf,
    Text,
    Mbf,
    MbfHex,
    Avf,
    Rmv,
    Mvf,
    Position,
}

struct Row {
    format: FileFormat,
    /// What messages call it.
    name: &'static str,
    /// Without the dot. The first is the one that is written.
    extensions: &'static [&'static str],
    read: fn(&[u8]) -> Result<Document, FormatError>,
    write: Option<Writer>,
}

/// What a format keeps of a game, and how.
#[derive(Clone, Copy)]
pub(super) enum Writer {
    Layout(fn(&crate::board::Layout) -> Vec<u8>),
    /// Returns `None` if the game is too long for the format.
    Replay(fn(&crate::play::Replay) -> Option<Vec<u8>>),
}

/// In the order that Export offers them.
const TABLE: &[Row] = &[
    Row {
        format: FileFormat::Ron,
        name: "RON",
        extensions: &["ron"],
        read: |bytes| replay_ron::read(&decode_text(bytes)).map(Replay),
        write: Some(Writer::Replay(|replay| Some(replay_ron(replay).into_bytes()))),
    },
    Row {
        format: FileFormat::Evf,
        name: "EVF",
        extensions: &["evf"],
        read: |bytes| evf::read(bytes).map(Replay),
        write: Some(Writer::Replay(|replay| {
            (replay.duration() <= evf::MAX_TIME).then(|| evf::write(replay))
        })),
    },
    Row {
        format: FileFormat::Rawvf,
        name: "RAWVF",
        extensions: &["rawvf"],
        read: |bytes| rawvf::read(&decode_text(bytes)).map(Replay),
        write: Some(Writer::Replay(|replay| Some(rawvf::write(replay)))),
    },
    Row {
        format: FileFormat::Text,
        name: "text",
        extensions: &["txt"],
        read: |bytes| text::read_layout(&decode_text(bytes)).map(Layout),
        write: Some(Writer::Layout(|layout| layout_text(layout).into_bytes())),
    },
    Row {
        format: FileFormat::Mbf,
        name: "MBF",
        extensions: &["mbf", "abf"],
        read: |bytes| mbf::read(bytes).map(Layout),
        write: Some(Writer::Layout(mbf::write)),
    },
    Row {
        format: FileFormat::MbfHex,
        name: "MBF",
        extensions: &[],
        read: |bytes| mbf::read_hex(&decode_text(bytes)).map(Layout),
        write: None,
    },
    Row {
        format: FileFormat::Avf,
        name: "AVF",
        extensions: &["avf"],
        read: |bytes| avf::read(bytes).map(Replay),
        write: None,
    },
    Row {
        format: FileFormat::Rmv,
        name: "RMV",
        extensions: &["rmv"],
        read: |bytes| rmv::read(bytes).map(Replay),
        write: None,
    },
    Row {
        format: FileFormat::Mvf,
        name: "MVF",
        extensions: &["mvf"],
        read: |_| Err(FormatError::Mvf),
        write: None,
    },
    Row {
        format: FileFormat::Position,
        name: "position",
        extensions: &["mine"],
        read: |bytes| text::read_position(&decode_text(bytes)).map(Position),
        write: None,
    },
];

impl FileFormat {
    /// `extension` has no dot, and may be in either case.
    pub fn with_extension(extension: &str) -> Option<Self> {
        let has_it =
            |row: &&Row| row.extensions.iter().any(|it| it.eq_ignore_ascii_case(extension));
        TABLE.iter().find(has_it).map(|row| row.format)
    }

    /// What a file chooser lists. MVF is known only to be refused by name.
    pub fn readable_extensions() -> Vec<&'static str> {
        let readable = TABLE.iter().filter(|row| row.format != Self::Mvf);
        readable.flat_map(|row| row.extensions).copied().collect()
    }

    /// The formats that can be exported.
    pub fn writable() -> impl Iterator<Item = Self> {
        TABLE.iter().filter(|row| row.write.is_some()).map(|row| row.format)
    }

    /// Without the dot; empty if it has none of its own.
    pub fn extension(self) -> &'static str {
        self.row().extensions.first().unwrap_or(&"")
    }

    /// Whether an export keeps the moves, and not only the mines.
    pub fn writes_replay(self) -> bool {
        matches!(self.writer(), Some(Writer::Replay(_)))
    }

    pub(super) fn read(self, bytes: &[u8]) -> Result<Document, FormatError> {
        (self.row().read)(bytes)
    }

    pub(super) fn writer(self) -> Option<Writer> {
        self.row().write
    }

    fn row(self) -> &'static Row {
        TABLE.iter().find(|row| row.format == self).expect("every format has a row")
    }
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.row().name)
    }
}
