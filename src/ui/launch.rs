//! From the command line to a window on the screen.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{ViewportBuilder, pos2};

use super::app::{App, Launch};
use super::services::read_game_file;
use super::window_memory::LEAST_WINDOW;
use crate::arguments::{BoardArgs, RuleArgs};
use crate::platform::file_chooser::FileChooser;
use crate::platform::monitors::{USUAL_SCREEN, Wish};
use crate::platform::window::{self, SoftwareSetting, WindowArgs};
use crate::play::{DealRule, daily};
use crate::printable::printable_path;
use crate::session::{GameFile, Start, Warning};
use crate::storage::{self, Folders};
use crate::toolkit::svg::{self, art};
use crate::toolkit::text::Language;
use crate::toolkit::window_size::panel_height;

const PROGRAM: &str = "minesweeper";

#[derive(Debug, Parser)]
#[command(name = PROGRAM, version, about = "Minesweeper, as Windows 7 played it")]
struct Arguments {
    /// A layout or a challenge to play, or a replay to review
    #[arg(conflicts_with_all = ["level", "size", "mines"])]
    file: Option<PathBuf>,
    /// If FILE cannot be read, open all the same and say why in the window
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    rule: RuleArgs,
    /// On the boards that are dealt, make a guess safe whenever no cell is sure to be
    #[arg(long, conflicts_with_all = ["no_guess", "logic"])]
    forgive: bool,
    /// Play today's board, which is the same for everyone at each level
    #[arg(long, conflicts_with_all = ["file", "no_guess", "logic", "forgive", "seed"])]
    daily: bool,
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
    fn into_launch(self) -> Result<Launch, String> {
        let level = self.board.level().map_err(|error| error.to_string())?;
        let (file, warning) = match self.file.map(|path| (read_game_file(&path), path)) {
            None => (None, None),
            Some((Ok(file), _)) => (Some(file), None),
            Some((Err(error), path)) if self.keep_going => {
                (None, Some(Warning::CannotOpen(path, error)))
            }
            Some((Err(error), path)) => return Err(format!("{}: {error}", printable_path(&path))),
        };
        let Launch { folders, mut start, .. } = Launch::new(Folders::locate(self.data_dir));
        start.warnings.extend(warning);
        let rule = self.rule.rule().or(self.forgive.then_some(DealRule::Forgiving));
        let today = jiff::ZonedDateTime::now().date();
        let mut start = Start { file, level, rule, seed: self.seed, today, ..start };
        if self.daily {
            start.file = Some(GameFile::Challenge(daily::board(start.first_level(), today)));
        }
        Ok(Launch { folders, language: self.language, start })
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    let arguments: Arguments = window::arguments(PROGRAM);
    let window = arguments.window;
    let launch = match arguments.into_launch() {
        Ok(launch) => launch,
        Err(cause) => return window::fail(PROGRAM, &cause),
    };
    let (size, corner) = (launch.window_size(), launch.start.memory.corner);
    let scale = corner.and_then(|it| it.scale_percent).map(|percent| f32::from(percent) / 100.0);
    let viewport = ViewportBuilder {
        position: corner.map(|corner| pos2(corner.x as f32, corner.y as f32)),
        ..ViewportBuilder::default()
            .with_title("Minesweeper")
            .with_icon(svg::window_icon(art!("minesweeper")))
            .with_inner_size(size(USUAL_SCREEN))
            .with_min_inner_size(LEAST_WINDOW)
    };
    let wish = Wish { corner_scale: scale, size: &size, spare_below: panel_height };
    let folders = launch.folders.clone();
    let software = SoftwareSetting {
        is_on: launch.start.settings.software_renderer,
        turn_on: &|| storage::turn_on_software_renderer(&folders),
    };
    window::run(PROGRAM, window, &software, viewport, &wish, |ctx, window, screen| {
        let mut app = App::new(ctx, launch, screen);
        app.controller.services.chooser = FileChooser::owned_by(window);
        app
    })
}
