//! A window that eframe runs, and draws with OpenGL.

use std::cell::Cell;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, Key, RawInput, Ui, ViewportBuilder, Visuals};
use eframe::{CreationContext, Frame, NativeOptions, UserEvent};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::intake;
use super::report::Failure;
use super::running::{Create, Running};
use super::schedule::Schedule;
use crate::platform::clock;
use crate::platform::program::Program;

/// On an event loop that is not its own eframe keeps its errors to itself, so how far the window
/// got has to tell them.
#[derive(Clone, Copy, Default)]
enum Progress {
    #[default]
    NotStarted,
    Running,
    Closing,
}

/// What the app inside eframe tells the loop around it.
#[derive(Default)]
struct Shared {
    progress: Cell<Progress>,
    window: Cell<Option<WindowId>>,
    hertz: Cell<Option<f32>>,
    /// When the last frame was drawn. It is `None` from when the system asks for the next.
    drawn_at: Cell<Option<Duration>>,
    is_given_up: Cell<bool>,
}

/// Whether the player has pressed Ctrl+G, their way out of a window in which OpenGL draws nothing.
pub(in crate::platform) fn gives_up(events: &[Event]) -> bool {
    events.iter().any(|event| {
        matches!(event, Event::Key { key: Key::G, pressed: true, modifiers, .. } if modifiers.command && !modifiers.alt)
    })
}

pub fn run<P: Program>(
    events: &mut EventLoop<UserEvent>,
    name: &str,
    viewport: &ViewportBuilder,
    create: Create<'_, P>,
) -> Result<(), Failure> {
    let mut options = NativeOptions {
        viewport: viewport.clone(),
        centered: viewport.position.is_none(),
        // It costs a fifth of each frame where the driver runs on the processor.
        dithering: false,
        system_font_fallback: false,
        ..NativeOptions::default()
    };
    // Input that came during a wait for the display would be stamped up to a whole frame late.
    options.glow_options.vsync = false;
    let shared = &Shared::default();
    let creator = Box::new(|creation: &CreationContext<'_>| {
        let window = creation.winit_window().ok_or("no window")?;
        let running = Running::start(&creation.egui_ctx, window, create);
        shared.progress.set(Progress::Running);
        shared.window.set(Some(window.id()));
        Ok(Box::new(App { running, shared }) as Box<dyn eframe::App>)
    });
    let eframe = &mut eframe::create_native(name, options, creator, events);
    let schedule = Schedule::new(Instant::now());
    // A driver may also raise errors on the display as it fails to start, or as it ends.
    let outcome = intake::run(events, &mut Paced { eframe, schedule, redraw: None, shared });
    match shared.progress.get() {
        Progress::NotStarted => Err(Failure::NoOpenGl),
        Progress::Running => Err(outcome.map_or_else(Failure::from, |()| Failure::OpenGlStopped)),
        Progress::Closing if shared.is_given_up.get() => Err(Failure::OpenGlGivenUp),
        Progress::Closing => Ok(()),
    }
}

/// Holds eframe's frames to the display's rate, as it would otherwise draw one for every event.
struct Paced<'a> {
    eframe: &'a mut dyn ApplicationHandler<UserEvent>,
    schedule: Schedule,
    /// The window, while a frame for it is held back.
    redraw: Option<WindowId>,
    shared: &'a Shared,
}

impl Paced<'_> {
    fn redraw_if_due(&mut self, events: &ActiveEventLoop) {
        if let Some(id) = self.redraw.take_if(|_| self.schedule.is_due() && !events.exiting()) {
            self.schedule.begin_frame(Instant::now(), self.shared.hertz.get());
            self.eframe.window_event(events, id, WindowEvent::RedrawRequested);
        }
    }
}

impl ApplicationHandler<UserEvent> for Paced<'_> {
    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        match event {
            // A window in which our own drawing failed to start may still be heard from.
            _ if self.shared.window.get().is_some_and(|window| window != id) => {}
            WindowEvent::RedrawRequested => {
                self.shared.drawn_at.set(None);
                self.redraw = Some(id);
                self.schedule.ask(Instant::now());
                self.redraw_if_due(events);
            }
            // eframe would go on drawing in it.
            WindowEvent::Destroyed if self.shared.window.get() == Some(id) => {
                self.shared.progress.set(Progress::Closing);
                events.exit();
            }
            _ => {
                self.schedule.ask_for_event(&event);
                self.eframe.window_event(events, id, event);
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.redraw_if_due(events);
        self.eframe.about_to_wait(events);
        if let Some(due) = self.schedule.due().filter(|_| self.redraw.is_some()) {
            events.set_control_flow(ControlFlow::WaitUntil(due));
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(events, event);
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(events, cause);
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.eframe.resumed(events);
    }

    fn exiting(&mut self, events: &ActiveEventLoop) {
        self.eframe.exiting(events);
    }
}

struct App<'a, P: Program> {
    running: Running<P>,
    shared: &'a Shared,
}

impl<P: Program> eframe::App for App<'_, P> {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let is_closing = input.viewport().close_requested();
        self.shared.progress.set(if is_closing { Progress::Closing } else { Progress::Running });
        self.shared.hertz.set(input.viewport().monitor_refresh_rate);
        if gives_up(&input.events) {
            self.shared.is_given_up.set(true);
            self.running.end();
        }
        self.running.prepare_input(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, _: &mut Frame) {
        // With no answer from the compositor, eframe calls this alone.
        self.running.tick(ctx, self.shared.drawn_at.get());
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.running.program.frame(ui);
        self.shared.drawn_at.set(Some(clock::steady()));
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        self.running.program.background().to_normalized_gamma_f32()
    }
}
