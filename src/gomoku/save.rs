//! The game in progress as a file. Each open window has one of its own.

use serde::{Deserialize, Serialize};

use super::rules::{Game, Point};
use crate::storage::{Folders, Problem, Slot, SlotUpdate};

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

/// Takes the first file with a game in progress that no window has, or else the first free one.
pub fn take(folders: &Folders, problems: &mut Vec<Problem>) -> (Slot, Game) {
    let mut first_free = None;
    let mut number = 0;
    loop {
        number += 1;
        let name =
            if number == 1 { "gomoku.ron".to_owned() } else { format!("gomoku-{number}.ron") };
        if let Some(slot) = first_free.take_if(|_| !Slot::was_used(folders, &name)) {
            return (slot, Game::default());
        }
        let Some(slot) = Slot::take(folders, &name) else { continue };
        match slot.load::<Checked>(VERSION) {
            Ok(Some(Checked(game))) if game.in_progress() => return (slot, game),
            Ok(_) => {}
            Err(newer @ Problem::Newer { .. }) => {
                problems.push(newer);
                continue;
            }
            Err(problem) => problems.push(problem),
        }
        first_free.get_or_insert(slot);
    }
}

pub fn update(slot: &Slot, game: &Game) -> SlotUpdate {
    let moves = game.moves().iter().map(|point| (point.x(), point.y())).collect();
    slot.update(VERSION, &GameV1 { moves })
}
