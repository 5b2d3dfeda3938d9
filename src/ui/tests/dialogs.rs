//! The menus and dialogs.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::window::*;
use crate::board::{Level, Status};
use crate::play::record::Category;
use crate::play::{DealRule, Millis, Style};

#[test]
fn the_first_launch_asks_for_a_level_and_stores_it_at_once() {
    for (name, level) in [("Beginner", Level::BEGINNER), ("Expert", Level::EXPERT)] {
        let profile = Profile::with("");
        let mut window = profile.launch();
        let dialog = window.harness.get_by_role(Role::Dialog);
        assert_eq!(dialog.query_all_by_role(Role::RadioButton).count(), 0, "it asks nothing else");
        window.press(name);
        assert_eq!(profile.stored_settings().level, Some(level));
        let later = profile.launch();
        assert!(later.takes_moves());
        assert_eq!((later.session().board().size(), later.size()), (level.size(), window.size()));
    }
}

#[test]
fn the_menu_and_its_shortcuts_change_the_level() {
    let mut window = Profile::new().launch();
    window.menu("Game", "Intermediate");
    window.expect("Mines left: 40");
    window.key_with(Modifiers::COMMAND, Key::Num3);
    window.expect("Row 16, column 30, covered");
}

#[test]
fn a_custom_value_out_of_range_keeps_the_dialog_open_and_says_the_range() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.menu("Game", "Custom…");
    for mines in ["73", "81", "999", "x"] {
        window.type_into("Mines", mines);
        window.key(Key::Enter);
        window.expect("The number of mines must be from 1 to 72.");
    }
    window.type_into("Mines", "72");
    window.press("OK");
    window.click(4, 4);
    window.expect("Game won");
    assert_eq!(profile.stored_settings().level, Level::new(9, 9, 72).ok());
}

#[test]
fn too_many_mines_in_the_settings_file_get_a_message_with_the_range() {
    let window = Profile::with("level: Custom(width: 9, height: 9, mines: 73)").launch();
    window.expect("from 1 to 72");
}

#[test]
fn a_typo_in_the_settings_gets_a_message_that_names_it() {
    let profile = Profile::new();
    profile.write("settings.ron", "(sounds: fal");
    profile.launch_in("en").expect("has a mistake (a closing bracket is missing)");
}

#[test]
fn typing_in_a_text_box_does_nothing_on_the_board() {
    let mut window = Profile::new().launch();
    window.menu("Game", "Custom…");
    window.type_into("Width", "12");
    window.expect("Mines left: 10");
    window.key(Key::Enter);
    assert_eq!(window.picture(), ["HHHHHHHHHHHH"; 9]);
}

#[test]
fn game_won_shows_the_figures_and_escape_leaves_the_board_to_study() {
    let mut window = Profile::new().launch_with(|start| start.level = Some(Level::INTERMEDIATE));
    for (time, line) in [
        (12_340, "That is your first win at this level."),
        (9000, "That is a new record for this level."),
    ] {
        window.begin();
        window.wait(time);
        window.win();
        window.expect(line);
        window.expect(&format!("Best time: {} s on 20", Millis(time).hundredths()));
        window.key(Key::Escape);
        window.expect("efficiency");
        assert!(window.controller().dialog.is_none() && window.shows("Mines left: 0"));
        window.key(Key::F2);
    }
    window.key(Key::F4);
    for figure in
        ["9.00 s", "12.34 s", "Games played: 2", "Win percentage: 100%", "Current streak: 2"]
    {
        window.expect(figure);
    }
}

#[test]
fn reset_asks_first_and_clears_only_the_selected_board() {
    let profile = Profile::new();
    let mut window = profile.launch();
    for level in [Key::Num2, Key::Num3] {
        window.key_with(Modifiers::COMMAND, level);
        window.begin();
        window.lose();
    }
    let played = || {
        [Level::INTERMEDIATE, Level::EXPERT].map(|level| profile.stored_statistics(level).played)
    };
    window.keys(&[Key::F4, Key::ArrowUp]);
    window.press("Reset");
    window.expect("Reset the statistics of Intermediate?");
    window.key(Key::Enter);
    assert_eq!(played(), [1, 1]);
    window.press("Reset");
    window.press("Reset");
    window.expect("Games played: 0");
    assert_eq!(played(), [0, 1]);
}

#[test]
fn no_guess_games_have_statistics_of_their_own() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.menu("Game", "No guessing");
    window.begin();
    window.win();
    window.key(Key::F4);
    window.expect("Beginner, no guessing");
    assert!(matches!(
        window.session().current().category(),
        Category { rule: DealRule::NoGuess, .. }
    ));
    assert_eq!((profile.score(), profile.stored_settings().rule()), ((0, 0), DealRule::NoGuess));
}

#[test]
fn changing_the_appearance_keeps_the_game_and_lists_a_players_theme() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.begin();
    let picture = window.picture();
    profile.write("themes/sunset.ron", "(name: \"Sunset\", covered: [\"#F80\"])");
    profile.write("themes/broken.ron", "(\n grid: \"mauve\",\n)");
    window.key(Key::F7);
    window.expect("broken.ron was not loaded: line 2");
    window.press("Sunset");
    window.press("Flower Garden");
    window.press("OK");
    assert_eq!(window.picture(), picture);
    drop(window);
    let look = profile.launch().controller().appearance.look().clone();
    assert_eq!((look.theme.id.as_str(), look.style), ("sunset.ron", Style::Flowers));
}

#[test]
fn a_random_appearance_changes_from_game_to_game() {
    let mut window = Profile::with("level: Beginner, random_appearance: true").launch();
    let first = window.controller().appearance.look().clone();
    assert!(
        (0..30).any(|_| (window.key(Key::F2), *window.controller().appearance.look() != first).1)
    );
}

#[test]
fn each_tip_is_shown_once_and_blocks_no_click() {
    let profile = Profile::with("animations: false");
    let mut window = profile.launch_layout(RING);
    window.click(0, 0);
    window.expect("Right-click a cell");
    window.flag(1, 1);
    window.expect("Double-click a number");
    window.menu("Game", "Restart this game");
    window.press("Restart this game");
    window.expect("The tick marks a safe start");
    window.wait(11_000);
    window.click(0, 0);
    window.flag(1, 1);
    assert_eq!(window.session().notices().tip(), None);
    assert_eq!(window.session().notices().warnings().count(), 0);
    assert_eq!(profile.stored_memory().tips_shown.len(), 3);
}

#[test]
fn quick_input_reaches_a_dialog_that_it_opens_and_the_board_behind_it() {
    let profile = Profile::new();
    let mut window = profile.launch();
    let keys = [
        Key::F10,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::Enter,
        Key::F1,
        Key::Enter,
        Key::F,
    ];
    window.send(keys.into_iter().flat_map(key_events).collect());
    window.expect("Mines left: 39");
}

#[test]
fn a_quick_answer_reaches_the_question_that_a_shortcut_raises() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.begin();
    window.send([Key::F2, Key::Enter].into_iter().flat_map(key_events).collect());
    assert_eq!((window.session().board().status(), profile.score()), (Status::Ready, (1, 0)));
}

#[test]
fn chinese_with_no_font_for_it_says_so_in_english() {
    let window = Profile::with("level: Beginner, language: \"zh-CN\"").launch();
    window.expect("No installed font can show Chinese");
    window.expect("Mines left: 10");
}

#[test]
fn the_result_comes_back_after_a_dialog_that_was_opened_over_it() {
    let mut window = Profile::new().launch_layout(RING);
    window.click(1, 1);
    window.keys(&[Key::F4, Key::Escape]);
    window.expect("Play again");
}

#[test]
fn f2_leaves_what_is_being_typed_in_custom() {
    let mut window = Profile::new().launch();
    window.menu("Game", "Custom…");
    window.type_into("Width", "12");
    window.keys(&[Key::F2, Key::Enter]);
    assert_eq!(window.session().board().size().width(), 12);
}

#[test]
fn a_macs_own_shortcuts_work_with_cmd_and_not_with_ctrl() {
    const CMD: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);
    let mut window = Profile::new().launch();
    window.begin();
    for (key, shown) in [(Key::N, "Keep playing"), (Key::Comma, "Volume"), (Key::W, "Don't save")] {
        window.key_with(Modifiers::CTRL.plus(Modifiers::COMMAND), key);
        assert!(window.takes_moves());
        window.key_with(CMD, key);
        window.expect(shown);
        window.key(Key::Escape);
    }
}

#[test]
fn a_practice_game_shows_no_statistics() {
    let mut window = Profile::new().launch_layout(RING);
    window.click(1, 1);
    window.expect("A practice game is not counted");
    assert!(!window.names().iter().any(|name| name.starts_with("Games played")));
}

#[test]
fn clicking_on_after_a_loss_presses_no_button_until_the_player_pauses() {
    for animations in [false, true] {
        let mut window = Profile::with(&format!("animations: {animations}")).launch_layout(RING);
        let mut target = window.at(1, 1);
        for _ in 0..12 {
            window.send(click_events(target, LEFT));
            window.wait(350);
            if window.shows("Play again") {
                target = window.rect_of("Play again").center();
            }
        }
        assert_eq!(window.game().board().status(), Status::Lost);
        window.press("Play again");
        assert_eq!(window.game().board().status(), Status::Ready);
    }
}

#[test]
fn the_menus_work_over_a_result_or_a_page_but_not_over_unsaved_choices() {
    let mut window = Profile::new().launch_layout(RING);
    window.click(1, 1);
    window.press("Game");
    window.press("Play again");
    assert_eq!(window.game().board().status(), Status::Lost, "that click only closed the menu");
    window.menu("Game", "Statistics");
    window.menu("Game", "Options");
    window.press("Game");
    assert!(window.shows("Volume") && !window.controller().menu.is_open());
}

#[test]
fn a_board_can_be_pasted_over_game_lost() {
    let mut window = Profile::new().launch_layout(RING);
    window.click(1, 1);
    window.send(vec![Event::Paste("..*".to_owned())]);
    assert!(window.takes_moves() && window.picture() == ["HHH"]);
}

#[test]
fn custom_opens_with_its_width_ready_to_be_typed_over() {
    let mut window = Profile::new().launch();
    window.menu("Game", "Custom…");
    window.send(vec![Event::Text("12".to_owned())]);
    window.key(Key::Enter);
    assert_eq!(window.session().board().size().width(), 12);
}
