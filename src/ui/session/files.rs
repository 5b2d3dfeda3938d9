//! Opening, exporting and pasting boards and replays.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Effect, Next, Session};
use crate::formats::{self, Document, FileFormat, FormatError};
use crate::storage;
use crate::ui::dialogs::Dialog;
use crate::ui::job::Job;
use crate::ui::kit::text::tr;
use crate::ui::kit::trouble;
use crate::ui::wording;

/// Why a file cannot be played or reviewed.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("a position does not say where the mines are; try `minesweeper-cli analyze`")]
    Position,
}

/// Reads a layout or a replay.
pub fn read_game(path: &Path) -> Result<Document, OpenError> {
    let extension = path.extension().and_then(|extension| extension.to_str());
    playable(formats::read(&storage::read_limited(path)?, extension)?)
}

fn playable(document: Document) -> Result<Document, OpenError> {
    if matches!(document, Document::Position(_)) { Err(OpenError::Position) } else { Ok(document) }
}

/// What came of asking for a file.
pub enum Errand {
    Read(PathBuf, Result<Document, OpenError>),
    Written(PathBuf, io::Result<()>),
    Cancelled,
    NoChooser,
}

/// A file for the player to name.
pub enum Wanted {
    /// The two names are of the chooser's filters.
    Existing {
        games: String,
        all: String,
    },
    New {
        name: String,
        extension: &'static str,
    },
}

/// Asks the player for a file, and waits for the answer.
pub type Chooser = Arc<dyn Fn(Wanted) -> Option<PathBuf> + Send + Sync>;

pub fn system_chooser(wanted: Wanted) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new();
    match wanted {
        Wanted::Existing { games, all } => dialog
            .add_filter(games, &FileFormat::readable_extensions())
            .add_filter(all, &["*"])
            .pick_file(),
        Wanted::New { name, extension } => {
            dialog.add_filter(extension, &[extension]).set_file_name(name).save_file()
        }
    }
}

fn read_errand(path: PathBuf) -> Errand {
    let document = read_game(&path);
    Errand::Read(path, document)
}

impl Session {
    fn send_on_errand(&mut self, errand: impl FnOnce() -> Errand + Send + 'static) {
        self.file_job = Some(Job::spawn(&self.wake, &self.budget, |_| errand()));
    }

    pub(super) fn open(&mut self, document: Document) {
        match document {
            Document::Layout(layout) => self.leave_for(Next::Layout(layout)),
            Document::Replay(replay) => self.start_review(replay),
            Document::Position(_) => {}
        }
    }

    pub fn open_file(&mut self, path: PathBuf) {
        self.send_on_errand(|| read_errand(path));
    }

    /// Shows the file chooser, then does `work` with the chosen file.
    fn choose(&mut self, wanted: Wanted, work: impl FnOnce(PathBuf) -> Errand + Send + 'static) {
        // rfd answers alike when the player cancels and when no chooser exists, but no player is
        // this quick.
        const TOO_QUICK: Duration = Duration::from_millis(250);
        let chooser = self.chooser.clone();
        self.send_on_errand(move || {
            let asked_at = Instant::now();
            match chooser(wanted) {
                Some(path) => work(path),
                None if asked_at.elapsed() < TOO_QUICK => Errand::NoChooser,
                None => Errand::Cancelled,
            }
        });
    }

    pub(super) fn choose_file(&mut self) {
        let (games, all) = (tr!(self.text, "files-of-games"), tr!(self.text, "files-all"));
        self.choose(Wanted::Existing { games, all }, read_errand);
    }

    pub fn paste(&mut self, text: &str) {
        match formats::read(text.as_bytes(), None).map_err(OpenError::from).and_then(playable) {
            Ok(document) => self.open(document),
            Err(error) => {
                let cause = wording::open_error(&self.text, &error);
                self.warn(tr!(self.text, "cannot-paste", cause = cause));
            }
        }
    }

    pub(super) fn copy_board(&mut self) {
        if let Some(layout) = self.board().layout() {
            self.effects.push(Effect::Copy(formats::layout_text(layout)));
            self.mention(tr!(self.text, "board-copied"));
        }
    }

    pub(super) fn export(&mut self, format: FileFormat) {
        let reviewed = self.review.as_ref().map(|review| review.playback.replay().clone());
        let Some(replay) = reviewed.or_else(|| self.game.replay()) else { return };
        let bytes = match formats::write(format, &Document::Replay(replay)) {
            Ok(bytes) => bytes,
            Err(error) => return self.warn(wording::export_error(&self.text, error)),
        };
        let extension = format.extension();
        let name = format!("minesweeper-{}.{extension}", storage::today().0);
        self.choose(Wanted::New { name, extension }, move |path| {
            let written = storage::write_atomically(&path, &bytes);
            Errand::Written(path, written)
        });
    }

    pub(super) fn warn_of_unreadable(&mut self, path: &Path, error: &OpenError) {
        let (file, cause) = (trouble::path(path), wording::open_error(&self.text, error));
        self.warn(tr!(self.text, "cannot-read", file = file, cause = cause));
    }

    pub(super) fn collect_files(&mut self) {
        // A file must not sweep away a question, or what is being typed.
        if !matches!(self.dialog, None | Some(Dialog::End | Dialog::FirstLaunch)) {
            return;
        }
        match Job::finished(&mut self.file_job) {
            Some(Errand::Read(_, Ok(document))) => self.open(document),
            Some(Errand::Read(path, Err(error))) => self.warn_of_unreadable(&path, &error),
            Some(Errand::Written(_, Ok(()))) => self.mention(tr!(self.text, "exported")),
            Some(Errand::Written(path, Err(error))) => {
                let (file, cause) = (trouble::path(&path), error.to_string());
                self.warn(tr!(self.text, "cannot-write", file = file, cause = cause));
            }
            Some(Errand::NoChooser) => self.warn(tr!(self.text, "no-file-chooser")),
            Some(Errand::Cancelled) | None => {}
        }
    }
}
