//! A game's table of shortcuts, from which its keys, its menus and its pacing all follow.

use eframe::egui::{Event, Key, Modifiers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    Plain(Key),
    /// With Ctrl, or with Cmd on macOS.
    Command(Key),
    /// With Cmd, and only on macOS.
    Mac(Key),
}

/// A key going down. On a layout with no Latin letters egui names it by its place.
#[derive(Clone, Copy)]
pub struct KeyPress {
    pub key: Key,
    pub modifiers: Modifiers,
    pub repeat: bool,
}

impl KeyPress {
    pub fn of(event: &Event) -> Option<Self> {
        // egui reports Ctrl+C as this alone.
        if *event == Event::Copy {
            return Some(Self { key: Key::C, modifiers: Modifiers::COMMAND, repeat: false });
        }
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else {
            return None;
        };
        // Some layouts put other signs on the digit keys.
        let digit = physical_key.filter(|key| matches!(key, Key::Num1 | Key::Num2 | Key::Num3));
        Some(Self { key: digit.unwrap_or(key), modifiers, repeat })
    }
}

pub struct Shortcuts<C: 'static>(pub &'static [(Shortcut, C)]);

impl<C: Copy + PartialEq> Shortcuts<C> {
    pub fn command(&self, KeyPress { key, modifiers, .. }: KeyPress) -> Option<C> {
        // Alt+F4 closes the window, and must not do F4's job on the way.
        if modifiers.alt {
            return None;
        }
        let pressed = if modifiers.command { Shortcut::Command(key) } else { Shortcut::Plain(key) };
        let is_it =
            |shortcut| shortcut == pressed || (modifiers.mac_cmd && shortcut == Shortcut::Mac(key));
        self.0.iter().find(|(shortcut, _)| is_it(*shortcut)).map(|&(_, command)| command)
    }

    /// Whether `key` alone is a shortcut.
    pub fn takes(&self, key: Key) -> bool {
        self.0.iter().any(|(shortcut, _)| *shortcut == Shortcut::Plain(key))
    }

    /// What a menu writes beside `command`; empty if it has no shortcut.
    pub fn label(&self, command: C) -> String {
        let is_mac = cfg!(target_os = "macos");
        let mut shortcuts = self.0.iter().filter(|(_, listed)| *listed == command);
        let label = shortcuts.find_map(|(shortcut, _)| match shortcut {
            Shortcut::Plain(key) => Some(key.name().to_owned()),
            Shortcut::Command(key) | Shortcut::Mac(key) if is_mac => {
                Some(format!("Cmd+{}", key.symbol_or_name()))
            }
            Shortcut::Command(key) => Some(format!("Ctrl+{}", key.name())),
            Shortcut::Mac(_) => None,
        });
        label.unwrap_or_default()
    }
}
