//! What counts, what is saved, and what stops the clock.

use std::time::{Duration, Instant};

use eframe::egui::Key;

use super::window::*;
use crate::board::{Level, Status};
use crate::platform::Program;
use crate::play::Millis;

fn in_progress() -> (Profile, Window) {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.begin();
    (profile, window)
}

fn flag_a_mine(window: &mut Window) {
    let mine = window.covered(true)[0];
    window.flag(mine.x(), mine.y());
}

#[test]
fn a_game_that_was_never_revealed_counts_for_nothing() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.flag(0, 0);
    window.wait(3000);
    window.expect("Time: 0");
    window.key(Key::F2);
    window.expect("Mines left: 10");
    assert_eq!(profile.score(), (0, 0));
}

#[test]
fn a_result_is_on_disk_before_its_animation_ends() {
    let profile = Profile::with("level: Beginner");
    let mut window = profile.launch();
    window.begin();
    window.wait(41_200);
    let safe = window.covered(false).into_iter().map(|cell| window.at(cell.x(), cell.y()));
    window.frame(safe.flat_map(|pos| click_events(pos, LEFT)).collect());
    // No further frame is drawn, and nothing but the app has spoken to its store.
    let give_up_at = Instant::now() + Duration::from_secs(20);
    while profile.score() == (0, 0) && Instant::now() < give_up_at {
        std::thread::yield_now();
    }
    assert!(!window.shows("Play again"));
    assert_eq!(
        profile.stored_statistics(Level::BEGINNER).best_times.last().unwrap().time,
        Millis(41_200)
    );
    window.expect("Game won in 41.20 seconds");
}

#[test]
fn leaving_a_game_in_any_way_but_saving_is_a_loss() {
    let ways: [fn(&mut Window); 7] = [
        |window| window.keys(&[Key::F2, Key::Enter]),
        |window| (window.key(Key::F2), window.press("Restart this game")).1,
        |window| (window.menu("Game", "Restart this game"), window.key(Key::Enter)).1,
        |window| (window.menu("Game", "Expert"), window.press("Quit and start a new game")).1,
        |window| (window.menu("Game", "No guessing"), window.press("Quit and start a new game")).1,
        |window| (window.close(), window.press("Don't save")).1,
        |window| {
            (
                window.controller_mut().change_session(|it| it.paste("..*")),
                window.settle(),
                window.key(Key::Enter),
            )
                .2
        },
    ];
    for (way, leave) in ways.into_iter().enumerate() {
        let (profile, mut window) = in_progress();
        leave(&mut window);
        drop(window);
        assert_eq!(profile.score(), (1, 0), "way {way}");
        assert!(!profile.launch().shows("Continue"), "way {way}");
    }
}

#[test]
fn keep_playing_and_cancel_change_nothing() {
    let (profile, mut window) = in_progress();
    let (picture, settings) = (window.picture(), profile.stored_settings());
    window.menu("Game", "Expert");
    window.press("Keep playing");
    window.keys(&[Key::F2, Key::Escape]);
    window.close();
    window.press("Cancel");
    assert!(window.takes_moves() && !window.controller().is_exiting());
    assert_eq!((window.picture(), profile.stored_settings()), (picture, settings));
}

#[test]
fn practice_games_stay_out_of_the_statistics() {
    let profile = Profile::new();
    let mut window = profile.launch_with(|start| start.seed = Some(2026));
    window.begin();
    window.expect("Practice");
    window.lose();
    window.menu("Learn", "Take back that move");
    window.lose();
    window.press("Restart this game");
    window.win();
    window.expect("A practice game is not counted");
    assert_eq!(profile.score(), (0, 0));

    window.press("Play again");
    window.begin();
    assert!(!window.shows("Practice"));
}

#[test]
fn saving_a_restarted_board_loses_no_record() {
    let profile = Profile::new();
    let mut window = profile.launch();
    for ending in [Window::win, Window::win, Window::lose, Window::win, Window::lose] {
        window.begin();
        window.wait(1000);
        ending(&mut window);
        window.key(Key::F2);
    }
    window.begin();
    let before = profile.stored_statistics(Level::BEGINNER);
    window.lose();
    window.press("Restart this game");
    let number = window
        .covered(false)
        .into_iter()
        .find(|&cell| window.session().board().layout().unwrap().number(cell) > Some(0));
    window.click(number.unwrap().x(), number.unwrap().y());
    window.close();
    window.press("Save");
    assert!(window.controller().is_exiting());
    drop(window);

    let mut window = profile.launch();
    window.press("Continue");
    window.expect("Practice");
    let after = profile.stored_statistics(Level::BEGINNER);
    assert_eq!(
        (after.played, after.won, after.best_times),
        (before.played + 1, before.won, before.best_times)
    );
}

#[test]
fn a_game_is_saved_within_a_second_and_resumes_only_with_continue() {
    let (profile, mut window) = in_progress();
    window.wait(7000);
    flag_a_mine(&mut window);
    window.wait(999);
    let picture = window.picture();
    assert!(!profile.launch().shows("Continue"), "a second window must not take the game");
    drop(window);

    let mut window = profile.launch();
    window.wait(30_000);
    window.expect("Time: 7");
    assert!(!window.names().iter().any(|name| name.starts_with("Row ")));
    window.press("Continue");
    window.wait(2000);
    assert_eq!((window.picture(), window.shows("Time: 9")), (picture, true));
}

#[test]
fn a_saved_game_stays_saved_until_it_is_given_up() {
    let (profile, mut window) = in_progress();
    window.wait(1000);
    drop(window);
    assert!(!profile.launch_with(|start| start.level = Some(Level::EXPERT)).shows("Continue"));
    let mut window = profile.launch();
    window.close();
    assert!(window.controller().is_exiting());
    drop(window);

    profile.launch().press("New game");
    assert_eq!(profile.score(), (1, 0));
    assert!(!profile.launch().shows("Continue"));
}

#[test]
fn each_question_has_a_box_that_stops_it() {
    let (profile, mut window) = in_progress();
    window.key(Key::F2);
    window.press("Don't ask again");
    window.press("Keep playing");
    window.key(Key::F2);
    assert_eq!(window.session().board().status(), Status::Ready);

    window.begin();
    window.close();
    window.press("Always save game on exit");
    window.press("Save");
    drop(window);
    let mut window = profile.launch();
    window.press("Always continue saved game");
    window.press("Continue");
    window.close();
    assert!(window.controller().is_exiting());
    drop(window);
    assert!(profile.launch().game().clock_is_running());
}

#[test]
fn minimising_stops_the_clock_until_the_window_is_restored() {
    let (profile, mut window) = in_progress();
    window.wait(3400);
    window.tick().hidden = true;
    let (ctx, tick) = (window.harness.ctx.clone(), *window.tick());
    window.program_mut().tick(&ctx, tick);
    window.skip(100_000);
    window.tick().hidden = false;
    window.settle();
    window.wait(2100);
    window.win();
    assert_eq!(
        profile.stored_statistics(Level::BEGINNER).best_times.last().unwrap().time,
        Millis(5500)
    );
}

#[test]
fn a_page_stops_the_clock_until_it_is_closed_and_a_dialog_does_not() {
    let (_profile, mut window) = in_progress();
    for (menu, entry) in [("Learn", "Lessons"), ("Game", "Statistics"), ("Learn", "Progress")] {
        window.menu(menu, entry);
        assert_eq!(window.game().clock_is_running(), entry == "Statistics", "{entry}");
        window.key(Key::Escape);
        assert!(window.game().clock_is_running() && window.takes_moves(), "{entry}");
    }
    window.key(Key::P);
    window.menu("Learn", "Progress");
    window.key(Key::Escape);
    assert!(!window.game().clock_is_running(), "the player's own pause outlasts the page");
}

#[test]
fn a_pause_hides_the_board_and_outlasts_minimising() {
    let (_profile, mut window) = in_progress();
    let (picture, mine) = (window.picture(), window.covered(true)[0]);
    let pos = window.at(mine.x(), mine.y());
    window.wait(2000);
    window.key(Key::P);
    for hidden in [true, false] {
        window.tick().hidden = hidden;
        window.wait(9000);
    }
    window.keys(&[Key::R, Key::H]);
    assert!(window.shows("Paused") && window.shows("Time: 2"));
    assert!(!window.names().iter().any(|name| name.contains("covered")));
    window.send(click_events(pos, LEFT));
    window.wait(1000);
    assert_eq!((window.picture(), window.shows("Time: 3")), (picture, true));
}

#[test]
fn a_game_is_timed_from_when_its_clicks_arrived_and_not_from_their_frames() {
    let mut window = Profile::new().launch_layout(&["*.", ".*"]);
    for (arrival, (x, y)) in [(1003, (1, 0)), (2012, (0, 1))] {
        window.skip(1016);
        window.send([vec![stamp_event(arrival)], click_events(window.at(x, y), LEFT)].concat());
    }
    assert_eq!(window.session().current().ended().unwrap().record.time, Millis(1009));
}
