//! The `inspect` command.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::{Failure, Format, input};
use crate::board::{Cell, Layout, Position, Size, Status, Tile};
use crate::formats::{Document, layout_rows};
use crate::play::metrics::{BoardMetrics, Clicks, GameMetrics, zini};
use crate::play::progress::whole_percent;
use crate::play::review::{MoveCounts, Verdict, judge_game, unused_flags};
use crate::play::{Challenge, Replay};
use crate::solver::{
    Budget, Choice, Guess, GuessKind, Judgement, SolveError, Tier, analyze, logic,
};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// Layouts, positions or replays in any known format, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub(super) fn run(
    arguments: Arguments,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let mut gap = "";
    input::for_each(&arguments.files, |path, document, details| {
        if let Document::Position(position) = &document {
            check_numbers(position).map_err(|error| input::refuse(path, error))?;
        }
        match format {
            Format::Json => {
                serde_json::to_writer(&mut *out, &Report::of(&document, details.start))
                    .map_err(io::Error::from)?;
                writeln!(out)?;
            }
            Format::People => {
                writeln!(out, "{}{}", std::mem::replace(&mut gap, "\n"), input::name(path))?;
                describe(&document, out)?;
            }
        }
        Ok(())
    })
}

/// A position that is merely too complex can still be described.
fn check_numbers(position: &Position) -> Result<(), SolveError> {
    match analyze(position, &Budget::default()) {
        Ok(_) | Err(SolveError::TooComplex) => Ok(()),
        Err(error) => Err(error),
    }
}

#[derive(Default, Serialize)]
struct Report {
    width: u8,
    height: u8,
    mines: usize,
    rows: Option<Vec<String>>,
    bbbv: Option<usize>,
    openings: Option<usize>,
    islands: Option<usize>,
    zini: Option<usize>,
    start: Option<[u8; 2]>,
    logic: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_to_beat: Option<u64>,
    game: Option<GameReport>,
}

#[derive(Serialize)]
struct GameReport {
    result: &'static str,
    milliseconds: u64,
    solved_bbbv: usize,
    left: usize,
    right: usize,
    double: usize,
    cleared: f64,
    flags: usize,
    unused_flags: usize,
    mistakes: Option<usize>,
    forced_guesses: Option<usize>,
    loss: Option<LossReport>,
}

#[derive(Serialize)]
struct LossReport {
    kind: &'static str,
    cell: [u8; 2],
    mine_probability: Option<f64>,
    poor: bool,
    wrong_flag: Option<[u8; 2]>,
}

impl Report {
    fn of(document: &Document, start: Option<Cell>) -> Self {
        match document {
            Document::Position(position) => Self::bare(position.size(), position.mine_count()),
            Document::Layout(layout) => Self::of_layout(layout, start),
            Document::Challenge(Challenge { layout, terms, .. }) => Self {
                time_to_beat: terms.time_to_beat.map(|time| time.0),
                ..Self::of_layout(layout, Some(terms.start))
            },
            Document::Replay(replay) => Self {
                game: Some(GameReport::of(replay)),
                ..Self::of_layout(&replay.layout, replay.start())
            },
        }
    }

    fn bare(size: Size, mines: usize) -> Self {
        Self { width: size.width(), height: size.height(), mines, ..Self::default() }
    }

    fn of_layout(layout: &Layout, start: Option<Cell>) -> Self {
        let metrics = BoardMetrics::of(layout);
        Self {
            rows: Some(layout_rows(layout)),
            bbbv: Some(metrics.bbbv),
            openings: Some(metrics.openings),
            islands: Some(metrics.islands),
            zini: Some(zini(layout)),
            start: start.map(|start| [start.x(), start.y()]),
            logic: logic_name(layout, start),
            ..Self::bare(layout.size(), layout.mine_count())
        }
    }
}

impl GameReport {
    fn of(replay: &Replay) -> Self {
        let GameMetrics { status, time, solved_bbbv, clicks, opened, flags, .. } =
            GameMetrics::of(replay);
        let Clicks { left, right, double } = clicks;
        let loss = Verdict::of_loss(replay, &Budget::default()).map(|verdict| LossReport {
            kind: match verdict.judgement {
                Judgement::CertainMine => "certain-mine",
                Judgement::NeedlessGuess { .. } => "needless-guess",
                Judgement::ForcedGuess(_) => "forced-guess",
                Judgement::Sound | Judgement::Unknown => "unknown",
            },
            cell: [verdict.cell.x(), verdict.cell.y()],
            mine_probability: verdict.judgement.risk(),
            poor: verdict.judgement.is_poor(),
            wrong_flag: verdict.wrong_flag.map(|flag| [flag.x(), flag.y()]),
        });
        let counts = move_counts(replay);
        Self {
            result: result(status),
            milliseconds: time.0,
            solved_bbbv,
            left,
            right,
            double,
            cleared: cleared(opened, &replay.layout),
            flags,
            unused_flags: unused_flags(replay).len(),
            mistakes: counts.map(|it| it.mistakes),
            forced_guesses: counts.map(|it| it.forced_guesses),
            loss,
        }
    }
}

/// The share of the safe cells.
fn cleared(opened: usize, layout: &Layout) -> f64 {
    opened as f64 / (layout.size().area() - layout.mine_count()) as f64
}

fn move_counts(replay: &Replay) -> Option<MoveCounts> {
    MoveCounts::of(&judge_game(replay, &Budget::default())?)
}

/// The board's tier from the first reveal, unless that lost or the board is too complex.
fn logic_name(layout: &Layout, start: Option<Cell>) -> Option<&'static str> {
    let start = start.filter(|&start| !layout.is_mine(start))?;
    Some(logic(layout, start, &Budget::default()).ok()?.tier.map_or("guess", Tier::name))
}

fn result(status: Status) -> &'static str {
    match status {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Ready | Status::Playing => "unfinished",
    }
}

/// A label and its value.
type Fact = (&'static str, String);

fn describe(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let facts = match document {
        Document::Position(position) => {
            let tile = |cell| position.number(cell).map_or(Tile::Covered, Tile::Open);
            draw(position.size(), tile, out)?;
            let mut facts = size_facts(position.size(), position.mine_count());
            facts.push(("Covered", position.covered_count().to_string()));
            facts
        }
        Document::Layout(layout) => {
            let tile = |cell| layout.number(cell).map_or(Tile::Mine, Tile::Open);
            draw(layout.size(), tile, out)?;
            layout_facts(layout)
        }
        // Its mines stay hidden, so that it can still be played.
        Document::Challenge(Challenge { layout, terms, .. }) => {
            let time =
                terms.time_to_beat.map(|time| ("To beat", format!("{} s", time.hundredths())));
            let facts =
                layout_facts(layout).into_iter().chain([("Start", terms.start.to_string())]);
            facts.chain(time).collect()
        }
        Document::Replay(replay) => {
            let board = replay.final_board();
            draw(board.size(), |cell| board.tile(cell), out)?;
            [layout_facts(&replay.layout), game_facts(replay)].concat()
        }
    };
    facts.iter().try_for_each(|(label, value)| writeln!(out, "  {label:<12}{value}"))
}

fn letter(tile: Tile) -> char {
    match tile {
        Tile::Open(0) => '.',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Mine => '*',
        Tile::Exploded => '!',
        Tile::WrongFlag => 'X',
    }
}

fn draw(size: Size, tile: impl Fn(Cell) -> Tile, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out)?;
    for y in 0..size.height() {
        let row: String =
            (0..size.width()).flat_map(|x| [' ', letter(tile(Cell::new(x, y)))]).collect();
        writeln!(out, " {row}")?;
    }
    writeln!(out)
}

fn size_facts(size: Size, mines: usize) -> Vec<Fact> {
    vec![("Size", size.to_string()), ("Mines", mines.to_string())]
}

fn layout_facts(layout: &Layout) -> Vec<Fact> {
    let BoardMetrics { bbbv, openings, islands } = BoardMetrics::of(layout);
    let counts =
        [("3BV", bbbv), ("Openings", openings), ("Islands", islands), ("ZiNi", zini(layout))];
    let mut facts = size_facts(layout.size(), layout.mine_count());
    facts.extend(counts.map(|(label, count)| (label, count.to_string())));
    facts
}

fn game_facts(replay: &Replay) -> Vec<Fact> {
    let metrics = GameMetrics::of(replay);
    let Clicks { left, right, double } = metrics.clicks;
    let ratio = |ratio: Option<f64>| ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.2}"));
    let mut facts = vec![
        ("Result", result(metrics.status).to_owned()),
        ("Time", format!("{:.3} s", metrics.time.seconds())),
        ("Solved 3BV", metrics.solved_bbbv.to_string()),
        ("Cleared", format!("{}%", whole_percent(cleared(metrics.opened, &replay.layout)))),
        ("Flags", format!("{}, {} unused", metrics.flags, unused_flags(replay).len())),
        ("Clicks", format!("{left} left, {right} right, {double} double")),
        ("3BV/s", ratio(metrics.bbbv_per_second())),
        ("IOE", ratio(metrics.ioe())),
    ];
    let loss = Verdict::of_loss(replay, &Budget::default());
    let counts = move_counts(replay);
    let if_known = [
        ("Mistakes", counts.map(|it| it.mistakes.to_string())),
        ("Guesses", counts.map(|it| format!("{} forced", it.forced_guesses))),
        ("Loss", loss.as_ref().map(explain)),
        ("Wrong flag", loss.and_then(|loss| loss.wrong_flag).map(|flag| flag.to_string())),
        ("Start", replay.start().map(|start| start.to_string())),
        ("Logic", logic_name(&replay.layout, replay.start()).map(str::to_owned)),
    ];
    facts.extend(if_known.into_iter().filter_map(|(label, value)| Some((label, value?))));
    facts
}

fn explain(Verdict { cell, judgement, .. }: &Verdict) -> String {
    // Rounding must not make a guess look certain.
    let percent = |risk: &f64| format!("{:.1}%", (risk * 100.0).clamp(0.1, 99.9));
    match judgement {
        Judgement::CertainMine => format!("a certain mine at {cell}"),
        Judgement::NeedlessGuess { risk, safe } => {
            format!("a needless guess at {cell} ({} risk); {safe} was safe", percent(risk))
        }
        Judgement::ForcedGuess(Guess { risk, kind }) => {
            let remark = match kind {
                GuessKind::Unavoidable(Choice::FiftyFifty(_)) => "it was a fifty-fifty".to_owned(),
                GuessKind::Unavoidable(Choice::Pocket { .. }) => "it was in a sealed pocket".into(),
                GuessKind::Safest => "no cell was safer".to_owned(),
                GuessKind::Fair(safest) => format!("the lowest risk was {}", percent(&safest.risk)),
                GuessKind::Poor(best) => {
                    format!("{} was far safer ({} risk)", best.cell, percent(&best.risk))
                }
            };
            format!("a forced guess at {cell} ({} risk); {remark}", percent(risk))
        }
        Judgement::Sound | Judgement::Unknown => {
            format!("at {cell}, in a position too complex to judge")
        }
    }
}
