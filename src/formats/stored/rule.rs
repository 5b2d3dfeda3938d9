//! A [`DealRule`] as version 1 of the settings, the history and the saves spell it: `no_guess`.

use serde::{Deserialize, Serialize};

use crate::play::DealRule;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct NoGuessV1(bool);

impl NoGuessV1 {
    pub(super) fn is_off(&self) -> bool {
        !self.0
    }
}

impl From<DealRule> for NoGuessV1 {
    fn from(rule: DealRule) -> Self {
        match rule {
            DealRule::Ordinary => Self(false),
            DealRule::NoGuess => Self(true),
        }
    }
}

impl From<NoGuessV1> for DealRule {
    fn from(NoGuessV1(no_guess): NoGuessV1) -> Self {
        if no_guess { Self::NoGuess } else { Self::Ordinary }
    }
}
