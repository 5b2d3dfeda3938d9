//! A session on a real data folder, with nothing drawn.

use std::mem;

use jiff::civil::Date;

use crate::board::Level;
use crate::play::{Game, Settings};
use crate::session::tests::driver::*;
use crate::storage::{Folders, Store};

pub struct Window {
    pub driver: Driver,
    store: Store,
    /// The files that it has exported, by name.
    pub exports: Vec<(String, Vec<u8>)>,
}

impl Window {
    /// `leaves_save` names a level, as the command line can, so that no save is offered.
    pub fn open(folders: &Folders, today: Date, entropy: u64, leaves_save: bool) -> Self {
        let settings =
            Settings { level: Some(Level::BEGINNER), confirm_hint: false, ..Settings::default() };
        let level = leaves_save.then_some(Level::BEGINNER);
        let mut driver =
            Driver::start(Start { settings, level, today, entropy, ..Start::default() });
        driver.moment.date = today;
        let store = Store::open(folders.clone(), || {});
        let mut window = Self { driver, store, exports: Vec::new() };
        window.settle();
        window
    }

    pub fn game(&self) -> &Game {
        self.driver.session.current().game()
    }

    /// Lets the autosave fall due, and carries out all that the session asks for.
    pub fn settle(&mut self) {
        self.driver.wait(300);
        while !(self.driver.requests.is_empty() && self.driver.tasks.is_empty()) {
            self.driver.solve();
            for request in mem::take(&mut self.driver.requests) {
                match request {
                    Request::Write(change) => self.store.write(change),
                    Request::Ask(query) => self.store.ask(query),
                    Request::Export { name, bytes, .. } => self.exports.push((name, bytes)),
                    _ => {}
                }
            }
            self.store.wait_until_idle();
            self.store.poll().into_iter().for_each(|report| self.driver.receive(report));
        }
    }
}
