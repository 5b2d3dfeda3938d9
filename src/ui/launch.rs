//! From the command line to a window on the screen.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use clap::Parser;
use eframe::egui::{Color32, Context, Event, Pos2, Ui, ViewportBuilder, pos2, vec2};
use winit::window::Window;

use super::app::App;
use super::kit::native::{self, Program, WindowArgs};
use super::kit::svg::{self, art};
use super::kit::text::Language;
use super::kit::trouble;
use super::session::{Moment, Start, read_game};
use super::view::geometry;
use crate::arguments::{BoardArgs, RuleArgs};
use crate::play::Millis;
use crate::storage::Folders;

const PROGRAM: &str = "minesweeper";

#[derive(Debug, Parser)]
#[command(name = PROGRAM, version, about = "Minesweeper, as Windows 7 played it")]
struct Arguments {
    /// A layout to play, or a replay to review
    #[arg(conflicts_with_all = ["level", "size", "mines"])]
    file: Option<PathBuf>,
    /// If FILE cannot be read, open all the same and say why in the window
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    rule: RuleArgs,
    /// Deal the first board from this seed; that game is practice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// en, zh-CN or ru [default: the one in Options, or the system's]
    #[arg(long, value_name = "TAG", value_parser = Language::parse)]
    language: Option<&'static Language>,
    /// Keep settings, results and saved games in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
}

impl Arguments {
    fn into_start(self) -> Result<Start, String> {
        let Self { file, keep_going, board, rule, seed, language, data_dir, .. } = self;
        let level = board.level().map_err(|error| error.to_string())?;
        let (document, unreadable) = match file.map(|file| (read_game(&file), file)) {
            None => (None, None),
            Some((Ok(document), _)) => (Some(document), None),
            Some((Err(error), file)) if keep_going => (None, Some((file, error))),
            Some((Err(error), file)) => return Err(format!("{}: {error}", trouble::path(&file))),
        };
        Ok(Start {
            level,
            document,
            unreadable,
            rule: rule.rule(),
            seed,
            language,
            ..Start::new(Folders::locate(data_dir))
        })
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    let arguments: Arguments = native::arguments(PROGRAM);
    let window = arguments.window;
    let start = match arguments.into_start() {
        Ok(start) => start,
        Err(cause) => return native::fail(PROGRAM, &cause),
    };
    let size = geometry::window_for(start.first_size(), start.settings.cell_size.into());
    let viewport = ViewportBuilder {
        position: start.settings.window_position.map(|(x, y)| pos2(x as f32, y as f32)),
        ..ViewportBuilder::default()
            .with_title("Minesweeper")
            .with_icon(svg::window_icon(art!("minesweeper")))
            .with_inner_size(size)
            .with_min_inner_size(vec2(240.0, 125.0))
    };
    native::run(PROGRAM, window, viewport, |ctx, screen| Game {
        app: App::new(ctx, start, size, screen),
        opened_at: Instant::now(),
        corner: None,
    })
}

/// The app on a real desktop, with real clocks.
struct Game {
    app: App,
    opened_at: Instant,
    corner: Option<Pos2>,
}

impl Program for Game {
    fn title(&self) -> String {
        self.app.title.clone()
    }

    fn pace(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        self.app.pace(ctx, events);
    }

    fn tick(&mut self, ctx: &Context, window: &Window) {
        let (corner, visible) = ctx.input(|input| {
            (input.viewport().outer_rect.map(|it| it.min), input.viewport().visible())
        });
        // Asking costs a round trip to the display server, so it waits for the window to move.
        if corner != std::mem::replace(&mut self.corner, corner) || corner.is_none() {
            native::screen(window).inspect(|&screen| self.app.room.set_screen(screen));
        }
        let wall = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let [steady, wall] =
            [self.opened_at.elapsed(), wall].map(|time| Millis(time.as_millis() as u64));
        self.app.tick(ctx, Moment { steady, wall, hidden: visible == Some(false) });
    }

    fn frame(&mut self, ui: &mut Ui) {
        self.app.frame(ui);
    }

    fn ground(&self) -> Color32 {
        self.app.session.look().theme.grid
    }

    fn finish(&mut self) {
        self.app.store_place();
    }
}
