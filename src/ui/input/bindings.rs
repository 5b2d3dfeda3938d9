//! Which key does which job on the board.

use std::collections::BTreeMap;

use eframe::egui::Key;

use crate::play::BoardKey;

/// In the order of [`BoardKey::ALL`].
const DEFAULTS: [Key; 10] = [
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
    use Key::{End, Escape, F1, F2, F4, F5, F7, F10, Home, PageDown, PageUp, Tab};
    let is_modifier =
        ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name));
    is_modifier
        || matches!(
            key,
            Escape | Tab | F1 | F2 | F4 | F5 | F7 | F10 | Home | End | PageUp | PageDown
        )
}

/// Every job has one key, and no two share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Key; 10]);

impl Bindings {
    /// A name that is no key, or a reserved one, leaves its job on the default key.
    pub fn new(changed: &BTreeMap<BoardKey, String>) -> Self {
        let mut bindings = Self(DEFAULTS);
        for (&job, name) in changed {
            if let Some(key) = Key::from_name(name).filter(|&key| !is_reserved(key)) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Random;

    #[test]
    fn any_rebinding_leaves_each_job_its_own_key_and_survives_storing() {
        let keys = [&DEFAULTS[..], &[Key::Q, Key::W, Key::Enter]].concat();
        let (mut random, mut bindings) = (Random::new(1), Bindings::new(&BTreeMap::new()));
        for _ in 0..500 {
            let (job, key) = (BoardKey::ALL[random.below(10)], keys[random.below(keys.len())]);
            bindings.bind(job, key);
            assert_eq!(bindings.key(job), key);
            assert!(
                BoardKey::ALL.into_iter().all(|job| bindings.job(bindings.key(job)) == Some(job))
            );
            assert_eq!(Bindings::new(&bindings.changed()), bindings);
        }
    }
}
