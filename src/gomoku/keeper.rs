//! Keeps the game on disk, off the drawing thread.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use serde::{Deserialize, Serialize};

use super::rules::{Game, Point};
use crate::storage::{Folders, Problem, Slot};

const FILE: &str = "gomoku.ron";
const VERSION: u64 = 1;

/// The moves in order, as `(x, y)`.
#[derive(Serialize, Deserialize)]
struct GameV1 {
    moves: Vec<(u8, u8)>,
}

#[derive(Deserialize)]
#[serde(try_from = "GameV1")]
struct Checked(Game);

impl TryFrom<GameV1> for Checked {
    type Error = String;

    fn try_from(file: GameV1) -> Result<Self, String> {
        let mut game = Game::default();
        for (number, (x, y)) in (1..).zip(file.moves) {
            let placed = Point::new(x.into(), y.into()).and_then(|point| game.place(point).ok());
            placed.ok_or_else(|| format!("move {number} is not allowed"))?;
        }
        Ok(Self(game))
    }
}

pub struct Keeper {
    writer: Option<(Sender<GameV1>, JoinHandle<()>)>,
    problems: Receiver<Problem>,
}

impl Keeper {
    /// Also returns the game that was in progress, or else a new one.
    pub fn open(folders: &Folders, wake: impl Fn() + Send + 'static) -> (Self, Game) {
        let slot = Slot::open(folders, FILE);
        let (report, problems) = mpsc::channel();
        let loaded = slot.load::<Checked>(VERSION).unwrap_or_else(|problem| {
            let _ = report.send(problem);
            None
        });
        let game = loaded.map(|checked| checked.0).filter(Game::in_progress).unwrap_or_default();

        let (sender, games) = mpsc::channel();
        let write = move || {
            let mut last_problem = None;
            while let Ok(game) = games.recv() {
                let newest: GameV1 = games.try_iter().last().unwrap_or(game);
                let problem = slot.store(VERSION, &newest).err();
                if let Some(problem) = problem.clone().filter(|_| problem != last_problem) {
                    let _ = report.send(problem);
                    wake();
                }
                last_problem = problem;
            }
        };
        let writer = thread::Builder::new().spawn(write).ok().map(|thread| (sender, thread));
        (Self { writer, problems }, game)
    }

    pub fn keep(&self, game: &Game) {
        let moves = game.moves().iter().map(|point| (point.x(), point.y())).collect();
        self.writer.as_ref().map(|(sender, _)| sender.send(GameV1 { moves }));
    }

    pub fn problem(&self) -> Option<Problem> {
        self.problems.try_recv().ok()
    }
}

/// Waits for the last move to be written.
impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
