//! Files that are cut short, garbled or from a newer version.

use super::*;

/// Holds settings, the results of games 1 and 2, the replay of game 1, and a save of game 3.
fn used_profile() -> Profile {
    let profile = Profile::new();
    let store = profile.open();
    set_volume(&store, 5);
    store.write(Change::Result(won(1, 1000), Some(replay())));
    store.write(Change::Result(lost(2), None));
    store.write(Change::Save(saved(3, 5)));
    assert!(flush(&store));
    profile
}

const SAVE_3: &str = "saves/0000000000000003.ron";

/// Cuts a file at every length that loses more than its last newline, and has `open` read it.
fn every_cut_is_set_aside(profile: &Profile, name: &str, open: impl Fn() -> Vec<Problem>) {
    let whole = fs::read(profile.path(name)).unwrap();
    // An empty save is one that was erased.
    for length in usize::from(name == SAVE_3)..whole.trim_ascii_end().len() {
        let cut = &whole[..length];
        profile.write(name, cut);

        let problems = open();

        let [Problem::SetAside { file, moved_to, .. }] = &problems[..] else {
            panic!("at {length} bytes: {problems:?}");
        };
        assert!(*file == profile.path(name) && !file.exists());
        assert_eq!(fs::read(moved_to).unwrap(), cut);
        fs::remove_file(moved_to).unwrap();
    }
}

#[test]
fn settings_cut_at_any_length_are_left_as_they_are_and_their_whole_lines_apply() {
    let profile = used_profile();
    let whole = profile.read(SETTINGS);
    for length in 1..whole.trim_end().len() {
        let cut = &whole[..length];
        profile.write(SETTINGS, cut);

        let (settings, problems) = load_settings(&profile.folders());

        assert!(matches!(problems[..], [Problem::Typo { .. }]), "{cut}");
        assert_eq!(settings, with_volume(if cut.contains("volume: 5") { 5 } else { 70 }), "{cut}");
        assert_eq!(profile.read(SETTINGS), cut);
    }
}

#[test]
fn a_save_cut_within_its_first_line_is_set_aside() {
    let profile = used_profile();
    every_cut_is_set_aside(&profile, SAVE_3, || {
        let store = profile.open();
        assert_eq!(claim(&store), None);
        look(&store).problems
    });
}

#[test]
fn a_replay_cut_at_any_length_is_set_aside() {
    let profile = used_profile();
    every_cut_is_set_aside(&profile, REPLAY_1, || {
        let seen = look_for_replay(&profile.open(), 1);
        assert_eq!((seen.replay, ids(&seen.history)), (None, vec![1, 2]));
        seen.problems
    });
}

#[test]
fn a_slot_cut_at_any_length_is_set_aside() {
    let profile = Profile::new();
    let slot = Slot::take(&profile.folders(), "moves.ron").unwrap();
    slot.update(1, &vec![12, 34]).write().unwrap();
    every_cut_is_set_aside(&profile, "moves.ron", || vec![slot.load::<Vec<u8>>(1).unwrap_err()]);
}

#[test]
fn a_history_cut_at_any_length_keeps_its_whole_lines_and_the_next_game() {
    let profile = used_profile();
    let whole = profile.read(HISTORY);
    let ends: Vec<usize> = whole.match_indices('\n').map(|(end, _)| end).collect();
    for length in 0..=whole.len() {
        profile.write(HISTORY, &whole[..length]);
        let store = profile.open();

        store.write(Change::Result(lost(9), None));

        let seen = look(&store);
        let whole_lines = ends.iter().filter(|&&end| end <= length).count() as u64;
        assert_eq!(ids(&seen.history), (1..=whole_lines).chain([9]).collect::<Vec<_>>());
        let is_clean = length == 0 || ends.iter().any(|&end| length == end || length == end + 1);
        assert_eq!(seen.problems.len(), usize::from(!is_clean), "at {length} bytes");
    }
}

#[test]
fn a_damaged_line_costs_only_itself_and_is_reported_once() {
    let long = "\0".repeat(200_000).into_bytes();
    for (damage, rest) in [(&b"\xff\xfe{\n"[..], true), (b"{\"ver", false), (&long, false)] {
        let profile = used_profile();
        let whole = profile.read(HISTORY);
        let (first, second) = whole.split_at(whole.find('\n').unwrap() + 1);
        let damaged =
            [first.as_bytes(), damage, if rest { second.as_bytes() } else { b"" }].concat();
        profile.write(HISTORY, &damaged);
        let store = profile.open();

        let seen = look(&store);

        assert_eq!(seen.history.own().len(), 1 + usize::from(rest));
        let file = profile.path(HISTORY);
        assert_eq!(seen.problems, [Problem::DamagedLines { file, first: 2, count: 1 }]);
        assert_eq!(look(&store).problems, []);
        assert_eq!(look(&profile.open()).problems, []);
        assert!(fs::read(profile.path(HISTORY)).unwrap().starts_with(&damaged));
    }
}

#[test]
fn a_line_with_impossible_values_is_damaged() {
    let profile = used_profile();
    let whole = profile.read(HISTORY);
    for (good, bad) in [("12-25", "13-25"), (":9,", ":0,"), (":10}", ":81}"), ("\"000", "\"x00")] {
        profile.write(HISTORY, whole.replacen(good, bad, 1));
        let (history, problems) = read_history(&profile.folders()).unwrap();
        assert_eq!((ids(&history), problems.len()), (vec![2], 1), "{bad}");
    }
}

#[test]
fn a_history_saved_by_notepad_reads_the_same() {
    let profile = used_profile();
    let edited = profile.read(HISTORY).replace('\n', "\r\n\r\n");
    profile.write(HISTORY, format!("\u{feff}{}", edited.trim_end()));
    assert_eq!(profile.recorded(), [1, 2]);
}

#[test]
fn a_damaged_save_does_not_hide_a_good_one() {
    let profile = used_profile();
    profile.write(SAVE_1, profile.read(SAVE_3).replace("reveal 0 0", "flag 0 0"));
    let store = profile.open();

    assert_eq!(claim(&store), Some(saved(3, 5)));
    assert_eq!(claim(&store), None);
    assert!(matches!(look(&store).problems[..], [Problem::SetAside { .. }]));
}

#[test]
fn a_newer_versions_files_are_reported_and_left_alone() {
    const NEWER: &str = "(version: 9, shape: <unheard of>)";
    let profile = Profile::new();
    let names = [SETTINGS, SAVE_1, REPLAY_1, "moves.ron"];
    names.iter().for_each(|name| profile.write(name, NEWER));
    let newer = |name| Problem::Newer { file: profile.path(name) };

    assert_eq!(load_settings(&profile.folders()), (Settings::default(), vec![newer(SETTINGS)]));
    let store = profile.open();
    assert_eq!(claim(&store), None);
    set_volume(&store, 5);
    assert_eq!(look_for_replay(&store, 1).problems, [SAVE_1, SETTINGS, REPLAY_1].map(newer));
    drop(store);
    let slot = Slot::take(&profile.folders(), "moves.ron").unwrap();
    assert_eq!(slot.load::<u8>(1), Err(newer("moves.ron")));
    assert_eq!(slot.update(1, &7).write(), Err(newer("moves.ron")));

    assert_eq!(names.map(|name| profile.read(name)), [NEWER; 4]);
}

#[test]
fn a_newer_versions_history_lines_are_skipped_and_kept() {
    let profile = used_profile();
    let newer = profile.read(HISTORY).replacen(":3,", ":4,", 1) + "{\"version\":4,\"other\":[]}\n";
    profile.write(HISTORY, &newer);
    let store = profile.open();

    store.write(Change::Result(lost(9), None));

    let seen = look(&store);
    assert_eq!(ids(&seen.history), [2, 9]);
    assert_eq!(seen.problems, [Problem::Newer { file: profile.path(HISTORY) }]);
    assert_eq!(look(&store).problems, []);
    assert!(profile.read(HISTORY).starts_with(&newer));
}
