//! Opening a real window, and saying why if that fails.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::{Arc, LazyLock};

use eframe::egui::epaint::text::{FallbackRequest, FontProvider};
use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2, ViewportBuilder, pos2, vec2};
use eframe::{App, CreationContext, NativeOptions};
use egui_system_font_provider::SystemFontProvider;
use winit::monitor::MonitorHandle;
use winit::window::Window;

use super::{room, style};

/// Assumed where the system will not say.
pub const USUAL_SCREEN: Rect = Rect { min: Pos2::ZERO, max: pos2(1920.0, 1080.0) };

/// Reads the command line, or ends the program with its help or its mistake.
pub fn arguments<A: clap::Parser>(program: &str) -> A {
    A::try_parse().unwrap_or_else(|error| {
        show_without_console(program, &error.to_string());
        error.exit()
    })
}

/// Reports why the program cannot go on, and returns its exit status.
pub fn fail(program: &str, cause: &str) -> ExitCode {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{program}: {cause}");
    show_without_console(program, cause);
    ExitCode::FAILURE
}

/// On Windows a program that was double-clicked has nowhere to write.
#[cfg(windows)]
fn show_without_console(program: &str, message: &str) {
    use std::os::windows::io::AsRawHandle;
    if io::stderr().as_raw_handle().is_null() {
        rfd::MessageDialog::new().set_title(program).set_description(message).show();
    }
}

#[cfg(not(windows))]
fn show_without_console(_program: &str, _message: &str) {}

/// Runs the app that `create` makes, given the screen that its window is on.
pub fn run<A: App + 'static>(
    program: &'static str,
    viewport: ViewportBuilder,
    create: impl FnOnce(&CreationContext<'_>, Rect) -> A,
) -> ExitCode {
    let (size, corner) = (viewport.inner_size.unwrap_or_default(), viewport.position);
    let options = NativeOptions {
        viewport: viewport.with_app_id(program),
        centered: corner.is_none(),
        // Dithering costs a fifth of each frame where OpenGL runs in software.
        dithering: false,
        system_font_fallback: false,
        ..NativeOptions::default()
    };
    let create = Box::new(|creation: &CreationContext<'_>| {
        style::install(&creation.egui_ctx);
        fall_back_to_system_fonts(&creation.egui_ctx);
        let screen = creation.winit_window().map(|window| settle(window, size, corner));
        Ok(Box::new(create(creation, screen.unwrap_or(USUAL_SCREEN))) as Box<dyn App>)
    });
    match eframe::run_native(program, options, create) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => fail(
            program,
            &format!("cannot open a window, as there is no display: {}", cause(&error)),
        ),
        Err(error) => fail(
            program,
            &format!(
                "cannot start the graphics, which need a driver for OpenGL 2: {}",
                cause(&error)
            ),
        ),
    }
}

/// eframe would list the system's fonts at every launch. Only Chinese needs them, so that waits
/// for the first character that the embedded fonts lack.
fn fall_back_to_system_fonts(ctx: &Context) {
    let fonts = LazyLock::new(SystemFontProvider::new);
    ctx.add_font_provider(Arc::new(move |request: &FallbackRequest<'_>| fonts.font_for(request)));
}

/// egui makes its glyph texture as wide as the graphics allow, which wastes megabytes.
pub fn limit_textures(input: &mut RawInput) {
    input.max_texture_side = Some(input.max_texture_side.unwrap_or(usize::MAX).min(2048));
}

fn cause(error: &eframe::Error) -> String {
    let message = match error {
        // Its own message spells out the whole request, field by field.
        eframe::Error::NoGlutinConfigs(_, cause) => format!("no suitable pixel format ({cause})"),
        _ => error.to_string(),
    };
    // winit puts the path and line of its own source before the cause.
    let after_path = message.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_path.map_or(message.as_str(), |(_, cause)| cause).to_owned()
}

/// Puts a window that is not yet shown wholly on a screen, and returns that screen.
fn settle(window: &Window, size: Vec2, corner: Option<Pos2>) -> Rect {
    let holds_corner = |screen: &Rect| corner.is_some_and(|corner| screen.contains(corner));
    let screen = (window.available_monitors().map(|monitor| area(window, &monitor)))
        .find(holds_corner)
        .or_else(|| window.primary_monitor().map(|monitor| area(window, &monitor)))
        .or_else(|| window.available_monitors().next().map(|monitor| area(window, &monitor)))
        .filter(Rect::is_positive)
        .unwrap_or(USUAL_SCREEN);
    let fitting = size.min(room::largest_on(screen));
    if fitting != size {
        let _ = window.request_inner_size(winit::dpi::LogicalSize::new(fitting.x, fitting.y));
    }
    let wanted = corner.unwrap_or(screen.center() - fitting / 2.0);
    let place = room::corner_on(screen, wanted, fitting);
    if place != wanted || fitting != size {
        window.set_outer_position(winit::dpi::LogicalPosition::new(place.x, place.y));
    }
    screen
}

/// The screen that the window is on now.
pub fn screen(frame: &eframe::Frame) -> Option<Rect> {
    let window = frame.winit_window()?;
    Some(area(window, &window.current_monitor()?)).filter(Rect::is_positive)
}

fn area(window: &Window, monitor: &MonitorHandle) -> Rect {
    let (corner, size) = (monitor.position(), monitor.size());
    let pixels = Rect::from_min_size(
        pos2(corner.x as f32, corner.y as f32),
        vec2(size.width as f32, size.height as f32),
    );
    pixels / window.scale_factor() as f32
}
