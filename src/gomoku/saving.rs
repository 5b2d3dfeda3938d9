//! Keeps the game on disk, and lets the window close only once it is there or has been given up.

use std::time::Duration;

use eframe::egui::{Context, ViewportCommand};

use super::rules::Game;
use super::save;
use crate::platform::repaint_once;
use crate::storage::{Change, Folders, Problem, Query, Report, Slot, Store, Unwritten};
use crate::toolkit::dialog::DialogContext;
use crate::toolkit::text::Text;
use crate::toolkit::unwritten::{self, Choice};

#[derive(Debug, PartialEq, Eq)]
enum Exit {
    Flushing,
    Asking(Unwritten),
    Closing,
}

pub struct Saving {
    pub store: Store,
    /// After the store, so that it stays locked until the last write.
    slot: Slot,
    exit: Option<Exit>,
    ctx: Context,
}

impl Saving {
    pub fn new(ctx: &Context, folders: &Folders, slot: Slot) -> Self {
        let waker = ctx.clone();
        let store = Store::open(folders.clone(), move || repaint_once(&waker, Duration::ZERO));
        Self { store, slot, exit: None, ctx: ctx.clone() }
    }

    pub fn save(&self, game: &Game) {
        self.store.write(Change::Slot(save::update(&self.slot, game)));
    }

    pub fn is_exiting(&self) -> bool {
        self.exit.is_some()
    }

    /// Returns whether the window may close at once.
    pub fn exit(&mut self) -> bool {
        if self.exit == Some(Exit::Closing) {
            return true;
        }
        if self.store.unwritten().is_none() {
            self.close();
            return true;
        }
        self.exit = Some(Exit::Flushing);
        self.store.ask(Query::Flush);
        false
    }

    fn close(&mut self) {
        self.exit = Some(Exit::Closing);
        self.ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Takes the store's reports, and returns the latest problem among them.
    pub fn poll(&mut self) -> Option<Problem> {
        let mut latest = None;
        for report in self.store.poll() {
            let is_waiting = matches!(self.exit, Some(Exit::Flushing | Exit::Asking(_)));
            match report {
                Report::Problem(problem) => latest = Some(problem),
                Report::Flushed(None) if is_waiting => self.close(),
                Report::Flushed(Some(unwritten)) if is_waiting => {
                    self.exit = Some(Exit::Asking(unwritten));
                    self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
                }
                _ => {}
            }
        }
        latest
    }

    /// Shows the question, if there is one.
    pub fn ask(&mut self, context: &mut DialogContext<'_>) {
        let Some(Exit::Asking(what)) = &self.exit else { return };
        match unwritten::ask(context, what) {
            Some(Choice::TryAgain) => _ = self.exit(),
            Some(Choice::ExitAnyway) => self.close(),
            Some(Choice::Stay) => self.exit = None,
            None => return,
        }
        self.ctx.request_repaint();
    }

    pub fn finish(&mut self, text: &Text) {
        if self.exit != Some(Exit::Closing) {
            unwritten::ask_without_window(text, || self.store.flush());
        }
        self.store.close();
    }
}
