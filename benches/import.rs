//! Imports made-up Arbiter Expert games of real size, beside `gzip` on the same files. Linux only.
//!
//!     cargo bench --bench import --no-default-features --features unstable-internals [-- GAMES]

use std::error::Error;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use minesweeper::board::{Action, Board, Cell, Layout, Level};
use minesweeper::internals::{Folders, import};

type Failure = Box<dyn Error>;

/// A won game, with the pointer wandering to each cell in steps of a hundredth of a second.
fn avf(seed: u64) -> Vec<u8> {
    let (code, level) = (5, Level::EXPERT);
    let layout = Layout::random(level, Cell::new(0, 0), seed);
    let mut bytes = vec![52, 0, 0, 0, 0, code];
    bytes.extend(layout.mines().flat_map(|mine| [mine.y() + 1, mine.x() + 1]));
    bytes.extend(format!("\x7F\0[{}|1.2.2025.17:33:58:9980|B1T1.00]", code - 3).bytes());
    let (mut board, mut time, mut noise) = (Board::with_layout(layout.clone()), 0_u32, seed);
    let mut from = [8, 8];
    for cell in level.size().cells().filter(|&cell| !layout.is_mine(cell)) {
        if board.apply(Action::Reveal(cell)).opened().is_empty() {
            continue;
        }
        let to = [cell.x(), cell.y()].map(|it| i32::from(it) * 16 + 8);
        let steps = if time == 0 { 0 } else { 36 };
        for (kind, step) in (0..steps).map(|step| (1, step)).chain([(3, steps), (5, steps)]) {
            let [[x_high, x_low], [y_high, y_low]] = [0, 1].map(|axis| {
                noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                let along = from[axis] + (to[axis] - from[axis]) * step / steps.max(1);
                ((along + (noise >> 62) as i32) as u16).to_be_bytes()
            });
            let [high, low] = (1 + (time / 100) as u16).to_be_bytes();
            bytes.extend([kind, x_high, low, x_low, (time % 100) as u8, y_high, high, y_low]);
            time += u32::from(kind != 3);
        }
        from = to;
    }
    bytes.extend([0; 8]);
    bytes
}

fn size_of(folder: &Path) -> io::Result<u64> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry?.metadata());
    files.map(|file| Ok(Some(file?).filter(|it| it.is_file()).map_or(0, |it| it.len()))).sum()
}

/// Of all threads so far, and of the programs that have been run.
fn cpu_seconds() -> Result<f64, Failure> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let ticks = stat.split_whitespace().skip(13).take(4).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / 100.0)
}

/// Returns the seconds of CPU.
fn run(games: u64) -> Result<f64, Failure> {
    let root = tempfile::tempdir()?;
    let [archive, data] = ["archive", "data"].map(|name| root.path().join(name));
    fs::create_dir(&archive)?;
    for seed in 0..games {
        fs::write(archive.join(format!("{seed}.avf")), avf(seed))?;
    }
    let (folders, before) = (Folders::locate(Some(data.clone())), cpu_seconds()?);
    let report = import(&folders, std::slice::from_ref(&archive), |_| ControlFlow::Continue(()))?;
    let cpu = cpu_seconds()? - before;
    assert_eq!(report.games.len() as u64, games);
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?").trim();
    let [read, kept] = [size_of(&archive)? as f64, size_of(&data)? as f64];
    let before = cpu_seconds()?;
    assert!(Command::new("gzip").arg("--recursive").arg(&archive).status()?.success());
    let gzip = cpu_seconds()? - before;
    writeln!(
        io::stdout(),
        "{games} games, {:.0} MB: {cpu:.1} s of CPU, or {:.2} times gzip's, and at most {peak} of \
         memory. It keeps {:.1}% of their size, and gzip {:.1}%.",
        read / 1e6,
        cpu / gzip,
        100.0 * kept / read,
        100.0 * size_of(&archive)? as f64 / read,
    )?;
    Ok(cpu)
}

fn main() -> Result<(), Failure> {
    let games = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(800);
    let (few, all) = (run(games / 10)?, run(games)?);
    Ok(writeln!(io::stdout(), "Ten times as many took {:.1} times as long.", all / few)?)
}
