use eframe::egui::Key;

use super::window::*;
use crate::board::Random;
use crate::formats::stored::history;
use crate::formats::{self, Details, Document, FileFormat};
use crate::play::Measure;
use crate::play::history::Entry;
use crate::play::record::Record;
use crate::play::testing::{lost, won};
use crate::toolkit::testing::assert_is_whole;
use crate::ui::command::{DialogName, UiCommand};
use crate::ui::dialogs::progress::axis::Axis;

/// A player who gets a quarter faster, wins two games in three, and now and then is called away.
fn with_games(count: u64, settings: &str) -> Profile {
    let (profile, mut random) =
        (Profile::with(&format!("level: Beginner, animations: false, {settings}")), Random::new(1));
    let game = |id: u64| {
        let time = (20_000 - 5000 * id / count + random.below(3000) as u64)
            * if id % 97 == 13 { 9 } else { 1 };
        let record = if id % 3 == 2 { lost(id) } else { won(id, time) };
        history::write(Entry::Game(Record {
            unix_seconds: record.unix_seconds + 60 * id as i64,
            ..record
        }))
    };
    profile.write("history.jsonl", &(0..count).map(game).collect::<String>());
    profile
}

#[test]
fn the_page_is_whole_with_any_number_of_games() {
    for (name, settings) in [("en", ""), ("ru", "language: \"ru\", theme: \"dark\"")] {
        for count in [0, 1, 30, 5000] {
            let mut window = with_games(count, settings).launch();
            window.controller_mut().run(UiCommand::Open(DialogName::Progress));
            assert_is_whole(&mut window, &format!("progress-{name}-{count}"));
        }
    }
}

#[test]
fn the_axis_shows_a_gain_of_a_quarter_over_half_its_height_whatever_one_slow_game_does() {
    let times: Vec<_> = (0..100).map(|it| 80.0 - 0.2 * f64::from(it)).chain([900.0]).collect();
    let axis = Axis::fitting(&times, Measure::Time);
    assert!(axis.low <= 60.2 && axis.high() >= 80.0 && axis.high() - axis.low <= 30.0, "{axis:?}");
    for only in [0.0, 0.53, 41.2] {
        let axis = Axis::fitting(&[only], Measure::Speed);
        assert!(axis.low <= only && only < axis.high(), "{axis:?}");
    }
}

#[test]
fn the_list_has_wins_first_and_sorts_and_filters() {
    let mut window = with_games(30, "").launch();
    window.menu("Learn", "Progress");
    let times = |window: &Window| -> Vec<f64> {
        let rows = window.names().into_iter().filter(|name| name.contains(", Won, "));
        rows.map(|row| row.split(", ").nth(2).unwrap().parse().unwrap()).collect()
    };
    window.expect("Games (30)");
    window.press("Wins");
    window.expect("Games (20)");
    window.expect("faster than the ten before");
    window.press("Sort by: Time");
    assert!(times(&window).len() > 5 && times(&window).is_sorted());
    window.expect(&format!("Best time, {:.2} s", times(&window)[0]));
    window.press("Losses");
    assert!(times(&window).is_empty() && window.shows("Games (10)"));
}

#[test]
fn a_dropped_folder_is_imported_and_a_best_time_is_reviewed_from_statistics() {
    let mut player = Profile::new().launch();
    player.begin();
    player.wait(5000);
    player.win();
    let (replay, time) =
        (player.game().replay().unwrap(), player.session().view().time().hundredths());
    player.key(Key::F4);
    player.press(&format!("{time} s"));
    assert!(player.session().view().review().is_some());

    let profile = Profile::new();
    let details = Details::from(won(1, 0).facts());
    let text = formats::write(FileFormat::Rawvf, &Document::Replay(replay), &details).unwrap();
    let file = profile.write("old/game.rawvf", &String::from_utf8(text).unwrap());
    profile.write("old/cut.rmv", "*rmv");
    let mut window = profile.launch();
    let import = |window: &mut Window| {
        window.controller_mut().services.drop_files(vec![file.parent().unwrap().to_owned()]);
        while !window.shows("Progress") {
            window.wait(100);
        }
    };
    import(&mut window);
    window.expect("One game was imported.");
    window.expect("cut.rmv: the RMV file ends too soon");
    assert_is_whole(&mut window, "imported");
    window.press("Undo this import");
    assert_eq!(window.session().history().unwrap().imported().len(), 0);
    import(&mut window);
    window.press("Progress");
    window.expect(&format!("Won · Imported, {time}"));
    window.press("Show imported games");
    window.expect("Games (0)");
    drop(window);

    let mut window = profile.launch();
    window.controller_mut().run(UiCommand::Open(DialogName::Progress));
    window.settle();
    window.expect("Games (0)");
    window.press("Show imported games");
    window.press("Remove…");
    assert_is_whole(&mut window, "remove-imported");
    window.key(Key::Enter);
    window.expect("Games (1)");
    window.press("Remove…");
    window.press("Remove");
    window.expect("Games (0)");
    assert!(!window.shows("Show imported games"));
}
