//! The dialogs and the line that tell a result, and the way to the next game.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Shape};
use egui_kittest::kittest::{NodeT, Queryable};

use super::window::*;
use crate::board::{Cell, Status};
use crate::play::{Challenge, Standing};
use crate::toolkit::testing::{assert_is_whole, save_picture};
use crate::ui::wording;

const SPEED: &str = "level: Beginner, animations: false, tips: false, end_dialogs: false";

#[test]
fn the_result_line_tells_a_record_and_a_click_or_a_key_deals_again_unless_it_is_late() {
    let mut window = Profile::with(SPEED).launch();
    let ways: [fn(&mut Window); 3] =
        [|it| it.click_on("New game"), |it| it.key(Key::Space), |it| it.key(Key::Enter)];
    for (way, seconds) in ways.into_iter().zip([9, 8, 7]) {
        window.begin();
        window.wait(seconds * 1000);
        window.win();
        window.expect("s, New record!, ");
        way(&mut window);
        assert_eq!(window.game().board().status(), Status::Won);
        window.wait(500);
        way(&mut window);
        assert_eq!(window.game().board().status(), Status::Ready);
    }
}

#[test]
fn what_matters_most_fits_on_the_smallest_board_in_the_longest_language() {
    for language in ["en", "ru"] {
        let mut window = Profile::with(&format!("{SPEED}, language: \"{language}\"")).launch();
        for (name, end) in [("won", Window::win as fn(&mut Window)), ("lost", Window::lose)] {
            window.key(Key::F2);
            window.begin();
            window.wait(12_340);
            end(&mut window);
            save_picture(&mut window, &format!("line-{language}-{name}"));
            let parts = wording::result_line(&window.controller().text, window.session());
            let wanted = parts[..2].join(" · ");
            let has_it = |shape: &Shape| matches!(shape, Shape::Text(it) if it.pos.x >= 0.0 && it.galley.text().replace('\n', " · ").starts_with(&wanted));
            assert!(window.harness.output().shapes.iter().any(|it| has_it(&it.shape)), "{wanted}");
        }
        assert!(
            language != "en"
                || window
                    .names()
                    .iter()
                    .any(|it| it.contains(", 3BV/s ") && it.contains(", on pace for "))
        );
    }
}

fn copied_challenge(window: &Window) -> String {
    let (replay, session) = (window.game().replay().unwrap(), window.session());
    let facts = session.current().ended().unwrap().record.facts();
    let (challenge, time) = (Challenge::of(&replay, &facts), replay.winning_time());
    wording::challenge_line(&window.controller().text, session, &challenge, time, &facts)
}

#[test]
fn a_friends_result_compares_the_two_times_and_offers_the_reply() {
    let mut sender = Profile::new().launch();
    sender.begin();
    sender.wait(9000);
    sender.win();
    sender.press("Copy challenge");
    sender.expect("Copied");
    let code = copied_challenge(&sender);

    let profile = Profile::new();
    let mut friend = profile.launch();
    friend.send(vec![Event::Paste(format!("Try this: {code}!"))]);
    friend.expect("Time to beat: 9.");
    save_picture(&mut friend, "challenge-start");
    friend.click(0, 0);
    friend.wait(4000);
    friend.win();
    friend.expect("You beat your friend's 9.");
    friend.expect("Copy challenge");
    assert_is_whole(&mut friend, "challenge-won");
    assert_eq!(profile.score(), (0, 0));

    let line = copied_challenge(&friend);
    assert!(line.contains("I took 4.") && line.contains("against your 9."), "{line}");
    sender.send(vec![Event::Paste(line)]);
    sender.expect("You took 9.");
    sender.expect("Your friend's 4.");
    assert_eq!(sender.game().standing(), Standing::Practice);
    sender.click(0, 0);
    sender.win();
    sender.expect("only a first try with no help can beat it");
}

#[test]
fn play_again_is_in_one_place_after_every_game_and_game_lost_has_three_actions() {
    for level in ["Beginner", "Intermediate", "Expert"] {
        let mut window = Profile::with(&format!("level: {level}, animations: false")).launch();
        let (size, mut places) = (window.size(), Vec::new());
        for game in 0..8 {
            window.activate(window.session().view().start.unwrap_or(Cell::new(4, 4)));
            let expected = if game % 3 == 2 {
                window.win();
                ["Copy challenge", "Review game"]
            } else {
                window.lose();
                ["Show me why", "Restart this game"]
            };
            let dialog = window.harness.get_by_role(Role::Dialog);
            let buttons = dialog.get_all_by_role(Role::Button);
            let mut actions: Vec<_> =
                buttons.filter_map(|it| it.accesskit_node().label()).collect();
            // The first win reaches a goal.
            if game == 2 {
                assert_eq!(actions.remove(0), "Next step");
            }
            assert_eq!(actions, [expected[0], expected[1], "Play again", "Close dialog"]);
            assert_eq!(window.size(), size);
            places.push(window.rect_of("Play again"));
            // The game after a restart is practice, whose dialog says less.
            window.press(if game == 3 { "Restart this game" } else { "Play again" });
        }
        assert!(places.iter().all(|place| *place == places[0]), "{level}: {places:?}");
    }
}
