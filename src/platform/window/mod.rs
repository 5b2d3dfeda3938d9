//! Opening a real window, and saying why if that fails.
//!
//! With a graphics card, eframe runs the window. Without one, OpenGL would take most of the launch
//! and the memory only to fill every pixel of every frame on the processor, so a loop of our own
//! runs the same program and draws just what changed.

pub(super) mod click_times;
mod host;
pub(super) mod input_filter;
mod intake;
pub(super) mod opengl;
mod presenter;
mod report;
mod running;
pub(super) mod schedule;
mod software;
pub(super) mod visibility;

use std::process::{Command, ExitCode};
use std::sync::Arc;

use eframe::egui::{Context, Rect, ViewportBuilder};
use winit::event_loop::EventLoop;
use winit::window::Window;

pub use report::{arguments, ask_without_window, fail};

use super::program::Program;
use super::{fonts, monitors};
use report::Failure;
use running::Create;

/// `--renderer NAME`, for either game.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct WindowArgs {
    /// What draws the window; auto takes OpenGL where there is a graphics card
    #[arg(long, value_name = "NAME", default_value = "auto", ignore_case = true)]
    renderer: Renderer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Renderer {
    Auto,
    Opengl,
    Software,
}

/// The stored choice of renderer, which a flag overrides.
pub struct SoftwareSetting<'a> {
    pub is_on: bool,
    /// Stores it as on, and says whether that has worked.
    pub turn_on: &'a dyn Fn() -> bool,
}

/// Runs the program that `make` makes, given its window and the screen that this is on.
pub fn run<P: Program>(
    name: &'static str,
    WindowArgs { renderer }: WindowArgs,
    software: &SoftwareSetting<'_>,
    viewport: ViewportBuilder,
    wish: &monitors::Wish<'_>,
    make: impl FnOnce(&Context, &Window, Rect) -> P,
) -> ExitCode {
    let is_auto = renderer == Renderer::Auto;
    let renderer = if is_auto && software.is_on { Renderer::Software } else { renderer };
    let viewport = viewport.with_app_id(name);
    let mut make = Some(make);
    let mut create = |ctx: &Context, window: &Window| {
        ctx.add_font_provider(Arc::new(fonts::system()));
        let make = make.take().expect("only the renderer that has a window starts the program");
        let program = make(ctx, window, monitors::settle(window, &viewport, wish));
        // Any later it would flicker, and Weston 10 can crash as the title bar is drawn again.
        window.set_title(&program.title());
        program
    };
    match report::until_window_is_gone(|| open(name, renderer, &viewport, &mut create)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::OpenGlGivenUp) if is_auto && (software.turn_on)() => start_again(name),
        Err(failure) => fail(name, &failure.to_string()),
    }
}

fn start_again(name: &str) -> ExitCode {
    let start = |program| Command::new(program).args(std::env::args_os().skip(1)).spawn();
    match std::env::current_exe().and_then(start) {
        Ok(_) => ExitCode::SUCCESS,
        Err(error) => fail(name, &format!("cannot start again: {error}")),
    }
}

fn open<P: Program>(
    name: &str,
    renderer: Renderer,
    viewport: &ViewportBuilder,
    create: Create<'_, P>,
) -> Result<(), Failure> {
    let mut events = report::without_panic(|| EventLoop::with_user_event().build())??;
    let events = &mut events;
    match renderer {
        Renderer::Opengl => opengl::run(events, name, viewport, create),
        Renderer::Software => software::run(events, viewport, create),
        Renderer::Auto if may_have_graphics_card() => {
            match opengl::run(events, name, viewport, create) {
                Err(Failure::NoOpenGl) => software::run(events, viewport, create),
                outcome => outcome,
            }
        }
        // Our own drawing needs 24-bit colour, which a remote desktop may lack.
        Renderer::Auto => match software::run(events, viewport, create) {
            Err(first @ Failure::NoSurface(_)) => opengl::run(events, name, viewport, create)
                .map_err(|next| if matches!(next, Failure::NoOpenGl) { first } else { next }),
            outcome => outcome,
        },
    }
}

/// Asking OpenGL would load it, which is the cost to avoid. Only Linux can tell another way.
fn may_have_graphics_card() -> bool {
    !cfg!(target_os = "linux") || has_render_device(std::path::Path::new("/dev"))
}

/// Looks for the nodes of Mesa's drivers, NVIDIA's and those of Windows' Linux subsystem.
pub(super) fn has_render_device(devices: &std::path::Path) -> bool {
    let mut nodes = std::fs::read_dir(devices.join("dri")).into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || ["nvidiactl", "dxg"].iter().any(|node| devices.join(node).exists())
}
