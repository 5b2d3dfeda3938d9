use std::process::Command;
use std::time::{Duration, Instant};

use minesweeper::board::{Cell, Level};

use crate::MINESWEEPER;
use crate::desktop::{Desktop, LEFT, RIGHT, key, wait_for};
use crate::player::{Field, Moves};
use crate::reader::Reader;

with_each_renderer! {
    a_game_won_with_both_button_chords_is_in_the_best_times_after_a_relaunch,
    a_chord_past_a_wrong_flag_loses,
    two_hundred_flags_sent_with_no_delay_all_land,
    a_game_survives_sigkill_and_save,
    clicks_during_the_deal_and_during_a_ripple_take_effect,
    the_keyboard_alone_wins_a_game_from_launch_to_play_again,
    a_screen_readers_actions_alone_win_a_game,
    gomoku_is_played_to_a_win,
    memory_stays_flat_over_a_thousand_games,
    minimising_stops_the_clock_until_the_window_is_restored,
    a_window_that_was_covered_is_drawn_again,
    a_finished_board_is_copied_and_pasted,
    the_largest_board_in_the_largest_cells_opens_within_the_screen,
}

pub fn desktop(renderer: &'static str) -> (Desktop, Reader) {
    let mut desktop = Desktop::start(renderer);
    let reader = Reader::start(&mut desktop);
    (desktop, reader)
}

pub fn press(desktop: &Desktop, reader: &Reader, name: &str) {
    let button = reader.find(name);
    // The window may still be changing its size.
    let mut last = None;
    let place = wait_for("the button to stand still", || {
        std::thread::sleep(Duration::from_millis(100));
        let place = reader.centre(&button);
        (last.replace(place) == Some(place)).then_some(place)
    });
    desktop.click(place, &[LEFT]);
}

/// Waits for the clock to move, and returns what it then shows.
pub fn next_second(reader: &Reader) -> u64 {
    let clock = reader.find("Time: *");
    let seconds = || reader.name(&clock).unwrap()["Time: ".len()..].parse::<u64>().unwrap();
    let before = seconds();
    wait_for("the clock", || Some(seconds()).filter(|&now| now > before))
}

fn statistics(desktop: &Desktop) -> serde_json::Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
    let output = command
        .args(["stats", "--json", "--data-dir"])
        .arg(desktop.data_folder())
        .output()
        .unwrap();
    serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["boards"]
        .get(0)
        .cloned()
        .unwrap_or_default()
}

fn a_game_won_with_both_button_chords_is_in_the_best_times_after_a_relaunch(
    renderer: &'static str,
) {
    let (desktop, reader) = desktop(renderer);
    let mut game = desktop.launch(MINESWEEPER, &["--no-guess"]);
    press(&desktop, &reader, "Intermediate");
    let field = Field::find(&reader, 16, 16);
    let click = |cell: Cell, buttons: &[u8]| desktop.click(field.centre(cell), buttons);
    let chord = |cell: Cell| {
        click(cell, if cell.x().is_multiple_of(2) { &[LEFT, RIGHT] } else { &[RIGHT, LEFT] })
    };
    let moves = Moves {
        reveal: &|cell| click(cell, &[LEFT]),
        flag: &|cell| click(cell, &[RIGHT]),
        chord: &chord,
    };
    assert!(field.win(40, &moves) > 0);
    let result = reader.name(&reader.find("Game won in*")).unwrap();
    let seconds = result.split(' ').nth(3).unwrap();
    press(&desktop, &reader, "Game");
    press(&desktop, &reader, "Exit");
    assert!(wait_for("the exit", || game.0.try_wait().unwrap()).success());

    let _game = desktop.launch(MINESWEEPER, &["--no-guess"]);
    reader.find("Mines left: 40");
    desktop.type_keys(&[key::F4]);
    let date = statistics(&desktop)["best_times"][0]["date"].as_str().unwrap().to_owned();
    reader.find(&date);
    reader.find(&format!("{seconds} s"));
}

fn a_chord_past_a_wrong_flag_loses(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &[&desktop.write("board.txt", "...\n.*.\n..*\n")]);
    let field = Field::find(&reader, 3, 3);
    for (x, y, buttons) in [(0, 0, &[LEFT][..]), (1, 0, &[RIGHT]), (0, 0, &[LEFT, RIGHT])] {
        desktop.click(field.centre(Cell::new(x, y)), buttons);
    }
    reader.find("Play again");
    reader.find("Game lost*");
    let states = [(1, 0), (1, 1), (2, 2)].map(|(x, y)| field.state(Cell::new(x, y)));
    assert_eq!(states, ["wrong flag", "exploded mine", "mine"]);
}

fn two_hundred_flags_sent_with_no_delay_all_land(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &["--level", "expert"]);
    let field = Field::find(&reader, 30, 16);
    let cells: Vec<_> = (0..200)
        .map(|step| Cell::new((step * 7 % 480 % 30) as u8, (step * 7 % 480 / 30) as u8))
        .collect();
    let places: Vec<_> = cells.iter().map(|&cell| field.centre(cell)).collect();
    places.into_iter().for_each(|place| desktop.click(place, &[RIGHT]));
    reader.find("Mines left: -101");
    assert!(
        Level::EXPERT
            .size()
            .cells()
            .all(|cell| (field.state(cell) == "flag") == cells.contains(&cell))
    );
}

fn a_game_survives_sigkill_and_save(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let game = desktop.launch(MINESWEEPER, &["--level", "expert"]);
    let field = Field::find(&reader, 30, 16);
    desktop.click(field.centre(Cell::new(0, 0)), &[LEFT]);
    let wait_a_second = || [(); 2].map(|()| next_second(&reader));
    wait_a_second();
    let corner = Cell::new(29, 15);
    desktop.click(field.centre(corner), &[RIGHT]);
    field.wait_until(corner, "flag");
    wait_a_second();
    let states =
        |field: &Field<'_>| field.nodes.keys().map(|&cell| field.state(cell)).collect::<Vec<_>>();
    let picture = states(&field);
    drop(game);

    for _ in ["after the kill", "after Save"] {
        let mut game = desktop.launch(MINESWEEPER, &[]);
        reader.find("Continue");
        assert_ne!(reader.name(&reader.find("Time: *")).unwrap(), "Time: 0");
        press(&desktop, &reader, "Continue");
        assert_eq!(states(&Field::find(&reader, 30, 16)), picture);
        desktop.close_window();
        press(&desktop, &reader, "Save");
        assert!(wait_for("the exit", || game.0.try_wait().unwrap()).success());
    }
    assert!(statistics(&desktop).is_null());
}

fn clicks_during_the_deal_and_during_a_ripple_take_effect(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &["--size", "30x16", "--mines", "40", "--seed", "1"]);
    let field = Field::find(&reader, 30, 16);
    let start = Cell::new(15, 8);
    let layout = minesweeper::board::Layout::random(Level::new(30, 16, 40).unwrap(), start, 1);
    let mine = layout.mines().next().unwrap();
    let [first, second] = [start, mine].map(|cell| field.centre(cell));

    // Each click is sent the moment that its animation is known to have begun. A cell that is yet
    // to be dealt looks like an empty one, so the picture cannot tell that of the ripple.
    let still = desktop.pixels_around(first);
    desktop.type_keys(&[key::F2]);
    wait_for("the deal to begin", || (desktop.pixels_around(first) != still).then_some(()));
    desktop.click(first, &[LEFT]);
    field.wait_until(start, "empty");
    desktop.click(second, &[RIGHT]);
    field.wait_until(mine, "flag");
    assert!(field.nodes.keys().filter(|&&cell| field.state(cell) == "empty").count() > 100);
}

fn the_keyboard_alone_wins_a_game_from_launch_to_play_again(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &["--no-guess"]);
    reader.find("Beginner");
    desktop.type_keys(&[key::ENTER]);
    let field = Field::find(&reader, 9, 9);
    let on = |cell: Cell, keysym: u32| {
        let (across, down) = (vec![key::RIGHT; cell.x().into()], vec![key::DOWN; cell.y().into()]);
        desktop.type_keys(&[&[key::HOME, key::PAGE_UP][..], &across, &down, &[keysym]].concat());
    };
    field.win(
        10,
        &Moves {
            reveal: &|cell| on(cell, key::SPACE),
            flag: &|cell| on(cell, key::F),
            chord: &|cell| on(cell, key::ENTER),
        },
    );
    reader.find("Play again");
    desktop.type_keys(&[key::ENTER]);
    field.wait_until(Cell::new(4, 4), "covered");
    assert_eq!(statistics(&desktop)["won"], 1);
}

fn a_screen_readers_actions_alone_win_a_game(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &["--no-guess"]);
    reader.activate(&reader.find("Beginner"));
    let (field, mark) = (Field::find(&reader, 9, 9), reader.find("Mark the focused cell"));
    let activate = |cell: Cell| reader.activate(&field.nodes[&cell]);
    let flag = |cell: Cell| {
        reader.focus(&field.nodes[&cell]);
        reader.activate(&mark);
    };
    field.win(10, &Moves { reveal: &activate, flag: &flag, chord: &activate });
    reader.find("Game won*");
    reader.activate(&reader.find("Play again"));
    field.wait_until(Cell::new(4, 4), "covered");
}

fn gomoku_is_played_to_a_win(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(env!("CARGO_BIN_EXE_gomoku"), &[]);
    let field = Field::find(&reader, 15, 15);
    for step in 0..5 {
        desktop.click(field.centre(Cell::new(step * 2, 0)), &[LEFT]);
        desktop.click(field.centre(Cell::new(10 + step, 10 + step)), &[LEFT]);
    }
    reader.find("Blue wins");
    assert_eq!([(14, 14), (8, 0)].map(|(x, y)| field.state(Cell::new(x, y))), ["blue", "red"]);
}

#[allow(clippy::print_stdout, reason = "the figures are for the docs")]
fn memory_stays_flat_over_a_thousand_games(renderer: &'static str) {
    let desktop = Desktop::start(renderer);
    desktop
        .write("settings.ron", "(animations: false, end_dialogs: false, confirm_new_game: false)");
    let game = desktop.launch(MINESWEEPER, &["--level", "beginner"]);
    let history = desktop.data_folder().join("history.jsonl");
    let mut played = 0;
    let mut kibibytes_after = |games: usize| {
        while played < games {
            desktop.type_keys(&[key::SPACE, key::RIGHT, key::DOWN, key::SPACE, key::F2]);
            played += 1;
            let recorded = || std::fs::read_to_string(&history).unwrap_or_default().lines().count();
            wait_for("the game to be recorded", || (recorded() >= played).then_some(()));
        }
        let status = std::fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };
    let (early, late) = (kibibytes_after(100), kibibytes_after(1100));
    println!("anonymous memory: {early} KiB after 100 games, {late} KiB after 1,100");
    assert!(late < early + 2048, "{early} KiB grew to {late} KiB");
}

fn minimising_stops_the_clock_until_the_window_is_restored(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    let _game = desktop.launch(MINESWEEPER, &["--level", "expert"]);
    let corner = Field::find(&reader, 30, 16).centre(Cell::new(0, 0));
    let began = Instant::now();
    desktop.click(corner, &[LEFT]);
    next_second(&reader);
    let window = desktop.minimise_window();
    std::thread::sleep(Duration::from_secs(4));
    desktop.restore_window(window);
    let shown = next_second(&reader);
    assert!(shown + 2 <= began.elapsed().as_secs(), "{shown} of {:?}", began.elapsed());
}

fn a_window_that_was_covered_is_drawn_again(renderer: &'static str) {
    let desktop = Desktop::start(renderer);
    let _game = desktop.launch(MINESWEEPER, &["--level", "expert"]);
    let picture = desktop.still_picture();
    desktop.cover_for_a_moment();
    assert!(desktop.still_picture() == picture);
}

fn a_finished_board_is_copied_and_pasted(renderer: &'static str) {
    let (desktop, reader) = desktop(renderer);
    desktop.write("settings.ron", "(end_dialogs: false, animations: false)");
    let _game = desktop.launch(MINESWEEPER, &[&desktop.write("board.txt", "**.\n...\n..*\n")]);
    desktop.click(Field::find(&reader, 3, 3).centre(Cell::new(0, 0)), &[LEFT]);
    reader.find("Row 1, column 1, exploded mine");
    for (path, result) in [
        (&["Share", "Export…", "Copy board"][..], "The board was copied*"),
        (&["Game", "Beginner"], "Mines left: 10"),
        (&["Share", "Paste"], "Mines left: 3"),
    ] {
        path.iter().for_each(|name| reader.activate(&reader.find(name)));
        reader.find(result);
    }
}

fn the_largest_board_in_the_largest_cells_opens_within_the_screen(renderer: &'static str) {
    let mut desktop = Desktop::start(renderer);
    desktop.set_variable("WINIT_X11_SCALE_FACTOR", "2.5");
    desktop.write("settings.ron", "(cell_size: 128)");
    let _game = desktop.launch(MINESWEEPER, &["--size", "255x255", "--mines", "99"]);
    assert!((1_000_000..1600 * 1000).contains(&(desktop.still_picture().len() / 3)));
}

#[test]
#[ignore = "needs a private X server"]
fn a_damaged_file_that_was_double_clicked_is_explained_in_the_window() {
    let (desktop, reader) = desktop("auto");
    let entry = include_str!("../../packaging/linux/minesweeper.desktop");
    let line = entry.lines().find_map(|line| line.strip_prefix("Exec=minesweeper ")).unwrap();
    let file = desktop.write("cut.rmv", "*rmv\0\x01");
    let arguments: Vec<_> = line.split(' ').map(|it| if it == "%f" { &file } else { it }).collect();
    let _game = desktop.launch(MINESWEEPER, &arguments);
    reader.find(&format!("Cannot read {file}: the RMV file ends too soon*"));
}
