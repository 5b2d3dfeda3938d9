//! What is in the Game and Help menus.

use eframe::egui::Key;

use super::input::bindings::Bindings;
use super::kit::menu::{Entry, EntryState, Menu, command_key};
use super::kit::text::tr;
use super::session::{Command, Session};
use super::wording::LEVELS;
use crate::play::{BoardKey, DealRule};

pub fn menus(session: &Session) -> [Menu<Command>; 2] {
    let (text, deal) = (session.text(), session.deal());
    let bindings = Bindings::new(&session.settings().keys);
    let entry = |label: &str, shortcut: &str, command: Command| {
        Entry::new(tr!(text, label), shortcut, command).enabled(session.can(command))
    };
    let ticked = EntryState::Ticked;

    let mut levels: Vec<_> = (LEVELS.into_iter().zip(["1", "2", "3"]))
        .map(|((level, label), digit)| {
            entry(label, &command_key(digit), Command::Level(level))
                .state(EntryState::Chosen(deal.level == level))
        })
        .collect();
    let is_custom = LEVELS.iter().all(|&(level, _)| level != deal.level);
    levels.push(entry("menu-custom", "", Command::Custom).state(EntryState::Chosen(is_custom)));
    levels.push(
        entry("no-guessing", "", Command::NoGuessing).state(ticked(deal.rule == DealRule::NoGuess)),
    );

    let game = vec![
        vec![
            entry("new-game", "F2", Command::NewGame),
            entry("restart", "", Command::Restart),
            entry("pause", bindings.key(BoardKey::Pause).name(), Command::Pause)
                .state(ticked(session.pause().is_some())),
        ],
        levels,
        vec![
            entry("statistics", "F4", Command::Statistics),
            entry("history", "", Command::History),
            entry("options", "F5", Command::Options),
            entry("appearance", "F7", Command::Appearance),
        ],
        vec![
            entry("menu-open", &command_key("O"), Command::Open),
            entry("menu-export", "", Command::Export),
            entry("copy-board", &command_key("C"), Command::CopyBoard),
            entry("paste-board", &command_key("V"), Command::PasteBoard),
        ],
        vec![entry("exit", "", Command::Exit)],
    ];
    let help = vec![
        vec![
            entry("hint", bindings.key(BoardKey::Hint).name(), Command::Hint),
            entry("probabilities", "", Command::Probabilities)
                .state(ticked(session.shows_chances())),
            entry("take-back", &command_key("Z"), Command::TakeBack),
            entry("review", "", Command::Review),
        ],
        vec![entry("how-to-play", "F1", Command::HowToPlay), entry("about", "", Command::About)],
    ];
    [
        Menu { title: tr!(text, "menu-game"), key: Key::G, sections: game },
        Menu { title: tr!(text, "menu-help"), key: Key::H, sections: help },
    ]
}
