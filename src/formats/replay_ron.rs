//! Our own replay file: a version, what is known of the game, and its mines and moves.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::recorder::Recording;
use super::ron_version::leading_version;
use super::stored::facts::FactsV2;
use super::stored::{StoredError, save};
use super::{Details, FileFormat, FormatError, Location, ReplayV1};
use crate::play::Replay;
use crate::play::record::Facts;

const NEWEST: u64 = 2;

#[derive(Serialize, Deserialize)]
struct FileV2 {
    version: u64,
    /// Version 1 has none.
    game: Option<FactsV2>,
    replay: ReplayV1,
}

/// A save opens as the unfinished replay that it is.
pub(super) fn read(text: &str) -> Result<Recording, FormatError> {
    let format = FileFormat::Ron;
    let damaged = |error: StoredError| format.damaged(Location::Line(1), &error.to_string());
    let details = Details { is_save: save::is_save(text), ..Details::default() };
    match leading_version(text) {
        Some(version) if version > 1 && details.is_save => {
            Ok((save::read(text.as_bytes()).map_err(damaged)?.game.replay, details))
        }
        Some(1..=NEWEST) => {
            let file: FileV2 = options().from_str(text).map_err(|error| explain(&error, text))?;
            let facts = file.game.map(Facts::try_from).transpose().map_err(damaged)?;
            Ok((file.replay.try_into()?, Details { facts: facts.unwrap_or_default(), ..details }))
        }
        Some(found) if found > NEWEST => Err(FormatError::Newer { format, found, newest: NEWEST }),
        _ => Err(format.damaged(Location::Line(1), "it does not begin with (version: 2")),
    }
}

/// A value that may be absent needs no `Some` around it.
fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

fn explain(error: &ron::error::SpannedError, text: &str) -> FormatError {
    let format = FileFormat::Ron;
    if text.matches('(').count() > text.matches(')').count() {
        return FormatError::Truncated { format };
    }
    format.damaged(Location::Line(error.span.end.line), &error.code.to_string())
}

/// The replay as a file of the newest version.
pub fn replay_ron(replay: &Replay, facts: &Facts) -> String {
    let file = FileV2 { version: NEWEST, game: Some(facts.into()), replay: replay.into() };
    let style = PrettyConfig::new().new_line("\n").indentor("\t");
    options().to_string_pretty(&file, style).expect("strings and numbers always serialise") + "\n"
}
