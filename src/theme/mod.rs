//! The colours that both windows share, which are data: built in from `assets/themes`, or a
//! player's own files.

mod file;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Color32;
pub use file::ThemeError;

use crate::storage::{self, Folders};
use crate::toolkit::palette::Scheme;

/// Each one's id in the settings, and its source. Blue is first, and fills others' gaps.
const BUILT_IN: [(&str, &str); 5] = [
    ("blue", include_str!("../../assets/themes/blue.ron")),
    ("green", include_str!("../../assets/themes/green.ron")),
    ("dark", include_str!("../../assets/themes/dark.ron")),
    ("high-contrast", include_str!("../../assets/themes/high-contrast.ron")),
    ("classic", include_str!("../../assets/themes/classic.ron")),
];

/// Lists of colours are gradients from top left to bottom right, and are never empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    pub id: String,
    pub name: String,
    pub frame: Vec<Color32>,
    pub covered: Vec<Color32>,
    /// How much light the covers catch, from 0 to 1.
    pub gloss: f32,
    pub open: Vec<Color32>,
    pub grid: Color32,
    pub digits: [Color32; 8],
    pub hit: Color32,
    pub cursor: Color32,
    pub panel: Vec<Color32>,
    pub panel_text: Color32,
    pub message: Color32,
    pub tiles: Tiles,
    pub menus: Scheme,
}

/// How the cells are lit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tiles {
    /// Rounded and shining, with shadows on the open cells.
    #[default]
    Glossy,
    /// Flat, with a hard light edge and a hard dark one.
    Bevelled,
}

/// The built-in themes, then the player's.
#[derive(Debug)]
pub struct Themes(Vec<Arc<Theme>>);

impl Themes {
    pub fn built_in() -> Self {
        let mut themes = Self(Vec::new());
        for (id, source) in BUILT_IN {
            let base = themes.0.first().cloned().unwrap_or_default();
            let theme = file::read(id, source, &base).expect("a test reads the built-in themes");
            themes.0.push(Arc::new(theme));
        }
        themes
    }

    /// Reads the player's themes again, and returns the files that are bad.
    ///
    /// A theme that has gone bad since it was last read stays as it was.
    pub fn reload(&mut self, folders: &Folders) -> Vec<(PathBuf, ThemeError)> {
        let earlier = self.0.split_off(BUILT_IN.len());
        let mut errors = Vec::new();
        for (path, bytes) in storage::theme_files(folders) {
            // The whole file name, so that a player's `dark.ron` is not taken for ours.
            let id = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let theme = bytes
                .map_err(|error| ThemeError { line: None, cause: error.to_string() })
                .and_then(|bytes| {
                    file::read(&id, &crate::formats::decode_text(&bytes), &self.0[0])
                });
            match theme {
                Ok(theme) => self.0.push(Arc::new(theme)),
                Err(error) => {
                    self.0.extend(earlier.iter().find(|theme| theme.id == id).cloned());
                    errors.push((path, error));
                }
            }
        }
        errors
    }

    pub fn all(&self) -> &[Arc<Theme>] {
        &self.0
    }

    /// Capitals count only where two themes differ in nothing else, and a space is a hyphen.
    pub fn named(&self, name: &str) -> Option<&Arc<Theme>> {
        let find = |spell: fn(&str) -> String| {
            let name = spell(name);
            self.0.iter().find(|theme| {
                let id = spell(&theme.id);
                id == name || id.strip_suffix(".ron") == Some(&name)
            })
        };
        find(str::to_owned)
            .or_else(|| find(|name| name.trim().to_lowercase().replace([' ', '_'], "-")))
    }

    /// Blue stands in for a theme that is missing.
    pub fn find(&self, name: &str) -> Arc<Theme> {
        self.named(name).unwrap_or(&self.0[0]).clone()
    }
}
