//! Which theme and style the window shows.

use std::path::PathBuf;
use std::sync::Arc;

use crate::board::Random;
use crate::play::{Settings, Style};
use crate::storage::Folders;
use crate::theme::{Theme, ThemeError, Themes};

/// A theme, with mines or flowers.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub theme: Arc<Theme>,
    pub style: Style,
}

impl Look {
    /// The one that the settings name.
    pub fn of(settings: &Settings, themes: &Themes) -> Self {
        Self { theme: themes.find(&settings.theme), style: settings.style }
    }
}

pub struct Appearance {
    folders: Folders,
    themes: Themes,
    look: Look,
    random: Random,
}

impl Appearance {
    /// With only the built-in themes so far.
    pub fn new(folders: Folders, settings: &Settings, seed: u64) -> Self {
        let themes = Themes::built_in();
        Self { folders, look: Look::of(settings, &themes), themes, random: Random::new(seed) }
    }

    pub fn themes(&self) -> &Themes {
        &self.themes
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    /// Reads the player's themes again, and returns the files that are bad.
    pub fn reload_themes(&mut self) -> Vec<(PathBuf, ThemeError)> {
        self.themes.reload(&self.folders)
    }

    /// Chooses the look for a game, which may be a random one.
    pub fn choose_look(&mut self, settings: &Settings) {
        self.look = match settings.random_appearance {
            true => self.random_look(),
            false => Look::of(settings, &self.themes),
        };
    }

    /// Any look but High contrast, which is an aid and no decoration.
    fn random_look(&mut self) -> Look {
        let themes: Vec<_> =
            self.themes.all().iter().filter(|theme| theme.id != "high-contrast").collect();
        let theme = themes[self.random.below(themes.len())].clone();
        Look { theme, style: [Style::Mines, Style::Flowers][self.random.below(2)] }
    }
}
