//! The window is the player's: the board fills it, and it comes back after a page or a panel.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::window::*;
use crate::play::lessons::Lesson;
use crate::session::Command;
use crate::solver::Pattern;
use crate::toolkit::testing::assert_is_whole;
use crate::ui::command::UiCommand::Run;

const EXPERT: &str = "level: Expert, animations: false, tips: false, confirm_hint: false";

fn at(profile: &Profile, x: f32, y: f32) -> Window {
    let mut window = profile.launch();
    window.move_to(pos2(x, y));
    window.settle();
    window
}

/// Expert at the top of a screen of so many pixels.
fn expert_on(pixels: Pos2, scale: f32) -> Window {
    let mut profile = Profile::with(EXPERT);
    profile.screen.max = pixels / scale;
    let mut window = at(&profile, 0.0, 0.0);
    window.viewport().native_pixels_per_point = Some(scale);
    window.settle();
    window
}

fn maximised(mut window: Window) -> Window {
    window.viewport().maximized = Some(true);
    window.resize(1366.0, 700.0);
    window
}

/// All the cells that are in view.
fn board(window: &Window) -> Rect {
    let cells = window
        .harness
        .get_all_by_label_contains(", column ")
        .filter(|it| it.accesskit_node().role() != Role::Label);
    cells.fold(Rect::NOTHING, |board, cell| board.union(cell.rect()))
}

fn cell_pixels(window: &Window) -> f32 {
    ((window.at(1, 0).x - window.at(0, 0).x) * window.harness.ctx.pixels_per_point()).round()
}

fn panel(window: &Window) -> Rect {
    window.harness.get_all_by_role(Role::Group).last().unwrap().rect()
}

#[test]
fn expert_fills_a_low_screen_and_a_hint_a_review_and_a_puzzle_are_usable_there() {
    for (name, mut window, least) in [
        ("200", expert_on(pos2(1920.0, 1080.0), 2.0), 44.0),
        ("125", expert_on(SCREEN.max, 1.25), 33.0),
        ("maximised", maximised(expert_on(SCREEN.max, 1.0)), 37.0),
    ] {
        let (place, whole) = (window.place(), board(&window));
        assert!(cell_pixels(&window) >= least, "{name}: {}", cell_pixels(&window));
        assert!(whole.area() > 0.68 * place.area(), "{name}");
        let look = |window: &mut Window, what: &str| {
            assert_is_whole(window, &format!("low-{name}-{what}"));
            let size = window.session().board().size();
            let last = window.at(size.width() - 1, size.height() - 1);
            assert!(last.y < board(window).bottom() && !panel(window).intersects(board(window)));
            assert!(cell_pixels(window) >= 22.0, "{name}, {what}: {}", cell_pixels(window));
        };
        window.begin();
        window.key(Key::H);
        let made_way = board(&window);
        window.key(Key::H);
        look(&mut window, "hint");
        assert_eq!((board(&window), window.place()), (made_way, place), "{name}");
        window.key(Key::Escape);
        assert_eq!(board(&window), whole);

        window.lose();
        window.menu("Learn", "Review game");
        look(&mut window, "review");
        window.controller_mut().run(Run(Command::lesson(Lesson::Pattern(Pattern::OneTwo))));
        look(&mut window, "puzzle");
    }
}

#[test]
fn a_higher_scale_gives_no_smaller_cells_than_100_percent() {
    for (pixels, scales) in
        [(SCREEN.max, &[1.25, 1.5][..]), (pos2(1920.0, 1080.0), &[1.25, 1.5, 1.75, 2.0])]
    {
        let plain = cell_pixels(&expert_on(pixels, 1.0));
        for &scale in scales {
            assert!(cell_pixels(&expert_on(pixels, scale)) >= plain, "{pixels:?} at {scale}");
        }
    }
}

#[test]
fn a_panel_slides_out_under_a_board_that_stays_put_if_the_screen_has_room() {
    for level in ["Beginner", "Intermediate", "Expert"] {
        let mut profile = Profile::with(&format!("level: {level}, end_dialogs: false"));
        profile.screen.max = pos2(1920.0, 1080.0);
        let mut window = at(&profile, 190.0, 100.0);
        window.begin();
        window.lose();
        let (cells, place) = (board(&window), window.place());
        window.menu("Learn", "Review game");
        assert_eq!((board(&window), window.place().min), (cells, place.min), "{level}");
        assert_eq!(panel(&window).top(), place.height());
        window.key(Key::Escape);
        assert_eq!(window.place(), place);
    }
}

#[test]
fn at_the_foot_of_the_screen_the_window_keeps_still_and_the_board_makes_way() {
    let mut window = at(&Profile::with("level: Beginner, confirm_hint: false"), 500.0, 280.0);
    window.begin();
    let (cells, place) = (board(&window), window.place());
    window.key(Key::H);
    assert!(window.place() == place && board(&window).bottom() < panel(&window).top());
    window.key(Key::Escape);
    assert_eq!((board(&window), window.place()), (cells, place));
}

#[test]
fn a_hint_on_a_board_that_scrolls_is_in_view_above_its_panel() {
    let mut window = maximised(expert_on(SCREEN.max, 1.0));
    (0..3).for_each(|_| window.key_with(Modifiers::COMMAND, Key::Plus));
    window.keys(&[Key::PageDown, Key::End, Key::Space]);
    window.keys(&[Key::H, Key::H]);
    let (cell, _) = window.controller().explanation().unwrap().answer.unwrap();
    assert!(window.at(cell.x(), cell.y()).y < panel(&window).top());
}

#[test]
fn a_page_grows_the_window_within_the_screen_and_then_it_goes_back() {
    for (x, y) in [(100.0, 10.0), (950.0, 280.0)] {
        let mut window = at(&Profile::new(), x, y);
        let before = window.place();
        window.menu("Learn", "Progress");
        let page = window.harness.get_by_role(Role::Dialog).rect();
        assert_eq!(page, Rect::from_min_max(pos2(0.0, 24.0), window.size().to_pos2()));
        assert!(window.size().x > before.width() && SCREEN.contains_rect(window.place()));
        assert_eq!(window.place().min == before.min, x == 100.0, "it moves only if it must");
        window.key(Key::Escape);
        assert_eq!(window.place(), before);
    }
}

#[test]
fn a_window_that_was_made_small_grows_for_a_dialog_and_goes_back() {
    let mut window = at(&Profile::new(), 100.0, 100.0);
    window.resize(260.0, 300.0);
    window.key(Key::F5);
    assert_is_whole(&mut window, "small-options");
    window.key(Key::Escape);
    assert_eq!(window.size(), vec2(260.0, 300.0));
}

#[test]
fn a_new_level_resizes_the_window_about_its_centre() {
    let mut profile = Profile::new();
    profile.screen.max = pos2(1920.0, 1080.0);
    let mut window = at(&profile, 800.0, 300.0);
    let before = window.place();
    window.key_with(Modifiers::COMMAND, Key::Num3);
    assert_eq!((window.place().center(), window.size().x), (before.center(), 960.0));
    window.key_with(Modifiers::COMMAND, Key::Num1);
    assert_eq!(window.place(), before);
}

#[test]
fn resizing_a_page_leaves_the_games_size_alone_but_resizing_with_a_panel_does_not() {
    let mut window = at(&Profile::new(), 100.0, 0.0);
    let size = window.size();
    window.menu("Learn", "Progress");
    window.resize(700.0, 600.0);
    assert_eq!(window.harness.get_by_role(Role::Dialog).rect().max, pos2(700.0, 600.0));
    window.key(Key::Escape);
    assert_eq!(window.size(), size);

    window.begin();
    window.lose();
    window.key(Key::H);
    let grown = window.size();
    window.resize(grown.x + 60.0, grown.y + 20.0);
    window.key(Key::Escape);
    assert_eq!(window.size(), size + vec2(60.0, 20.0));
}

#[test]
fn the_players_size_comes_back_even_if_the_game_would_not_choose_one_so_tall() {
    let profile = Profile::with(EXPERT);
    let mut window = profile.launch();
    window.resize(1200.0, 720.0);
    window.wait(1000);
    let smaller = cell_pixels(&window);
    assert_eq!(profile.launch().size(), vec2(1200.0, 720.0));
    window.viewport().maximized = Some(true);
    window.resize(1366.0, 745.0);
    assert!(cell_pixels(&window) > smaller);
}

#[test]
fn a_small_beginner_window_of_the_players_own_comes_back() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.resize(360.0, 420.0);
    window.wait(1000);
    assert_eq!(profile.launch().size(), vec2(360.0, 420.0));
}

#[test]
fn the_size_the_zoom_and_being_maximised_come_back() {
    let profile = Profile::new();
    let cell = |window: &Window| window.rect_of("Row 1, column 1, covered").width();
    let mut window = profile.launch();
    window.resize(700.0, 450.0);
    window.send(vec![Event::PointerMoved(window.at(0, 0)), Event::Zoom(1.5)]);
    window.wait(1000);
    let zoomed = cell(&window);

    let mut window = profile.launch();
    assert_eq!((window.size(), cell(&window)), (vec2(700.0, 450.0), zoomed));
    for is_maximised in [true, false] {
        window.viewport().maximized = Some(is_maximised);
        window.wait(1);
        window.wait(1000);
        assert_eq!(profile.stored_memory().maximised, is_maximised);
        assert_eq!(profile.launch().size(), vec2(700.0, 450.0));
    }
}

#[test]
fn the_keyboard_zooms_in_and_right_out() {
    let mut window = Profile::new().launch();
    let cell = |window: &Window| window.at(5, 4).x - window.at(4, 4).x;
    let whole = cell(&window);
    (0..3).for_each(|_| window.key_with(Modifiers::COMMAND, Key::Plus));
    assert!(cell(&window) > 1.8 * whole);
    window.key_with(Modifiers::COMMAND, Key::Num0);
    assert_eq!(cell(&window), whole);
}

#[test]
fn another_level_and_back_returns_the_window_to_its_place() {
    let mut window = at(&Profile::with("level: Beginner, animations: false"), 940.0, 20.0);
    for key in [Key::Num3, Key::Num1] {
        window.key_with(Modifiers::COMMAND, key);
        window.settle();
    }
    assert_eq!(window.viewport().outer_rect.unwrap().min, pos2(940.0, 20.0));
}

#[test]
fn a_small_puzzle_leaves_experts_window_as_wide_and_where_it_is() {
    let mut window = at(&Profile::with(EXPERT), 150.0, 20.0);
    let edges = |window: &mut Window| window.viewport().outer_rect.map(|it| it.x_range());
    let before = edges(&mut window);
    window.controller_mut().run(Run(Command::lesson(Lesson::Pattern(Pattern::ALL[0]))));
    window.settle();
    assert_eq!(edges(&mut window), before);
}
