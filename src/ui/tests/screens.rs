//! Every menu, dialog, page and panel is whole, in each language and each kind of window.

use eframe::egui::accesskit::Action;
use eframe::egui::{Key, Modifiers, Rect, pos2};

use super::window::*;
use crate::board::Cell;
use crate::play::lessons::Lesson;
use crate::session::{Command, GameFile, PuzzleSet, Question, ReviewControl};
use crate::solver::Judgement;
use crate::solver::Pattern;
use crate::storage::{Problem, Unwritten};
use crate::toolkit::testing::{assert_is_whole, save_picture};
use crate::toolkit::text::tr;
use crate::ui::command::DialogName;
use crate::ui::command::UiCommand::{self, Open, Run};

#[test]
fn in_english() {
    tour_each_window("en");
}

#[test]
fn in_russian() {
    tour_each_window("ru");
}

#[test]
#[ignore = "needs a Chinese font"]
fn in_chinese() {
    tour_each_window("zh-CN");
}

fn tour_each_window(language: &str) {
    for (name, settings, scale, is_maximised) in [
        ("tiny", "level: Beginner, cell_size: 20", 1.0, false),
        ("expert", "level: Expert, theme: \"dark\"", 1.0, false),
        ("maximised", "level: Expert, theme: \"high-contrast\"", 1.0, true),
        ("beginner", "level: Beginner", 1.0, false),
        ("scaled", "level: Intermediate, theme: \"classic\"", 1.5, false),
    ] {
        // Russian has the longest words, and so finds what the other kinds of window would.
        if language != "ru" && !["beginner", "expert"].contains(&name) {
            continue;
        }
        let mut profile =
            Profile::with(&format!("animations: false, language: \"{language}\", {settings}"));
        profile.has_system_fonts = language == "zh-CN";
        if scale == 1.5 {
            profile.screen.max = pos2(1920.0, 1080.0) / scale;
        } else if name == "beginner" {
            // As low as 1920 x 1080 is at 200%, where dialogs have the least room.
            profile.screen.max = pos2(960.0, 540.0);
        }
        let mut window = profile.launch();
        assert_eq!(window.controller().text.language().tag, language);
        window.viewport().native_pixels_per_point = Some(scale);
        window.move_to(pos2(((profile.screen.width() - window.size().x) / 2.0).round(), 0.0));
        if is_maximised {
            window.viewport().maximized = Some(true);
            window.resize(1366.0, 700.0);
        }
        window.settle();
        tour(&mut window, &format!("{language}-{name}"));
    }
}

fn tour(window: &mut Window, prefix: &str) {
    let place = window.place();
    let look =
        |window: &mut Window, name: &str| assert_is_whole(window, &format!("{prefix}-{name}"));
    let leave = |window: &mut Window| leave_to(window, place, prefix);
    let run = |window: &mut Window, command: UiCommand, name: &str| {
        window.controller_mut().run(command);
        look(window, name);
    };
    let press = |window: &mut Window, id: &str| {
        window.act(&tr!(window.controller().text, id), Action::Click);
    };

    let visit_page = |window: &mut Window, page: DialogName, name: &str| {
        window.controller_mut().run(Open(page));
        save_picture(window, &format!("{prefix}-{name}"));
        // On a lower screen a page scrolls.
        if window.size().y >= 630.0 {
            look(window, name);
        }
    };

    visit_page(window, DialogName::Progress, "no-progress");
    leave(window);
    window.begin();
    for key in [Key::G, Key::L, Key::S, Key::H] {
        window.key_with(Modifiers::ALT, key);
        look(window, &format!("menu-{}", key.name()));
        leave(window);
    }
    for (command, name) in [
        (Run(Command::NewGame), "leave"),
        (Run(Command::Restart), "restart"),
        (Run(Command::Exit), "exit"),
        (Run(Command::Hint), "first-hint"),
        (Open(DialogName::Custom), "custom"),
        (Open(DialogName::Appearance), "appearance"),
        (Open(DialogName::Import), "import"),
        (Open(DialogName::About), "about"),
    ] {
        run(window, command, name);
        leave(window);
    }
    window.controller_mut().run(Open(DialogName::HowToPlay));
    assert_scrolls_to(window, "help-zoom", &format!("{prefix}-how-to-play"));
    leave(window);
    run(window, Open(DialogName::Options), "options");
    for tab in ["options-rules", "options-language", "options-controls"] {
        press(window, tab);
        look(window, tab);
    }
    press(window, "keys-open");
    look(window, "keys");
    leave(window);
    let unwritten =
        Unwritten { game: true, results: 22, replays: 22, cause: Some(Problem::NoHome) };
    let file = Box::new(GameFile::Layout(window.game().replay().unwrap().layout, None));
    for (question, name) in [
        (Question::FirstLevel, "first-launch"),
        (Question::Continue, "continue"),
        (Question::ExitUnwritten(unwritten), "unwritten"),
        (Question::ShowMines { file, is_daily: true }, "show-mines"),
        (Question::SearchAgain { start: Cell::new(0, 0) }, "no-fair-board"),
    ] {
        window.controller_mut().change_session(|it| it.ask(question));
        look(window, name);
        leave(window);
    }

    window
        .controller_mut()
        .change_session(|it| it.change_settings(|settings| settings.confirm_hint = false));
    run(window, Run(Command::Hint), "nudge");
    run(window, Run(Command::Hint), "reason");
    leave(window);

    window.wait(12_340);
    window.win();
    look(window, "won");
    window.key(Key::F2);
    lose_needlessly(window);
    look(window, "lost");
    run(window, Run(Command::Hint), "why");
    leave(window);
    run(window, Open(DialogName::Export), "export");
    leave(window);
    visit_page(window, DialogName::Progress, "progress");
    leave(window);
    visit_page(window, DialogName::Lessons, "lessons");
    run(window, Run(Command::Puzzles(PuzzleSet::Mistakes)), "mistake");
    run(window, Run(Command::lesson(Lesson::Pattern(Pattern::Triangle))), "example");
    run(window, Run(Command::NextPuzzle), "puzzle");
    window.lose();
    look(window, "puzzle-wrong");
    window.key(Key::Space);
    window.activate(window.session().puzzle().unwrap().proof().unwrap().cell);
    look(window, "puzzle-right");
    window.key(Key::Escape);
    let place = window.place();
    let leave = |window: &mut Window| leave_to(window, place, prefix);
    run(window, Open(DialogName::Statistics), "statistics");
    press(window, "reset");
    look(window, "reset");
    leave(window);
    window.controller_mut().run(Run(Command::Review));
    window.settle();
    run(window, Run(Command::Playback(ReviewControl::NextMark)), "review");
    run(window, Run(Command::Playback(ReviewControl::ToggleFigures)), "figures");
    run(window, Run(Command::Hint), "review-proof");
    leave(window);
}

/// The keyboard brings the message `last` into view, above the dialog's button.
fn assert_scrolls_to(window: &mut Window, last: &str, screen: &str) {
    save_picture(window, screen);
    window.keys(&[Key::PageDown; 3]);
    let [last, close] =
        [last, "close"].map(|id| window.rect_of(&tr!(window.controller().text, id, key = "Ctrl")));
    assert!(last.top() > 0.0 && last.bottom() < close.top(), "{screen}");
    assert!(window.harness.ctx.content_rect().contains_rect(close), "{screen}");
}

fn leave_to(window: &mut Window, place: Rect, prefix: &str) {
    window.keys(&[Key::Escape; 3]);
    assert_eq!(window.place(), place, "{prefix}");
}

/// That verdict has the most words.
fn lose_needlessly(window: &mut Window) {
    loop {
        window.activate(Cell::new(4, 4));
        window.wait(3210);
        window.lose();
        let verdict = window.session().current().ended().unwrap().verdict();
        if verdict.is_some_and(|it| matches!(it.judgement, Judgement::NeedlessGuess { .. })) {
            return;
        }
        window.key(Key::F2);
    }
}

#[test]
fn on_a_short_screen_the_menu_takes_a_second_column() {
    let mut window = Profile::new().launch();
    window.viewport().maximized = Some(true);
    window.resize(680.0, 290.0);
    window.key(Key::F10);
    assert_is_whole(&mut window, "menu");
    window.press("Exit");
    assert!(window.controller().is_exiting());
}
