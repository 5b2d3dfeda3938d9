//! Faults in the player's language. Causes that come from the system or a parser stay as they are.

use std::io::ErrorKind;

use crate::board::BoardError;
use crate::formats::{ExportError, FormatError, Location, MAX_FILE_BYTES, TextFault};
use crate::session::OpenError;
use crate::storage::BadFile;
use crate::toolkit::text::{Text, tr};

pub fn export_error(text: &Text, error: ExportError) -> String {
    match error {
        ExportError::TooLong => tr!(text, "export-too-long"),
        ExportError::WonByFlags | ExportError::ChangesResult => tr!(text, "export-changes-result"),
        // The window exports only games, and offers only formats that it can write.
        ExportError::ReadOnly(_) | ExportError::NoLayout | ExportError::NoGame => error.to_string(),
    }
}

pub fn open_error(text: &Text, error: &OpenError) -> String {
    match error {
        OpenError::Io { kind: ErrorKind::FileTooLarge, .. } => {
            format_error(text, &FormatError::TooLarge)
        }
        OpenError::Io { cause, .. } => cause.clone(),
        OpenError::Format(error) => format_error(text, error),
        OpenError::Position => tr!(text, "file-position"),
    }
}

pub fn bad_file(text: &Text, cause: &BadFile) -> String {
    match cause {
        BadFile::Unreadable(cause) => cause.clone(),
        BadFile::Format(error) => format_error(text, error),
        BadFile::InProgress => tr!(text, "import-in-progress"),
        BadFile::NoGame => tr!(text, "file-no-game"),
    }
}

fn format_error(text: &Text, error: &FormatError) -> String {
    match *error {
        FormatError::TooLarge => tr!(text, "file-too-large", limit = MAX_FILE_BYTES >> 20),
        FormatError::TooManyEvents => tr!(text, "file-too-long"),
        FormatError::DamagedCode => tr!(text, "file-code"),
        FormatError::Empty => tr!(text, "file-empty"),
        FormatError::Unrecognised => tr!(text, "file-unrecognised"),
        FormatError::Unsupported(format) => {
            tr!(text, "file-unsupported", format = format.to_string())
        }
        FormatError::Newer { format, found, newest } => {
            tr!(text, "file-newer", format = format.to_string(), found = found, newest = newest)
        }
        FormatError::Rule { ref rule } => tr!(text, "file-rule", rule = rule),
        FormatError::Truncated { format } => {
            tr!(text, "file-truncated", format = format.to_string())
        }
        FormatError::Damaged { format, location, ref detail } => {
            let (kind, number) = match location {
                Location::Byte(number) => ("byte", number),
                Location::Line(number) => ("line", number),
                Location::Row(number) => ("row", number),
                Location::Event(number) => ("event", number),
            };
            tr!(
                text,
                "file-damaged",
                format = format.to_string(),
                kind = kind,
                number = number,
                detail = detail
            )
        }
        FormatError::Board(error) => board_error(text, error),
        FormatError::Text { line, column, fault } => {
            tr!(text, "at-column", line = line, column = column, cause = text_fault(text, fault))
        }
    }
}

fn text_fault(text: &Text, fault: TextFault) -> String {
    let quoted = |symbol: char| format!("{symbol:?}");
    match fault {
        TextFault::Character { found, allowed } => {
            tr!(text, "file-character", found = quoted(found), allowed = allowed)
        }
        TextFault::RowLength { expected, found } => {
            tr!(text, "file-row-length", found = found, expected = expected)
        }
        TextFault::RowCount { expected, found } => {
            tr!(text, "file-row-count", found = found, expected = expected)
        }
        TextFault::Gap => tr!(text, "file-gap"),
        TextFault::BlankCell => tr!(text, "file-blank-cell"),
        TextFault::TwoSymbols { first, second } => {
            tr!(text, "file-two-symbols", first = quoted(first), second = quoted(second))
        }
        TextFault::WrongNumber { found, mines } => {
            tr!(text, "file-wrong-number", found = found, mines = mines)
        }
        TextFault::NoHeader => tr!(text, "file-header"),
        TextFault::DotInPosition => tr!(text, "file-dot-in-position"),
        TextFault::MineInPosition => tr!(text, "file-mine-in-position"),
    }
}

pub fn board_error(text: &Text, error: BoardError) -> String {
    match error {
        BoardError::Width { min, max, .. } => tr!(text, "range-width", min = min, max = max),
        BoardError::Height { min, max, .. } => tr!(text, "range-height", min = min, max = max),
        BoardError::Mines { min, max, .. } => tr!(text, "range-mines", min = min, max = max),
        BoardError::OffBoard(cell)
        | BoardError::Repeated(cell)
        | BoardError::ImpossibleNumber(cell) => {
            tr!(
                text,
                "file-bad-cell",
                row = u16::from(cell.y()) + 1,
                column = u16::from(cell.x()) + 1
            )
        }
    }
}
