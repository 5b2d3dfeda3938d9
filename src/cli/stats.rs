//! The `stats` command.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::{Failure, Format, report};
use crate::board::Level;
use crate::play::DealRule;
use crate::play::history::History;
use crate::play::record::Category;
use crate::play::selection::Purpose;
use crate::play::statistics::Statistics;
use crate::solver::Grade;
use crate::storage::{Folders, read_history};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// Read the games kept in this folder, not in the usual place
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub(super) fn run(
    arguments: Arguments,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (history, problems) = read_history(&Folders::locate(arguments.data_dir))
        .map_err(|problem| Failure::Input(problem.to_string()))?;
    problems.iter().for_each(|problem| report(problem));
    // Skipped lines are a warning, unless they were all that there was.
    if history.boards(true).is_empty() && !problems.is_empty() {
        return Err(Failure::Reported);
    }
    match format {
        Format::Json => write_json(&history, out)?,
        Format::People => write_tables(&history, out)?,
    }
    Ok(())
}

#[derive(Serialize)]
struct Boards {
    boards: Vec<Board>,
    imported: Vec<Imported>,
}

#[derive(Serialize)]
struct Rules {
    width: u8,
    height: u8,
    mines: usize,
    no_guess: bool,
    logic: Option<&'static str>,
    forgiving: bool,
    flag_win: bool,
}

#[derive(Serialize)]
struct Imported {
    #[serde(flatten)]
    rules: Rules,
    games: u32,
    best_times: Vec<BestTime>,
}

#[derive(Serialize)]
struct Board {
    #[serde(flatten)]
    rules: Rules,
    played: u32,
    won: u32,
    current_streak: i32,
    longest_winning_streak: u32,
    longest_losing_streak: u32,
    best_times: Vec<BestTime>,
}

#[derive(Serialize)]
struct BestTime {
    milliseconds: u64,
    date: String,
}

impl From<Category> for Rules {
    fn from(category: Category) -> Self {
        Self {
            width: category.size.width(),
            height: category.size.height(),
            mines: category.mines,
            no_guess: category.rule.is_no_guess(),
            logic: category.rule.grade().map(Grade::name),
            forgiving: category.rule == DealRule::Forgiving,
            flag_win: category.flag_win,
        }
    }
}

impl Board {
    fn new(category: Category, statistics: &Statistics) -> Self {
        Self {
            rules: category.into(),
            played: statistics.played,
            won: statistics.won,
            current_streak: statistics.current_streak,
            longest_winning_streak: statistics.longest_winning_streak,
            longest_losing_streak: statistics.longest_losing_streak,
            best_times: best_times(statistics),
        }
    }
}

fn best_times(statistics: &Statistics) -> Vec<BestTime> {
    let times = statistics.best_times.iter();
    times.map(|best| BestTime { milliseconds: best.time.0, date: best.date.to_string() }).collect()
}

/// By board. Archives hold mostly wins, so only the count and the times mean much.
fn imported(history: &History) -> impl Iterator<Item = (Category, Statistics)> {
    let mut boards = BTreeMap::<_, Vec<_>>::new();
    let games = history.select(Purpose::List { with_imported: true }, None);
    for game in games.into_iter().filter(|game| game.is_imported) {
        boards.entry(game.category).or_default().push(game);
    }
    boards.into_iter().map(|(board, games)| (board, Statistics::of(&games)))
}

fn write_json(history: &History, out: &mut dyn Write) -> io::Result<()> {
    let board = |category| Board::new(category, &history.statistics(category));
    let boards = history.counted_boards().into_iter().map(board).collect();
    let imported = imported(history).map(|(category, statistics)| Imported {
        rules: category.into(),
        games: statistics.played,
        best_times: best_times(&statistics),
    });
    serde_json::to_writer(&mut *out, &Boards { boards, imported: imported.collect() })?;
    writeln!(out)
}

fn write_tables(history: &History, out: &mut dyn Write) -> io::Result<()> {
    let categories = history.counted_boards();
    if categories.is_empty() {
        writeln!(out, "No games have been counted yet.")?;
    }
    for (index, &category) in categories.iter().enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, title(category))?;
        write_table(&history.statistics(category), out)?;
    }
    for (category, statistics) in imported(history) {
        writeln!(out, "\n{}, imported", title(category))?;
        write_row(out, "Games", &statistics.played, "")?;
        write_best_times(&statistics, out)?;
    }
    Ok(())
}

fn write_row(out: &mut dyn Write, label: &str, value: &dyn ToString, unit: &str) -> io::Result<()> {
    writeln!(out, "  {label:<22} {:>8}{unit}", value.to_string())
}

fn write_table(statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    let mut row =
        |label: &str, value: &dyn ToString, unit: &str| write_row(out, label, value, unit);
    row("Games played", &statistics.played, "")?;
    row("Games won", &statistics.won, "")?;
    row("Win percentage", &statistics.win_percentage(), "%")?;
    row("Longest winning streak", &statistics.longest_winning_streak, "")?;
    row("Longest losing streak", &statistics.longest_losing_streak, "")?;
    row("Current streak", &statistics.current_streak, "")?;
    write_best_times(statistics, out)
}

fn write_best_times(statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    for (rank, best) in statistics.best_times.iter().enumerate() {
        let label = if rank == 0 { "Best times" } else { "" };
        write_row(out, label, &best.time.hundredths(), &format!(" s  {}", best.date))?;
    }
    Ok(())
}

fn title(Category { size, mines, rule, flag_win }: Category) -> String {
    let name = match Level::new(size.width().into(), size.height().into(), mines) {
        Ok(Level::BEGINNER) => "Beginner",
        Ok(Level::INTERMEDIATE) => "Intermediate",
        Ok(Level::EXPERT) => "Expert",
        _ => "Custom",
    };
    let plural = if mines == 1 { "" } else { "s" };
    let rule = match rule {
        DealRule::Ordinary => "",
        DealRule::Forgiving => ", forced guesses forgiven",
        DealRule::NoGuess => ", no guessing",
        DealRule::Graded(grade) => &format!(", no guessing ({})", grade.name()),
    };
    let flag_win = if flag_win { ", flags can win" } else { "" };
    format!("{name}: {size}, {mines} mine{plural}{rule}{flag_win}")
}
