//! The match in progress as a file. Each open window has one of its own.

use serde::{Deserialize, Serialize};

use super::rules::{Game, Player, Point, Score};
use crate::storage::{Folders, Problem, Slot, SlotUpdate};

const VERSION: u64 = 2;

/// Version 1 has only the moves.
#[derive(Serialize, Deserialize)]
struct GameV2 {
    /// In order, as `(x, y)`.
    moves: Vec<(u8, u8)>,
    #[serde(default)]
    blue_starts: bool,
    /// Red's and Blue's wins before this game.
    #[serde(default)]
    score: (u16, u16),
}

#[derive(Deserialize)]
#[serde(try_from = "GameV2")]
struct Checked(Game);

impl TryFrom<GameV2> for Checked {
    type Error = String;

    fn try_from(file: GameV2) -> Result<Self, String> {
        let (red, blue) = file.score;
        let first = if file.blue_starts { Player::Blue } else { Player::Red };
        let mut game = Game::new(first, Score { red, blue });
        for (number, (x, y)) in (1..).zip(file.moves) {
            let placed = Point::new(x.into(), y.into()).and_then(|point| game.place(point).ok());
            placed.ok_or_else(|| format!("move {number} is not allowed"))?;
        }
        Ok(Self(game))
    }
}

/// Takes the first file with an unfinished match that no window has, or else the first free one.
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
            Ok(Some(Checked(game))) if !game.is_over() && game != Game::default() => {
                return (slot, game);
            }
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
    let Score { red, blue } = game.earlier_score();
    slot.update(
        VERSION,
        &GameV2 { moves, blue_starts: game.first() == Player::Blue, score: (red, blue) },
    )
}
