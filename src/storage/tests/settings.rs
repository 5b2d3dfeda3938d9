//! Settings, themes and slots.

use super::*;

#[test]
fn two_windows_do_not_undo_each_others_settings() {
    let profile = Profile::new();
    let (first, second) = (profile.open(), profile.open());
    let default = Settings::default();

    for step in 1..=20 {
        set_volume(&first, step);
        second.write(Change::settings(
            &default,
            &Settings { cell_size: 40 + u16::from(step), ..default.clone() },
        ));
    }
    drop((first, second));

    assert_eq!(profile.settings(), Settings { cell_size: 60, ..with_volume(20) });
}

#[test]
fn an_edit_made_while_the_game_runs_is_kept() {
    let profile = Profile::new();
    let store = profile.open();
    profile.write(SETTINGS, "(version: 1, volume: 5, tips: false /* mine */)\n");

    set_volume(&store, 9);

    assert!(flush(&store));
    assert_eq!(profile.read(SETTINGS), "(version: 1, volume: 9, tips: false /* mine */)\n");
}

#[cfg(unix)]
#[test]
fn a_typo_costs_neither_the_running_options_nor_a_link_nor_a_byte() {
    const TYPED: &str = "// mine\n(tips: false";
    let profile = Profile::new();
    profile.write("dotfiles/mine.ron", TYPED);
    std::os::unix::fs::symlink("dotfiles/mine.ron", profile.path(SETTINGS)).unwrap();
    let (store, running) = (profile.open(), Settings { sounds: false, ..with_volume(5) });

    store.write(Change::Memory(crate::play::Memory::default()));
    assert!(matches!(look(&store).problems[..], [Problem::Typo { .. }]));
    assert_eq!(profile.read(SETTINGS), TYPED);

    store.write(Change::settings(&with_volume(5), &running));
    assert!(matches!(look(&store).problems[..], [Problem::SetAside { .. }]));
    assert_eq!(profile.read("settings.ron.damaged-1"), TYPED);
    assert!(profile.settings() == running && profile.path(SETTINGS).is_symlink());
}

#[test]
fn too_many_mines_get_a_message_with_the_range() {
    let profile = Profile::new();
    profile.write(SETTINGS, "(level: Custom(width: 9, height: 9, mines: 73), volume: 5)");

    let (settings, problems) = load_settings(&profile.folders());

    assert_eq!(settings, with_volume(5));
    let cause = "the number of mines must be from 1 to 72 on this board, not 73".to_owned();
    let file = profile.path(SETTINGS);
    assert_eq!(problems, [Problem::BadSetting { file, key: "level".to_owned(), cause }]);
}

#[test]
fn themes_are_the_visible_ron_files_in_order() {
    let profile = Profile::new();
    assert!(theme_files(&profile.folders()).is_empty());
    for name in ["b.RON", "a.ron", "._a.ron", "a.ron~", "notes.txt"] {
        profile.write(&format!("themes/{name}"), name);
    }

    let themes = theme_files(&profile.folders()).into_iter().map(|(_, bytes)| bytes.unwrap());

    assert_eq!(themes.collect::<Vec<_>>(), [b"a.ron", b"b.RON"]);
}

#[test]
fn a_slot_gives_back_what_was_stored() {
    let profile = Profile::new();
    let slot = Slot::take(&profile.folders(), "moves.ron").unwrap();
    assert_eq!(slot.load::<Vec<(u8, u8)>>(1), Ok(None));

    slot.update(1, &vec![(7, 7), (8, 7)]).write().unwrap();

    assert_eq!(slot.load(1), Ok(Some(vec![(7_u8, 7_u8), (8, 7)])));
}

#[test]
fn settings_in_another_code_page_are_copied_aside_before_they_are_rewritten() {
    let (profile, old) = (Profile::new(), b"// \xe7\xe2\xf3\xea\n(version: 1, sounds: false)");
    profile.write(SETTINGS, old);
    let store = profile.open();

    set_volume(&store, 5);

    let [Problem::NotUtf8 { copy, .. }] = &look(&store).problems[..] else { panic!("no notice") };
    assert_eq!(fs::read(copy).unwrap(), old);
    assert_eq!(profile.settings(), Settings { sounds: false, ..with_volume(5) });
}

#[test]
fn turning_the_software_renderer_on_changes_nothing_else() {
    let profile = Profile::new();
    profile.write(SETTINGS, "(sounds: false)");
    assert!(crate::storage::turn_on_software_renderer(&profile.folders()));
    let expected = Settings { sounds: false, software_renderer: true, ..Settings::default() };
    assert_eq!(crate::storage::load_settings(&profile.folders()), (expected, vec![]));
}
