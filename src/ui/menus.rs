//! What is in the four menus.

use eframe::egui::Key;

use super::bindings::Bindings;
use super::command::UiCommand::{self, Open, Paste, Run};
use super::command::{DialogName, SHORTCUTS};
use super::wording::LEVELS;
use crate::play::{BoardKey, DealRule};
use crate::session::{Command, Session};
use crate::toolkit::menu::EntryState::{Chosen, Ticked};
use crate::toolkit::menu::{Entry, Menu};
use crate::toolkit::text::{Text, tr};

/// While they are closed only their titles are made, as the rest would slow every frame.
pub fn menus(text: &Text, session: &Session, is_open: bool) -> [Menu<UiCommand>; 4] {
    let [game, learn, share, help] =
        if is_open { sections(text, session) } else { Default::default() };
    [
        Menu { title: tr!(text, "menu-game"), key: Key::G, sections: game },
        Menu { title: tr!(text, "menu-learn"), key: Key::L, sections: learn },
        Menu { title: tr!(text, "menu-share"), key: Key::S, sections: share },
        Menu { title: tr!(text, "menu-help"), key: Key::H, sections: help },
    ]
}

fn sections(text: &Text, session: &Session) -> [Vec<Vec<Entry<UiCommand>>>; 4] {
    let deal = session.current().deal();
    let bindings = Bindings::new(&session.settings().keys);
    let entry = |label: &str, command: UiCommand| {
        Entry::new(tr!(text, label), SHORTCUTS.label(command), command)
            .enabled(command.is_enabled(session))
    };
    let rebindable = |label: &str, command: Command, job: BoardKey| Entry {
        shortcut: bindings.key(job).name().to_owned(),
        ..entry(label, Run(command))
    };

    let mut levels = Vec::from(LEVELS.map(|(level, label)| {
        entry(label, Run(Command::Level(level))).state(Chosen(deal.level == level))
    }));
    let is_custom = LEVELS.iter().all(|&(level, _)| level != deal.level);
    levels.push(entry("menu-custom", Open(DialogName::Custom)).state(Chosen(is_custom)));
    let (is_ticked, settings) = (deal.rule.is_no_guess(), session.settings());
    let other_rule = DealRule::of(!is_ticked, settings.logic, settings.forgive);
    levels.push(entry("no-guessing", Run(Command::Rule(other_rule))).state(Ticked(is_ticked)));

    let game = vec![
        vec![
            entry("new-game", Run(Command::NewGame)),
            entry("restart", Run(Command::Restart)),
            rebindable("pause", Command::TogglePause, BoardKey::Pause)
                .state(Ticked(session.view().pause.is_some())),
        ],
        levels,
        vec![
            entry("statistics", Open(DialogName::Statistics)),
            entry("options", Open(DialogName::Options)),
            entry("appearance", Open(DialogName::Appearance)),
        ],
        vec![entry("exit", Run(Command::Exit))],
    ];
    // One key asks for both, and only the entry that fits the moment works.
    let explains_move = session.can(Command::TakeBack) || session.view().review().is_some();
    let advice = |label: &str, fits: bool| {
        rebindable(label, Command::Hint, BoardKey::Hint).enabled(fits && session.can(Command::Hint))
    };
    let learn = vec![
        vec![
            advice("hint", !explains_move),
            entry("probabilities", Run(Command::ToggleProbabilities))
                .state(Ticked(session.view().probabilities.are_on())),
        ],
        vec![
            advice("show-why", explains_move),
            entry("take-back", Run(Command::TakeBack)),
            entry("review", Run(Command::Review)),
        ],
        vec![
            entry("next-step", Run(Command::NextStep)),
            entry("lessons", Open(DialogName::Lessons)),
            entry("progress", Open(DialogName::Progress)),
        ],
    ];
    let share = vec![
        vec![
            entry("daily", Run(Command::Daily)),
            entry("copy-challenge", Run(Command::CopyChallenge)),
            entry("paste", Paste),
        ],
        vec![
            entry("menu-open", Run(Command::Open)),
            entry("menu-import", Open(DialogName::Import)),
            entry("menu-export", Open(DialogName::Export)),
        ],
    ];
    let help = vec![vec![
        entry("how-to-play", Open(DialogName::HowToPlay)),
        entry("about", Open(DialogName::About)),
    ]];
    [game, learn, share, help]
}
