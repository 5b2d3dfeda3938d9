//! Carries out the session's requests: on the store's thread, in solver jobs and in the file chooser.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::Context;

use super::importer::Importer;
use crate::formats::{Details, FileFormat};
use crate::platform::file_chooser::{Choice, FileChooser, Filter, Purpose};
use crate::platform::job::{Failed, Job};
use crate::platform::repaint_once;
use crate::play::GameId;
use crate::play::summary::Summary;
use crate::printable::printable_path;
use crate::session::{GameFile, OpenError, Origin, Request, Response, Session, Solution, Tag};
use crate::solver::Budget;
use crate::storage::{self, Folders, Problem, Query, Report, Store};
use crate::toolkit::text::{Text, tr};
use crate::toolkit::unwritten;

/// Most solutions take less than this, and then show in the very frame that asked for them.
const SOLVER_WAIT: Duration = Duration::from_millis(3);

pub struct Services {
    /// Bounds each piece of the solver's work.
    pub budget: Budget,
    pub chooser: FileChooser,
    ctx: Context,
    folders: Folders,
    store: Store,
    summaries_job: Option<Job<Response>>,
    solver_jobs: Vec<SolverJob>,
    /// Answers `None` if the player cancelled.
    chooser_job: Option<Job<Option<Chosen>>>,
    dropped_file: Option<Job<Option<Chosen>>>,
}

/// What came of choosing or dropping files.
pub enum Chosen {
    Response(Response),
    Imports(Vec<PathBuf>),
}

struct SolverJob {
    tag: Tag,
    job: Job<Solution>,
    if_failed: Solution,
}

impl SolverJob {
    fn responses(self, answer: Result<Solution, Failed>) -> Vec<Response> {
        match answer {
            Ok(solution) => vec![Response::Solved(self.tag, solution)],
            Err(Failed) => vec![Response::Solved(self.tag, self.if_failed), Response::WorkFailed],
        }
    }
}

impl Services {
    pub fn new(ctx: &Context, folders: Folders) -> Self {
        let waker = ctx.clone();
        Self {
            budget: Budget::default(),
            chooser: FileChooser::by(|| None),
            ctx: ctx.clone(),
            folders: folders.clone(),
            summaries_job: None,
            store: Store::open(folders, move || repaint_once(&waker, Duration::ZERO)),
            solver_jobs: Vec::new(),
            chooser_job: None,
            dropped_file: None,
        }
    }

    /// Returns the responses that are there at once. Later ones come from the `poll`s.
    pub fn send(&mut self, request: Request, text: &Text) -> Vec<Response> {
        let store = &self.store;
        match request {
            Request::Write(change) => store.write(change),
            Request::Ask(Query::Flush) if store.unwritten().is_none() => {
                return vec![Report::Flushed(None).into()];
            }
            // So that no fresh board shows, or takes a click, where a saved game belongs.
            Request::Ask(query @ Query::SavedGame(_)) => {
                store.ask(query);
                store.wait_a_little();
                return self.poll_store();
            }
            Request::Ask(query) => store.ask(query),
            Request::ReadSummaries => self.read_summaries(),
            Request::Summarise(games) => self.summarise(games),
            Request::Solve(tag, task) => {
                let if_failed = task.no_solution();
                return self.solve(tag, if_failed, |budget| task.solve(budget));
            }
            Request::ChooseFile => {
                self.with_chosen(Purpose::Open { filters: filters(text) }, open);
            }
            Request::Export { name, extension, bytes } => {
                self.with_chosen(Purpose::Save { name, extension }, move |paths| {
                    let written = storage::write_atomically(&paths[0], &bytes);
                    let failed = |error| Report::Problem(Problem::writing(&paths[0])(error)).into();
                    Chosen::Response(written.map_or_else(failed, |()| Response::Exported))
                });
            }
        }
        Vec::new()
    }

    pub(super) fn solve(
        &mut self,
        tag: Tag,
        if_failed: Solution,
        work: impl FnOnce(&Budget) -> Solution + Send + 'static,
    ) -> Vec<Response> {
        let budget = self.budget.clone();
        let job = Job::spawn(&self.ctx, move |flag| work(&budget.cancelled_by(flag)));
        let job = SolverJob { tag, job, if_failed };
        if let Some(answer) = job.job.answer_within(SOLVER_WAIT) {
            return job.responses(answer);
        }
        self.solver_jobs.push(job);
        Vec::new()
    }

    /// On a thread of its own, so that saving does not wait for it.
    fn read_summaries(&mut self) {
        let folders = self.folders.clone();
        self.summaries_job = Some(Job::spawn(&self.ctx, move |_| {
            let kept = storage::read_summaries(&folders).into_iter();
            Response::Summaries(kept.map(|(id, summary)| (id, Some(summary))).collect())
        }));
    }

    fn summarise(&mut self, games: Vec<GameId>) {
        let (folders, budget) = (self.folders.clone(), self.budget.clone());
        self.summaries_job = Some(Job::spawn(&self.ctx, move |flag| {
            let budget = budget.cancelled_by(flag);
            Response::Summaries(storage::summarise(&folders, &games, |it| Summary::of(it, &budget)))
        }));
    }

    /// One file is opened. Several, or a folder, are imported.
    pub fn drop_files(&mut self, paths: Vec<PathBuf>) {
        self.dropped_file = Some(Job::spawn(&self.ctx, |_| Some(open(paths))));
    }

    pub fn choose_imports(&mut self, folder: bool, text: &Text) {
        let purpose =
            if folder { Purpose::Folder } else { Purpose::OpenMany { filters: filters(text) } };
        self.with_chosen(purpose, Chosen::Imports);
    }

    pub fn import(&self, paths: Vec<PathBuf>) -> Importer {
        Importer::start(&self.ctx, self.folders.clone(), paths)
    }

    /// Does nothing while a chooser is open.
    fn with_chosen(
        &mut self,
        purpose: Purpose,
        work: impl FnOnce(Vec<PathBuf>) -> Chosen + Send + 'static,
    ) {
        if self.chooser_job.is_some() {
            return;
        }
        let chooser = self.chooser.clone();
        self.chooser_job = Some(Job::spawn(&self.ctx, move |_| match chooser.ask(purpose) {
            Choice::Paths(paths) => Some(work(paths)),
            Choice::NoChooser => Some(Chosen::Response(Response::NoFileChooser)),
            Choice::Cancelled => None,
        }));
    }

    pub fn poll_store(&self) -> Vec<Response> {
        self.store.poll().into_iter().map(Response::Disk).collect()
    }

    pub fn poll_solver(&mut self) -> Vec<Response> {
        let mut responses = Vec::new();
        if let Some(answer) = self.summaries_job.as_ref().and_then(Job::answer) {
            self.summaries_job = None;
            responses.push(answer.unwrap_or(Response::WorkFailed));
        }
        for job in std::mem::take(&mut self.solver_jobs) {
            match job.job.answer() {
                Some(answer) => responses.extend(job.responses(answer)),
                None => self.solver_jobs.push(job),
            }
        }
        responses
    }

    /// What came of a file that was chosen or dropped.
    pub fn poll_file(&mut self) -> Option<Chosen> {
        [&mut self.chooser_job, &mut self.dropped_file].into_iter().find_map(|job| {
            let answer = job.as_ref()?.answer()?;
            *job = None;
            answer.unwrap_or(Some(Chosen::Response(Response::WorkFailed)))
        })
    }

    pub fn cancel_unwanted(&mut self, session: &Session) {
        self.solver_jobs.retain(|job| session.awaits(job.tag));
    }

    /// For a window that was taken away, with no chance to ask in it.
    pub fn flush_or_ask(&self, text: &Text) {
        unwritten::ask_without_window(text, || self.store.flush());
    }

    pub fn close(&mut self) {
        self.store.close();
    }

    /// Waits for the store, and says whether any other thread still owes an answer.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.store.wait_until_idle();
        !self.solver_jobs.is_empty()
            || self.summaries_job.is_some()
            || self.chooser_job.is_some()
            || self.dropped_file.is_some()
    }
}

pub fn read_game_file(path: &Path) -> Result<GameFile, OpenError> {
    let extension = path.extension().and_then(|extension| extension.to_str());
    let origin = |details: Details| Origin {
        file_name: path.file_name().map(|name| printable_path(name.as_ref())),
        details: storage::with_date(details, path),
    };
    GameFile::parse(&storage::read_limited(path)?, extension, origin)
}

fn filters(text: &Text) -> Vec<Filter> {
    vec![
        (tr!(text, "files-of-games"), FileFormat::readable_extensions()),
        (tr!(text, "files-all"), vec!["*"]),
    ]
}

fn open(paths: Vec<PathBuf>) -> Chosen {
    match &paths[..] {
        [path] if !path.is_dir() => {
            Chosen::Response(Response::FileRead(path.clone(), read_game_file(path)))
        }
        _ => Chosen::Imports(paths),
    }
}
