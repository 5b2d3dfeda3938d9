//! Which key does which job on the board.

use std::collections::BTreeMap;

use eframe::egui::Key;

use super::command::SHORTCUTS;
use crate::play::BoardKey;
use crate::toolkit::menu::MENU_KEY;

/// In the order of [`BoardKey::ALL`].
pub(super) const DEFAULTS: [Key; 10] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Space,
    Key::F,
    Key::N,
    Key::R,
    Key::P,
    Key::H,
];

/// Keys that the menus, the dialogs and the jumps need.
pub fn is_reserved(key: Key) -> bool {
    use Key::{End, Escape, Home, PageDown, PageUp, Tab};
    let is_modifier =
        ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name));
    is_modifier
        || SHORTCUTS.takes(key)
        || matches!(key, MENU_KEY | Escape | Tab | Home | End | PageUp | PageDown)
}

pub fn usable_key(name: &str) -> Option<Key> {
    Key::from_name(name).filter(|&key| !is_reserved(key))
}

/// Every job has one key, and no two share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Key; 10]);

impl Bindings {
    /// A name that is no key, or a reserved one, leaves its job on the default key.
    pub fn new(changed: &BTreeMap<BoardKey, String>) -> Self {
        let mut bindings = Self(DEFAULTS);
        for (&job, name) in changed {
            if let Some(key) = usable_key(name) {
                bindings.bind(job, key);
            }
        }
        bindings
    }

    /// A job that had `key` gets this job's old key in exchange.
    pub fn bind(&mut self, job: BoardKey, key: Key) {
        match self.0.iter().position(|&bound| bound == key) {
            Some(owner) => self.0.swap(owner, job as usize),
            None => self.0[job as usize] = key,
        }
    }

    pub fn changed(&self) -> BTreeMap<BoardKey, String> {
        let jobs = BoardKey::ALL.into_iter().filter(|&job| self.key(job) != DEFAULTS[job as usize]);
        jobs.map(|job| (job, self.key(job).name().to_owned())).collect()
    }

    pub fn key(&self, job: BoardKey) -> Key {
        self.0[job as usize]
    }

    /// Enter and 1 keep their second jobs unless they are given others.
    pub fn job(&self, key: Key) -> Option<BoardKey> {
        BoardKey::ALL.into_iter().find(|&job| self.key(job) == key).or(match key {
            Key::Enter => Some(BoardKey::Reveal),
            Key::Num1 => Some(BoardKey::Mark),
            _ => None,
        })
    }
}
