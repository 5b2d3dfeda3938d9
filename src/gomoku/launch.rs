//! From the command line to Gomoku's window.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{Color32, Context, Event, Ui, ViewportBuilder, vec2};

use super::app::App;
use super::view;
use crate::storage::Folders;
use crate::ui::kit::native::{self, Program, Renderer};
use crate::ui::kit::svg::{self, art};
use crate::ui::kit::text::Language;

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
    /// What draws the window; auto takes OpenGL where there is a graphics card
    #[arg(long, value_name = "NAME", default_value = "auto", ignore_case = true)]
    renderer: Renderer,
}

/// Runs the program.
pub fn main() -> ExitCode {
    let Arguments { language, data_dir, renderer } = native::arguments(PROGRAM);
    let viewport = ViewportBuilder::default()
        .with_title("Gomoku")
        .with_icon(svg::window_icon(art!("gomoku")))
        .with_inner_size(view::WINDOW)
        .with_min_inner_size(vec2(300.0, 360.0));
    native::run(PROGRAM, renderer, viewport, |ctx, screen| {
        App::new(ctx, &Folders::locate(data_dir), language, screen)
    })
}

impl Program for App {
    fn title(&self) -> String {
        App::title(self)
    }

    fn pace(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        App::pace(self, ctx, events);
    }

    fn frame(&mut self, ui: &mut Ui) {
        App::frame(self, ui);
    }

    fn ground(&self) -> Color32 {
        Color32::BLACK
    }
}
