//! What version 2 of our replay says of its game, besides the mines and the moves.

use serde::{Deserialize, Serialize};

use super::StoredError;
use super::grade::GradeV1;
use super::history::{SourceV2, StandingV3, read_date, read_id, write_id};
use crate::play::DealRule;
use crate::play::record::{Facts, Played};

#[derive(Serialize, Deserialize)]
pub(in crate::formats) struct FactsV2 {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played: Option<PlayedV2>,
    standing: StandingV3,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    logic: Option<GradeV1>,
    /// The count, in a game that forgives forced guesses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forgiven: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<SourceV2>,
}

#[derive(Serialize, Deserialize)]
struct PlayedV2 {
    date: String,
    unix_seconds: i64,
}

impl From<&Facts> for FactsV2 {
    fn from(&Facts { id, played, standing, rule, forgiven, source }: &Facts) -> Self {
        Self {
            id: id.map(write_id),
            played: played
                .map(|it| PlayedV2 { date: it.date.to_string(), unix_seconds: it.unix_seconds }),
            standing: standing.into(),
            no_guess: rule.is_no_guess(),
            logic: rule.grade().map(Into::into),
            forgiven: (rule == DealRule::Forgiving).then_some(forgiven),
            source: SourceV2::of(source),
        }
    }
}

impl TryFrom<FactsV2> for Facts {
    type Error = StoredError;

    fn try_from(facts: FactsV2) -> Result<Self, StoredError> {
        let played = |PlayedV2 { date, unix_seconds }| {
            read_date(&date).map(|date| Played { date, unix_seconds })
        };
        Ok(Self {
            id: facts.id.as_deref().map(read_id).transpose()?,
            played: facts.played.map(played).transpose()?,
            standing: facts.standing.into(),
            rule: DealRule::of(
                facts.no_guess,
                facts.logic.map(Into::into),
                facts.forgiven.is_some(),
            ),
            forgiven: facts.forgiven.unwrap_or(0),
            source: SourceV2::read(facts.source)?,
        })
    }
}
