use eframe::egui::{Event, Key, Order, Vec2};

use super::window::*;
use crate::board::Level;
use crate::play::DealRule;
use crate::play::lessons::Lesson;
use crate::session::Command;
use crate::toolkit::testing::assert_is_whole;
use crate::ui::command::DialogName;
use crate::ui::command::UiCommand::{Open, Run};

#[test]
fn every_lessons_example_task_and_answer_are_whole_in_english() {
    tour_the_lessons("en");
}

#[test]
fn every_lessons_example_task_and_answer_are_whole_in_russian() {
    tour_the_lessons("ru");
}

#[test]
#[ignore = "needs a Chinese font"]
fn every_lessons_example_task_and_answer_are_whole_in_chinese() {
    tour_the_lessons("zh-CN");
}

fn tour_the_lessons(language: &str) {
    let settings = format!("level: Beginner, animations: false, language: \"{language}\"");
    let mut profile = Profile::with(&settings);
    profile.has_system_fonts = language == "zh-CN";
    let mut window = profile.launch();
    for lesson in Lesson::all() {
        let look = |window: &mut Window, name: &str| {
            assert_is_whole(window, &format!("lesson-{language}-{}-{name}", lesson.name()));
        };
        window.controller_mut().run(Run(Command::lesson(lesson)));
        window.settle();
        while window.session().view().advice().unwrap().has_next() {
            window.controller_mut().run(Run(Command::Hint));
        }
        look(&mut window, "example");
        window.controller_mut().run(Run(Command::NextPuzzle));
        look(&mut window, "task");
        window.wait(500);
        let board = window.session().board().clone();
        window.activate(window.covered(true).into_iter().rfind(|&it| board.can_open(it)).unwrap());
        look(&mut window, "answer");
    }
}

#[test]
fn a_goals_tile_starts_its_game_for_this_run_only() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.menu("Learn", "Lessons");
    window.press("Win Expert with No guessing");
    assert_eq!(window.session().board().size(), Level::EXPERT.size());
    assert_eq!(window.game().rule(), DealRule::NoGuess);
    drop(window);
    let stored = profile.stored_settings();
    assert_eq!((stored.level, stored.rule()), (Some(Level::BEGINNER), DealRule::Ordinary));
}

#[test]
fn a_tile_that_appears_under_the_pointer_has_no_tooltip_until_the_pointer_moves() {
    let mut window = Profile::new().launch();
    let open_lessons = |window: &mut Window| {
        window.controller_mut().run(Open(DialogName::Lessons));
        window.settle();
    };
    let has_tooltip = |window: &mut Window| {
        // egui counts its delay in frames of its own clock.
        (0..120).for_each(|_| window.frame(Vec::new()));
        window.harness.ctx.memory(|memory| {
            memory.areas().visible_layer_ids().iter().any(|it| it.order == Order::Tooltip)
        })
    };
    open_lessons(&mut window);
    let tile = window.names().into_iter().find(|name| name.starts_with("Chording")).unwrap();
    let centre = window.rect_of(&tile).center();
    window.send(vec![Event::PointerMoved(centre)]);
    window.key(Key::Escape);
    open_lessons(&mut window);
    assert!(!has_tooltip(&mut window));
    window.send(vec![Event::PointerMoved(centre + Vec2::X)]);
    assert!(has_tooltip(&mut window));
}

#[test]
fn only_the_win_that_reaches_a_goal_mentions_the_next_step() {
    let mut window = Profile::new().launch();
    window.begin();
    window.win();
    window.expect("Goal reached: Win Beginner");
    assert_is_whole(&mut window, "goal-reached");
    window.press("Next step");
    window.expect("Example: 1-1");
    window.key(Key::F2);
    window.begin();
    window.win();
    assert!(window.shows("Game won") && !window.shows("Next step") && !window.shows("Goal"));
}

#[test]
fn a_loss_that_gets_further_than_any_before_says_so() {
    let mut window = Profile::with("level: Expert, animations: false, tips: false").launch();
    window.begin();
    window.lose();
    assert!(!window.shows("furthest"));
    window.key(Key::F2);
    window.begin();
    window.covered(false).into_iter().take(250).for_each(|cell| window.activate(cell));
    window.lose();
    window.expect("your furthest yet");
    assert_is_whole(&mut window, "furthest-yet");
    window.press("Play again");
    window.menu("Learn", "Progress");
    assert_is_whole(&mut window, "progress-before-a-win");
}

#[test]
fn the_keyboard_reaches_the_last_tile_on_a_low_screen() {
    let mut window = Profile::new().launch();
    window.viewport().maximized = Some(true);
    window.resize(960.0, 480.0);
    window.menu("Learn", "Lessons");
    // Past the 16 lessons, and the goals of the five stages.
    window.keys(&[Key::Tab; 21]);
    window.wait(1000);
    let (goal, close) = (window.rect_of("Expert in under 300 s"), window.rect_of("Close"));
    assert!(goal.top() > 0.0 && goal.bottom() < close.top(), "{goal:?}");
    window.key(Key::Enter);
    assert_eq!(window.session().board().size(), Level::EXPERT.size());
}

#[test]
fn the_menus_next_step_starts_even_while_game_lost_shows() {
    let mut window = Profile::new().launch();
    window.begin();
    window.lose();
    window.expect("Game lost");
    window.menu("Learn", "Next step");
    window.expect("Example: One number");
    window.expect("A number counts the mines in the eight cells around it.");
    window.expect("needs one mine, and has only one cell for it");
    assert_is_whole(&mut window, "first-example");
    window.press("Next");
    window.expect("already touches its one mine");
}

#[test]
fn game_lost_offers_the_next_step_only_to_a_player_who_set_out_for_a_goal() {
    let mut window = Profile::new().launch();
    window.begin();
    window.lose();
    assert!(window.shows("Game lost") && !window.shows("Next step"));
    window.menu("Learn", "Lessons");
    window.press("Win Intermediate");
    for _ in 0..2 {
        window.begin();
        window.lose();
        window.expect("Next step");
        assert_is_whole(&mut window, "goal-lost");
        window.press("Play again");
    }
    window.controller_mut().run(Run(Command::Level(Level::BEGINNER)));
    window.begin();
    window.lose();
    assert!(window.shows("Game lost") && !window.shows("Next step"));
}
