//! What a review and Progress say of the habit that costs the most.

use eframe::egui::Key;

use super::window::*;
use crate::formats::{self, Details, Document, FileFormat};
use crate::play::Replay;
use crate::play::testing::scripted::{Planted, play};
use crate::play::testing::won;
use crate::session::{Command, GameFile, Origin, ReviewControl};
use crate::toolkit::testing::assert_is_whole;
use crate::ui::command::UiCommand::Run;

fn reviewing(profile: &Profile, replay: Replay) -> Window {
    let origin = Origin { file_name: None, details: Details::default() };
    profile.launch_with(|start| start.file = Some(GameFile::Replay(replay, origin)))
}

#[test]
fn the_sentence_leads_to_the_chord_that_would_have_saved_most_and_to_its_lesson() {
    let mut window = reviewing(&Profile::new(), play(Planted::FlagsWithNoChords, 1));
    window.expect("flags and never chorded. Chords would save");
    window.expect("Where the seconds went: Ordinary moves");
    window.press("Show me");
    window.expect("Where the clicks went");
    window.expect("would have opened the ticked cells (row");
    let moment = window.session().view().time();
    window.key(Key::ArrowLeft);
    window.expect("flags that you set at the dots");
    assert!(window.session().view().time() > moment);
    window.press("Practise chording");
    window.expect("Example: Chording");
}

#[test]
fn a_game_with_no_bad_habit_gets_no_sentence() {
    let window = reviewing(&Profile::new(), play(Planted::Nothing, 1));
    assert!(
        window.shows("Seconds and clicks") && !window.shows("Practise") && !window.shows(" took ")
    );
}

#[test]
fn each_sentence_and_page_is_whole_in_each_width_of_panel() {
    for language in ["en", "ru"] {
        let profile = Profile::with(&format!("animations: false, language: \"{language}\""));
        for (planted, pages) in
            [(Planted::FlagsWithNoChords, 0), (Planted::SlowAtOneTwo, 0), (Planted::Sloppiness, 5)]
        {
            let mut window = reviewing(&profile, play(planted, 2));
            window.viewport().maximized = Some(true);
            for width in [400.0, 500.0, 700.0, 960.0] {
                let look = |window: &mut Window, name: &str| {
                    assert_is_whole(
                        window,
                        &format!("habit-{language}-{planted:?}-{width}-{name}"),
                    );
                };
                window.resize(width, 680.0);
                look(&mut window, "panel");
                for page in 0..pages {
                    window.controller_mut().run(Run(Command::ShowExhibit(page)));
                    look(&mut window, &page.to_string());
                    window.key(Key::Escape);
                }
                if pages > 0 {
                    let toggle = Run(Command::Playback(ReviewControl::ToggleFigures));
                    window.controller_mut().run(toggle);
                    look(&mut window, "figures");
                    window.controller_mut().run(toggle);
                }
            }
        }
    }
}

#[test]
fn imported_wins_give_progress_its_sentence_and_the_last_stage_its_next_step() {
    let profile = Profile::new();
    for seed in 0..3 {
        let replay = Document::Replay(play(Planted::FlagsWithNoChords, seed));
        let details = Details::from(won(seed, 0).facts());
        let text = formats::write(FileFormat::Ron, &replay, &details).unwrap();
        profile.write(&format!("old/{seed}.ron"), &String::from_utf8(text).unwrap());
    }
    let mut window = profile.launch();
    window.controller_mut().services.drop_files(vec![profile.path().join("old")]);
    while !window.shows("Progress") {
        window.wait(100);
    }
    window.press("Progress");
    window.expect("Your last 3 wins, on average: You placed");
    assert_is_whole(&mut window, "progress-habit");
    window.key(Key::Escape);
    window.menu("Learn", "Lessons");
    window.expect("Take the lesson “Chording”.");
    assert_is_whole(&mut window, "lessons-habit");
}
