//! Our own replay file: a version, then the replay in that version's form.

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::ron_version::leading_version;
use super::stored::save;
use super::{FileFormat, FormatError, Location, ReplayV1};
use crate::play::Replay;

const NEWEST: u64 = 1;

/// Other keys are let through, so that a save of version 1 opens as the unfinished replay that it is.
#[derive(Serialize, Deserialize)]
struct FileV1 {
    version: u64,
    replay: ReplayV1,
}

pub(super) fn read(text: &str) -> Result<Replay, FormatError> {
    let format = FileFormat::Ron;
    match leading_version(text) {
        Some(1) => {
            ron::from_str::<FileV1>(text).map_err(|error| explain(&error, text))?.replay.try_into()
        }
        Some(2) if save::is_journal(text) => save::read(text.as_bytes())
            .map(|save| save.game.replay)
            .map_err(|error| format.damaged(Location::Line(1), &error.to_string())),
        Some(found) if found > NEWEST => Err(FormatError::Newer { format, found, newest: NEWEST }),
        _ => Err(format.damaged(Location::Line(1), "it does not begin with (version: 1")),
    }
}

fn explain(error: &ron::error::SpannedError, text: &str) -> FormatError {
    let format = FileFormat::Ron;
    if text.matches('(').count() > text.matches(')').count() {
        return FormatError::Truncated { format };
    }
    format.damaged(Location::Line(error.span.end.line), &error.code.to_string())
}

/// The replay as a file of the newest version.
pub fn replay_ron(replay: &Replay) -> String {
    let file = FileV1 { version: NEWEST, replay: replay.into() };
    let style = PrettyConfig::new().new_line("\n").indentor("\t");
    ron::ser::to_string_pretty(&file, style).expect("strings and numbers always serialise") + "\n"
}
