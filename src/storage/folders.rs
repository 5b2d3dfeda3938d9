//! Where the files live.

use std::path::PathBuf;
use std::{fs, io};

use directories::ProjectDirs;

use super::{Problem, files};

pub(super) const HISTORY: &str = "history.jsonl";

/// The folder of the settings and the folder of all else, which may be the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Folders {
    /// No folders: the game runs, and keeps nothing.
    pub const NONE: Self = Self { config: None, data: None };

    /// `data_dir` for everything, or else the system's usual folders.
    pub fn locate(data_dir: Option<PathBuf>) -> Self {
        if let Some(folder) = data_dir {
            // Windows' file dialogs change the working folder.
            let folder = std::path::absolute(&folder).unwrap_or(folder);
            // If this fails, so does the first write, which reports it.
            let _ = fs::create_dir_all(&folder);
            return Self { config: Some(folder.clone()), data: Some(folder) };
        }
        ProjectDirs::from("", "", "Minesweeper").map_or(Self::NONE, |system| Self {
            config: Some(system.config_dir().to_owned()),
            data: Some(system.data_dir().to_owned()),
        })
    }

    /// Where the player's own themes go.
    pub fn themes(&self) -> Option<PathBuf> {
        self.in_data("themes").ok()
    }

    pub(super) fn settings(&self) -> Result<PathBuf, Problem> {
        Ok(self.config.as_ref().ok_or(Problem::NoHome)?.join("settings.ron"))
    }

    pub(super) fn memory(&self) -> Result<PathBuf, Problem> {
        self.in_data("memory.ron")
    }

    pub(super) fn history(&self) -> Result<PathBuf, Problem> {
        self.in_data(HISTORY)
    }

    pub(super) fn saves(&self) -> Result<PathBuf, Problem> {
        self.in_data("saves")
    }

    pub(super) fn replays(&self) -> Result<PathBuf, Problem> {
        self.in_data("replays")
    }

    pub(super) fn imported(&self) -> Result<PathBuf, Problem> {
        self.in_data("imported")
    }

    pub(super) fn in_data(&self, name: &str) -> Result<PathBuf, Problem> {
        Ok(self.data.as_ref().ok_or(Problem::NoHome)?.join(name))
    }
}

/// The player's own themes, sorted by name.
pub fn theme_files(folders: &Folders) -> Vec<(PathBuf, io::Result<Vec<u8>>)> {
    let Some(folder) = folders.themes() else { return Vec::new() };
    let read = |path: PathBuf| {
        let bytes = files::read_plain(&path);
        (path, bytes)
    };
    match files::list_ron(&folder) {
        Ok(paths) => paths.into_iter().map(read).collect(),
        // There are no themes to miss if something else stands in the folder's place.
        Err(error) if error.kind() == io::ErrorKind::NotADirectory => Vec::new(),
        Err(error) => vec![(folder, Err(error))],
    }
}
