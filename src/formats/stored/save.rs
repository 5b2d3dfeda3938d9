//! A game in progress, as a journal: a line of RON with the game as it stood, then a line for each
//! later step. Version 1 was that first value alone, spread over many lines.

use serde::{Deserialize, Serialize};

use super::grade::GradeV1;
use super::history::{StandingV3, read_date, read_id, write_id};
use super::{StoredError, check_version, envelope};
use crate::board::{Cell, Status};
use crate::formats::replay_v1::{EventV1, ReplayV1};
use crate::formats::{self, Document, FormatError, decode_text};
use crate::play::record::Facts;
use crate::play::{DealRule, Event, Millis, Replay, SavedGame, Standing, Terms};

/// Version 3 only adds a standing.
const VERSION: u64 = 3;

#[derive(Debug, PartialEq, Eq)]
pub struct Save {
    pub game: SavedGame,
    /// The history's length when the journal began. The game's result can only come after that.
    pub history_bytes: u64,
    /// Whether the file is just as we would have left it, so that a step can be appended.
    pub takes_steps: bool,
}

/// How much of a game its journal holds.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    events: usize,
    time: Millis,
    standing: Standing,
    forgiven: u32,
    challenge: Option<Terms>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Save")]
struct HeadV1 {
    version: u64,
    id: String,
    standing: StandingV3,
    no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    logic: Option<GradeV1>,
    /// The count so far, in a game that forgives forced guesses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forgiven: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge: Option<TermsV2>,
    milliseconds: u64,
    history_bytes: u64,
    replay: ReplayV1,
}

#[derive(Serialize, Deserialize)]
struct TermsV2 {
    start: (u8, u8),
    time_to_beat: Option<u64>,
    day: Option<String>,
}

impl TermsV2 {
    fn of(Terms { start, time_to_beat, day }: Terms) -> Self {
        let (time_to_beat, day) = (time_to_beat.map(|it| it.0), day.map(|it| it.to_string()));
        Self { start: (start.x(), start.y()), time_to_beat, day }
    }

    fn terms(self) -> Result<Terms, StoredError> {
        let (start, time_to_beat) =
            (Cell::new(self.start.0, self.start.1), self.time_to_beat.map(Millis));
        Ok(Terms { start, time_to_beat, day: self.day.as_deref().map(read_date).transpose()? })
    }
}

/// Its times are differences, so that a step is no longer late in a game than early.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StepV2 {
    /// How far the clock has run since the line before.
    milliseconds: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    standing: Option<StandingV3>,
    /// Each is timed from the one before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    events: Vec<EventV1>,
}

/// A line to append.
pub struct Step {
    pub line: String,
    /// Whether it holds more than the clock and the pointer's path.
    pub changes_game: bool,
}

impl Written {
    pub fn all_of(game: &SavedGame) -> Self {
        let SavedGame { time, standing, forgiven, challenge, .. } = *game;
        Self { events: game.replay.events.len(), time, standing, forgiven, challenge }
    }

    /// Moves on to `game`, a later state of the same one. Returns `None` if it cannot be that.
    pub fn step_to(&mut self, game: &SavedGame) -> Option<Step> {
        // The mines and the time to beat are in the first line.
        if (game.forgiven, game.challenge) != (self.forgiven, self.challenge) {
            return None;
        }
        // A line can only add to the clock, which is set back if a window was hidden unnoticed.
        if game.time < self.time {
            return None;
        }
        let (old, new) = game.replay.events.split_at_checked(self.events)?;
        let mut last = old.last().map_or(Millis::ZERO, |event| event.at);
        let timed_from_last = |&event: &Event| {
            EventV1(Event { at: event.at - std::mem::replace(&mut last, event.at), ..event })
        };
        let step = StepV2 {
            milliseconds: (game.time - self.time).0,
            standing: (game.standing != self.standing).then(|| game.standing.into()),
            events: new.iter().map(timed_from_last).collect(),
        };
        let changes_game = step.standing.is_some() || new.iter().any(|it| it.action.is_some());
        *self = Self::all_of(game);
        Some(Step { line: line(&step), changes_game })
    }
}

/// A new journal.
pub fn write(game: &SavedGame, history_bytes: u64) -> String {
    line(&HeadV1 {
        version: VERSION,
        id: write_id(game.id),
        standing: game.standing.into(),
        no_guess: game.rule.is_no_guess(),
        logic: game.rule.grade().map(Into::into),
        forgiven: (game.rule == DealRule::Forgiving).then_some(game.forgiven),
        challenge: game.challenge.map(TermsV2::of),
        milliseconds: game.time.0,
        history_bytes,
        replay: (&game.replay).into(),
    })
}

fn line(value: &impl Serialize) -> String {
    ron::to_string(value).expect("the schema holds only numbers and strings") + "\n"
}

pub fn read(bytes: &[u8]) -> Result<Save, StoredError> {
    let text = decode_text(bytes);
    let (head, is_whole_journal) = match envelope::version_of(&text)? {
        1 => (ron::from_str(&text)?, false),
        version => {
            check_version(version, version.clamp(2, VERSION))?;
            // A power cut can leave zeros in place of what was never synced.
            let sound = text.split('\0').next().unwrap_or_default();
            (read_journal(sound)?, sound.ends_with('\n') && sound.as_bytes() == bytes)
        }
    };
    let game = SavedGame {
        id: read_id(&head.id)?,
        standing: head.standing.into(),
        rule: DealRule::of(head.no_guess, head.logic.map(Into::into), head.forgiven.is_some()),
        forgiven: head.forgiven.unwrap_or(0),
        challenge: head.challenge.map(TermsV2::terms).transpose()?,
        time: Millis(head.milliseconds),
        replay: head.replay.try_into().map_err(StoredError::damaged)?,
    };
    if game.replay.final_board().status() != Status::Playing {
        return Err(StoredError::damaged("the game is not in progress"));
    }
    if game.challenge.is_some_and(|terms| game.replay.start() != Some(terms.start)) {
        return Err(StoredError::damaged("the game did not begin at its challenge's start"));
    }
    Ok(Save { game, history_bytes: head.history_bytes, takes_steps: is_whole_journal })
}

/// The first line with every step taken.
fn read_journal(text: &str) -> Result<HeadV1, StoredError> {
    let mut lines = text.split_inclusive('\n').zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mut head: HeadV1 = ron::from_str(lines.next().unwrap_or_default().0)?;
    for (line, number) in lines {
        let step: StepV2 = match ron::from_str(line) {
            Ok(step) => step,
            // The write of the last line was cut short.
            Err(_) if !line.ends_with('\n') => break,
            Err(error) => {
                return Err(StoredError::damaged(format!("line {number}: {}", error.code)));
            }
        };
        head.milliseconds = head.milliseconds.saturating_add(step.milliseconds);
        head.standing = step.standing.unwrap_or(head.standing);
        let events = &mut head.replay.events;
        for EventV1(event) in step.events {
            let last = events.last().map_or(Millis::ZERO, |last| last.0.at);
            events.push(EventV1(Event { at: last + event.at, ..event }));
        }
    }
    Ok(head)
}

/// Whether one of our RON files is a save, and not a replay.
pub(in crate::formats) fn is_save(text: &str) -> bool {
    text.split("replay:").next().is_some_and(|head| head.contains("history_bytes"))
}

/// Reads the replay of a finished game, which is an ordinary replay file.
pub fn read_replay(bytes: &[u8]) -> Result<(Replay, Facts), StoredError> {
    match formats::read_with_details(bytes, Some("ron")) {
        Ok((Document::Replay(replay), details)) => Ok((replay, details.facts)),
        Ok(_) => Err(StoredError::damaged("it holds no replay")),
        Err(FormatError::Newer { .. }) => Err(StoredError::Newer),
        Err(error) => Err(StoredError::damaged(error)),
    }
}
