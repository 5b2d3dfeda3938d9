//! One window's frames without eframe: winit's events go to egui, and its meshes to the screen.
//!
//! It has the part of eframe that the games use, and keeps to eframe's order of things.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::UserEvent;
use eframe::egui::mutex::Mutex;
use eframe::egui::{
    Context, Event, RawInput, Rect, Vec2, ViewportBuilder, ViewportCommand, ViewportEvent,
    ViewportId, ViewportInfo,
};
use egui_winit::{ActionRequested, accesskit_winit};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::presenter::Presenter;
use super::report::Failure;
use super::running::{Create, Running};
use super::schedule::{Cause, Schedule};
use crate::platform::program::Program;
use crate::platform::raster::Picture;
use crate::platform::{clock, monitors};

/// An open window and the program in it.
pub struct Host<P: Program> {
    running: Running<P>,
    ctx: Context,
    input: egui_winit::State,
    /// What came while the window was hidden, and no frame has seen.
    unseen: RawInput,
    info: ViewportInfo,
    screen_rect: Option<Rect>,
    opened: Instant,
    pub schedule: Schedule,
    cause: Cause,
    /// The next frame is drawn even if the window is hidden.
    must_paint: bool,
    /// When the first frame was shown that a Wayland compositor has not asked to follow.
    unanswered: Option<Duration>,
    presenter: Presenter,
    pub window: Arc<Window>,
}

impl<P: Program> Host<P> {
    pub fn open(
        events: &ActiveEventLoop,
        viewport: &ViewportBuilder,
        proxy: &EventLoopProxy<UserEvent>,
        create: Create<'_, P>,
    ) -> Result<Self, Failure> {
        let ctx = Context::default();
        // Screen readers must be connected before the window shows. X11's window managers ignore
        // where a hidden window is moved to, unless it was made with a place.
        let corner = viewport.position.unwrap_or_default();
        let size = viewport.inner_size.unwrap_or_default().min(monitors::largest(events));
        let hidden =
            viewport.clone().with_visible(false).with_position(corner).with_inner_size(size);
        let window = Arc::new(egui_winit::create_window(&ctx, events, &hidden)?);
        let presenter = Presenter::new(&window).map_err(Failure::NoSurface)?;
        let (scale, theme) = (Some(window.scale_factor() as f32), events.system_theme());
        let mut input =
            egui_winit::State::new(ctx.clone(), ViewportId::ROOT, events, scale, theme, None);
        input.init_accesskit(events, &window, proxy.clone());
        let mut info = ViewportInfo::default();
        egui_winit::update_viewport_info(&mut info, &ctx, &window, true);

        let proxy = Mutex::new(proxy.clone());
        ctx.set_request_repaint_callback(move |request| {
            let Some(when) = Instant::now().checked_add(request.delay) else { return };
            // It fails only once the loop has ended, when no frame is wanted.
            let _ = proxy.lock().send_event(UserEvent::RequestRepaint {
                viewport_id: request.viewport_id,
                when,
                cumulative_pass_nr: request.current_cumulative_pass_nr,
            });
        });
        let running = Running::start(&ctx, &window, create);
        window.set_visible(true);
        Ok(Self {
            running,
            ctx,
            input,
            unseen: RawInput::default(),
            info,
            screen_rect: None,
            opened: Instant::now(),
            schedule: Schedule::new(Instant::now()),
            cause: Cause::Window,
            must_paint: false,
            unanswered: None,
            presenter,
            window,
        })
    }

    pub fn take_window_event(&mut self, event: &WindowEvent) {
        if *event == WindowEvent::RedrawRequested && self.unanswered.take().is_some() {
            if self.running.is_hidden() {
                self.schedule.ask(Instant::now());
            }
            return;
        }
        match *event {
            WindowEvent::CloseRequested => self.info.events.push(ViewportEvent::Close),
            WindowEvent::Occluded(occluded) => self.info.occluded = Some(occluded),
            // We did not ask for this, so the system has lost the window's pixels.
            WindowEvent::RedrawRequested => self.presenter.show_all(),
            _ => {}
        }
        self.cause = self.cause.max(Cause::of(event));
        if self.input.on_window_event(&self.window, event).repaint {
            self.schedule.ask_for_event(event);
        }
    }

    pub fn take_accesskit_event(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => self.ctx.enable_accesskit(),
            accesskit_winit::WindowEvent::AccessibilityDeactivated => self.ctx.disable_accesskit(),
            accesskit_winit::WindowEvent::ActionRequested(request) => {
                self.input.on_accesskit_action_request(request)
            }
        }
        self.schedule.hurry(Instant::now());
    }

    pub fn run_frame(&mut self, events: &ActiveEventLoop) -> Result<(), Failure> {
        self.schedule.begin_frame(Instant::now(), self.info.monitor_refresh_rate);
        let input = self.gather_input();
        let is_closing = input.viewport().close_requested();
        let paints = std::mem::take(&mut self.must_paint) || self.info.visible() != Some(false);
        let commands = if paints { self.show(input)? } else { self.tick(input) };
        if is_closing && !commands.contains(&ViewportCommand::CancelClose) {
            events.exit();
        }
        self.obey(commands);
        Ok(())
    }

    fn gather_input(&mut self) -> RawInput {
        // Asking about the window is eight round trips to an X server, which a click need not wait for.
        let mut fresh = if std::mem::replace(&mut self.cause, Cause::Time) == Cause::Input {
            RawInput { screen_rect: self.screen_rect, ..self.input.egui_input_mut().take() }
        } else {
            egui_winit::update_viewport_info(&mut self.info, &self.ctx, &self.window, false);
            self.input.take_egui_input(&self.window)
        };
        fresh.time = Some(self.opened.elapsed().as_secs_f64());
        self.screen_rect = fresh.screen_rect;
        let mut input = std::mem::take(&mut self.unseen);
        input.append(fresh);
        input.viewports.insert(ViewportId::ROOT, self.info.clone());
        self.info.events.clear();
        input
    }

    /// Keeps a hidden program going, and draws nothing.
    fn tick(&mut self, input: RawInput) -> Vec<ViewportCommand> {
        let mut output = self.ctx.run_logic(&input, |ctx| self.running.tick(ctx, self.unanswered));
        self.unseen = input;
        self.input.handle_platform_output(&self.window, output.platform_output);
        output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
    }

    fn show(&mut self, mut input: RawInput) -> Result<Vec<ViewportCommand>, Failure> {
        self.running.prepare_input(&self.ctx, &mut input);
        let points = input.screen_rect.map_or(Vec2::ZERO, |window| window.size());
        let mut output = self.ctx.run_ui(input, |ui| {
            self.running.tick(ui.ctx(), self.unanswered);
            self.running.program.frame(ui);
        });
        let pixels_per_point = output.pixels_per_point;
        let picture = Picture {
            size: [points.x, points.y].map(|side| (side * pixels_per_point).round() as usize),
            pixels_per_point,
            background: self.running.program.background(),
            primitives: &self.ctx.tessellate(output.shapes, pixels_per_point),
        };
        if self.running.watches_frames() && self.unanswered.is_none() {
            self.ask_compositor();
        }
        self.presenter.present(&picture, output.textures_delta)?;
        self.input.handle_platform_output(&self.window, output.platform_output);
        let viewport = output.viewport_output.remove(&ViewportId::ROOT);
        Ok(viewport.map(|viewport| viewport.commands).unwrap_or_default())
    }

    /// winit holds the redraw back until the compositor has answered the frame that comes next.
    fn ask_compositor(&mut self) {
        self.presenter.show_all();
        self.window.pre_present_notify();
        self.window.request_redraw();
        self.unanswered = Some(clock::steady());
    }

    fn obey(&mut self, commands: Vec<ViewportCommand>) {
        if commands.is_empty() {
            return;
        }
        let mut actions = Vec::new();
        let (ctx, window) = (&self.ctx, &self.window);
        egui_winit::process_viewport_commands(ctx, &mut self.info, commands, window, &mut actions);
        if actions.iter().any(|action| matches!(action, ActionRequested::Paste))
            && let Some(text) = self.input.clipboard_text().filter(|text| !text.is_empty())
        {
            self.input.egui_input_mut().events.push(Event::Paste(text));
        }
        self.must_paint = actions.iter().any(ActionRequested::wants_paint);
        // Closing, pasting and, on Wayland, resizing bring no event of their own.
        self.cause = Cause::Window;
        self.schedule.ask(Instant::now());
    }

    pub fn close(self) {
        self.ctx.on_exit();
    }
}
