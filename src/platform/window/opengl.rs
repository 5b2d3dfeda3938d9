//! A window that eframe runs, and draws with OpenGL.

use std::cell::Cell;

use eframe::egui::{Context, RawInput, Ui, ViewportBuilder, Visuals};
use eframe::{CreationContext, Frame, NativeOptions, UserEvent};
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

use super::report::Failure;
use crate::platform::program::{Create, Program, prepare_input};
use crate::platform::tick::Ticker;

/// On an event loop that is not its own eframe keeps its errors to itself, so how far the window
/// got has to tell them.
#[derive(Clone, Copy)]
enum Progress {
    NotStarted,
    Running,
    Closing,
}

pub fn run<P: Program>(
    events: &mut EventLoop<UserEvent>,
    name: &str,
    viewport: &ViewportBuilder,
    create: Create<'_, P>,
) -> Result<(), Failure> {
    let options = NativeOptions {
        viewport: viewport.clone(),
        centered: viewport.position.is_none(),
        // It costs a fifth of each frame where the driver runs on the processor.
        dithering: false,
        system_font_fallback: false,
        ..NativeOptions::default()
    };
    let progress = &Cell::new(Progress::NotStarted);
    let creator = Box::new(|creation: &CreationContext<'_>| {
        let program = create(&creation.egui_ctx, creation.winit_window().ok_or("no window")?);
        progress.set(Progress::Running);
        Ok(Box::new(App { program, ticker: Ticker::start(), progress }) as Box<dyn eframe::App>)
    });
    let mut application = eframe::create_native(name, options, creator, events);
    // A driver may also raise errors on the display as it fails to start, or as it ends.
    let outcome = events.run_app_on_demand(&mut application);
    match progress.get() {
        Progress::NotStarted => Err(Failure::NoOpenGl),
        Progress::Running => Err(outcome.map_or_else(Failure::from, |()| Failure::OpenGlStopped)),
        Progress::Closing => Ok(()),
    }
}

struct App<'a, P> {
    program: P,
    ticker: Ticker,
    progress: &'a Cell<Progress>,
}

impl<P: Program> eframe::App for App<'_, P> {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let is_closing = input.viewport().close_requested();
        self.progress.set(if is_closing { Progress::Closing } else { Progress::Running });
        prepare_input(&mut self.program, ctx, input);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        if let Some(window) = frame.winit_window() {
            self.program.tick(ctx, self.ticker.read(ctx, window));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.program.frame(ui);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        self.program.background().to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.program.finish();
    }
}
