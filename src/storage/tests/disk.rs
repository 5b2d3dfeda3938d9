//! Disks that refuse to be written.

use std::sync::{Mutex, mpsc};

use super::*;

/// Plays games 3 to 5 on a disk that takes none of it.
fn play_unsaved(store: &Store) {
    for id in 3..=5 {
        set_volume(store, 10 + id as u8);
        store.write(Change::Save(saved(id, 5)));
        assert!(!flush(store));
        store.write(Change::Result(won(id, 1000), Some(replay())));
    }
    let seen = look_for_replay(store, 5);
    let unwritten = store.unwritten();
    assert!(matches!(unwritten, Some(Unwritten { game: false, results: 3, cause: Some(_), .. })));
    assert!(ids(&seen.history).ends_with(&[3, 4, 5]));
    assert_eq!(seen.replay, Some(replay()));
    let failed_writes = seen.problems.iter().filter(|p| matches!(p, Problem::CannotWrite { .. }));
    // One each for the settings, the saves and the history.
    assert_eq!(failed_writes.count(), 3, "{:?}", seen.problems);
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be() {
    let profile = Profile::new();
    fs::remove_dir(&profile.folder).unwrap();
    fs::write(&profile.folder, "a file in the folder's place").unwrap();
    let store = profile.open();
    assert_eq!(load_settings(&profile.folders()).0, Settings::default());
    assert_eq!(claim(&store), None);
    play_unsaved(&store);
    store.write(Change::Save(saved(6, 5)));
    assert!(!flush(&store));

    fs::remove_file(&profile.folder).unwrap();

    assert!(flush(&store));
    assert_eq!(profile.recorded(), [3, 4, 5]);
    assert_eq!(profile.settings(), with_volume(15));
    drop(store);
    let other = profile.open();
    assert_eq!(look_for_replay(&other, 3).replay, Some(replay()));
    assert_eq!(claim(&other), Some(saved(6, 5)));
}

#[test]
fn a_write_that_failed_is_tried_again_by_itself() {
    let profile = Profile::new();
    profile.write("replays", "a file in the folder's place");
    let store = profile.open();
    store.write(Change::Result(won(1, 1000), Some(replay())));
    assert!(!flush(&store));

    fs::remove_file(profile.path("replays")).unwrap();

    let is_written = |_| {
        thread::sleep(Duration::from_millis(100));
        store.unwritten().is_none()
    };
    assert!((0..600).any(is_written) && profile.path(REPLAY_1).exists());
}

#[test]
fn a_game_whose_result_cannot_be_written_is_not_offered_again() {
    let profile = Profile::new();
    fs::create_dir(profile.path(HISTORY)).unwrap();
    let store = profile.open();
    store.write(Change::Save(saved(1, 5)));
    assert!(flush(&store));

    store.write(Change::Result(lost(1), None));

    assert!(!flush(&store));
    assert_eq!(names_in(&profile.path("saves")), [""; 0]);
}

#[test]
fn nothing_waits_for_a_stuck_disk_and_leaving_it_behind_brings_no_game_back() {
    let profile = Profile::new();
    profile.open().write(Change::Save(saved(1, 5)));
    // The worker stays in its first report until the test ends.
    let (_release, released) = mpsc::channel::<()>();
    let ((wake, woken), released) = (mpsc::channel(), Mutex::new(released));
    let mut store = Store::open(profile.folders(), move || {
        let _ = wake.send(());
        let _ = released.lock().unwrap().recv();
    });
    store.ask(Query::SavedGame(None));
    woken.recv().unwrap();

    store.write(Change::Result(lost(1), None));
    store.ask(Query::Flush);
    woken.recv().unwrap();

    assert_eq!(store.poll().last(), Some(&Report::Flushed(store.unwritten())));
    assert_eq!(
        store.unwritten(),
        Some(Unwritten { game: false, results: 1, replays: 0, cause: None })
    );
    store.close();
    drop(store);
    assert!(!profile.path(SAVE_1).exists());
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    use super::*;

    /// Holds the result of game 1, a save of game 2 and a volume of 5.
    fn used_profile() -> Profile {
        let profile = Profile::new();
        let store = profile.open();
        set_volume(&store, 5);
        store.write(Change::Result(won(1, 1000), None));
        store.write(Change::Save(saved(2, 5)));
        assert!(flush(&store));
        profile
    }

    fn assert_passes(child: &mut Command) {
        let output = child.output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(" 1 passed"), "{output:?}");
    }

    fn launch_and_play_unsaved(profile: &Profile) -> Store {
        let store = profile.open();
        assert_eq!(profile.settings(), with_volume(5));
        assert_eq!(claim(&store), Some(saved(2, 5)));
        play_unsaved(&store);
        store
    }

    fn assert_holds(profile: &Profile, results: &[u64], volume: u8) {
        assert_eq!(profile.recorded(), results);
        assert_eq!(profile.settings(), with_volume(volume));
        assert_eq!(claim(&profile.open()), Some(saved(2, 5)));
        assert!(!names_in(&profile.folder).iter().any(|name| name.ends_with("draft")));
    }

    /// A limit on file size fails writes as a full disk does, and needs no privileges.
    fn with_room_for(blocks: u32) -> Command {
        let mut shell = Command::new("sh");
        let script = format!("trap '' XFSZ; ulimit -S -f {blocks}; exec \"$0\" \"$@\"");
        shell.args(["-c", &script]).arg(env::current_exe().unwrap());
        shell
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_loses_nothing_and_play_goes_on() {
        if let Some(profile) = Profile::of_parent() {
            let store = launch_and_play_unsaved(&profile);
            let make_room = ["--fsize=unlimited:", "--pid", &std::process::id().to_string()];
            assert!(Command::new("prlimit").args(make_room).status().unwrap().success());
            return assert!(flush(&store));
        }
        let profile = used_profile();
        assert_passes(profile.rerun(&mut with_room_for(0)));
        assert_holds(&profile, &[1, 3, 4, 5], 15);
        assert_eq!(look_for_replay(&profile.open(), 3).replay, Some(replay()));
    }

    #[test]
    fn a_game_that_is_lost_on_a_full_disk_is_not_offered_again() {
        if let Some(profile) = Profile::of_parent() {
            let store = profile.open();
            store.write(Change::Result(lost(claim(&store).unwrap().id.0), None));
            return assert!(!flush(&store));
        }
        let profile = used_profile();
        assert_passes(profile.rerun(&mut with_room_for(0)));
        assert_eq!(claim(&profile.open()), None);
    }

    #[test]
    fn a_save_that_fell_behind_its_game_can_set_no_best_time() {
        let counted = |time| SavedGame { standing: Standing::Counted, ..saved(1, time) };
        if let Some(profile) = Profile::of_parent() {
            let store = profile.open();
            assert_eq!(claim(&store), Some(counted(5)));
            store.write(Change::Save(counted(9000)));
            return assert!(!flush(&store));
        }
        let profile = Profile::new();
        profile.open().write(Change::Save(counted(5)));
        assert_passes(profile.rerun(&mut with_room_for(0)));
        assert_eq!(claim(&profile.open()).unwrap().standing, Standing::Rewound);
    }

    #[test]
    fn a_disk_that_fills_in_mid_line_leaves_no_torn_line() {
        if let Some(profile) = Profile::of_parent() {
            let store = profile.open();
            (1..=10).for_each(|id| store.write(Change::Result(lost(id), None)));
            return assert_eq!(look(&store).history.own().len(), 10);
        }
        let profile = Profile::new();
        assert_passes(profile.rerun(&mut with_room_for(1)));
        // Shells count in blocks of 512 or 1024 bytes.
        assert!(matches!(profile.recorded()[..], [1, 2] | [1, 2, 3, 4]));
    }

    #[test]
    fn a_read_only_folder_keeps_what_it_had_and_play_goes_on() {
        if let Some(profile) = Profile::of_parent() {
            return drop(launch_and_play_unsaved(&profile));
        }
        let profile = used_profile();
        rerun_read_only(&profile);
        assert_holds(&profile, &[1], 5);
    }

    #[test]
    fn a_game_that_is_lost_on_a_read_only_disk_goes_on_as_practice() {
        if let Some(profile) = Profile::of_parent() {
            let store = profile.open();
            store.write(Change::Result(lost(claim(&store).unwrap().id.0), None));
            return assert!(!flush(&store));
        }
        let profile = used_profile();
        rerun_read_only(&profile);
        let store = profile.open();
        assert_eq!(claim(&store).unwrap().standing, Standing::Practice);
        // This clears the note away.
        store.write(Change::Result(lost(2), None));
    }

    fn rerun_read_only(profile: &Profile) {
        const NOBODY: u32 = 65534;
        let top = profile.folder.ancestors().nth(2).unwrap();
        let run = |command: &mut Command| assert!(command.status().unwrap().success());
        let mut child = Command::new(env::current_exe().unwrap());
        if top.metadata().unwrap().uid() == 0 {
            // Permissions do not bind root, and another user may not reach the test binary.
            run(Command::new("cp").arg(child.get_program()).arg(top.join("tests")));
            child = Command::new(top.join("tests"));
            child.uid(NOBODY).gid(NOBODY);
        }

        run(Command::new("chmod").args(["-R", "a=rX"]).arg(top));
        assert_passes(profile.rerun(&mut child));
        run(Command::new("chmod").args(["-R", "u+w"]).arg(top));
    }
}
