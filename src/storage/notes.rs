//! What is known of a save besides its content. Each note is an empty file, as that takes no room
//! and no lock.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::files;
use crate::formats::stored::history::write_id;
use crate::play::GameId;

#[derive(Clone, Copy)]
pub(super) enum Note {
    MinesShown,
    /// The game went on but its save could not, so continuing it turns the clock back.
    OutOfDate,
}

impl Note {
    pub(super) fn leave(self, save: &Path, id: GameId) {
        let [beside, spare] = self.places(save, id);
        // Not `create`, which would follow a link that someone else had put among temporary files.
        if File::create_new(&beside).is_err() && !beside.exists() {
            let _ = File::create_new(spare);
        }
    }

    pub(super) fn is_on(self, save: &Path, id: GameId) -> bool {
        self.places(save, id).iter().any(|place| place.exists())
    }

    pub(super) fn remove(self, save: &Path, id: GameId) {
        self.places(save, id).iter().for_each(|place| drop(files::remove(place)));
    }

    /// Beside the save, or else, as on a read-only disk, among the system's temporary files.
    fn places(self, save: &Path, id: GameId) -> [PathBuf; 2] {
        let extension = match self {
            Self::MinesShown => "shown",
            Self::OutOfDate => "behind",
        };
        let name = format!("{}.{extension}", write_id(id));
        let folder = crc32fast::hash(save.as_os_str().as_encoded_bytes());
        let spare = env::temp_dir().join(format!("minesweeper-{folder:08x}-{name}"));
        [save.with_file_name(name), spare]
    }
}
