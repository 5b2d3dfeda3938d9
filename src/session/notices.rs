//! What the player is told without being asked. None of it blocks play.

use std::path::PathBuf;

use super::files::OpenError;
use crate::formats::ExportError;
use crate::play::lessons::Goal;
use crate::play::{Millis, Tip};
use crate::storage::Problem;

const NOTICE_TIME: Millis = Millis(4000);
const TIP_TIME: Millis = Millis(9000);
const WARNING_TIME: Millis = Millis(15_000);
/// More than this at once would bury the window.
const MOST_WARNINGS: usize = 3;

/// A few words for the message line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    FirstClickIsSafe,
    Forgiven,
    NoPuzzle,
    TaskIsToFlag,
    OnlyAnExample,
    Goal(Goal),
    SprintMiss,
    SameBoard,
    BoardCopied,
    ChallengeCopied,
    Exported,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    Storage(Problem),
    CannotOpen(PathBuf, OpenError),
    CannotPaste(OpenError),
    CannotExport(ExportError),
    NoFileChooser,
    ReplayGone,
    WorkFailed,
    /// A setting names a theme, a language or a key that does not exist.
    UnknownName {
        setting: &'static str,
        name: String,
    },
    BadTheme {
        file: PathBuf,
        line: Option<usize>,
        cause: String,
    },
    /// `language` is its name in English.
    NoFont {
        language: &'static str,
    },
}

impl Warning {
    /// Whether it only says that something the player asked for could not be done.
    fn answers_a_request(&self) -> bool {
        use Warning::{CannotExport, CannotOpen, CannotPaste, NoFileChooser, ReplayGone};
        matches!(
            self,
            CannotOpen(..) | CannotPaste(_) | CannotExport(_) | NoFileChooser | ReplayGone
        )
    }

    /// Whether it makes `earlier` untrue or needless.
    fn replaces(&self, earlier: &Self) -> bool {
        use Problem::{SetAside, Typo};
        match (self, earlier) {
            (Self::CannotPaste(_), Self::CannotPaste(_)) => true,
            (Self::Storage(SetAside { file, .. }), Self::Storage(Typo { file: same, .. })) => {
                file == same
            }
            _ => self == earlier,
        }
    }
}

#[derive(Debug)]
struct Timed<T> {
    value: T,
    /// Set once it is in view.
    until: Option<Millis>,
}

impl<T> Timed<T> {
    fn new(value: T) -> Self {
        Self { value, until: None }
    }

    fn has_expired(&mut self, now: Millis, lifetime: Millis) -> bool {
        now >= *self.until.get_or_insert(now + lifetime)
    }
}

#[derive(Debug, Default)]
pub struct Notices {
    notice: Option<Timed<Notice>>,
    tip: Option<Timed<Tip>>,
    warnings: Vec<Timed<Warning>>,
}

impl Notices {
    pub fn notice(&self) -> Option<Notice> {
        self.notice.as_ref().map(|it| it.value)
    }

    pub fn tip(&self) -> Option<Tip> {
        self.tip.as_ref().map(|it| it.value)
    }

    /// The newest few, newest first. The others wait their turn.
    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        self.warnings.iter().take(MOST_WARNINGS).map(|it| &it.value)
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notice = Some(Timed::new(notice));
    }

    pub(super) fn show_tip(&mut self, tip: Tip) {
        self.tip = Some(Timed::new(tip));
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        self.warnings.retain(|earlier| !warning.replaces(&earlier.value));
        self.warnings.insert(0, Timed::new(warning));
        self.warnings.iter_mut().skip(MOST_WARNINGS).for_each(|it| it.until = None);
    }

    /// Gives the warnings their whole time again, as they may not have been seen.
    pub(super) fn restart_warnings(&mut self) {
        self.warnings.iter_mut().for_each(|it| it.until = None);
    }

    pub(super) fn expire(&mut self, now: Millis) {
        self.notice.take_if(|it| it.has_expired(now, NOTICE_TIME));
        self.tip.take_if(|it| it.has_expired(now, TIP_TIME));
        let mut in_view = 0;
        self.warnings.retain_mut(|warning| {
            let stays = in_view >= MOST_WARNINGS || !warning.has_expired(now, WARNING_TIME);
            in_view += usize::from(stays);
            stays
        });
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        let notice = self.notice.as_ref().and_then(|it| it.until);
        let tip = self.tip.as_ref().and_then(|it| it.until);
        self.warnings.iter().filter_map(|it| it.until).chain(notice).chain(tip).min()
    }

    /// Takes away the tip, and the warnings that show.
    pub(super) fn dismiss(&mut self) {
        self.warnings.drain(..self.warnings.len().min(MOST_WARNINGS));
        self.tip = None;
    }

    /// For when a game begins or ends. Only warnings that still hold outlast that.
    pub(super) fn clear_passing(&mut self) {
        self.warnings.retain(|warning| !warning.value.answers_a_request());
        self.notice = None;
        self.tip = None;
    }
}
