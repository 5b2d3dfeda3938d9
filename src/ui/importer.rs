//! An import that runs off the drawing thread, for its dialog to watch.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::Context;

use crate::platform::job::Job;
use crate::storage::{self, Folders, ImportReport, Problem};

/// Dropping it cancels the import. What has been imported by then stays.
pub struct Importer {
    job: Option<Job<Result<ImportReport, Problem>>>,
    shared: Arc<Shared>,
    pub problem: Option<Problem>,
}

#[derive(Default)]
struct Shared {
    report: Mutex<ImportReport>,
    is_stopped: AtomicBool,
}

impl Importer {
    pub fn start(ctx: &Context, folders: Folders, paths: Vec<PathBuf>) -> Self {
        let shared = Arc::<Shared>::default();
        let seen = shared.clone();
        let job = Job::spawn(ctx, move |is_dropped| {
            storage::import(&folders, &paths, |report| {
                seen.report.lock().unwrap_or_else(PoisonError::into_inner).clone_from(report);
                match is_dropped.load(Ordering::Relaxed) || seen.is_stopped.load(Ordering::Relaxed)
                {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            })
        });
        Self { job: Some(job), shared, problem: None }
    }

    /// How far it has come. It also notes whether that is the end.
    pub fn poll(&mut self) -> ImportReport {
        if let Some(answer) = self.job.as_ref().and_then(Job::answer) {
            (self.job, self.problem) = (None, answer.ok().and_then(Result::err));
        }
        self.shared.report.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn stop(&self) {
        self.shared.is_stopped.store(true, Ordering::Relaxed);
    }
}
