//! The game in progress as a file.

use serde::{Deserialize, Serialize};

use super::rules::{Game, Point};
use crate::storage::{Folders, Problem, Slot, SlotUpdate};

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

/// The game that was in progress, or else a new one.
pub fn load(folders: &Folders) -> Result<Game, Problem> {
    let loaded = Slot::open(folders, FILE).load::<Checked>(VERSION)?;
    Ok(loaded.map(|checked| checked.0).filter(Game::in_progress).unwrap_or_default())
}

pub fn update(folders: &Folders, game: &Game) -> Result<SlotUpdate, Problem> {
    let moves = game.moves().iter().map(|point| (point.x(), point.y())).collect();
    Slot::open(folders, FILE).update(VERSION, &GameV1 { moves })
}
