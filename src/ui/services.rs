//! Carries out the session's requests: on the store's thread, in solver jobs and in the file chooser.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::Context;

use crate::formats::FileFormat;
use crate::platform::file_chooser::{Choice, FileChooser, Purpose};
use crate::platform::job::Job;
use crate::platform::repaint_once;
use crate::play::statistics::Ending;
use crate::session::{GameFile, OpenError, Request, Response, Session, Solution, Tag};
use crate::solver::Budget;
use crate::storage::{self, Folders, Problem, Report, Store};
use crate::toolkit::text::{Text, tr};

/// Most solutions take less than this, and then show in the very frame that asked for them.
const SOLVER_WAIT: Duration = Duration::from_millis(3);
/// How long the window waits for a result to reach a slow disk before it shows it anyway.
const RESULT_WAIT: Duration = Duration::from_millis(150);
const EXIT_WAIT: Duration = Duration::from_secs(3);

pub struct Services {
    /// Bounds each piece of the solver's work.
    pub budget: Budget,
    pub chooser: FileChooser,
    ctx: Context,
    store: Store,
    solver_jobs: Vec<(Tag, Job<Solution>)>,
    /// Answers `None` if the player cancelled.
    file_job: Option<Job<Option<Response>>>,
}

impl Services {
    pub fn new(ctx: &Context, folders: Folders) -> Self {
        let waker = ctx.clone();
        Self {
            budget: Budget::default(),
            chooser: FileChooser::system(),
            ctx: ctx.clone(),
            store: Store::open(folders, move || repaint_once(&waker, Duration::ZERO)),
            solver_jobs: Vec::new(),
            file_job: None,
        }
    }

    /// Returns the response if it is there at once. Later ones come from the two `poll`s.
    pub fn send(&mut self, request: Request, text: &Text) -> Option<Response> {
        let store = &self.store;
        match request {
            Request::SaveSettings { before, after } => store.update_settings(&before, &after),
            Request::SaveGame(game) => store.save_game(game),
            Request::RecordGame(record, replay) => {
                store.finish_game(record, Some(replay));
                if record.ending != Ending::Abandoned {
                    store.flush(RESULT_WAIT);
                }
            }
            Request::ResetStatistics(category) => store.reset_statistics(category),
            Request::ReadHistory => store.request_history(),
            Request::ReadReplay(id) => store.request_replay(id),
            Request::ClaimSavedGame => return Some(Response::SavedGame(store.claim_saved_game())),
            Request::FlushBeforeExit => {
                return Some(Response::Flushed { all_written: store.flush(EXIT_WAIT) });
            }
            Request::Solve(tag, task) => {
                let budget = self.budget.clone();
                let job = Job::spawn(&self.ctx, move |flag| task.solve(&budget.cancelled_by(flag)));
                match job.answer_within(SOLVER_WAIT) {
                    Some(solution) => return Some(Response::Solved(tag, solution)),
                    None => self.solver_jobs.push((tag, job)),
                }
            }
            Request::ChooseFile => {
                let games = (tr!(text, "files-of-games"), FileFormat::readable_extensions());
                let filters = vec![games, (tr!(text, "files-all"), vec!["*"])];
                self.with_chosen_file(Purpose::Open { filters }, read);
            }
            Request::Export { name, extension, bytes } => {
                self.with_chosen_file(Purpose::Save { name, extension }, move |path| {
                    let written = storage::write_atomically(&path, &bytes);
                    let failed = |error| Response::Problem(Problem::writing(&path)(error));
                    written.map_or_else(failed, |()| Response::Exported)
                });
            }
        }
        None
    }

    pub fn open_file(&mut self, path: PathBuf) {
        self.file_job = Some(Job::spawn(&self.ctx, |_| Some(read(path))));
    }

    fn with_chosen_file(
        &mut self,
        purpose: Purpose,
        work: impl FnOnce(PathBuf) -> Response + Send + 'static,
    ) {
        let chooser = self.chooser.clone();
        self.file_job = Some(Job::spawn(&self.ctx, move |_| match chooser.ask(purpose) {
            Choice::File(path) => Some(work(path)),
            Choice::NoChooser => Some(Response::NoFileChooser),
            Choice::Cancelled => None,
        }));
    }

    /// What the store and the solver have finished.
    pub fn poll(&mut self) -> Vec<Response> {
        let reports = self.store.poll().into_iter().map(|report| match report {
            Report::History(history) => Response::History(history),
            Report::Replay(_, replay) => Response::Replay(replay),
            Report::Problem(problem) => Response::Problem(problem),
        });
        let mut responses: Vec<_> = reports.collect();
        self.solver_jobs.retain(|(tag, job)| {
            let Some(solution) = job.answer() else { return true };
            responses.push(Response::Solved(*tag, solution));
            false
        });
        responses
    }

    /// What came of the last file that was asked for.
    pub fn poll_file(&mut self) -> Option<Response> {
        let response = self.file_job.as_ref()?.answer()?;
        self.file_job = None;
        response
    }

    pub fn cancel_unwanted(&mut self, session: &Session) {
        self.solver_jobs.retain(|&(tag, _)| session.awaits(tag));
    }

    /// Waits for the store, and says whether any other thread still owes an answer.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.store.wait_until_idle();
        !self.solver_jobs.is_empty() || self.file_job.is_some()
    }
}

pub fn read_game_file(path: &Path) -> Result<GameFile, OpenError> {
    let extension = path.extension().and_then(|extension| extension.to_str());
    GameFile::parse(&storage::read_limited(path)?, extension)
}

fn read(path: PathBuf) -> Response {
    let file = read_game_file(&path);
    Response::FileRead(path, file)
}
