//! The player's choices. How they are written down is the business of `formats`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{DealRule, NumberClick};
use crate::board::{Level, WinRule};
use crate::solver::Grade;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` until the first launch's question is answered.
    pub level: Option<Level>,
    /// What the custom boxes last held.
    pub custom: Level,
    /// These three make the [`Self::rule`].
    pub no_guess: bool,
    pub logic: Option<Grade>,
    pub forgive: bool,
    pub flag_win: bool,
    pub question_marks: bool,

    pub animations: bool,
    pub sounds: bool,
    /// Percent.
    pub volume: u8,
    pub tips: bool,

    pub always_continue: bool,
    pub always_save: bool,
    /// Ask before a new game ends the one in progress.
    pub confirm_new_game: bool,
    /// Ask, until the first yes, before help makes a game assisted.
    pub confirm_hint: bool,

    pub end_dialogs: bool,
    pub clock_hundredths: bool,
    pub single_click_chord: bool,
    pub keys_follow_pointer: bool,
    /// The keys that the player has changed, by name, such as `Q` or `Space`.
    pub keys: BTreeMap<BoardKey, String>,

    /// A tag such as `zh-CN`; `None` follows the system.
    pub language: Option<String>,
    /// A built-in theme, or the stem of a file in the themes folder.
    pub theme: String,
    pub style: Style,
    pub random_appearance: bool,
    /// In points, within [`Self::CELL_SIZES`].
    pub cell_size: u16,
    /// Draw with no graphics card, even if there is one.
    pub software_renderer: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: None,
            custom: Level::BEGINNER,
            no_guess: false,
            logic: None,
            forgive: false,
            flag_win: false,
            question_marks: false,
            animations: true,
            sounds: true,
            volume: 70,
            tips: true,
            always_continue: false,
            always_save: false,
            confirm_new_game: true,
            confirm_hint: true,
            end_dialogs: true,
            clock_hundredths: false,
            single_click_chord: false,
            keys_follow_pointer: false,
            keys: BTreeMap::new(),
            language: None,
            theme: "blue".to_owned(),
            style: Style::Mines,
            random_appearance: false,
            cell_size: 30,
            software_renderer: false,
        }
    }
}

impl Settings {
    pub const CELL_SIZES: RangeInclusive<u16> = 16..=128;
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;

    pub fn rule(&self) -> DealRule {
        DealRule::of(self.no_guess, self.logic, self.forgive)
    }

    /// What does not bear on `rule` stays, so that turning No guessing on or off goes back to it.
    pub fn set_rule(&mut self, rule: DealRule) {
        self.no_guess = rule.is_no_guess();
        if self.no_guess {
            self.logic = rule.grade();
        } else {
            self.forgive = rule == DealRule::Forgiving;
        }
    }

    pub fn win_rule(&self) -> WinRule {
        if self.flag_win { WinRule::OpenOrFlag } else { WinRule::Open }
    }

    pub fn number_click(&self) -> NumberClick {
        if self.single_click_chord { NumberClick::Single } else { NumberClick::Double }
    }

    pub fn has_controls(&self, preset: Controls) -> bool {
        match preset {
            Controls::Speed => !self.end_dialogs && !self.confirm_new_game && self.clock_hundredths,
            Controls::Trackpad => self.single_click_chord && self.keys_follow_pointer,
        }
    }

    pub fn set_controls(&mut self, preset: Controls, is_on: bool) {
        match preset {
            Controls::Speed => {
                self.animations = !is_on;
                self.end_dialogs = !is_on;
                self.confirm_new_game = !is_on;
                self.always_save = is_on;
                self.always_continue = is_on;
                self.clock_hundredths = is_on;
            }
            Controls::Trackpad => {
                (self.single_click_chord, self.keys_follow_pointer) = (is_on, is_on)
            }
        }
    }
}

/// Several options in one step. With neither, the controls are those of Windows 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Speed,
    Trackpad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Mines,
    Flowers,
}

/// A job that a key does on the board, and that the player may give to another key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardKey {
    Up,
    Down,
    Left,
    Right,
    Reveal,
    Mark,
    NextNumber,
    Describe,
    Pause,
    Hint,
}

impl BoardKey {
    pub const ALL: [Self; 10] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Reveal,
        Self::Mark,
        Self::NextNumber,
        Self::Describe,
        Self::Pause,
        Self::Hint,
    ];
}
