use std::collections::BTreeMap;

use eframe::egui::Key;

use crate::board::Random;
use crate::play::BoardKey;
use crate::ui::bindings::*;

#[test]
fn any_rebinding_leaves_each_job_its_own_key_and_survives_storing() {
    let keys = [&DEFAULTS[..], &[Key::Q, Key::W, Key::Enter]].concat();
    let (mut random, mut bindings) = (Random::new(1), Bindings::new(&BTreeMap::new()));
    for _ in 0..500 {
        let (job, key) = (BoardKey::ALL[random.below(10)], keys[random.below(keys.len())]);
        bindings.bind(job, key);
        assert_eq!(bindings.key(job), key);
        assert!(BoardKey::ALL.into_iter().all(|job| bindings.job(bindings.key(job)) == Some(job)));
        assert_eq!(Bindings::new(&bindings.changed()), bindings);
    }
}
