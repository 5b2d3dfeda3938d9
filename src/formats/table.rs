//! The one table of file formats. Reading, exporting, messages and file choosers all go by it.

use std::fmt;

use super::Document::{self, Layout, Position, Replay};
use super::recorder::Recording;
use super::{
    Details, FormatError, avf, challenge, decode_text, details, evf, gzip, layout_text, mbf, rawvf,
    replay_ron, rmv, text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Ron,
    Evf,
    Rawvf,
    Text,
    Mbf,
    Challenge,
    Gzip,
    MbfHex,
    Avf,
    Rmv,
    Position,
    Mvf,
    Evfs,
    MetasweeperBoard,
}

struct Row {
    format: FileFormat,
    /// What messages call it.
    name: &'static str,
    /// Without the dot. The first is the one that is written.
    extensions: &'static [&'static str],
    read: Reader,
    write: Option<Writer>,
}

#[derive(Clone, Copy)]
enum Reader {
    Document(fn(&[u8]) -> Result<Document, FormatError>),
    Recording(fn(&[u8]) -> Result<Recording, FormatError>),
    /// The format is known only to be refused by name.
    Unsupported,
}

/// What a format keeps of a game, and how.
#[derive(Clone, Copy)]
pub(super) enum Writer {
    Layout(fn(&crate::board::Layout) -> Vec<u8>),
    Challenge,
    /// Returns `None` if the game is too long for the format.
    Replay(fn(&crate::play::Replay, &Details) -> Option<Vec<u8>>),
}

/// In the order that Export offers them.
const TABLE: &[Row] = &[
    Row {
        format: FileFormat::Ron,
        name: "RON",
        extensions: &["ron"],
        read: Reader::Recording(|bytes| replay_ron::read(&decode_text(bytes))),
        write: Some(Writer::Replay(|replay, details| {
            Some(replay_ron(replay, &details.facts).into_bytes())
        })),
    },
    Row {
        format: FileFormat::Evf,
        name: "EVF",
        extensions: &["evf"],
        read: Reader::Recording(evf::read),
        write: Some(Writer::Replay(|replay, details| {
            (replay.duration() <= evf::MAX_TIME).then(|| evf::write(replay, details))
        })),
    },
    Row {
        format: FileFormat::Rawvf,
        name: "RAWVF",
        extensions: &["rawvf"],
        read: Reader::Recording(|bytes| rawvf::read(&decode_text(bytes))),
        write: Some(Writer::Replay(|replay, details| Some(rawvf::write(replay, &details.facts)))),
    },
    Row {
        format: FileFormat::Text,
        name: "text",
        extensions: &["txt"],
        read: Reader::Document(|bytes| text::read_layout(&decode_text(bytes)).map(Layout)),
        write: Some(Writer::Layout(|layout| layout_text(layout).into_bytes())),
    },
    Row {
        format: FileFormat::Mbf,
        name: "MBF",
        extensions: &["mbf", "abf"],
        read: Reader::Document(|bytes| mbf::read(bytes).map(Layout)),
        write: Some(Writer::Layout(mbf::write)),
    },
    Row {
        format: FileFormat::Challenge,
        name: "challenge",
        extensions: &["challenge"],
        read: Reader::Document(|bytes| {
            challenge::read(&decode_text(bytes)).map(Document::Challenge)
        }),
        write: Some(Writer::Challenge),
    },
    Row {
        format: FileFormat::Gzip,
        name: "gzip",
        extensions: &["gz"],
        read: Reader::Recording(gzip::read),
        write: None,
    },
    Row {
        format: FileFormat::MbfHex,
        name: "MBF",
        extensions: &[],
        read: Reader::Document(|bytes| mbf::read_hex(&decode_text(bytes)).map(Layout)),
        write: None,
    },
    Row {
        format: FileFormat::Avf,
        name: "AVF",
        extensions: &["avf"],
        read: Reader::Recording(avf::read),
        write: None,
    },
    Row {
        format: FileFormat::Rmv,
        name: "RMV",
        extensions: &["rmv"],
        read: Reader::Recording(rmv::read),
        write: None,
    },
    Row {
        format: FileFormat::Position,
        name: "position",
        extensions: &["mine"],
        read: Reader::Document(|bytes| text::read_position(&decode_text(bytes)).map(Position)),
        write: None,
    },
    Row {
        format: FileFormat::Mvf,
        name: "Minesweeper Clone MVF",
        extensions: &["mvf"],
        read: Reader::Unsupported,
        write: None,
    },
    Row {
        format: FileFormat::Evfs,
        name: "Metasweeper .evfs",
        extensions: &["evfs"],
        read: Reader::Unsupported,
        write: None,
    },
    Row {
        format: FileFormat::MetasweeperBoard,
        name: "Metasweeper .board",
        extensions: &["board"],
        read: Reader::Unsupported,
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

    /// What a file chooser lists.
    pub fn readable_extensions() -> Vec<&'static str> {
        let readable = TABLE.iter().filter(|row| !matches!(row.read, Reader::Unsupported));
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

    /// Whether its files hold games, whether or not they can be read. Gzip's may hold anything.
    pub fn holds_replay(self) -> bool {
        (matches!(self.row().read, Reader::Recording(_)) && self != Self::Gzip)
            || [Self::Mvf, Self::Evfs].contains(&self)
    }

    pub(super) fn read(self, bytes: &[u8]) -> Result<(Document, Details), FormatError> {
        match self.row().read {
            Reader::Document(read) => {
                let document = read(bytes)?;
                let start = match &document {
                    Layout(layout) if self == Self::Text => {
                        details::start_in_comment(&decode_text(bytes), layout)
                    }
                    _ => None,
                };
                Ok((document, Details { start, ..Details::default() }))
            }
            Reader::Recording(read) => {
                read(bytes).map(|(replay, details)| (Replay(replay), details))
            }
            Reader::Unsupported => Err(FormatError::Unsupported(self)),
        }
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
