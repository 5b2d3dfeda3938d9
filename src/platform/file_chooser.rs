//! Asks the player for a file. Asking blocks, so it belongs in a [`Job`](super::job::Job).

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// rfd answers alike when the player cancels and when no chooser exists, but no player is this
/// quick.
const TOO_QUICK: Duration = Duration::from_millis(250);

pub enum Purpose {
    /// Each filter is a name and its extensions.
    Open {
        filters: Vec<(String, Vec<&'static str>)>,
    },
    Save {
        name: String,
        extension: &'static str,
    },
}

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoChooser,
}

#[derive(Clone)]
pub struct FileChooser(Arc<dyn Fn(Purpose) -> Option<PathBuf> + Send + Sync>);

impl FileChooser {
    pub fn system() -> Self {
        Self(Arc::new(|purpose| match purpose {
            Purpose::Open { filters } => filters
                .into_iter()
                .fold(rfd::FileDialog::new(), |dialog, (name, list)| dialog.add_filter(name, &list))
                .pick_file(),
            Purpose::Save { name, extension } => rfd::FileDialog::new()
                .add_filter(extension, &[extension])
                .set_file_name(name)
                .save_file(),
        }))
    }

    #[cfg(test)]
    pub fn answering(path: Option<PathBuf>) -> Self {
        Self(Arc::new(move |_| path.clone()))
    }

    pub fn ask(&self, purpose: Purpose) -> Choice {
        let asked_at = Instant::now();
        match (self.0)(purpose) {
            Some(path) => Choice::File(path),
            None if asked_at.elapsed() < TOO_QUICK => Choice::NoChooser,
            None => Choice::Cancelled,
        }
    }
}
