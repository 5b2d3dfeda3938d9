//! How the window grows for pages and panels, and how it comes back.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, Rect, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::window::*;

fn at(profile: &Profile, x: f32, y: f32) -> Window {
    let mut window = profile.launch();
    window.move_to(pos2(x, y));
    window.settle();
    window
}

fn board(window: &Window) -> Rect {
    let cells = window
        .harness
        .get_all_by_label_contains(", column ")
        .filter(|it| it.accesskit_node().role() != Role::Label);
    cells.fold(Rect::NOTHING, |board, cell| board.union(cell.rect()))
}

#[test]
fn a_page_fills_a_window_that_grows_about_its_centre_and_goes_back() {
    let mut window = at(&Profile::new(), 500.0, 150.0);
    let before = window.place();
    window.key(Key::F5);
    let page = window.harness.get_by_role(Role::Dialog).rect();
    assert_eq!(page, Rect::from_min_max(pos2(0.0, 24.0), window.size().to_pos2()));
    assert!(window.size().x > before.width() && !window.shows("Close dialog"));
    assert!(window.place().center().distance(before.center()) <= 1.0);
    window.key(Key::Escape);
    assert_eq!(window.place(), before);
}

#[test]
fn a_page_stays_on_the_screen_and_a_dialog_that_fits_floats() {
    let mut window = at(&Profile::new(), 1000.0, 280.0);
    let before = window.place();
    window.key(Key::F5);
    assert!(SCREEN.contains_rect(window.place()));
    window.key(Key::Escape);
    assert_eq!(window.place(), before);
    window.key_with(Modifiers::COMMAND, Key::Num3);
    let expert = window.place();
    window.key(Key::F4);
    assert!(
        window.shows("Close dialog") && window.place() == expert && SCREEN.contains_rect(expert)
    );
}

#[test]
fn a_new_level_resizes_the_window_about_its_centre() {
    let mut profile = Profile::new();
    profile.screen.max = pos2(1920.0, 1080.0);
    let mut window = at(&profile, 800.0, 300.0);
    let centre = window.place().center();
    window.key_with(Modifiers::COMMAND, Key::Num3);
    assert_eq!((window.place().center(), window.size().x), (centre, 972.0));
}

#[test]
fn the_board_neither_moves_nor_is_covered_for_the_panel() {
    for level in ["Beginner", "Intermediate", "Expert"] {
        for (screen, is_maximised) in
            [(SCREEN.max, false), (SCREEN.max, true), (pos2(1280.0, 720.0), false)]
        {
            let mut profile = Profile::with(&format!("level: {level}, end_dialogs: false"));
            profile.screen.max = screen;
            let mut window = at(&profile, 190.0, 0.0);
            if is_maximised {
                window.viewport().maximized = Some(true);
                window.resize(1366.0, 700.0);
            }
            window.begin();
            window.lose();
            let before = (board(&window), window.place().min);
            window.menu("Learn", "Review game");
            window.key(Key::G);
            let case = format!("{level} on {screen:?}, {is_maximised}");
            assert_eq!((board(&window), window.place().min), before, "{case}");
            let panel = window.harness.get_by_role_and_label(Role::Group, "Review game").rect();
            assert!(!panel.intersects(board(&window)), "{case}");
        }
    }
}

#[test]
fn resizing_a_page_leaves_the_games_size_alone_but_resizing_with_a_panel_does_not() {
    let mut window = at(&Profile::new(), 100.0, 0.0);
    let size = window.size();
    window.key(Key::F4);
    window.resize(700.0, 600.0);
    assert_eq!(window.harness.get_by_role(Role::Dialog).rect().max, pos2(700.0, 600.0));
    window.key(Key::Escape);
    assert_eq!(window.size(), size);

    window.begin();
    window.lose();
    let grown = window.size();
    window.resize(grown.x + 60.0, grown.y + 20.0);
    window.key(Key::Escape);
    assert_eq!(window.size(), size + vec2(60.0, 20.0));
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
