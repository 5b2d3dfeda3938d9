//! Data folders as earlier releases left them.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use eframe::egui::{Key, vec2};
use jiff::civil::Date;

use super::window::*;
use crate::board::Level;
use crate::play::selection::Purpose;
use crate::play::{Corner, Millis, Standing, Tip, daily};
use crate::session::Command;
use crate::storage::{self, Folders};
use crate::toolkit::window_size::DIALOG_WINDOW;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

fn fixture(name: &str) -> Profile {
    let profile = Profile::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name), profile.path());
    profile
}

fn review_each_game_and_resume(window: &mut Window) {
    for record in window.session().history().unwrap().own().to_vec() {
        window.controller_mut().run_command(Command::ReviewPastGame(record.id));
        window.settle();
        let review = window.session().view().review().unwrap();
        assert_eq!(review.playback().replay().duration(), record.time);
    }
    window.keys(&[Key::Escape, Key::P]);
}

/// The player zoomed once on Beginner, which stored release 2's window of 342 x 390.
#[test]
fn release_2s_window_gains_room_for_the_dialogs_unless_the_player_had_shrunk_it() {
    let profile = fixture("release-2-window");
    assert_eq!(profile.launch().size(), DIALOG_WINDOW);

    let memory = profile.read("memory.ron");
    for (cell, (width, height)) in [(20, (240, 280)), (50, (570, 634))] {
        let resized = memory
            .replace("cell_size: 30", &format!("cell_size: {cell}"))
            .replace("342, 390", &format!("{width}, {height}"));
        profile.write("memory.ron", &resized);
        assert_eq!(profile.launch().size(), vec2(width as f32, height as f32));
    }
}

/// It holds a win, a loss and a third game that was saved.
#[test]
fn release_1s_folder_opens_whole_and_its_saved_game_is_played_to_a_record() {
    let profile = fixture("release-1");
    let mut window = profile.launch_in("en");
    window
        .controller_mut()
        .change_session(|it| it.change_settings(|settings| settings.sounds = false));

    let memory = window.session().memory();
    assert_eq!(memory.corner, Some(Corner { x: 789, y: 345, scale_percent: None }));
    assert_eq!(memory.tips_shown, [Tip::Flag, Tip::Chord].into());
    assert_eq!(window.controller().appearance.look().theme.name, "Sunset");
    window.press("Continue");
    assert_eq!(
        (window.session().view().time(), window.game().standing()),
        (Millis(4268), Standing::Counted)
    );
    let picture = [
        "HF1000000",
        "HH2211000",
        "HHHHH1000",
        "HHH311000",
        "HHH100000",
        "122100111",
        "0000112HH",
        "01112HHHH",
        "01HHHHHHH",
    ];
    assert_eq!(window.picture(), picture);

    window.key(Key::F4);
    review_each_game_and_resume(&mut window);
    window.win();

    let best = profile.stored_statistics(Level::BEGINNER).best_times;
    assert_eq!(best.iter().map(|best| best.time.0).collect::<Vec<_>>(), [1660, 4268]);
    assert_eq!((profile.score(), window.session().notices().warnings().count()), ((3, 2), 0));
}

/// It holds today's board, won from a code and then lost as practice; an honest win, its restart
/// and a win with a hint; and a saved game.
#[test]
fn release_2s_folder_opens_whole_and_the_streak_that_it_broke_is_back() {
    let profile = fixture("release-2");
    let mut window = profile.launch_in("en");
    window.press("Continue");
    window.key(Key::F4);
    let history = window.session().history().unwrap();
    assert_eq!((history.own().len(), daily::streak(history, Date::constant(2026, 12, 25))), (5, 1));
    review_each_game_and_resume(&mut window);
    window.win();

    assert_eq!(window.session().current().ended().unwrap().record.standing, Standing::Counted);
    assert_eq!((profile.score(), window.session().notices().warnings().count()), ((3, 3), 0));
}

fn imported_standings(profile: &Profile, source: &Path) -> Vec<Standing> {
    let folders = Folders::locate(Some(profile.path().to_owned()));
    storage::import(&folders, &[source.to_owned()], |_| ControlFlow::Continue(())).unwrap();
    let (history, _) = storage::read_history(&folders).unwrap();
    let games = history.select(Purpose::List { with_imported: true }, None);
    games.iter().map(|game| game.standing).collect()
}

#[test]
fn old_games_take_their_standing_from_their_history_and_have_none_without_it() {
    use Standing::{Assisted, Counted, Practice, Unknown};
    let (old, new) = (fixture("release-2"), Profile::new());
    let history = old.read("history.jsonl");
    fs::remove_file(old.path().join("history.jsonl")).unwrap();
    assert!(imported_standings(&new, old.path()).iter().all(|&it| it >= Unknown));

    old.write("history.jsonl", &history);
    let true_standings = [Counted, Practice, Counted, Practice, Assisted];
    assert_eq!(imported_standings(&new, old.path()), true_standings);

    // Release 2 imported them all as fair games.
    let mistaken = fixture("release-2");
    fs::rename(mistaken.path().join("replays"), mistaken.path().join("imported")).unwrap();
    let as_fair = |line: &str| {
        let mut line: serde_json::Value = serde_json::from_str(line).unwrap();
        line["entry"]["game"]["standing"] = "counted".into();
        line["entry"]["game"]["source"] = "imported".into();
        format!("{line}\n")
    };
    mistaken.write("history.jsonl", &history.lines().map(as_fair).collect::<String>());
    let by_boards_alone = [Counted, Practice, Counted, Practice, Counted];
    assert_eq!(imported_standings(&mistaken, Profile::new().path()), by_boards_alone);
    assert_eq!(imported_standings(&mistaken, old.path()), true_standings);
    assert_eq!(imported_standings(&Profile::new(), fixture("release-1").path()), [Counted; 2]);
}
