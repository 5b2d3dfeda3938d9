//! Opening, exporting, copying and pasting.

use eframe::egui::{Event, Key, Modifiers, OutputCommand};

use super::window::*;
use crate::platform::file_chooser::FileChooser;

#[test]
fn an_exported_game_opens_again_in_every_format() {
    let formats = [
        ("Replay (.ron)", true),
        ("Replay (.evf)", true),
        ("Replay (.rawvf)", true),
        ("Board (.txt)", false),
        ("Board (.mbf)", false),
    ];
    for (format, is_replay) in formats {
        let profile = Profile::new();
        let path = profile
            .path()
            .join(format!("game{}", &format[format.find('.').unwrap()..format.len() - 1]));
        let mut window = profile.launch_layout(STRIP);
        window.controller_mut().services.chooser = FileChooser::by(move || Some(path.clone()));
        window.click(0, 0);
        window.key(Key::Escape);
        window.menu("Share", "Export…");
        window.press(format);
        window.expect("Exported.");
        window.key(Key::F2);
        window.key_with(Modifiers::COMMAND, Key::O);
        assert_eq!(window.session().view().review().is_some(), is_replay, "{format}");
        window.key(if is_replay { Key::End } else { Key::Space });
        assert_eq!(window.picture(), ["0001F"], "{format}");
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_the_game_is_untouched() {
    let profile = Profile::new();
    let mut window = profile.launch();
    window.begin();
    let picture = window.picture();
    for (name, text, cause) in [
        ("ragged.txt", "..*\n..\n", "ragged.txt: line 2, column 3: the row's length is 2, not 3"),
        ("cut.rmv", "*rmv\0\x01", "cut.rmv: the RMV file ends too soon"),
        (
            "position.mine",
            "2x1x1\n1H\n",
            "position.mine: a position does not say where the mines are",
        ),
    ] {
        window.controller_mut().services.drop_files(vec![profile.write(name, text)]);
        window.settle();
        window.expect(cause);
    }
    assert!(window.takes_moves() && window.picture() == picture);
}

#[test]
fn once_a_game_is_over_ctrl_c_copies_its_challenge_and_export_its_mines() {
    let copied = |window: &mut Window, events| {
        window.frame(events);
        let commands = &window.harness.output().platform_output.commands;
        commands.iter().find_map(|command| {
            if let OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
        })
    };
    let mut window = Profile::new().launch_layout(RING);
    window.click(0, 0);
    assert_eq!(copied(&mut window, vec![Event::Copy]), None);
    window.click(1, 1);
    let challenge = copied(&mut window, vec![Event::Copy]).unwrap();
    assert!(challenge.contains("MSWP1-") && !challenge.contains('*'), "{challenge}");
    assert!(window.shows("Play again"));
    window.menu("Share", "Export…");
    let click = click_events(window.rect_of("Copy board").center(), LEFT);
    let text = copied(&mut window, click).unwrap();
    assert_eq!(text, "...\n.*.\n...\n");

    let mut other = Profile::new().launch();
    other.send(vec![Event::Paste("hello".to_owned())]);
    other.expect("The clipboard holds no challenge or board");
    other.send(vec![Event::Paste(text)]);
    assert!(other.picture() == ["HHH"; 3] && other.shows("Practice"));
}

#[test]
fn a_system_with_no_file_chooser_is_told_so() {
    let mut window = Profile::new().launch();
    window.menu("Share", "Open…");
    window.expect("No window for choosing a file could be opened.");
}

#[test]
fn asking_twice_opens_one_chooser_and_its_choice_counts() {
    let profile = Profile::new();
    let mut window = profile.launch();
    let (choose, choices) = std::sync::mpsc::channel();
    let choices = std::sync::Mutex::new(choices);
    window.controller_mut().services.chooser =
        FileChooser::by(move || choices.lock().unwrap().recv().ok());
    for _ in 0..2 {
        window.frame(vec![key_event(Key::O, Modifiers::COMMAND, true)]);
        window.frame(vec![key_event(Key::O, Modifiers::COMMAND, false)]);
    }
    choose.send(profile.write("first.txt", "..*\n")).unwrap();
    choose.send(profile.write("second.txt", "...*\n")).unwrap();
    window.settle();
    assert_eq!(window.picture(), ["HHH"]);
    window.key_with(Modifiers::COMMAND, Key::O);
    assert_eq!(window.picture(), ["HHHH"]);
}

#[test]
fn opening_a_save_in_a_second_window_makes_the_first_windows_game_practice() {
    let profile = Profile::new();
    let mut first = profile.launch();
    first.begin();
    first.wait(1000);
    let mut second = profile.launch();
    let save = profile.path().join(format!("saves/{:016x}.ron", first.game().id().0));
    second.controller_mut().services.drop_files(vec![save]);
    second.settle();
    first.wait(1000);
    assert!(!first.shows("Practice"));
    second.press("Open as practice");
    first.wait(1000);
    assert!(first.shows("Practice"));
}
