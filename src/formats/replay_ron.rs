//! Our own replay file: a version, what is known of the game, and its mines and moves.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::recorder::Recording;
use super::replay_v1::EventV1;
use super::ron_version::leading_version;
use super::stored::facts::FactsV2;
use super::stored::{StoredError, save};
use super::{Details, FileFormat, FormatError, Location, ReplayV1};
use crate::play::record::Facts;
use crate::play::{Millis, Replay};

const NEWEST: u64 = 2;

#[derive(Serialize, Deserialize)]
struct FileV2 {
    version: u64,
    /// Version 1 has none.
    game: Option<FactsV2>,
    /// Whether each event is timed from the one before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    relative_times: bool,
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
            let mut file: FileV2 =
                options().from_str(text).map_err(|error| explain(&error, text))?;
            if file.relative_times {
                let mut time = Millis::ZERO;
                for EventV1(event) in &mut file.replay.events {
                    time = time + event.at;
                    event.at = time;
                }
            }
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
    write(replay.into(), facts, false, "\t")
}

/// The same in the form that compresses best: with relative times, and no indentation.
pub(super) fn compact_ron(replay: &Replay, facts: &Facts) -> String {
    let (mut replay, mut last) = (ReplayV1::from(replay), Millis::ZERO);
    for EventV1(event) in &mut replay.events {
        event.at = event.at - std::mem::replace(&mut last, event.at);
    }
    write(replay, facts, true, "")
}

fn write(replay: ReplayV1, facts: &Facts, relative_times: bool, indent: &'static str) -> String {
    let file = FileV2 { version: NEWEST, game: Some(facts.into()), relative_times, replay };
    let style = PrettyConfig::new().new_line("\n").indentor(indent);
    options().to_string_pretty(&file, style).expect("strings and numbers always serialise") + "\n"
}
