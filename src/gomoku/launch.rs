//! From the command line to Gomoku's window.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{ViewportBuilder, vec2};

use super::app::App;
use super::view;
use crate::platform::monitors::Wish;
use crate::platform::window::{self, SoftwareSetting, WindowArgs};
use crate::storage::{self, Folders};
use crate::toolkit::svg::{self, art};
use crate::toolkit::text::Language;

const PROGRAM: &str = "gomoku";

#[derive(Debug, Parser)]
#[command(name = PROGRAM, version, about = "Five in a row, for two players at one screen")]
struct Arguments {
    /// en, zh-CN or ru [default: the one in Minesweeper's Options, or the system's]
    #[arg(long, value_name = "TAG", value_parser = Language::parse)]
    language: Option<&'static Language>,
    /// Keep the game in progress in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
}

/// Runs the program.
pub fn main() -> ExitCode {
    let Arguments { language, data_dir, window } = window::arguments(PROGRAM);
    let viewport = ViewportBuilder::default()
        .with_title("Gomoku")
        .with_icon(svg::window_icon(art!("gomoku")))
        .with_inner_size(view::WINDOW)
        .with_min_inner_size(vec2(340.0, 400.0));
    let wish = Wish { corner_scale: None, size: &view::window_on, spare_below: |_| 0.0 };
    let folders = Folders::locate(data_dir);
    let software = SoftwareSetting {
        is_on: storage::load_settings(&folders).0.software_renderer,
        turn_on: &|| storage::turn_on_software_renderer(&folders),
    };
    window::run(PROGRAM, window, &software, viewport, &wish, |ctx, _, screen| {
        App::new(ctx, &folders, language, screen)
    })
}
