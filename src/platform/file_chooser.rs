//! Asks the player for a file. Asking blocks, so it belongs in a [`Job`](super::job::Job).

use std::env::consts::OS;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::window::Window;

/// rfd answers alike when the player cancels and when no chooser exists, but no player is this
/// quick.
const TOO_QUICK: Duration = Duration::from_millis(250);

/// A name and its extensions. `*` is any.
pub type Filter = (String, Vec<&'static str>);

pub enum Purpose {
    Open { filters: Vec<Filter> },
    OpenMany { filters: Vec<Filter> },
    Folder,
    Save { name: String, extension: &'static str },
}

pub enum Choice {
    /// One, unless many were asked for.
    Paths(Vec<PathBuf>),
    Cancelled,
    NoChooser,
}

#[derive(Clone)]
pub struct FileChooser(Arc<dyn Fn(Purpose) -> Vec<PathBuf> + Send + Sync>);

impl FileChooser {
    /// The system's own, which stays in front of `window`.
    pub fn owned_by(window: &Window) -> Self {
        let owned = rfd::FileDialog::new().set_parent(window);
        Self(Arc::new(move |purpose| {
            let filtered = |filters| {
                let filters = filters_for(OS, filters).into_iter();
                filters.fold(owned.clone(), |dialog, (name, list)| dialog.add_filter(name, &list))
            };
            Vec::from_iter(match purpose {
                Purpose::Open { filters } => filtered(filters).pick_file(),
                Purpose::OpenMany { filters } => {
                    return filtered(filters).pick_files().unwrap_or_default();
                }
                Purpose::Folder => owned.clone().pick_folder(),
                Purpose::Save { name, extension } => owned
                    .clone()
                    .add_filter(extension, &[extension])
                    .set_file_name(name)
                    .save_file(),
            })
        }))
    }

    /// One that has `choose` stand in for the player.
    pub fn by(choose: impl Fn() -> Option<PathBuf> + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |_| Vec::from_iter(choose())))
    }

    pub fn ask(&self, purpose: Purpose) -> Choice {
        let asked_at = Instant::now();
        match (self.0)(purpose) {
            paths if !paths.is_empty() => Choice::Paths(paths),
            _ if asked_at.elapsed() < TOO_QUICK => Choice::NoChooser,
            _ => Choice::Cancelled,
        }
    }
}

/// macOS merges all filters into one list, in which `*` means nothing. Only none lets any file in.
pub(super) fn filters_for(os: &str, filters: Vec<Filter>) -> Vec<Filter> {
    let takes_any = filters.iter().any(|(_, extensions)| extensions.contains(&"*"));
    if os == "macos" && takes_any { Vec::new() } else { filters }
}
