//! How soon Lessons and Progress show a long history, and whether filling them in holds up a frame.
//!
//!     cargo bench --features unstable-internals --bench pages

mod long_history;

use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{fs, thread};

use eframe::egui::{Context, Pos2, RawInput, Rect, vec2};
use long_history::{GAMES, profile};
use minesweeper::board::{Action, Board, Cell, Level};
use minesweeper::internals::{
    App, Details, DialogName, Document, FileFormat, Folders, Game, GameId, Input, Launch, Millis,
    Program, Standing, Tick, UiCommand, write,
};
use minesweeper::solver::{Budget, best_move, no_guess_layout};

const FRAME: Duration = Duration::from_millis(16);
const TARGET: Duration = Duration::from_millis(500);

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let root = tempfile::tempdir()?;
    let folders = profile(root.path(), GAMES, &won_game()?)?;
    for (page, name) in [(DialogName::Lessons, "Lessons"), (DialogName::Progress, "Progress")] {
        let _ = fs::remove_file(root.path().join("summaries.jsonl"));
        open(&folders, page, &format!("{name}, the first time ever"))?;
        open(&folders, page, &format!("{name}, in a later run"))?;
    }
    Ok(())
}

fn open(folders: &Folders, page: DialogName, name: &str) -> io::Result<()> {
    let (ctx, screen) = (Context::default(), Rect::from_min_size(Pos2::ZERO, vec2(960.0, 700.0)));
    let mut app = App::new(&ctx, Launch::new(folders.clone()), screen);
    let frame = |app: &mut App| {
        let began = Instant::now();
        let input = RawInput { screen_rect: Some(screen), ..RawInput::default() };
        let mut output = ctx.run_ui(input, |ui| {
            app.tick(ui.ctx(), Tick::default());
            app.frame(ui);
        });
        output.textures_delta.clear();
        began.elapsed()
    };
    frame(&mut app);

    let (began, mut shown, mut frames) = (Instant::now(), None, Vec::new());
    app.controller.run(UiCommand::Open(page));
    while shown.is_none() || app.controller.session.training().is_summarising() {
        let time = frame(&mut app);
        if shown.is_some() {
            frames.push(time);
        } else if app.controller.session.history().is_some() {
            shown = Some(began.elapsed());
        }
        thread::sleep(FRAME.saturating_sub(time));
    }
    frames.sort();
    let shown = shown.unwrap_or_default();
    let [median, worst] = [frames.get(frames.len() / 2), frames.last()].map(Option::<&_>::copied);
    writeln!(
        io::stdout(),
        "{name:<30} shows its games after {shown:.0?} ({:.2} of the target), is whole after {:.1?}, \
         and meanwhile builds a frame in {:.1?}, or {:.1?} at worst",
        shown.div_duration_f64(TARGET),
        began.elapsed(),
        median.unwrap_or_default(),
        worst.unwrap_or_default(),
    )
}

/// The file of an Expert game that the solver wins.
fn won_game() -> Result<Vec<u8>> {
    let (budget, mut next) = (Budget::default(), Some(Cell::new(3, 3)));
    let layout = no_guess_layout(Level::EXPERT, Cell::new(3, 3), 1, &budget)?;
    let (mut game, mut now) =
        (Game::new(GameId(1), Board::with_layout(layout), Standing::Counted), Millis::ZERO);
    while let Some(cell) = next {
        let _ = game.play(Input::Key, Some(Action::Reveal(cell)), now);
        next = best_move(game.board().position(), &budget)?;
        now = now + Millis(400);
    }
    let replay = game.replay().ok_or("the mines should be laid")?;
    Ok(write(FileFormat::Ron, &Document::Replay(replay), &Details::default())?)
}
