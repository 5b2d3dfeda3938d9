//! No-guess boards, hints, probabilities, verdicts and the review.

use eframe::egui::{Event, Key, Modifiers, Pos2, Shape, vec2};
use egui_kittest::kittest::Queryable;

use super::window::*;
use crate::board::{Cell, Level, Status};
use crate::play::{DealRule, Millis};
use crate::solver::{Budget, analyze};

/// After (0,0) the two cells at the right are an even chance.
const COIN: &[&str] = &["...*", "...."];
/// After (0,0), the numbers 1 2 1 face three covered cells.
const ONE_TWO_ONE: &[&str] = &["...", "...", "*.*", "..."];

#[test]
fn a_no_guess_game_can_be_finished_by_logic_and_keeps_clicks_made_while_it_was_dealt() {
    let mut window = Profile::new().launch_with(|start| {
        start.level = Level::new(30, 16, 170).ok();
        start.rule = Some(DealRule::NoGuess);
    });
    window.expect("No guessing");
    window.send(
        [click_events(window.at(3, 3), LEFT), click_events(window.at(29, 15), RIGHT)].concat(),
    );
    assert!(
        window.shows("Mines left: 169")
            || window.session().board().position().is_open(Cell::new(29, 15))
    );
    window.flag(29, 15);
    while window.game().in_progress() {
        let board = window.session().board().clone();
        let analysis = analyze(board.position(), &Budget::default()).unwrap();
        let safe =
            board.size().cells().find(|&cell| board.can_open(cell) && analysis.is_safe(cell));
        window.activate(safe.unwrap());
    }
    assert_eq!(window.session().board().status(), Status::Won);
}

#[test]
fn with_no_budget_no_board_is_dealt_under_the_name_of_no_guessing() {
    let mut window = Profile::new().launch_with(|start| start.rule = Some(DealRule::NoGuess));
    window.controller_mut().services.budget = Budget::steps(0);
    window.click(4, 4);
    window.press("Try again");
    window.expect("Every board that was tried needs a guess.");
    assert_eq!(window.session().board().layout(), None);
    window.press("Play an ordinary board");
    window.expect("Row 5, column 5, empty");
    assert!(
        !window.shows("No guessing")
            && window.session().current().category().rule == DealRule::Ordinary
    );
}

#[test]
fn the_first_hint_asks_and_then_the_game_counts_but_sets_no_best_time() {
    let profile = Profile::new();
    let mut window = profile.launch_with(|start| start.level = Some(Level::EXPERT));
    window.key(Key::H);
    window.expect("The first click is always safe.");
    window.begin();
    window.keys(&[Key::H, Key::Escape]);
    assert!(window.session().view().advice().is_none());
    window.keys(&[Key::H, Key::Enter]);
    window.wait(5000);
    assert!(window.session().view().advice().is_some() && window.shows("Assisted"));
    window.win();
    let statistics = profile.stored_statistics(Level::EXPERT);
    assert_eq!((statistics.played, statistics.won, statistics.best_times.len()), (1, 1, 0));

    window.key(Key::F2);
    window.begin();
    window.key(Key::H);
    window.press("Don't ask again");
    window.press("Show");
    assert!(window.session().view().advice().is_some() && !profile.stored_settings().confirm_hint);
}

#[test]
fn a_hint_nudges_then_explains_and_its_panel_stays_without_moving_the_board() {
    let mut window = Profile::new().launch_layout(ONE_TWO_ONE);
    window.move_to(Pos2::ZERO);
    window.click(0, 0);
    let corner = window.at(0, 0);
    window.key(Key::H);
    window.expect("There is a safe cell here. Look for the 1-2-1 pattern.");
    assert!(!window.names().iter().any(|name| name.starts_with("Safe:")));
    let size = window.size();
    window.press("Show me");
    window.expect("Safe: row 3, column 2. The 1-2-1 pattern. 2 at row 2, column 2 needs two");
    window.expect("So the right-hand (row 3, column 3) is a mine.");
    window.key(Key::Space);
    window.expect("Row 3, column 2, 2");
    window.expect("Press H for another hint.");
    assert!(window.at(0, 0) == corner && window.size() == size);

    window.flag(1, 3);
    window.key(Key::H);
    window.expect("A flag here is wrong.");
    window.key(Key::H);
    window.expect("Safe: row 4, column 2. Take the wrong flag off");
    window.key(Key::Escape);
    assert!(window.size().y < size.y && window.session().view().advice().is_none());
}

#[test]
fn known_mines_are_taken_away_on_the_board_and_pointing_at_a_line_shows_its_marks_alone() {
    // The 1-2-1 reads 2-2-2, as each end has a known mine.
    let mut window = Profile::new().launch_layout(&["*...*", ".....", ".*.*.", "....."]);
    [(2, 0), (0, 1), (4, 1)].into_iter().for_each(|(x, y)| window.click(x, y));
    window.keys(&[Key::H, Key::H]);
    window.expect("2 becomes 1 at row 2, column 2 and 2 becomes 1 at row 2, column 4.");
    let painted = |window: &Window, digit: &str| {
        let shapes = window.harness.output().shapes.iter();
        shapes
            .filter(|it| matches!(&it.shape, Shape::Text(it) if it.galley.text() == digit))
            .count()
    };
    assert_eq!(painted(&window, "1"), 2);

    let explanation = window.harness.get_by_label_contains("Safe: ").rect();
    // The second line speaks of one end only.
    window.send(vec![Event::PointerMoved(explanation.min + vec2(100.0, 68.0))]);
    assert_eq!(painted(&window, "1"), 1);
}

#[test]
fn show_me_why_comes_by_link_or_key_and_the_verdict_outlasts_the_dialog() {
    let mut window = Profile::new().launch_layout(ONE_TWO_ONE);
    window.click(0, 0);
    let before = window.picture();
    window.click(0, 2);
    window.key(Key::H);
    window.expect("That had to be a mine: the 1-2-1 pattern. You opened (row 3, column 1).");
    assert_eq!(window.picture(), before);
    window.keys(&[Key::Escape, Key::Escape]);
    window.expect("That had to be a mine: the 1-2-1 pattern shows it.");
    window.menu("Learn", "Show me why");
    window.press("Take back that move");
    window.flag(1, 2);
    window.activate(Cell::new(0, 1));
    window.wait(1000);
    window.expect("The flag at row 3, column 2 was wrong");
    window.press("Show me why");
    window.expect("A wrong flag: the 1-2-1 pattern.");
    window.expect("Your chord trusted it, and opened the mine (row 3, column 1).");
    window.expect("the flag (row 3, column 2) is wrong");
}

#[test]
fn probabilities_follow_each_move_own_up_past_the_budget_and_go_off_with_a_new_game() {
    let mut window = Profile::new().launch_layout(RING);
    let chance = |window: &Window| {
        window
            .session()
            .view()
            .probabilities
            .analysis()
            .and_then(|it| it.probability(Cell::new(1, 1)))
    };
    window.click(0, 0);
    window.menu("Learn", "Show probabilities");
    assert!((chance(&window).unwrap() - 1.0 / 3.0).abs() < 1e-12);
    window.expect("Other cells: 0%");
    window.click(2, 2);
    assert_eq!(chance(&window), Some(1.0));
    window.controller_mut().services.budget = Budget::steps(0);
    window.click(2, 0);
    window.expect("Too many possibilities");
    assert_eq!(chance(&window), None);
    window.keys(&[Key::F2, Key::Enter]);
    assert!(!window.session().view().probabilities.are_on());
}

#[test]
fn a_loss_is_judged_on_the_position_before_it() {
    for (rows, (x, y), verdict) in [
        (ONE_TWO_ONE, (0, 2), "That had to be a mine"),
        (RING, (1, 1), "no need to guess: the mine count shows a safe cell."),
        (COIN, (3, 0), "it was a fifty-fifty that nothing could settle"),
    ] {
        let mut window = Profile::new().launch_layout(rows);
        window.click(0, 0);
        window.click(x, y);
        window.expect(verdict);
        window.press("Show me why");
        assert!(window.shows("Take back that move") && window.shows("Review game"));
        assert_eq!(window.shows("Forgive forced guesses"), rows == COIN);
        if rows == COIN {
            window.press("No guessing");
            assert!(window.game().rule().is_no_guess());
        }
    }
}

#[test]
fn taking_a_move_back_leaves_the_loss_standing() {
    let profile = Profile::new();
    let mut window = profile.launch_with(|start| start.level = Some(Level::EXPERT));
    window.begin();
    let picture = window.picture();
    window.wait(3000);
    window.lose();
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.picture(), picture);
    assert!(window.shows("Practice") && window.shows("Time: 3"));
    window.win();
    let statistics = profile.stored_statistics(Level::EXPERT);
    assert_eq!((statistics.played, statistics.won), (1, 0));
}

fn reviewed_ring() -> Window {
    let mut window = Profile::new().launch_layout(RING);
    for (x, y) in [(0, 0), (1, 0), (1, 1)] {
        window.click(x, y);
        window.wait(2000);
    }
    window.key(Key::Escape);
    window.menu("Learn", "Review game");
    window
}

#[test]
fn a_review_plays_at_its_speed_and_steps_both_ways_by_keyboard() {
    let mut window = reviewed_ring();
    window.key(Key::ArrowUp);
    (0..10).for_each(|_| window.wait(100));
    assert_eq!(
        (window.session().view().time(), window.picture()[0].as_str()),
        (Millis(2000), "11H")
    );
    window.keys(&[Key::Space, Key::ArrowRight]);
    window.expect("exploded mine");
    window.keys(&[Key::ArrowLeft, Key::ArrowLeft]);
    assert_eq!(window.picture()[0], "1HH");
    window.keys(&[Key::Home, Key::G]);
    window.expect("You paused for 2.00 s here. There was no need to guess");
    window.key(Key::H);
    window.expect("You opened (row 1, column 2), at a risk of 33%.");
    window.key(Key::Escape);
    window.expect("Mistakes: 2");
    window.press("More figures");
    window.expect("3BV: 1 of 8");
    window.key(Key::ArrowRight);
    window.expect("3BV: 2 of 8");
    window.key(Key::Escape);
    assert_eq!(window.session().board().status(), Status::Lost);
}

#[test]
fn the_timeline_can_be_dragged_and_the_game_played_on_from_there() {
    let mut window = reviewed_ring();
    let timeline = window.rect_of("Timeline");
    let (from, to) = (timeline.left_center(), timeline.lerp_inside([0.75, 0.5]));
    for event in [
        Event::PointerMoved(from),
        button_event(from, LEFT, true),
        Event::PointerMoved(to),
        button_event(to, LEFT, false),
    ] {
        window.send(vec![event]);
    }
    window.menu("Learn", "Show probabilities");
    assert_eq!(
        window.session().view().probabilities.analysis().unwrap().probability(Cell::new(1, 1)),
        Some(0.5)
    );
    window.press("Play on from here");
    window.click(2, 2);
    assert_eq!(window.picture(), ["11H", "HHH", "HH1"]);
    window.expect("Practice");
}

#[test]
fn the_history_opens_a_past_game_while_the_one_in_progress_waits() {
    let mut window = Profile::new().launch_layout(STRIP);
    window.click(0, 0);
    window.key(Key::F2);
    window.begin();
    let picture = window.picture();
    window.menu("Learn", "Progress");
    window.expect("Won · Practice, 0.00");
    window.press("Review game");
    window.wait(9000);
    assert_eq!(window.picture(), ["0001F"]);
    window.press("Close");
    window.expect("Won · Practice, 0.00");
    window.keys(&[Key::Escape, Key::P]);
    assert_eq!((window.picture(), window.shows("Time: 0")), (picture, true));
}
