//! A data folder with a long history, for the benchmarks that need one.

use std::path::Path;
use std::{fs, io};

use jiff::civil::Date;
use minesweeper::board::Level;
use minesweeper::internals::history::Entry;
use minesweeper::internals::record::{Category, Ending, Record, Source};
use minesweeper::internals::stored::history;
use minesweeper::internals::{
    Change, DealRule, Folders, GameId, Millis, Settings, Standing, Store,
};

pub const GAMES: u64 = 100_000;
const REPLAYS: usize = 20_000;

/// The latest games have `replay` as their kept replay.
pub fn profile(folder: &Path, games: u64, replay: &[u8]) -> io::Result<Folders> {
    let folders = Folders::locate(Some(folder.to_owned()));
    let chosen = Settings { level: Some(Level::EXPERT), ..Settings::default() };
    Store::open(folders.clone(), || {}).write(Change::settings(&Settings::default(), &chosen));
    let lines: String = (0..games).map(|game| history::write(Entry::Game(record(game)))).collect();
    fs::write(folder.join("history.jsonl"), lines)?;
    fs::create_dir(folder.join("replays"))?;
    for record in (0..games).rev().map(record).take(REPLAYS) {
        fs::write(folder.join(format!("replays/{}.ron.gz", history::write_id(record.id))), replay)?;
    }
    Ok(folders)
}

pub fn record(game: u64) -> Record {
    let id = game.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let level = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT][game as usize % 3];
    let (size, mines) = (level.size(), level.mine_count());
    let rule = if id % 7 < 2 { DealRule::NoGuess } else { DealRule::Ordinary };
    Record {
        id: GameId(id),
        date: Date::constant(2026, 12, 25),
        unix_seconds: 1_798_200_000,
        category: Category { size, mines, rule, flag_win: false },
        ending: if id % 5 < 2 { Ending::Won } else { Ending::Lost },
        standing: Standing::Counted,
        forgiven: 0,
        source: Source::Dealt,
        is_imported: false,
        layout: Some(id),
        time: Millis(5000 + id % 200_000),
        bbbv: 170,
        solved_bbbv: 120,
        opened: Some(60),
        clicks: 210,
    }
}
