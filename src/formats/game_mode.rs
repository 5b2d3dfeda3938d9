//! The rules that a game was played under, as EVF and RMV number them.

use super::FormatError;
use crate::board::Action;
use crate::play::record::{Facts, Source};
use crate::play::{DealRule, Replay, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameMode(u16);

impl GameMode {
    /// The first reveal is safe.
    pub(super) const STANDARD: Self = Self(0);
    /// The community's "UPK": the player knew the board.
    const KNOWN_BOARD: Self = Self(1);
    const CHEAT: Self = Self(2);
    const DENSITY: Self = Self(3);
    /// The first reveal is a zero.
    const WINDOWS_7: Self = Self(4);
    const NO_GUESS: Self = Self(5);
    const SAFE_FORCED_GUESSES: Self = Self(8);
    const NO_RULE: Self = Self(u16::MAX);

    /// Refuses the modes whose clicks do not mean what ours do.
    pub(super) fn numbered(number: u16) -> Result<Self, FormatError> {
        let rule = match number {
            0..=10 | u16::MAX => return Ok(Self(number)),
            11..=16 => format!("mode {number}, recursive chords or flags"),
            _ => format!("mode {number}"),
        };
        Err(FormatError::Rule { rule })
    }

    /// By the `Mode` line of RAWVF, which may also be free text.
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "classic" => Self::STANDARD,
            "classic ng" | "no guess" | "no guessing" | "ng" => Self::NO_GUESS,
            "upk" => Self::KNOWN_BOARD,
            "density" => Self::DENSITY,
            "lucky" => Self::SAFE_FORCED_GUESSES,
            name if name.starts_with("cheat") => Self::CHEAT,
            _ => return None,
        })
    }

    /// For the `Mode` line of RAWVF.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::KNOWN_BOARD => "UPK",
            Self::CHEAT => "Cheat",
            Self::NO_GUESS => "Classic NG",
            Self::SAFE_FORCED_GUESSES => "Lucky",
            _ => "Classic",
        }
    }

    pub(super) fn of(replay: &Replay, facts: &Facts) -> Self {
        match (facts.standing, facts.rule) {
            (Standing::Practice, _) => Self::KNOWN_BOARD,
            (Standing::Assisted, _) => Self::CHEAT,
            (_, DealRule::Ordinary) => Self::shown_by(replay),
            (_, DealRule::Forgiving) => Self::SAFE_FORCED_GUESSES,
            (_, DealRule::NoGuess | DealRule::Graded(_)) => Self::NO_GUESS,
        }
    }

    /// As much as the first reveal shows.
    fn shown_by(replay: &Replay) -> Self {
        let mut board = replay.fresh_board();
        let mut actions = replay.events.iter().filter_map(|event| event.action);
        // A reveal of a flagged cell does nothing.
        let first_reveal = actions.find(|&action| {
            let opens = matches!(action, Action::Reveal(cell) if board.can_open(cell));
            let _ = board.apply(action);
            opens
        });
        match first_reveal.map(|action| replay.layout.number(action.cell())) {
            Some(Some(0)) => Self::WINDOWS_7,
            Some(Some(_)) | None => Self::STANDARD,
            Some(None) => Self::NO_RULE,
        }
    }

    /// How much a game in this mode counts, and the rule of ours that is nearest to it.
    pub(super) fn terms(self) -> (Standing, DealRule) {
        match self.0 {
            1 => (Standing::Practice, DealRule::Ordinary),
            2 => (Standing::Assisted, DealRule::Ordinary),
            5 | 6 | 9 => (Standing::Counted, DealRule::NoGuess),
            7 | 8 | 10 => (Standing::Counted, DealRule::Forgiving),
            _ => (Standing::Counted, DealRule::Ordinary),
        }
    }

    pub(super) fn number(self) -> u16 {
        self.0
    }
}

/// Whether another program may take the game for an honest one on a fresh board.
pub(super) fn is_fair(facts: &Facts) -> bool {
    facts.standing == Standing::Counted && facts.source == Source::Dealt
}
