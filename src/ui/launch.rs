//! From the command line to a window on the screen.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use clap::Parser;
use eframe::egui::{Context, RawInput, Ui, ViewportBuilder, Visuals, pos2, vec2};

use super::app::{App, TITLE};
use super::kit::svg::{self, art};
use super::kit::text::Language;
use super::kit::{native, trouble};
use super::session::{Moment, Start, read_game};
use super::view::geometry;
use crate::arguments::BoardArgs;
use crate::play::Millis;
use crate::storage::Folders;

const PROGRAM: &str = "minesweeper";

#[derive(Debug, Parser)]
#[command(name = PROGRAM, version, about = "Minesweeper, as Windows 7 played it")]
struct Arguments {
    /// A layout to play, or a replay to review
    #[arg(conflicts_with_all = ["level", "size", "mines"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    board: BoardArgs,
    /// Deal boards that logic alone can finish
    #[arg(long)]
    no_guess: bool,
    /// Deal the first board from this seed; that game is practice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// en, zh-CN or ru [default: the one in Options, or the system's]
    #[arg(long, value_name = "TAG", value_parser = Language::parse)]
    language: Option<&'static Language>,
    /// Keep settings, results and saved games in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Arguments {
    fn into_start(self) -> Result<Start, String> {
        let Self { file, board, no_guess, seed, language, data_dir } = self;
        let level = board.level().map_err(|error| error.to_string())?;
        let read = |file: PathBuf| {
            read_game(&file).map_err(|error| format!("{}: {error}", trouble::path(&file)))
        };
        let document = file.map(read).transpose()?;
        Ok(Start {
            level,
            document,
            no_guess,
            seed,
            language,
            ..Start::new(Folders::locate(data_dir))
        })
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    let start = match native::arguments::<Arguments>(PROGRAM).into_start() {
        Ok(start) => start,
        Err(cause) => return native::fail(PROGRAM, &cause),
    };
    let size = geometry::preferred_window(start.first_size(), start.settings.cell_size);
    let viewport = ViewportBuilder {
        position: start.settings.window_position.map(|(x, y)| pos2(x as f32, y as f32)),
        ..ViewportBuilder::default()
            .with_title(TITLE)
            .with_icon(svg::window_icon(art!("minesweeper")))
            .with_inner_size(size)
            .with_min_inner_size(vec2(240.0, 125.0))
    };
    native::run(PROGRAM, viewport, |creation, screen| Window {
        app: App::new(&creation.egui_ctx, start, size, screen),
        opened_at: Instant::now(),
        corner: None,
    })
}

/// The app on a real desktop, with real clocks.
struct Window {
    app: App,
    opened_at: Instant,
    corner: Option<eframe::egui::Pos2>,
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        native::limit_textures(input);
        self.app.pace(ctx, &mut input.events);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        let (corner, visible) = ctx.input(|input| {
            (input.viewport().outer_rect.map(|it| it.min), input.viewport().visible())
        });
        // Asking costs a round trip to the display server, so it waits for the window to move.
        if corner != std::mem::replace(&mut self.corner, corner) || corner.is_none() {
            native::screen(frame).inspect(|&screen| self.app.room.set_screen(screen));
        }
        let wall = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let [steady, wall] =
            [self.opened_at.elapsed(), wall].map(|time| Millis(time.as_millis() as u64));
        self.app.tick(ctx, Moment { steady, wall, hidden: visible == Some(false) });
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.frame(ui);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        self.app.session.look().theme.grid.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.store_place();
    }
}
